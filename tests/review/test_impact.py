"""Which lakes move, and why. Expected moves are worked out here, from the data and Table 6.1."""

import re
from bisect import bisect_right

import pandas as pd
import pytest

import littoral
from helpers import (
    DEMO,
    NOT_CLASSIFIED,
    SPECIES,
    counts,
    edited,
    require_accessible,
    rulebook,
    stacked,
    table,
    water,
    with_reason,
)
from walkthrough import command

TABLE_6_1 = ["BBPMGHHHH", "BBBPMGHHH", "BBBPMGHHH", "BBBPMMHHH", "BBBPMMGHH"]
CLASSES = {name[0]: name for name in ("High", "Good", "Moderate", "Poor", "Bad")}
CALCIUM, ANC = [20, 40, 60, 80], [-20, -10, 0, 10, 20, 40, 60, 80]
ICP_COLUMN = "--column", "station_code=lake"


def cell(calcium, anc, rows=CALCIUM, columns=ANC):
    return CLASSES[TABLE_6_1[bisect_right(rows, calcium)][bisect_right(columns, anc)]]


def slid(edges, old, new):
    return [new if edge == old else edge for edge in edges]


def edit(edges, old, new):
    return f"edges: {edges}", f"edges: {slid(edges, old, new)}"


@pytest.fixture(scope="module")
def icp(shared):
    return shared / "data" / "icp-waters" / "annual-chemistry.csv"


@pytest.fixture(scope="module")
def station_years(icp):
    """The calcium and ANC of each station-year that has both, by the rules of the method."""
    data = pd.read_csv(icp, index_col=["station_code", "year"])
    data = data.rename(columns=lambda name: name.removesuffix("_µekv/l"))
    cations, anions = data[["Ca", "Mg", "Na", "K"]], data[["Cl", "SO4", "NO3-N"]]
    balance = cations.sum(axis=1, skipna=False) - anions.sum(axis=1, skipna=False)
    anc = balance.fillna(data["ANC"]).mask((balance - data["ANC"]).abs() > 50)
    both = pd.concat([data["Ca"], anc], axis=1).dropna().round(6)
    assert len(both) > 900
    return dict(zip(both.index, both.itertuples(index=False, name=None), strict=True))


def expected_moves(station_years, **edges):
    pairs = {key: (cell(*values), cell(*values, **edges)) for key, values in station_years.items()}
    return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}


def on_icp(icp, folder, changes, *options):
    rules, out = edited(folder / "r", *changes), folder / "out"
    files = "--chemistry", icp, *ICP_COLUMN, "--out", out
    done = command("rules", "impact", "wfd60", rules, *files, *options)
    assert done.status == 0, done.err
    return pd.read_csv(out / "moved.csv"), (out / "index.html").read_text("utf-8")


def listed(moved):
    assert not moved.duplicated(["lake", "year"]).any()
    return {(row.lake, row.year): (row.old, row.new) for row in moved.itertuples()}


@pytest.mark.parametrize(("old", "new"), [(20, 30), (20, 12.5), (0, -5)])
def test_one_edge_moves_just_the_station_years_between(icp, station_years, tmp_path, old, new):
    moved, page = on_icp(icp, tmp_path, [edit(ANC, old, new)])
    expected = expected_moves(station_years, columns=slid(ANC, old, new))
    assert len(expected) >= 10
    assert listed(moved) == expected
    assert list(moved) == ["lake", "year", "date", "result", "old", "new", "cause"]
    assert set(moved["result"]) == {"chemistry_class"}
    cause = f"Chemistry class: the ANC edge at {old} moves to {new}".replace("-", "−")
    assert set(moved["cause"]) == {cause}
    in_return = pd.read_csv(tmp_path / "out" / "return.csv")
    assert f"Apart from the return, {len(expected) - len(in_return)} results" in page


