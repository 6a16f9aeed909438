"""The wording of changes. The cells are those of WFD60's Table 6.1."""

import re

import pytest

import littoral
from helpers import built_on, edited
from projects import amend
from walkthrough import command

EDGES = "[-20, -10, 0, 10, 20, 40, 60, 80]"
TOP_ROW = "[B,     B,     P,     M,     G,     H, H, H, H]"
LAST_ROW = "[B (a), B (a), B (a), P (a), M (a), M, G, H, H]"
RAISED = EDGES, EDGES.replace(" 20,", " 25,")


def only_change(folder, *changes, rules="wfd60"):
    (change,) = littoral.diff(rules, edited(folder / "r", *changes, rules=rules)).changes
    return change


def texts(change):
    return [edit.text for edit in change.edits]


@pytest.mark.parametrize("rules", ["wfd60", "wfd60@five-split-draft"])
def test_a_copy_with_other_comments_and_spellings_is_the_same(tmp_path, rules):
    changes = (TOP_ROW, "[Bad, B, P, M, Good, H, H, H, H]  # Mine"), ("- 6 * doc", "- (6.0*doc)")
    folder = edited(tmp_path / "r", *changes, rules=rules)
    assert command("rules", "diff", rules, folder).out.endswith("The rules are the same.\n")


def test_a_moved_edge_lists_each_cell_that_comes_out_differently(tmp_path):
    change = only_change(tmp_path, RAISED)
    assert texts(change) == ["the ANC edge at 20 moves to 25"]
    assert change.effects == [
        "calcium below 20, ANC 20 to 25: High becomes Good",
        "calcium 20 to 40, ANC 20 to 25: Good becomes Moderate",
        "calcium 40 to 60, ANC 20 to 25: Good becomes Moderate",
    ]


def test_an_added_band_lists_only_what_it_changes(tmp_path):
    change = only_change(
        tmp_path,
        ("[20, 40, 60, 80]}", "[20, 40, 60, 80, 200]}"),
        (LAST_ROW, f"{LAST_ROW}\n      - [B, B, B, P, M, M, M, H, H]"),
    )
    assert "calcium [20, 40, 60, 80, 200]" in texts(change)[0]
    assert change.effects == ["calcium 200 and above, ANC 40 to 60: Good becomes Moderate"]


@pytest.mark.parametrize(
    ("old", "new", "text"),
    [
        (
            "H]\n      - [B,     B,     B,     P,     M,     G, H, H, H]\n      - [B, ",
            "H]\n      - [B,     B,     B,     P,     G,     G, H, H, H]\n      - [B, ",
            "calcium 20 to 40, ANC 10 to 20: Moderate becomes Good",
        ),
        ("above (b)", "below (b)", "on an edge: band above becomes band below"),
        ("if: msr < 12.5", "if: msr <= 14", "the first split: msr < 12.5 becomes msr ≤ 14"),
        (
            "then: Moderate-Bad",
            "then: High-Good",
            "where msr < 12.5: Moderate-Bad becomes High-Good",
        ),
        ("- 6 * doc", "- 5 * doc", "ion_balance_anc − 6 × doc becomes ion_balance_anc − 5 × doc"),
        ("sampling_days: 3", "sampling_days: 4", "minimum sampling days: 3 becomes 4"),
        ("to: 10 June", "to: 31 May", "season to: 10 June becomes 31 May"),
        ("20.04", "40.08", "grams per equivalent: 20.04 becomes 40.08"),
        (
            "short: G, colour: green, passes: yes",
            "short: G, colour: green",
            "Good no longer meets the objective",
        ),
        ("_years: 6", "_years: 1", "years for which a class is carried forward: 6 becomes 1"),
        ("precision: 6", "precision: 2", "precision: 6 becomes 2"),
        ("below: 0.5", "below: 1", "detection limits below: 0.5 becomes 1"),
        ("[Acari]", "[Araneae]", "Water mites now include Araneae, and no longer include Acari"),
    ],
)
def test_edits_that_can_move_a_lake(tmp_path, old, new, text):
    change = only_change(tmp_path, (old, new))
    assert (texts(change), change.decisive) == ([text], True)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("title: F-factor", "title: The F-factor", 'title now reads "The F-factor"'),
        ("at: summary, ev", "at: Figure 7.1, ev", "final report. Figure 7.1"),
        ("0, 10, 20, 40", "0, 10, 20 (a), 40", "20 is now marked 20 (a)"),
        ("water_mites (a)", "water_mites (b)", "water_mites (b)"),
        ("above: 1 (a)", "above: 1", "1 (a) becomes 1"),
        ("colour: blue", "colour: green", "colour of High: blue becomes green"),
        ("{msr: 2}, ", "{msr: 2}, why: Few., ", "msr 2 gives Moderate-Bad (Few.)"),
        ("status: draft", "status: draft\nin_force: {from: 2030-04-01}", "becomes from 2030-04-01"),
    ],
)
def test_edits_that_cannot(tmp_path, old, new, words):
    change = only_change(tmp_path, (old, new))
    assert words in texts(change)[0]
    assert not change.decisive


