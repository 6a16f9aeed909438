"""Moved."""

from littoral.classifying.settings import published as published
from littoral.classifying.settings import report_settings as report_settings
