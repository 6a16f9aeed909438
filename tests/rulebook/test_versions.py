"""One meaning for a name: seals, lost releases and jurisdictions. All versions are invented."""

import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

import littoral
from helpers import edited, with_reason
from littoral.rulebook.jurisdictions import places_in
from projects import add_year, amend, meaning, refused, release, succeed
from walkthrough import rewrite

OURS = Path("rules/wfd60/2026")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    root = littoral.init(tmp_path_factory.mktemp("lakes"))
    add_year(root, 2021)
    release(amend(root, "2026", 25, "2026-01-01"))
    return root


@pytest.fixture
def root(original, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(original, tmp_path / "lakes"))
    return Path()


def test_python_reads_a_name_as_the_commands_do(root, original, monkeypatch):
    assert meaning() == "wfd60@2026"
    assert littoral.diff("wfd60@2007.1", "wfd60").new.cover.label == "wfd60@2026"
    assert "wfd60 means wfd60@2026" in succeed("rules", "list")
    monkeypatch.chdir("..")
    assert (meaning(), meaning(project=original)) == ("wfd60@2007.1", "wfd60@2026")


@pytest.mark.parametrize("is_listed", [True, False])
@pytest.mark.parametrize(
    "old, new",
    [
        ("from: 2026-01-01", "from: 2999-01-01"),
        ("in_force: {from: 2026-01-01}", ""),
        ("status: released", "status: draft"),
        ("\nname: wfd60", "\nname: other"),
        ("version: '2026'", "version: other"),
        ("jurisdiction: United Kingdom", "jurisdiction: France"),
    ],
)
def test_an_edited_release_is_never_passed_over(root, old, new, is_listed):
    if not is_listed:
        Path("releases-used.yaml").unlink()
    rewrite(OURS / "rulebook.yaml", old, new)
    assert "wfd60@2026 is released and sealed" in refused("classify")
    refused("rules", "list", status=1)


@pytest.mark.parametrize("name", ["release.json", "rulebook.yaml"])
def test_nor_is_one_that_has_lost_a_file(root, name):
    (OURS / name).unlink()
    assert "2026" in refused("classify")


def test_a_release_is_found_deeper_and_beside_other_libraries(root, tmp_path, monkeypatch):
    Path("rules/wfd60/old/older").mkdir(parents=True)
    shutil.move(OURS, "rules/wfd60/old/older")
    (other := tmp_path / "other").mkdir()
    monkeypatch.setenv("LITTORAL_LIBRARY", str(other))
    assert "wfd60@2026" in succeed("classify", "--no-reports", "--library", other)


@pytest.mark.parametrize("known_by", ["the list", "its runs"])
def test_a_release_that_has_gone_is_missed(root, known_by):
    if known_by == "its runs":
        succeed("classify", "--no-reports")
        Path("releases-used.yaml").unlink()
    Path("rules").rename("old rules")
    assert "has used wfd60@2026" in refused("classify")
    assert "has used wfd60@2026" in refused("rules", "new", "wfd60", "next")
    assert meaning("wfd60@2007.1") == "wfd60@2007.1"
    rewrite(Path("littoral.yaml"), "\nruns:", "\nwithdrawn: [wfd60@2026]\nruns:")
    assert meaning() == "wfd60@2007.1"


def test_a_draft_cannot_shadow_a_release(root):
    assert "released already" in refused("rules", "new", "wfd60", "rules/wfd60/2007")
    rewrite(amend(root, "idea", 30) / "rulebook.yaml", "version: idea", "version: '2007'")
    assert "more than one wfd60@2007" in refused("classify", "--rules", "wfd60@2007")


def test_a_release_with_no_date_starts_today(root):
    book = littoral.release(amend(root, "now", 30), by="An officer")
    assert (book.seal.record.by, book.seal.record.reason) == ("An officer", "Good starts at 30.")
    assert (meaning(), meaning(on=date.today() - timedelta(1))) == ("wfd60@now", "wfd60@2026")
    rewrite(Path("rules/wfd60/now/release.json"), "An officer", "Another")
    assert "altered" in refused("classify")


def test_a_refused_release_changes_nothing(root):
    folder = littoral.new_draft("wfd60", "rules/wfd60/next")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert "needs a reason" in refused("rules", "release", folder, status=1)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize(
    "old, new",
    [
        ("25 (c), 40", "28 (c), 40"),
        ("40, 60, 80]}\n    on_an", "45, 60, 80]}\n    on_an"),
        ("if: msr < 12.5", "if: msr < 14.5"),
        ("carry_forward_years: 6", "carry_forward_years: 3"),
        ("  below: 0.5", "  below: 0.25"),
        ("kick_time >= 1", "kick_time >= 2"),
    ],
)
def test_a_changed_figure_cannot_keep_its_source(root, old, new):
    first = edited(root / "rules/wfd60/first", (old, new))
    # Nor does it help to copy the draft.
    for folder in (first, littoral.new_draft(first, "rules/wfd60/second")):
        said = refused("rules", "release", with_reason(folder), status=1)
        assert "keeps the source that it had in wfd60@2026" in said


def test_a_draft_keeps_the_comments_of_the_cover_sheet(root):
    cover = OURS / "rulebook.yaml"
    rewrite(cover, "\ntitle:", "\n# Agreed at the invented meeting.\ntitle:")
    draft = (littoral.new_draft("wfd60", "next") / "rulebook.yaml").read_text("utf-8")
    comments = [
        line[line.index("# ") :] for line in cover.read_text("utf-8").splitlines() if "# " in line
    ]
    assert len(comments) > 15 and [text for text in comments if text not in draft] == []
    assert draft.count("The cover sheet of this rulebook") == 1


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    root = tmp_path_factory.mktemp("shared")
    release(amend(root, "scotland", 25, "2022-01-01", jurisdiction="Scotland"))
    release(amend(root, "south", 28, "2022-01-01", jurisdiction="England and Wales"))
    release(amend(root, "wales", 30, "2023-01-01", jurisdiction="Wales"))
    release(amend(root, "all", 35, "2025-01-01"))
    return root


