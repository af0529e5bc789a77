"""Reading games, lists and standings."""
