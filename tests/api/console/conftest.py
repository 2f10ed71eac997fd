"""One service that wants keys, reached under a gateway's prefix, and one browser tab for all the console's tests."""

from contextlib import ExitStack
from unittest.mock import patch
from urllib.parse import urlencode

import pytest
from playwright.async_api import expect

from api.app import create_app
from tests.api.cli.running import plain_settings
from tests.api.conftest import PATIENCE_MILLISECONDS
from tests.support import Chat, bearer, new_database, serving

PREFIX = "/memory/v1"
ADMIN_KEY = "open-sesame"
RULE = "Always give exact counts in monthly reports"


def remember(chat, text, kind="fact", **fields):
    return chat.post_for_user("/memories", kind=kind, text=text, **fields)["memory"]


class Gateway:
    """Strips the prefix, and refuses the browser anything outside it. A test may hold up or fail a path."""

    def __init__(self, app):
        self.app, self.held, self.broken = app, set(), set()

    async def __call__(self, scope, receive, send):
        if scope["type"] == "http" and b"Mozilla" in dict(scope["headers"]).get(b"user-agent", b""):
            path = scope["path"].removeprefix(PREFIX)
            if path == scope["path"] or path in self.broken:
                await send({"type": "http.response.start", "status": 502})
                return await send({"type": "http.response.body", "body": b"<h1>Bad Gateway</h1>"})
            if path in self.held:
                while (await receive())["type"] != "http.disconnect":
                    pass
                return None
            scope = {**scope, "path": path, "raw_path": scope["raw_path"].removeprefix(PREFIX.encode())}
        return await self.app(scope, receive, send)


class Console:
    """The tab. `faults` gathers script errors, CSP violations, and addresses that it should never ask for."""

    def __init__(self, page, home):
        self.page, self.home, self.faults, self.key = page, home, [], None
        self.main, self.dialog, self.notice = page.locator("main"), page.locator("dialog"), page.locator(".notice")
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("console", lambda line: "Content Security" in line.text.replace("-", " ") and self.faults.append(line))
        page.on("request", self._check)

    def _check(self, request):
        if not request.url.startswith((self.home, "blob:")) or (self.key and self.key in request.url):
            self.faults.append(request.url)

    async def sign_in(self, key):
        if self.key == key:
            return
        if self.key:
            await self.press("Forget key", self.page)
        await self.page.get_by_label("API key or token").press_sequentially(key)
        await self.page.keyboard.press("Enter")
        await self.page.get_by_role("navigation", name="Views").wait_for()
        self.key = key

    async def open(self, view, chat=None, **place):
        ids = {name.removesuffix("_id"): value for name, value in (chat.ids if chat else {}).items()}
        fragment = f"#/{view}?{urlencode(ids | place)}"
        await self.page.evaluate(
            """(hash) => new Promise((drawn) => {
                document.getElementById("notices").replaceChildren();
                if (location.hash === hash) return drawn(dispatchEvent(new Event("redraw")));
                addEventListener("hashchange", () => drawn(), { once: true });
                location.hash = hash;
            })""",
            fragment,
        )

    async def press(self, name, within=None):
        """By keyboard, so that everything a test does can be done without a mouse."""
        place = within or self.main
        control = place.get_by_role("button", name=name, exact=True).or_(
            place.get_by_role("link", name=name, exact=True)
        )
        await control.press("Enter")

    async def shows(self, *texts, within=None):
        for text in texts:
            await expect(within or self.main).to_contain_text(text)


@pytest.fixture(scope="session")
def console_database(servers):
    return new_database(servers)


@pytest.fixture(scope="session")
def gateway(servers, console_database):
    settings = plain_settings(servers, database_url=console_database, api_key=ADMIN_KEY, rate_limit=0)
    gateway = Gateway(create_app(settings))
    with ExitStack() as stack:
        with patch("tests.support.create_app", lambda _: gateway):  # no longer, or later tests would get it too
            client = stack.enter_context(serving(settings))
        client.headers.update(bearer(ADMIN_KEY))
        gateway.client = client
        yield gateway


@pytest.fixture
def chat(gateway):
    return Chat(gateway.client)


@pytest.fixture(scope="session")
async def tab(browser, gateway):
    async with await browser.new_page(locale="en-US", viewport={"width": 1100, "height": 900}) as page:
        tab = Console(page, str(gateway.client.base_url.join(f"{PREFIX}/")))
        await page.goto(f"{tab.home}console")
        yield tab


@pytest.fixture
async def console(tab, gateway):
    await tab.sign_in(ADMIN_KEY)
    yield tab
    gateway.held.clear()
    gateway.broken.clear()
    faults, tab.faults[:] = list(tab.faults), []
    assert faults == []