@pytest.mark.parametrize(
    "where, on, expected",
    [
        ("Scotland", "2024-01-01", "scotland"),
        ("wales", "2024-01-01", "wales"),
        ("Cymru", "2022-06-01", "south"),
        ("England", "2024-01-01", "south"),
        ("Northern Ireland", "2024-01-01", "2007.1"),
        ("Scotland", "2025-01-01", "all"),
        (None, "2021-01-01", "2007.1"),
        (None, "2025-01-01", "all"),
    ],
)
def test_each_nation_has_its_own_version(shared, where, on, expected):
    assert meaning(libraries=shared, jurisdiction=where, on=on) == f"wfd60@{expected}"


def test_a_choice_that_matters_must_be_made(shared):
    with pytest.raises(littoral.Refusal, match=r"(?s)Scotland .wfd60@scotland.*Wales.*--juris"):
        meaning(libraries=shared, on="2024-01-01")
    with pytest.raises(littoral.Refusal, match="Did you mean 'Scotland'"):
        meaning(libraries=shared, jurisdiction="Scotand")


def test_a_project_whose_releases_are_for_one_nation_is_in_it(root, tmp_path):
    other = littoral.init(tmp_path / "other")
    folder = amend(other, "ours", 30, "2026-06-01", jurisdiction="Scotland", project=other)
    release(folder, project=other)
    assert meaning(project=other) == "wfd60@ours"
    release(amend(root, "wales", 30, "2026-06-01", jurisdiction="Wales"))
    assert "depends on the jurisdiction" in refused("classify")


def test_a_wider_version_follows_a_local_one_that_ends(root):
    release(amend(root, "wales", 30, "2026-06-01, until: 2026-08-31", jurisdiction="Wales"))
    assert meaning(jurisdiction="Wales") == "wfd60@2026"


@pytest.mark.parametrize("start, before", [(None, "fixed"), ("2026-06-01", "2026")])
def test_a_correction_takes_over_from_its_own_first_day(root, start, before):
    folder = amend(root, "fixed", 26, start)
    rewrite(folder / "rulebook.yaml", "\ntitle:", "\ncorrects: wfd60@2026\ntitle:")
    release(folder)
    shutil.move(OURS, "rules/archived")
    assert (meaning(on="2026-03-01"), meaning()) == (f"wfd60@{before}", "wfd60@fixed")


def test_one_amendment_does_not_silently_undo_another(root):
    second = with_reason(littoral.new_draft("wfd60", "rules/wfd60/second"))
    release(amend(root, "first", 30, "2026-06-01"))
    assert "would undo wfd60@first" in refused("rules", "release", second, status=1)


def test_a_release_that_was_copied_by_hand_is_held_to_its_sources(root):
    copy = shutil.copytree(OURS, Path("rules/wfd60/2999"))
    for old, new in ("'2026'", "'2999'"), (": released", ": draft"), ("2026-01", "2999-01"):
        rewrite(copy / "rulebook.yaml", old, new)
    rewrite(copy / "6-damage-matrix.yaml", "25 (c)", "30 (c)")
    assert "that it had in wfd60@2026" in refused("rules", "release", copy, status=1)


def test_a_name_means_the_same_in_a_projects_subfolder(root, monkeypatch):
    monkeypatch.chdir("chemistry")
    assert meaning() == "wfd60@2026"
    assert littoral.classify(project="..").status["rules"].unique().tolist() == ["wfd60@2026"]


def test_a_withdrawn_release_is_not_chosen_and_the_history_says_so(root):
    rewrite(Path("littoral.yaml"), "\nruns:", "\nwithdrawn: [wfd60@2026]\nruns:")
    succeed("rules", "history", "wfd60", "--out", "history.html")
    assert meaning() == "wfd60@2007.1"
    assert "wfd60@2026 was withdrawn" in Path("history.html").read_text("utf-8")


@pytest.mark.parametrize("where", ["England and Whales", "United Kingdom except Scotland"])
def test_a_jurisdiction_that_would_be_misread_is_not_released(root, where):
    rewrite(amend(root, "ours", 30) / "rulebook.yaml", ": United Kingdom", f": {where}")
    assert "not a known jurisdiction" in refused("rules", "release", "rules/wfd60/ours", status=1)


def test_a_misspelt_jurisdiction_is_not_released(root):
    rewrite(amend(root, "ours", 30) / "rulebook.yaml", ": United Kingdom", ": Scotand")
    assert "Did you mean Scotland" in refused("rules", "release", "rules/wfd60/ours", status=1)


def test_the_places_in_a_longer_name():
    assert places_in("Scotland (SEPA), U.K.") == {"Scotland"}
    assert places_in("Ireland") == {"Ireland"}


def test_an_amendment_is_not_silently_undone_by_one_that_starts_later(root):
    later = with_reason(littoral.new_draft("wfd60", "rules/wfd60/later"))
    earlier = amend(root, "earlier", 30, "2998-01-01")
    rewrite(later / "rulebook.yaml", "status: draft", "status: draft\nin_force: {from: 2999-01-01}")
    succeed("rules", "release", later)
    assert "wfd60@later takes over on 2999" in refused("rules", "release", earlier, status=1)
    rewrite(earlier / "rulebook.yaml", "from: 2998-01-01", "from: 2998-01-01, until: 2998-12-31")
    succeed("rules", "release", earlier)
