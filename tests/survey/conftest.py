from itertools import count
from textwrap import dedent

import pytest

from littoral import Refusal
from survey.forms import classify


@pytest.fixture
def write(tmp_path):
    numbers = count(1)

    def write(text, name=None):
        path = tmp_path / (name or f"file{next(numbers)}.csv")
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8", newline="")
        return path

    return write


@pytest.fixture
def counts(write):
    return lambda text, **options: classify(write(text), **options)


@pytest.fixture
def water(write):
    return lambda text, **options: classify(None, write(text), **options)


@pytest.fixture
def refusal():
    def refusal(work, *arguments, **options):
        with pytest.raises(Refusal) as caught:
            work(*arguments, **options)
        return str(caught.value)

    return refusal
