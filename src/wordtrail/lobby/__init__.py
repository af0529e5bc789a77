"""Finding a game to play or watch."""
