import os
import shutil
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


def skip_unless_in_ci(reason):
    if os.environ.get("CI"):
        pytest.fail(f"CI allows no skips, and {reason}")
    pytest.skip(reason)


def pytest_terminal_summary(terminalreporter):
    """Say in one line what was skipped, and why."""
    skipped = terminalreporter.stats.get("skipped", [])
    reasons = Counter(report.longrepr[2].removeprefix("Skipped: ") for report in skipped)
    if reasons:
        parts = (f"{times} because {reason}" for reason, times in reasons.most_common())
        terminalreporter.write_line(f"Skipped {'; '.join(parts)}.", yellow=True)


@pytest.fixture(scope="session")
def shared():
    """The folder of real public data, which sits beside the checkout and is not part of it."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        skip_unless_in_ci(f"the public test data are not in {folder} (see docs/sources.md)")
    return folder


@pytest.fixture(scope="module")
def browser():
    flags = ["--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or playwright.chromium.executable_path
        if not Path(program).is_file():
            skip_unless_in_ci("there is no Chromium (run .venv/bin/playwright install chromium)")
        yield playwright.chromium.launch(executable_path=program, args=flags)
