"""What a value belongs to, and what type of thing it is."""

from enum import StrEnum


class Level(StrEnum):
    """What has one of a value, from the finest to the coarsest."""

    WATER_SAMPLE = "water sample"
    VISIT = "visit"
    LAKE_YEAR = "lake-year"
    LAKE = "lake"
    CONSTANT = "constant"

    @property
    def is_assessed(self) -> bool:
        """Visits and lake-years are the rows of the results."""
        return self in (Level.VISIT, Level.LAKE_YEAR)


class ValueType(StrEnum):
    """What a value holds, in the words that a message uses."""

    NUMBER = "a number"
    YES_OR_NO = "yes or no"
    CLASS = "a class"
    WINDOW = "a window"