def test_the_page_has_a_from_to_table_and_the_boundary_first(icp, station_years, tmp_path):
    moved, page = on_icp(icp, tmp_path, [edit(ANC, 20, 30)])
    expected = list(expected_moves(station_years, columns=slid(ANC, 20, 30)).values())
    crossing, within = expected.count(("Good", "Moderate")), expected.count(("High", "Good"))
    assert crossing and within
    assert list(moved["new"]) == ["Moderate"] * crossing + ["Good"] * within
    ways = pd.read_csv(tmp_path / "out" / "return.csv")["way"].value_counts()
    assert re.findall(r'moved">(\d+)<', page) == [
        str(ways["worse"]),
        str(ways["newly fails the objective"]),
    ]
    assert page.index(">Newly fails the objective<") < page.index(">Worse<")
    assert "DRAFT" in page


def test_with_two_edits_each_move_is_put_down_to_one_or_both(icp, station_years, tmp_path):
    moved, _ = on_icp(icp, tmp_path, [edit(ANC, 20, 30), edit(CALCIUM, 20, 12)])
    rows, columns = slid(CALCIUM, 20, 12), slid(ANC, 20, 30)
    assert listed(moved) == expected_moves(station_years, rows=rows, columns=columns)
    seen = set()
    for row in moved.itertuples():
        values = station_years[row.lake, row.year]
        by_anc = cell(*values, columns=columns) == row.new
        by_calcium = cell(*values, rows=rows) == row.new
        expected = (by_anc, by_calcium) if by_anc or by_calcium else (True, True)
        named = "ANC edge at 20 moves to 30", "calcium edge at 20 moves to 12"
        assert tuple(words in row.cause for words in named) == expected
        seen.add(expected)
    assert seen == {(True, False), (False, True), (True, True)}


def test_a_sweep_counts_the_lakes_that_move_at_each_threshold(icp, station_years, tmp_path):
    _, page = on_icp(icp, tmp_path, [edit(ANC, 20, 30)], "--sweep", "anc@20=5:45:5")
    table = pd.read_csv(tmp_path / "out" / "sweep.csv")
    assert list(table["threshold"]) == [15, 20, 25, 30, 35]
    for row in table.itertuples():
        expected = expected_moves(station_years, columns=slid(ANC, 20, row.threshold))
        assert (row.lakes, row.results) == (len({lake for lake, _ in expected}), len(expected))
    assert page.count("<circle") == 5
    assert "4 points would take the edge past the next one" in page


# Calcium is 30 at each, so that ANC is Moderate from 10, Good from 20 and High from 40.
WATER = stacked(
    water(lake="acid", anc=15, ca=30),
    water(lake="fair", anc=24, ca=30),
    water(["2019-06-01", "2019-09-01", "2020-03-01"], lake="thrice", anc=50, ca=30),
)
CATCH = stacked(
    counts(SPECIES[:12], "acid"),
    counts(SPECIES[:13], "fair"),
    counts(SPECIES, "thrice"),
    counts(SPECIES, "late", "2020-06-05"),
    counts(SPECIES, "summer", "2020-07-01"),
)
SPLIT = "if: msr < 12.5"
SPRING_CHECK = """\
spring_visit:
  title: The visit is in spring
  source: {cite: wfd60, at: section 5.2, evidence: published}
  check:
    season: {from: 1 February, to: 10 June}
    otherwise: the visit is outside the season
    withholds: [biology_class]
"""
NEW_VALUE = "bias: {title: Bias, source: {evidence: provisional}, formula: 5}\n"
NEW_CHECK = """\
big_catch:
  title: The catch is large
  source: {evidence: provisional}
  check: {require: individuals > 125, otherwise: too few, withholds: [biology_class]}
"""
# Each kind of edit: its changes, the moves at visits, and some words of their cause.
EDITS = {
    "formula": (
        [("ion_balance_anc, lab_anc)", "ion_balance_anc, lab_anc - 4.5)")],
        {"fair": ("Good", "Moderate")},
        "lab_anc − 4.5",
    ),
    "new value": (
        [
            ("ion_balance_anc, lab_anc)", "ion_balance_anc, lab_anc + bias)"),
            ("\nhydrogen:", f"\n{NEW_VALUE}hydrogen:"),
        ],
        {"acid": ("Moderate", "Good")},
        "lab_anc + bias",
    ),
    "sampling rule": (
        [("sampling_days: 3", "sampling_days: 4")],
        {"thrice": ("High", NOT_CLASSIFIED)},
        "minimum sampling days: 3 becomes 4",
    ),
    "season": (
        [("to: 10 June", "to: 31 May")],
        {"late": ("High-Good", NOT_CLASSIFIED)},
        "10 June becomes 31 May",
    ),
    "group": (
        [("[Vertebrata,", "[Asellus, Vertebrata,")],
        {"fair": ("High-Good", "Moderate-Bad")},
        "Asellus",
    ),
    "added check": (
        [("\nfair_catch:", f"\n{NEW_CHECK}fair_catch:")],
        {"acid": ("Moderate-Bad", NOT_CLASSIFIED)},
        "The catch is large: added",
    ),
    "removed check": (
        [(SPRING_CHECK, "")],
        {"summer": (NOT_CLASSIFIED, "High-Good")},
        "The visit is in spring: removed",
    ),
    "added band": (
        [
            ("[20, 40, 60, 80]}", "[20, 35, 40, 60, 80]}"),
            ("G,     H, H, H, H]", "G, H, H, H, H]\n      - [B, B, B, P, M, G, G, H, H]"),
        ],
        {"thrice": ("High", "Good")},
        "calcium [20, 35, 40, 60, 80]",
    ),
    "new tree": (
        [
            (SPLIT, "if: individuals < 135"),
            ("then: Moderate-Bad (a)", "then: {if: msr < 30, then: Moderate-Bad, else: High-Good}"),
        ],
        {"fair": ("High-Good", "Moderate-Bad")},
        "a tree of 1 split becomes a tree of 2 splits",
    ),
}
# Edits that each result rests on, but that move none of these lakes.
HARMLESS = ("edges: [5.5]", "edges: [5.6]"), ("kick_time >= 1", "kick_time >= 2")


