"""Reading an agency's table or dictionary of taxa, to extend the checklist."""
