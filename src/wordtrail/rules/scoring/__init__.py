"""What a word is worth, and who has won."""