def at_visits(new):
    moved = littoral.impact(rulebook(), new, CATCH, WATER).moved
    return moved[moved["date"].notna()]


@pytest.mark.parametrize("others", [(), HARMLESS], ids=["alone", "among others"])
@pytest.mark.parametrize("kind", EDITS)
def test_each_kind_of_edit_is_named_as_the_cause(tmp_path, kind, others):
    changes, expected, words = EDITS[kind]
    moved = at_visits(edited(tmp_path / "r", *changes, *others))
    assert listed(moved) == {(lake, 2020): move for lake, move in expected.items()}
    (cause,) = moved["cause"]
    assert words in cause
    assert not re.search("5.6|kick_time|told apart", cause)


def test_a_finer_name_for_the_same_class_is_no_move():
    # There are no bivalves, and one stonefly, so "acid" goes from Moderate-Bad to Poor-Bad.
    found = littoral.impact(rulebook(), "wfd60@five-split-draft", CATCH, WATER)
    assert found.moved.empty and "1 has another name" in str(found)


def test_each_of_two_conversions_is_blamed_for_its_own_lakes(tmp_path):
    # Calcium goes from 50 to 100 µeq/l at both lakes. Chloride goes from 1,000 to 2,000 at the
    # first, which takes ANC from 200 to far below 0. The second has only the laboratory's ANC, 30.
    ions = {"mg": 100, "na": 1050, "k": 0, "so4": 0, "no3": 0, "Cl (mg/l)": 35.45}
    chemistry = stacked(water(lake="salty", **ions), water(lake="soft", anc=30))
    chemistry["Ca (mg/l)"] = 1.002
    rules = edited(tmp_path / "r", ("20.04", "10.02"), ("35.45", "17.725"))
    moved = littoral.impact(rulebook(), rules, chemistry=chemistry).moved
    assert moved[["lake", "old", "new", "cause"]].to_numpy().tolist() == [
        ["salty", "High", "Bad", "Chloride: grams per equivalent: 35.45 becomes 17.725"],
        ["soft", "Good", "Moderate", "Calcium: grams per equivalent: 20.04 becomes 10.02"],
    ]


def test_a_change_to_detection_limits_reads_the_files_again(tmp_path):
    rules = edited(tmp_path / "r", ("below: 0.5", "below: 1"), *HARMLESS)
    moved = littoral.impact(rulebook(), rules, chemistry=water(anc=15, ca="<30")).moved
    assert listed(moved) == {("A", 2019): ("Good", "Moderate")}
    assert list(moved["cause"]) == ["The cover sheet: detection limits below: 0.5 becomes 1"]


