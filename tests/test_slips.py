"""One slip at a time in sound surveys. slips.py works out the right return without littoral."""

import pytest

import slips

SEEDS = range(12)
# These can leave a result that real lakes also have, so no check can see every one.
MAY_GO_UNSEEN = {
    slips.lost_sign, slips.lost_point, slips.lost_cell, slips.wrong_unit, slips.shifted_date
}  # fmt: skip


def test_a_sound_survey_gets_every_class():
    assert {slips.outcome(seed) for seed in SEEDS} == {slips.RIGHT}


@pytest.mark.parametrize("slip", slips.SLIPS, ids=lambda slip: slip.__name__)
def test_a_slip_seldom_or_never_gives_a_wrong_class(slip):
    outcomes = [slips.outcome(seed, slip) for seed in SEEDS]
    assert slips.STOPPED in outcomes
    assert outcomes.count(slips.WRONG) <= (len(SEEDS) // 6 if slip in MAY_GO_UNSEEN else 0)
