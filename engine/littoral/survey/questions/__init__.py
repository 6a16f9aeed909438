"""Questioning the data once they are read: lakes, dates and samples that may be slips."""
