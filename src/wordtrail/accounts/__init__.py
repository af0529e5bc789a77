"""Who people are: players, their names and their tokens."""
