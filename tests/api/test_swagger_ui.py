"""Swagger UI in a real browser, used as a newcomer uses it."""

import json
import os
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

from service.errors import StartupError
from service.local.programs import _fetched
from tests.api.cli.running import new_service
from tests.support import values, verdict

STORY = [
    ("requery", "conditions_changed"),
    ("clarify", "ambiguous"),
    ("reuse", "presentation"),
    ("requery", "refresh_requested"),
    ("requery", "conditions_changed"),
    ("reuse", "fresh"),
]
PATIENCE_MILLISECONDS = 60_000
FILE = {"name": "users.csv", "mimeType": "text/csv", "buffer": b"user_id,tier\nu2,gold\n"}  # a document too


def fetched_firefox():
    """conda-forge has no Chromium. Playwright 1.66 sends a command that Firefox 157 lacks, so raise both together."""
    try:
        return _fetched("firefox-157", ["firefox 157.*", "gtk3", "alsa-lib"])
    except StartupError as error:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"No Chromium is on PATH, and Firefox cannot be fetched: {error.__cause__ or error}")


@pytest.fixture(scope="module")
async def browser(tmp_path_factory):
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    programs = None if chromium else fetched_firefox()
    async with async_playwright() as playwright:
        if programs:
            env = {"LD_LIBRARY_PATH": str(programs.parent / "lib"), "HOME": str(tmp_path_factory.mktemp("firefox"))}
            yield await playwright.firefox.launch(channel="moz-firefox", executable_path=programs / "firefox", env=env)
        else:
            yield await playwright.chromium.launch(executable_path=chromium)


@asynccontextmanager
async def visiting(browser, client):
    """The page that `/` leads to. It may ask nothing of any other origin, and throw no error."""
    home, asked, errors = str(client.base_url.join("/")), [], []
    async with await browser.new_page(viewport={"width": 800, "height": 1400}) as page:
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        await page.goto(home)
        await page.locator(".opblock").first.wait_for()
        assert page.url == f"{home}docs"
        yield page
    assert [url for url in asked if not url.startswith((home, "data:", "blob:"))] == errors == []


async def execute(route):
    """Presses Execute, and returns the status and body that the service answered."""
    async with route.page.expect_response(lambda reply: "/docs/" not in reply.url) as awaited:
        await route.locator("button.execute").click()
    reply = await awaited.value
    shown = route.locator(".live-responses-table .response .response-col_status")
    await expect(shown).to_have_text(str(reply.status), timeout=PATIENCE_MILLISECONDS)
    return reply.status, "" if reply.status == 204 else await reply.text()


async def try_out(route, every_example=True):
    """Opens a route, executes its examples and closes it."""
    await route.locator(".opblock-summary-control").click()
    await route.locator("button.execute").wait_for()
    for chooser in await route.locator("input[type=file]").all():
        await chooser.set_input_files(FILE)
    answers = [await execute(route)]
    examples = route.locator(".opblock-section-request-body .examples-select select")
    for index in range(1, await examples.locator("option").count() if every_example else 1):
        before = await route.locator("textarea").input_value()
        await examples.select_option(index=index)
        await expect(route.locator("textarea")).not_to_have_value(before, timeout=PATIENCE_MILLISECONDS)
        answers.append(await execute(route))
    await route.locator(".opblock-summary-control").click()
    return answers


async def name_of(route):
    return (await route.get_attribute("id")).rpartition("-")[2]


def decisions(answers):
    return [verdict(json.loads(body)) for _, body in answers]


async def test_every_example_succeeds_from_top_to_bottom_and_tells_the_story(browser, servers):
    with new_service(servers) as client:
        async with visiting(browser, client) as page:
            answers = {await name_of(route): await try_out(route) for route in await page.locator(".opblock").all()}
        paths = client.get("/openapi.json").json()["paths"]
    assert set(answers) == {operation["operationId"] for path in paths.values() for operation in path.values()}
    assert [(name, answer) for name, each in answers.items() for answer in each if answer[0] >= 300] == []
    assert decisions(answers["reuse_decision"]) == STORY
    assert values(json.loads(answers["reuse_decision"][-1][1])["results"]) == [{"count": 328}]


async def test_after_authorize_the_first_examples_alone_lead_to_the_same_decisions(browser, servers):
    with new_service(servers, api_key="open-sesame") as client:
        async with visiting(browser, client) as page:
            routes = await page.locator(".opblock").all()
            assert [status for status, _ in await try_out(routes[0])] == [401]
            await page.locator(".auth-wrapper button.authorize").click()
            await page.locator(".modal-ux input").press_sequentially("open-sesame")  # in Firefox, `fill` goes unnoticed
            await page.locator(".modal-ux button.authorize").click()
            await page.locator(".modal-ux").get_by_text("Logout").wait_for()
            await page.locator(".modal-ux button.btn-done").click()
            for route in routes:
                if await name_of(route) == "reuse_decision":
                    break
                [(status, body)] = await try_out(route, every_example=False)
                assert status < 300, (await name_of(route), body)
            assert decisions(await try_out(route)) == STORY
