"""A folder for each language, with its letters, dice and word lists."""
