"""Opening files, picking their sheets, and finding each one's headings and rows of data."""
