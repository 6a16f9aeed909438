import pytest


@pytest.fixture
def visit(browser, site):
    """Open a page. The test fails if any page has an error, or asks for anything but a file."""
    faults, contexts = [], []

    def open_(path="run/index.html", fragment="", **options):
        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: r.url.startswith(site.as_uri()) or faults.append(r.url))
        page.goto((site / path).as_uri() + fragment)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert not faults