def test_a_release_with_its_own_hierarchy_of_taxa_names_that_as_the_cause(tmp_path):
    taxa = tmp_path / "taxa.yaml"
    taxa.write_text("format: 1\ntitle: Ours\ntaxa: {Asellus aquaticus: {parent: Copepoda}}")
    littoral.release(with_reason(edited(tmp_path / "r")), taxa)
    moved = at_visits(tmp_path / "r")
    assert listed(moved) == {("fair", 2020): ("High-Good", "Moderate-Bad")}
    assert moved["cause"].item().startswith("The checklist")


def test_no_edit_moves_no_lake(tmp_path):
    out = littoral.impact(rulebook(), rulebook(), CATCH, WATER).write(tmp_path / "out")
    assert pd.read_csv(out / "moved.csv").empty
    assert "0 newly fail the objective and 0 newly pass" in (out / "index.html").read_text("utf-8")


def test_a_sweep_slides_the_split_of_a_tree():
    sweep = littoral.impact(rulebook(), rulebook(), CATCH, sweep="msr=11.5:14.5:1").sweep
    # In season, one lake has 12 taxa, one has 13, and two have 14.
    assert list(sweep.table["lakes"]) == [1, 0, 1, 3]


@pytest.mark.parametrize(
    ("sweep", "words"),
    [
        ("anc 12 to 38", "cannot be read"),
        ("acn@20=12:38", "Did you mean 'anc'"),
        ("anc=12:38", "Say which one threshold"),
        ("anc@21=12:38", "Say which one threshold"),
        ("anc@20=38:12", "must rise"),
        ("anc@20=12:38:0", "must rise"),
        ("anc@20=12:38:0.001", "at most 201 steps"),
        ("anc@20=50:55", "cannot slide past"),
    ],
)
def test_sweeps_that_are_refused(sweep, words):
    with pytest.raises(littoral.Refusal, match=words):
        littoral.impact(rulebook(), rulebook(), chemistry=WATER, sweep=sweep)


YEARS = stacked(
    counts(SPECIES[:12], "twice", "2020-03-01"),
    counts(SPECIES, "twice", "2020-05-01"),
    counts(SPECIES, "old", "2017-05-01"),
)


@pytest.mark.parametrize(
    "change, expected",
    [
        (("year: latest", "year: worst"), [["twice", "High-Good", "Moderate-Bad"]]),
        (("_years: 6", "_years: 1"), [["old", "High-Good", NOT_CLASSIFIED]]),
        (("G, colour: green, passes: yes", "G, colour: green"), [["fair", "Good", "Good"]]),
    ],
)
def test_the_cover_sheet_moves_lakes_in_the_return(tmp_path, change, expected):
    found = littoral.impact(rulebook(), edited(tmp_path / "r", change), YEARS, WATER, year=2020)
    assert found.in_return[["lake", "old", "new"]].to_numpy().tolist() == expected
    assert set(found.moved["lake"]) == {expected[0][0]} and "; 1 lake moves." in str(found)


def test_a_group_and_a_taxon_are_each_blamed_for_their_own_lakes(tmp_path):
    rules = edited(tmp_path / "r", ("[Vertebrata,", "[Helobdella, Vertebrata,"))
    with (rules / "taxa.yaml").open("a", encoding="utf-8") as taxa:
        taxa.write("synonyms: {Nemoura cinerea: Sialis lutaria}")
    catch = stacked(counts(SPECIES[:13], "stonefly"), counts([SPECIES[0], *SPECIES[2:]], "leech"))
    found = littoral.impact(rulebook(), rules, catch)
    causes = dict(zip(found.in_return["lake"], found.in_return["cause"], strict=True))
    assert "Nemoura" in causes["stonefly"] and "Helobdella" not in causes["stonefly"]
    assert "Vertebrates and plankton now include Helobdella; 1 lake moves." in str(found)


def test_a_result_that_no_lake_has_is_not_called_unchanged(tmp_path):
    found = littoral.impact(rulebook(), edited(tmp_path / "r", edit(ANC, 20, 30)), CATCH)
    for text in (str(found), found.page()):
        assert "Not tested: no lake has a class" in text and "No chemistry file was given" in text
        assert "No lake moves" not in text


