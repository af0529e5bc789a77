"""Commands, and how each one is decided."""
