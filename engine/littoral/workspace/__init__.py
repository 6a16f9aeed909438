"""The page on which a draft is edited, and the local server behind it."""
