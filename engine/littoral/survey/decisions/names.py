"""The names file, which is read with the other files of decisions."""

from littoral.survey.decisions.answers import LEAVE_OUT
from littoral.survey.decisions.files import MEANS, RECORDED, NamesReader

__all__ = ["LEAVE_OUT", "MEANS", "RECORDED", "NamesReader"]
