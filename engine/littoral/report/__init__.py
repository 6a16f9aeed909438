"""Pages, explanations and tables, drawn from the structure of the rulebook."""
