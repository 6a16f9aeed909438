"""A kind of rule that littoral does not have, defined here and nowhere else."""

import numpy as np
import pytest

import littoral
from helpers import built_on, classify, stacked, water
from littoral.kinds.common.evidence import Figure, noted
from littoral.kinds.common.expressions import Name
from littoral.kinds.common.levels import ValueType
from littoral.kinds.common.rule import Rule
from littoral.kinds.common.shapes import Threshold
from littoral.kinds.value import KINDS
from littoral.rulebook.schema import schema_text
from littoral.workspace.editor.panels import CONSTANTS, panels
from littoral.workspace.editor.session import Session
from littoral.yaml import Model


class Shortfall(Model, Rule):
    """How far a value is below a target, or 0."""

    of: str
    target: Figure

    def references(self):
        yield self.of, ("of",)

    def unit_as(self):
        return Name(self.of)

    def faults(self, own):
        if own.book.types[self.of] != ValueType.NUMBER:
            yield own.problem(("of",), f"'{self.of}' can have no shortfall.", "Name a number.")

    def evaluate(self, scope):
        return np.maximum(self.target - scope.read(self.of), 0)

    def in_words(self, own):
        return f"how far {self.of} is below {noted(self.target)}"

    def working(self, own, rows):
        return [f"{self.target:g} less {text}" for text in rows.texts(self.of)]

    def thresholds(self):
        yield Threshold(self.of, self.target, ("target",), "{}")


VALUES = """\
gap:
  title: Shortfall of ANC
  unit: {unit}
  source: {{evidence: provisional}}
  shortfall: {{of: {of}, target: {target}}}
chemistry_class:
  title: Chemistry class
  classes: damage
  source: {{evidence: provisional}}
  bands: {{of: gap, edges: [10], on_an_edge: band above, cells: [Good, Poor]}}
class_by_cantrell: {{title: Not used, source: {{evidence: provisional}}, formula: 1}}
class_by_ion_balance: {{title: Not used, source: {{evidence: provisional}}, formula: 1}}
"""
DATES = [f"2020-{month:02}-01" for month in (2, 5, 8, 11)]
LAKES = stacked(water(DATES, "A", anc=25, ca=30), water(DATES, "B", anc=55, ca=30))


@pytest.fixture
def rules(tmp_path, monkeypatch):
    monkeypatch.setitem(KINDS, "shortfall", Shortfall)

    def write(version="1", of="anc", target=40, unit="µeq/l"):
        return built_on(tmp_path / version, VALUES.format(of=of, target=target, unit=unit))

    return write


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        ({"of": "ank"}, "There is no value called 'ank'"),
        ({"of": "biology_class"}, "'biology_class' can have no shortfall"),
        ({"unit": "mg/l"}, "result is in µeq/l, but it is declared in mg/l"),
        ({"target": "forty"}, "'forty' is not a number"),
        ({"target": "40 (z)"}, "There is no footnote (z)"),
    ],
)
def test_it_is_checked(rules, slip, said):
    assert not littoral.check_rules(rules()).problems
    (problem,) = littoral.check_rules(rules("2", **slip)).problems
    assert said in problem.what and problem.line in (3, 5)


def test_it_is_evaluated_and_says_why_it_is_missing(rules):
    values = littoral.load_rulebook(rules()).evaluate({"anc": [25, 55, np.nan]})
    assert values["gap"] == pytest.approx([15, 0, np.nan], nan_ok=True)
    assert "annual mean ANC is missing" in values.to_frame()["reasons"][2]


def test_it_is_explained_and_shown(rules, tmp_path):
    run = classify(chemistry=LAKES, rules=rules())
    assert run.status["chemistry_class"].tolist() == ["Poor", "Good"]
    assert "Shortfall of ANC: 15 µeq/l  [provisional]\n        40 less 25" in run.explain("A")
    run.write(tmp_path / "run")
    assert "40 less 25" in (tmp_path / "run" / "lakes" / "a.html").read_text("utf-8")
    assert "How far ANC is below 40." in (tmp_path / "run" / "rules.html").read_text("utf-8")
    assert '"shortfall"' in schema_text()


def test_it_is_compared_and_swept(rules):
    old, new = rules(), rules("2", target=30)
    assert "target: 40 becomes 30" in str(littoral.diff(old, new))
    impact = littoral.impact(old, new, chemistry=LAKES, sweep="anc=25:65:10")
    assert impact.moved[["lake", "old", "new"]].to_numpy().tolist() == [["A", "Poor", "Good"]]
    # A is Poor from a target of 35, and B from 65.
    assert impact.sweep.table["lakes"].tolist() == [1, 0, 0, 0, 1]


def test_its_figure_can_be_edited(rules):
    session = Session(rules())
    state = session.open()
    (panel,) = (p for p in panels(session.view(state), CONSTANTS) if p.name == "gap")
    (field,) = panel.fields
    assert (field.label, field.value) == ("Target", "40")
    edited = session.edit(state, CONSTANTS, {field.id: "35"})
    assert session.view(edited).book["gap"].rule.target == 35