def test_short_names_that_change_places_are_a_change(tmp_path):
    changes = ("Poor, short: P", "Poor, short: B"), ("Bad, short: B", "Bad, short: P")
    folder = edited(tmp_path / "r", *changes, ("  better_when: {anc: higher}\n", ""))
    change = littoral.diff("wfd60", folder).changes[0]
    assert change.decisive
    assert "the short name of Poor: P becomes B" in texts(change)[0]


def test_a_table_of_another_value_does_not_hide_an_edited_cell(tmp_path):
    change = only_change(
        tmp_path,
        ("{of: calcium,", "{of: mean_doc,"),
        (LAST_ROW, LAST_ROW.replace("M, G", "M, H")),
    )
    assert texts(change) == [
        "rows of: calcium becomes mean_doc",
        "mean doc 80 and above, ANC 40 to 60: Good becomes High",
    ]


def test_a_new_tree_is_listed_leaf_by_leaf(tmp_path):
    tree = "if: ept_share < 0.2\n    then: {if: msr < 20, then: Moderate-Bad, else: High-Good}"
    change = only_change(tmp_path, ("if: msr < 12.5\n    then: Moderate-Bad (a)", tree))
    assert texts(change) == ["a tree of 1 split becomes a tree of 2 splits"]
    assert change.effects == [
        "before, where msr < 12.5: Moderate-Bad",
        "before, where msr ≥ 12.5: High-Good",
        "now, where ept_share < 0.2 and msr < 20: Moderate-Bad",
        "now, where ept_share < 0.2 and msr ≥ 20: High-Good",
        "now, where ept_share ≥ 0.2: High-Good",
    ]


def test_an_added_or_removed_check_is_spelt_out(tmp_path):
    text = """big_catch:
      title: The catch is large
      source: {evidence: provisional}
      check: {require: individuals > 50, otherwise: too few, withholds: [biology_class]}
    """
    folder, rule = built_on(tmp_path / "r", text), "individuals > 50; otherwise there is no"
    assert f"added ({rule} biology_class)" in str(littoral.diff("wfd60", folder))
    assert f"removed ({rule} biology_class)" in str(littoral.diff(folder, "wfd60"))


def test_the_terminal_and_the_page_put_what_matters_first(tmp_path):
    folder = edited(tmp_path / "2030", RAISED, ("title: F-factor", "title: F <b>factor</b>"))
    page = tmp_path / "consultation.html"
    done = command("rules", "diff", "wfd60", folder, "--out", page)
    html = page.read_text("utf-8")
    for text in (done.out, html):
        assert "wfd60@2030 (DRAFT)" in text
        effect = text.index("calcium 20 to 40, ANC 20 to 25: Good becomes Moderate")
        assert effect < text.index("cannot move a lake") < text.index("factor")
    assert "Monteith" in html
    assert "<b>factor" not in html
    assert str(tmp_path) not in html
    assert command("rules", "diff", "wfd60", folder, "--out", page).status == 2


def test_a_leaf_that_becomes_a_split_is_spelt_out(tmp_path):
    split = "else: {if: distinct_taxa < 17, footnote: a, then: Moderate-Bad, else: High-Good (a)}"
    said = str(littoral.diff("wfd60", edited(tmp_path / "new", ("else: High-Good (a)", split))))
    assert "High-Good becomes a tree of 1 split\n" in said
    assert "now, where msr ≥ 12.5 and distinct_taxa < 17: Moderate-Bad" in said


def amendments(tmp_path, new):
    page = littoral.diff("wfd60", new).write(tmp_path / "page.html").read_text("utf-8")
    table = re.search(r"(?s)<table[^>]*amendments.*?</table>", page)[0]
    rows = [re.findall(r"(?s)<t[dh].*?>(.*?)</t[dh]>", row) for row in table.split("<tr>")[2:]]
    return [[re.sub("<.*?>", "", cell) for cell in row[1:]] for row in rows], page


def test_the_amendment_table_gives_the_new_figures_own_source(tmp_path):
    rows, page = amendments(tmp_path, amend(tmp_path, "2028", 25))
    source = "published The invented Order of 2028."
    assert rows == [["Chemistry class: an edge of ANC (µeq/l)", "20", "25", source]]
    assert "nothing becomes" not in page and "order_25" not in page


def test_an_edited_figure_is_never_shown_with_its_old_source(tmp_path):
    rows, page = amendments(tmp_path, edited(tmp_path / "r", ("if: msr < 12.5", "if: msr < 14.5")))
    assert rows[0][1:] == [
        "MSR &lt; 12.5",
        "MSR &lt; 14.5",
        "None is given yet for the new figure.",
    ]
    assert 'class="mark published"' not in page


def test_a_figure_that_decides_no_result_is_set_apart(tmp_path):
    said = str(littoral.diff("wfd60", edited(tmp_path / "r", ("- 6 * doc", "- 5 * doc"))))
    assert "No change can move a lake" in said and "These decide no result" in said
