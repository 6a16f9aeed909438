"""The evidence behind a boundary: chemistry, ordination, response curves and inference."""
