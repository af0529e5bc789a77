"""The games, Classic and Search, and the ways that their play flows."""
