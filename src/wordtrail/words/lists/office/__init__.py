"""The rows of Word files and spreadsheets."""
