"""Reading the columns of a rulebook's inputs, for any reader: units, limits and qualifiers."""
