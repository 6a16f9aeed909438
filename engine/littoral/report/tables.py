"""This has moved to littoral.tables.writing."""

from littoral.tables.writing import write_csv as write_csv
