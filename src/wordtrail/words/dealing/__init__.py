"""Boards and grids from seeds."""
