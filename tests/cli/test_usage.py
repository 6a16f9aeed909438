"""What typer does for us, and what some of its versions got wrong."""

from walkthrough import command


def test_a_missing_argument_is_named():
    done = command("explain")
    assert done.status == 2
    assert "Missing argument" in done.err


def test_help_has_no_stray_escapes():
    done = command("classify", "--help")
    assert "[env var" in done.out and "\\" not in done.out