def test_an_override_keeps_a_lake_out_of_the_returns_moves(tmp_path):
    entry = table("lake,year,result,class,reason,name,date\nfair,2019,chemistry,High,x,Jo,2021")
    rules = edited(tmp_path / "r", edit(ANC, 20, 30))
    found = littoral.impact(rulebook(), rules, chemistry=WATER, overrides=entry)
    assert found.in_return.empty and found.moved["lake"].tolist() == ["fair"]


@pytest.fixture(scope="module")
def options(tmp_path_factory):
    """Good starts at 20 now, and at 25, 30 or 35 under the options. Only B's samples scatter."""
    folder = tmp_path_factory.mktemp("options")
    spread = {"A": (22, 0.1), "B": (28, 9), "C": (32, 0.1), "D": (38, 0.1), "E": (5, 0.1)}
    days = [f"2020-{month:02}-01" for month in (2, 5, 8, 11)]
    samples = (water(days, x, anc=[m - s, m, m, m + s], ca=30) for x, (m, s) in spread.items())
    stacked(*samples).to_csv(folder / "water.csv", index=False)
    (folder / "lakes.csv").write_text(
        "lake,region,owner,phone\nA,North,Trust,1\nB,North,Trust,2\nC,South,Trust,3\n"
        "D,South,Trust,4\nE,South,Estate,07700 900000\n"
    )
    drafts = [edited(folder / f"at-{edge}", edit(ANC, 20, edge)) for edge in (25, 30, 35)]
    files = "--chemistry", folder / "water.csv", "--lakes", folder / "lakes.csv"
    done = command("rules", "impact", "wfd60", *drafts, *files, "--out", folder / "out")
    assert done.status == 0, done.err
    return done.out, folder / "out"


def test_options_side_by_side(options):
    said, out = options
    assert re.findall(r"(\d) lakes? fails? under", said) == ["1", "2", "3", "4"]
    assert "differ on 2 lakes. Of those, 2 pass under one option" in said
    assert "and 1 is too close to call" in said
    groups = pd.read_csv(out / "groups.csv").query("result == 'chemistry_class'")
    widest = groups[groups["option"].str.contains("35")].set_index("group")["newly fail"]
    assert widest.to_dict() == {"North": 2, "South": 1, "Estate": 0, "Trust": 3}
    assert "07700" not in (out / "index.html").read_text("utf-8")


def test_no_link_is_dead(options, tmp_path):
    _, out = options
    links = re.findall(r'href="([^#":]+)"', (out / "index.html").read_text("utf-8"))
    assert "lakes/b.html" in links and all((out / link).is_file() for link in links)
    rules = edited(tmp_path / "r", edit(ANC, 20, 30))
    alone = littoral.impact(rulebook(), rules, *DEMO, sweep="anc@30=15:35").page()
    assert not re.findall(r'href="([^#":]+)"', alone) and "These lakes are invented" in alone


@pytest.mark.parametrize("width", [390, 1280])
def test_the_page_fits_and_is_accessible(options, browser, width):
    page = browser.new_page(viewport={"width": width, "height": 800})
    page.goto((options[1] / "index.html").as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    require_accessible(page)


def test_a_result_that_is_no_longer_reported_is_said_to_be(tmp_path):
    rules = edited(tmp_path / "r", ("[chemistry_class, biology_class]", "[biology_class]"))
    page = littoral.impact(rulebook(), rules, CATCH, WATER).page()
    assert "Chemistry class is no longer reported" in page and "No lake moves" not in page


def test_options_that_only_name_a_class_otherwise_do_not_differ(tmp_path):
    renamed = edited(tmp_path / "a" / "r")
    for path in renamed.glob("*.yaml"):
        path.write_text(path.read_text("utf-8").replace("Moderate-Bad", "Failing"), "utf-8")
    found = littoral.impact(rulebook(), [renamed, edited(tmp_path / "b" / "r")], CATCH)
    assert found.moved.empty and "give every lake the same class" in str(found)
    assert "Option 2: wfd60@r" in str(found)
