"""Rooms: their codes, their rounds, and who is in them."""
