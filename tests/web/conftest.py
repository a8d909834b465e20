import os
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.computer import Computer
from tests.web.site import CHROMIUM, QUIET_FLAGS, UI, WIDE, Site


def _missing(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def _is_fault(message):
    """The browser also logs each refusal, and the styles that it makes up itself when typing replaces a selection."""
    is_the_browser_s = "inline style" in message.text and not message.location["url"].endswith("page.js")
    return message.type == "error" and "Failed to load" not in message.text and not is_the_browser_s


# No wider than a module: while Playwright runs, no other event loop can.
@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        _missing("chromium is not on PATH")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET_FLAGS)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def node_modules():
    if not (UI / "node_modules").is_dir():
        _missing("run `npm ci` in tutor/web/ui")
    return UI / "node_modules"


@pytest.fixture(scope="module")
def open_site(browser, tmp_path_factory):
    """In English, with every module open, and a course that has each way of answering a question."""
    with Computer(tmp_path_factory.mktemp("site")) as computer:
        yield Site(computer, lang="en", unlock_all=1, courses=Path(__file__).with_name("kinds"))


@pytest.fixture
def new_page(browser):
    """Pages of browsers that have seen nothing. The test fails on a script's error or a breach of the policy."""
    contexts, faults = [], []

    def made(device=WIDE, theme="light"):
        contexts.append(browser.new_context(**device, color_scheme=theme, reduced_motion="reduce"))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: _is_fault(message) and faults.append(message.text))
        return page

    yield made
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def visit(new_page):
    def opened(site, place="", **options):
        page = new_page(**options)
        page.goto(f"{site.address}#/{place}")
        return page

    return opened
