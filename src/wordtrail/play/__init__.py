"""Running games: commands into the log, deadlines, and news for those who watch."""
