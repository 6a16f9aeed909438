"""From tables of text to counts, water samples and lakes."""
