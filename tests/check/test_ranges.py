"""Figures that lie outside all that they could mean."""

import pytest

import littoral
from walkthrough import rewrite


@pytest.mark.parametrize(
    ("rules", "file", "was", "now", "words"),
    [
        ("wfd60", "rulebook.yaml", "below: 0.5", "below: -1", "between 0 and that limit"),
        ("wfd60", "rulebook.yaml", "below: 0.5", "below: 50", "between 0 and that limit"),
        ("wfd60", "rulebook.yaml", "below: 0.5", "below: 0", ""),
        ("wfd60", "rulebook.yaml", "above: 1 ", "above: 0.5 ", "less than that limit"),
        ("wfd60", "rulebook.yaml", "times: 6 ", "times: 0.6 ", "doubt every result"),
        ("wfd60", "6-damage-matrix.yaml", "0.7 (a)", "7 (a)", "cannot be 7"),
        ("wfd60", "6-damage-matrix.yaml", "0.1 (b)", "-0.1 (b)", "cannot be −0.1"),
        ("wfd60", "6-damage-matrix.yaml", "0.9 (b)", "1 (b)", ""),
        ("lamm@draft", "2-lamm-class.yaml", "0.83, 0.86]", "0.83, 86]", "cannot be 86"),
    ],
)
def test_an_impossible_figure_is_a_fault(tmp_path, rules, file, was, now, words):
    draft = littoral.new_draft(rules, tmp_path / "trial")
    rewrite(draft / file, was, now)
    found = [problem.what for problem in littoral.check_rules(draft).problems]
    assert len(found) == bool(words) and words in "".join(found)
