"""The effects of a problem, which the log defines."""

from littoral.survey.log import WHOLE_SAMPLE, Effect

__all__ = ["WHOLE_SAMPLE", "Effect"]
