"""What holds in every view: layout, stored text, failures, language and theme."""

import json
import re

import pytest
from playwright.async_api import Error, expect

from api.cli.client import Client
from api.cli.showcase import leave_showcase
from tests.api.conftest import PATIENCE_MILLISECONDS
from tests.api.console.conftest import ADMIN_KEY, RULE, remember
from tests.support import Chat, ok

HOSTILE = '<img src=x onerror="document.title=1"><script>1</script>&amp;#/'


@pytest.fixture(scope="module")
def demo(gateway):
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("FACTLAYER_API_KEY", ADMIN_KEY)
        leave_showcase(Client(str(gateway.client.base_url)), "en", "support")
    return Chat(gateway.client, workspace_id="demo", user_id="alex", conversation_id="support")


async def test_from_nothing_to_a_claims_evidence_and_back(console, demo):
    await console.open("conversations")
    for step in ("demo", "alex", "support"):
        await console.press(step)
    await expect(console.main.locator(".returned .badge")).to_have_text(
        ["Expired", "Invalidated", "Fresh", "5 h old", "Fresh"]
    )
    await console.shows(" left", "Only the wording changes", "Reusedcount_requests #8")
    await expect(console.main.locator("mark.unsupported")).to_have_text("September 30")
    await console.press("The record says 328")
    await console.shows("/result/count", "328", within=console.main.locator(".evidence"))
    await console.page.go_back()
    await expect(console.main.locator("li[aria-current]")).to_be_focused()
    await console.shows("Records 1–14 of 14")


async def test_the_demo_fills_every_other_view_and_none_overflows_a_narrow_window(console, demo):
    await console.page.set_viewport_size({"width": 360, "height": 700})
    for view, place, text in [
        ("timeline", {}, "check_stock"),
        ("step", {"seq": 14}, "What the prompt held"),
        ("actions", {}, "Outcome unknown"),
        ("question", {}, "Memory and profile"),
        ("sources", {}, "inventory"),
        ("memory", {}, "History (this is version 2)"),
        ("memory", {"tab": "proposed"}, RULE),
        ("memory", {"tab": "conflict"}, "Invoices are sent by post"),
        ("memory", {"tab": "due"}, "Island Express"),
        ("profiles", {}, "Operations"),
        ("search", {}, "Request statuses"),
    ]:
        await console.open(view, demo, **place)
        await console.shows(text)
        assert await console.page.evaluate("() => document.documentElement.scrollWidth <= innerWidth"), (view, place)
        hidden = "(buttons) => buttons.filter((each) => each.getBoundingClientRect().right > innerWidth).length"
        assert await console.main.locator("button").evaluate_all(hidden) == 0, (view, place)
    await console.page.set_viewport_size({"width": 1100, "height": 900})


async def test_hostile_text_stays_text_wherever_it_is_shown(console, chat):
    chat = chat.other(user_id=HOSTILE, conversation_id=HOSTILE)
    chat.user_says(f"Find {HOSTILE}")
    result = chat.tool_returns(HOSTILE, {}, HOSTILE)
    chat.assistant_says(f"🙂 {HOSTILE} 4711")
    remember(chat, f"The banner is {HOSTILE}", subject="banner")
    ok(chat.send("PUT", "/profile", {**chat.user, "fields": {"__proto__": HOSTILE}}))
    for view, place, where in [
        ("conversations", {}, "tbody"),
        ("timeline", {}, ".assistant .text"),
        ("question", {}, "blockquote"),
        ("sources", {}, "tbody"),
        ("memory", {}, ".statement"),
        ("profiles", {}, "td .text"),
        ("search", {"query": HOSTILE, "exact": "on", "kind": "turn"}, ".hit mark"),
        ("record", {"id": result["id"]}, "pre >> nth=1"),
    ]:
        await console.open(view, chat, **place)
        await console.shows(HOSTILE, within=console.main.locator(where).first)
        assert await console.main.locator("img, script").count() == 0


async def test_the_browser_itself_refuses_markup(browser, tab):
    """In a page of its own, since the browser reports the violation later, and the shared tab must have none."""
    async with await browser.new_page() as page:
        await page.goto(f"{tab.home}console/", timeout=PATIENCE_MILLISECONDS)
        with pytest.raises(Error, match=r"TrustedHTML|CSP"):
            await page.evaluate("() => { document.body.innerHTML = '<b>1</b>' }")


async def test_json_is_shown_and_saved_with_every_digit_and_in_its_order(console, chat):
    exact = '{"b": 12345678901234567890123, "2": 19.90, "1": [-0, 1E+2, "\\""]}'

    def send(method, path, ids, rest):
        content = f"{json.dumps(ids)[:-1]}, {rest}}}"
        ok(chat.client.request(method, path, content=content, headers={"Content-Type": "application/json"}))

    send("POST", "/tool-results", chat.ids, f'"tool": "t", "result": {exact}')
    await console.open("timeline", chat)
    assert re.sub(r"\s", "", await console.main.locator("pre").inner_text()) == exact.replace(" ", "")
    send("PUT", "/profile", chat.user, '"fields": {"limit": 1, "tier": "gold", "note": "old"}')
    await console.open("profiles", chat)
    await console.press("Edit")
    await console.main.get_by_label("limit").fill(exact)
    await console.main.get_by_label("note").fill("")
    await console.press("Save")
    await expect(console.main.locator("td .text")).to_have_text([exact, "gold"])


async def test_a_button_keeps_its_label_under_the_mouse(console, chat):
    await console.open("search", chat)
    button = console.main.get_by_role("button", name="Search")
    await button.hover()
    plain = await console.main.get_by_label("Kind").evaluate("(each) => getComputedStyle(each).backgroundColor")
    await expect(button).to_have_css("color", plain)
    await expect(button).to_have_css("background-color", re.compile(r"color\(srgb 0\.[0-4]\d* 0\.[0-4]"))


async def test_a_failure_offers_another_try(console, chat, gateway):
    gateway.broken.add("/sources")
    await console.open("sources", chat)
    await console.shows("Something went wrong", within=console.main.get_by_role("alert"))
    gateway.broken.clear()
    await console.press("Try again")
    await console.shows("No sources yet")


async def test_a_slow_read_is_abandoned_with_its_view(console, chat, gateway):
    gateway.held.add("/sources")
    async with console.page.expect_request(re.compile(r"/sources\?")):
        await console.open("sources", chat)
    await console.shows("Loading…")
    async with console.page.expect_event("requestfailed", lambda request: "/sources?" in request.url):
        await console.press("Conversations", console.page)
    await console.shows("No conversations yet")


async def test_a_language_that_cannot_be_fetched_says_so(console, gateway):
    gateway.broken.add("/console/words/zh-TW.json")
    await console.page.locator("#language").select_option("zh-TW")
    await console.shows("The service did not answer", within=console.notice)
    old_view = await console.main.element_handle()
    await console.page.locator("#language").select_option("en")
    await old_view.wait_for_element_state("hidden")  # or it would be drawn again in the middle of the next test


async def test_the_language_and_the_theme_change_in_place(console, chat):
    await console.open("sources", chat)
    await console.page.locator("#theme").select_option("dark")
    await expect(console.page.locator("body")).to_have_css("background-color", "rgb(18, 21, 23)")
    await console.page.locator("#language").select_option("zh-TW")
    await console.shows("還沒有資料來源")
    await expect(console.page.locator("html")).to_have_attribute("lang", "zh-TW")
    await console.page.locator("#language").select_option("en")
    await console.shows("No sources yet")
