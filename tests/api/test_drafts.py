import pytest
from pandas.testing import assert_frame_equal

from helpers import DEMO, classify, rulebook
from littoral import Refusal, load_rulebook, new_draft
from littoral.files import shipped


@pytest.mark.parametrize("name", ["wfd60@2007", "wfd60@five-split-draft"])
def test_a_copy_stands_alone_and_gives_identical_results(tmp_path, name):
    copy = load_rulebook(new_draft(name, tmp_path / "2030"))
    cover = copy.book.cover
    assert (cover.label, cover.status, cover.builds_on) == ("wfd60@2030", "draft", ())
    ours, theirs = (classify(*DEMO, rules=rules).results for rules in (copy, rulebook(name)))
    assert_frame_equal(ours, theirs, check_exact=True)


def test_a_copy_keeps_every_comment_and_line_of_the_rules(tmp_path):
    copy = new_draft("wfd60", tmp_path / "copy")
    originals = sorted((shipped("rules") / "wfd60" / "2007.1").glob("[0-9]*.yaml"))
    assert len(originals) >= 8
    for path in originals:
        assert (copy / path.name).read_text("utf-8") == path.read_text("utf-8").replace(
            "=../../", "="
        )


def test_a_copy_never_replaces_anything(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(Refusal, match="something here already"):
        new_draft("wfd60", tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
