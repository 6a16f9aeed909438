"""The question by which an officer confirms that a water sample's odd values are true."""

import hashlib

import numpy as np
import pandas as pd

from littoral.arrays import Bools, to_date
from littoral.survey.decisions.answers import YES, Answers
from littoral.survey.records import inputs_of, value_column

_START = "Are the results of "


def questions_about(samples: pd.DataFrame) -> list[str]:
    """Each ends in a code made from the results, so that a yes does not outlast a change."""
    names = sorted(inputs_of(samples))
    results = samples[[*map(value_column, names)]].to_numpy().tolist()
    questions = []
    for lake, day, values in zip(samples["lake"], samples["day"], results, strict=True):
        known = [
            f"{n} {value:.6g}" for n, value in zip(names, values, strict=True) if value == value
        ]
        code = hashlib.sha256(" ".join(known).encode()).hexdigest()[:6]
        questions.append(f"{_START}{lake} on {to_date(day)} right? ({code})")
    return questions


def confirmed_samples(water: pd.DataFrame, answers: Answers) -> Bools:
    asked = (a.question for a in answers.given.values() if a.question.startswith(_START))
    lakes = {question.removeprefix(_START).rpartition(" on ")[0] for question in asked}
    confirmed = water["lake"].isin(lakes).to_numpy(copy=True)
    samples = water[confirmed]
    pairs = zip(questions_about(samples), samples["lake"], strict=True)
    confirmed[confirmed] = [bool(answers.to(question, [lake], [YES])) for question, lake in pairs]
    return np.asarray(confirmed)
