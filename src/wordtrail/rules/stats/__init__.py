"""What a finished game adds to its players' records, and what it can teach them."""
