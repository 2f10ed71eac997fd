import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from service.errors import StartupError
from service.runtime.local.programs import fetch_once

PATIENCE_MILLISECONDS = 60_000


def fetched_firefox():
    """conda-forge has no Chromium. Playwright 1.66 sends a command that Firefox 157 lacks, so raise both together."""
    try:
        return fetch_once("firefox-157", ["firefox 157.*", "gtk3", "alsa-lib"])
    except StartupError as error:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"No Chromium is on PATH, and Firefox cannot be fetched: {error.__cause__ or error}")


@pytest.fixture(scope="session")
async def browser(tmp_path_factory):
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    programs = None if chromium else fetched_firefox()
    async with async_playwright() as playwright:
        if programs:
            env = {"LD_LIBRARY_PATH": str(programs.parent / "lib"), "HOME": str(tmp_path_factory.mktemp("firefox"))}
            yield await playwright.firefox.launch(channel="moz-firefox", executable_path=programs / "firefox", env=env)
        else:
            yield await playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
