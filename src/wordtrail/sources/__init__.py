"""The ways into a game other than a room: one module for each."""
