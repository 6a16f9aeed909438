"""What the kinds of rule share: their interface, formulas, and the survey as arrays."""
