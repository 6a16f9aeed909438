import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from littoral.kinds.common.expressions import Apply, Name, parse
from littoral.yaml import Fault

PIECES = [
    *"()+-*/^<>,.[]{}:'\"\\#=", "a", "b", "1", "0.5", "1e999", "1j", "if", "else", "and", "not",
    "min", "abs", "lambda", "for", "in", "None", "≤", "−", "\0", "\n",
]  # fmt: skip
SIGNS = st.sampled_from(["+", "-", "*", "/", "<", ">=", "==", "and", "or"])
SOUND = st.recursive(
    st.sampled_from(["a", "b", "2", "0.5", "-3"]),
    lambda part: (
        st.builds("({}) {} ({})".format, part, SIGNS, part)
        | st.builds("({}) if ({}) else ({})".format, part, part, part)
        | st.builds("min({}, {})".format, part, part)
        | st.builds(str.format, st.sampled_from(["-({})", "not ({})", "({}) ^ 2"]), part)
    ),
    max_leaves=8,
)


def test_a_power_binds_before_a_product_and_a_product_before_a_sum():
    power = Apply("^", (Name("c"), 2.0))
    assert parse("a + b * c ^ 2").term == Apply("+", (Name("a"), Apply("*", (Name("b"), power))))


def test_signs_pasted_from_a_document():
    assert parse("a × 2 − b ÷ 4 ≥ 1") == parse("a * 2 - b / 4 >= 1")


@pytest.mark.parametrize(
    "text",
    [
        "open('f')",
        "a.real",
        "a[0]",
        "lambda: 1",
        "[a for a in b]",
        "(a := 1)",
        "a = 1",
        "a % 2",
        "a in b",
        "msr < 12,5",
        "True",
        "1e999",
        "9 ^ 9 ^ 9",
        "min(a)",
        "abs(a, b)",
        "",
        pytest.param("-" * 1500 + "a", id="deep"),
        pytest.param("a + " * 1000 + "a", id="long"),
    ],
)
def test_what_is_refused(text):
    with pytest.raises(Fault) as caught:
        parse(text)
    assert caught.value.cure


def test_a_hash_sign_does_not_cut_a_formula_short():
    """YAML passes on a "#" that is inside a folded paragraph."""
    try:
        names = parse("ca + mg  # cations\n - cl").names
    except Fault as fault:
        assert "#" in fault.what + fault.cure
    else:
        assert names == ("ca", "mg", "cl")


@settings(max_examples=300)
@given(SOUND, st.text() | st.lists(st.sampled_from(PIECES)).map(" ".join))
def test_any_text_is_parsed_or_refused_in_words(sound, junk):
    assert str(parse(sound))
    for text in (junk, f"{sound} {junk}"):
        try:
            assert str(parse(text))
        except Fault as fault:
            assert fault.what and fault.cure


@settings(max_examples=200)
@given(SOUND)
def test_a_formula_is_shown_as_it_is_worked_out(text):
    parsed = parse(text)
    assert parse(str(parsed).replace(" = ", " == ")) == parsed
