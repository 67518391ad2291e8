"""The system's Chromium, driven by Playwright."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

WHOLE = ("chromium", "chromium-browser", "google-chrome")
# The same engine without the browser's own windows and services, for about half the CPU.
_LIGHTEST_FIRST = ("chromium-headless-shell", *WHOLE)
# Left alone, Chromium calls its maker's servers.
_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@contextmanager
def chromium(names=_LIGHTEST_FIRST):
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "Chromium is missing: `make test` installs it."
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield browser
        browser.close()
