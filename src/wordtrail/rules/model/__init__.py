"""A game's settings, events and state, which all the other rules share."""
