"""A table of a rulebook's values."""

from littoral.survey.readers.plain import TableReader, meanings, require_demanded

__all__ = ["TableReader", "meanings", "require_demanded"]
