"""The rules of the daily board, challenges, practice and quick match."""
