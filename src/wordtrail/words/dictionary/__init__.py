"""Which spellings are words, what they mean, and which are fit for a family."""
