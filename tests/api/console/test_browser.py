"""The console's main paths, in a real browser."""

import json
import re

import pytest
from playwright.async_api import Error, expect

from api.cli.client import Client
from api.cli.showcase import leave_showcase
from tests.api.conftest import PATIENCE_MILLISECONDS
from tests.api.console.conftest import ADMIN_KEY
from tests.support import Chat, fresh_id, make_key, ok, seconds_ago, verdict

HOSTILE = '<img src=x onerror="document.title=1"><script>1</script>&amp;#/'
RULE = "Always give exact counts in monthly reports"


def remember(chat, text, kind="fact", **fields):
    return chat.post_for_user("/memories", kind=kind, text=text, **fields)["memory"]


def remembered(chat):
    return [(each["text"], each["status"]) for each in chat.get("/memories", chat.user)["items"]]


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


async def test_a_long_conversation_opens_at_its_end_and_a_large_result_only_on_request(console, chat):
    chat.transcript(*({"role": "user", "content": f"line {n}"} for n in range(1, 120)))
    chat.tool_returns("dump", {}, [{"row": n} for n in range(20_000)])
    await console.open("timeline", chat)
    await console.shows("Records 71–120 of 120", "too large to show here")
    await expect(console.main.locator(".returned")).to_be_in_viewport()
    await console.press("Older")
    await console.shows("Records 21–70 of 120")
    await console.page.go_back()
    await console.press("Open the original")
    assert 0 < len(await console.main.locator("pre").nth(1).inner_text()) <= 20_000


async def test_a_question_is_tried_now_and_as_of_earlier_and_leaves_no_step(console, chat):
    chat.user_says("How many grinders are in stock?", occurred_at=seconds_ago(1000))
    chat.tool_returns("stock", {}, {"left": 4711}, queried_at=seconds_ago(990))
    await console.open("question", chat)
    await console.main.get_by_label("Question").press_sequentially("Put that in a table")
    await console.press("Try")
    await console.shows("Put that in a table", "#2expired", "of 16,000 used", within=console.main.locator(".outcome"))
    await console.open("question", chat, question="Put that in a table", as_of=seconds_ago(900))
    await console.shows("4711", within=console.main.locator(".prompt"))
    assert chat.get("/decisions")["items"] == []


async def test_an_old_link_to_a_question_does_not_bring_an_erased_user_back(console, chat):
    chat.user_says("Hello")
    chat.post_for_user("/erasures")
    await console.open("question", chat, question="Where is my order?")
    await console.shows("This conversation has no records")
    assert chat.get("/users", chat.workspace)["items"] == []


async def test_a_source_is_edited_and_invalidated(console, chat):
    chat.tool_returns("stock/tw", {}, 1)
    await console.open("sources", chat)
    await console.press("Edit")
    await console.main.get_by_label("TTL:").fill("soon")
    await console.press("Save")
    await console.shows("Write a length of time")
    await console.main.get_by_label("TTL:").fill("1.25h 15m")
    await console.press("Save")
    await console.shows("1 h 30 min")
    await console.press("Invalidate")
    await console.dialog.get_by_label("Every result").check()
    await console.press("Invalidate", console.dialog)
    await console.shows("was invalidated", within=console.notice)
    assert verdict(chat.about("stock/tw", {})) == ("requery", "invalidated")


async def test_saving_a_ttl_from_an_old_page_does_not_share_the_source_again(console, chat):
    chat.put_source("pay", share="workspace")
    await console.open("sources", chat)
    await console.press("Edit")
    chat.put_source("pay", share="user")
    await console.main.get_by_label("TTL:").fill("7m")
    await console.press("Save")
    await console.shows("7 min", "One user", within=console.main.locator("tbody"))
    assert chat.get("/sources", chat.workspace)["items"][0]["share"] == "user"


async def test_an_invalidation_ends_only_what_was_chosen_and_says_when_nothing_matches(console, chat):
    calls = [{"filter": {"id": number}} for number in (1042, 7)]
    for arguments in calls:
        chat.tool_returns("get_order", arguments, 1)
    await console.open("sources", chat)
    await console.press("Invalidate")
    await console.shows("2 results are stored", within=console.dialog)
    await console.page.keyboard.press("Enter")
    await console.shows("Enter an argument and its value", within=console.dialog)
    await console.dialog.get_by_label("Value").press_sequentially("104\n")
    await console.shows("nothing was invalidated", within=console.dialog)
    await console.page.keyboard.type("2\n")
    await console.shows("1 result of get_order was invalidated", within=console.notice)
    assert [chat.about("get_order", arguments)["reason"] for arguments in calls] == ["invalidated", "fresh"]


async def test_a_source_named_with_dots_is_edited_and_says_why_it_is_not_invalidated(console, chat):
    chat.tool_returns("get_stock", {}, 1, source="..")
    await console.open("sources", chat)
    await console.press("Edit")
    await console.main.get_by_label("TTL:").fill("5400")
    await console.press("Save")
    await console.shows("1 h 30 min")
    assert [(each["name"], each["ttl_seconds"]) for each in chat.get("/sources", chat.workspace)["items"]] == [
        ("..", 5400)
    ]
    await console.press("Invalidate")
    await console.shows("cannot invalidate a source named “..”", within=console.notice)


async def test_a_proposal_is_confirmed_from_the_workspaces_queue(console, chat):
    remember(chat, RULE, "rule", shared=True)
    await console.open("memory", workspace=chat.ids["workspace_id"], tab="proposed")
    await expect(console.main.locator("#tab-proposed")).to_have_text("Proposed1")
    await console.press("Confirm")
    await expect(console.main.locator("#tab-proposed")).to_have_text("Proposed")
    assert remembered(chat) == [(RULE, "active")]


async def test_a_double_click_does_not_press_the_button_that_takes_the_first_ones_place(console, chat):
    remember(chat, RULE, "rule")
    await console.open("memory", chat)
    await console.main.get_by_role("button", name="Confirm").click()
    await console.shows("Confirmed", within=console.notice)
    await console.main.get_by_role("button", name="Retire").dispatch_event("click", {"detail": 2})
    assert await console.dialog.count() == 0


async def test_an_edit_makes_a_version_unless_the_gate_refuses_it(console, chat):
    remember(chat, "The queue is RabbitMQ 3", subject="queue")
    await console.open("memory", chat)
    await console.press("Edit")
    await console.main.locator("textarea").fill("The queue password is hunter2-x9!")
    await console.press("Save")
    await console.shows("This wording was refused")
    await console.main.locator("textarea").fill("The queue is RabbitMQ 4")
    await console.press("Save")
    await console.main.locator("summary").press("Enter")
    await expect(console.main.locator(".history .text")).to_have_text([f"The queue is RabbitMQ {n}" for n in (3, 4)])


async def test_the_list_shows_which_version_of_a_rule_is_in_force_after_each_change(console, chat):
    statuses = console.main.locator("article header .badge:first-child")

    async def reword(text):
        await console.press("Edit")
        await console.main.locator("textarea").fill(text)
        await console.press("Save")
        await expect(statuses).to_have_text(["Proposed", "Active"])

    ok(chat.client.post(f"/memories/{remember(chat, RULE, 'rule')['id']}/confirm", params=chat.user))
    await console.open("memory", chat)
    await reword("Always give rounded counts in weekly reports")
    await console.press("Turn down")
    await console.press("Turn down", console.dialog)
    await expect(statuses).to_have_text(["Active"])
    await reword("Always give exact counts in all reports")
    await console.press("Confirm")
    await expect(console.main.locator(".statement")).to_have_text(["Always give exact counts in all reports"])


async def test_a_shared_memorys_evidence_opens_though_it_is_another_users(console, chat):
    said = chat.other(user_id="amy").user_says("The office closes at 17:30 on Fridays.")
    remember(chat.other(user_id="amy"), "The office closes at 17:30 on Fridays", shared=True, evidence=[said["id"]])
    await console.open("memory", chat)
    await console.press("Evidence 1")
    await console.shows("The office closes at 17:30 on Fridays.", "The original")


async def test_retiring_one_side_settles_a_conflict(console, chat):
    remember(chat, "Invoices are sent by post")
    remember(chat, "Invoices are not sent by post")
    await console.open("memory", chat, tab="conflict")
    await console.press("Retire", console.main.locator("article", has_text="are sent"))
    await console.press("Retire", console.dialog)
    await console.shows("Nothing is waiting")
    assert remembered(chat) == [("Invoices are not sent by post", "active")]


async def test_a_hit_leads_to_its_page_of_the_original(console, chat):
    chat.post_for_user("/documents", title="Handbook", pages=["Welcome.", "Refunds take nine days."])
    await console.open("search", chat)
    await console.page.keyboard.type("refunds\n")
    await console.press("Open the original")
    await console.shows("Page 2 of 2", "Refunds take nine days.")


async def test_a_chinese_hit_is_highlighted_and_opens_where_it_lies_in_a_long_result(console, chat):
    rows = [{"row": number, "note": "nothing to report"} for number in range(800)]
    chat.tool_returns("list_notes", {}, [*rows, {"note": "退款需要九個工作天"}, *rows])
    await console.open("search", chat, query="退款需要多久？")
    await expect(console.main.locator(".hit mark")).to_have_text("退款需要")
    await console.press("Open the original")
    await expect(console.main.locator(".passage mark")).to_be_in_viewport()


async def test_search_says_when_there_may_be_more_hits(console, chat):
    chat.transcript(*({"role": "user", "content": f"parcel {n}"} for n in range(35)))
    await console.open("search", chat, query="parcel", exact="on")
    await console.shows("Only the first 30 hits")
    await console.press("Show more", console.main.get_by_role("status"))
    await console.shows("35 hits")


async def test_a_button_keeps_its_label_under_the_mouse(console, chat):
    await console.open("search", chat)
    button = console.main.get_by_role("button", name="Search")
    await button.hover()
    plain = await console.main.get_by_label("Kind").evaluate("(each) => getComputedStyle(each).backgroundColor")
    await expect(button).to_have_css("color", plain)
    await expect(button).to_have_css("background-color", re.compile(r"color\(srgb 0\.[0-4]\d* 0\.[0-4]"))


async def test_a_user_is_exported_and_erased_only_once_their_id_is_typed(console, chat):
    chat.user_says("My address is 1 Main Street")
    elsewhere = chat.other(workspace_id=fresh_id())
    elsewhere.user_says("Hello")
    await console.open("data", chat)
    async with console.page.expect_download() as download:
        await console.press("Download NDJSON")
    assert "1 Main Street" in (await (await download.value).path()).read_text()
    await console.press("Erase user…")
    await console.shows("Conversations1Records1", within=console.dialog)
    await console.page.keyboard.type("yes\n")
    await console.shows("nothing was erased", within=console.dialog)
    await console.page.keyboard.press("Escape")
    await expect(console.main.get_by_role("button", name="Erase user…")).to_be_focused()
    assert len(chat.records()) == 1
    await console.press("Erase user…")
    await console.dialog.get_by_role("textbox").press_sequentially(f"{chat.ids['user_id']}\n")
    await console.shows("A user", within=console.main.locator("tbody"))
    assert (len(chat.records()), len(elsewhere.records())) == (0, 1)
    for button in "Erase user…", "Download NDJSON":
        await console.press(button)
        await console.shows("Nothing is stored under", within=console.notice)
        await console.press("Close", console.notice)


async def test_a_shared_document_says_so_before_it_is_erased(console, chat):
    document = chat.post_for_user("/documents", title="Handbook", content="Welcome.", shared=True)
    await console.open("record", chat, id=document["id"])
    await console.shows("Shared with the whole workspace")
    await console.press("Erase record…")
    await console.shows("Every user of the workspace loses it", within=console.dialog)
    await console.page.keyboard.press("Escape")


@pytest.mark.parametrize(("role", "refused"), [("reader", ["Confirm", "Edit", "Turn down"]), ("agent", ["Confirm"])])
async def test_what_a_role_may_not_do_is_explained(console, chat, console_database, role, refused):
    remember(chat, RULE, "rule")
    await console.sign_in(make_key(console_database, "default", role))
    await console.open("memory", chat)
    await expect(console.main.locator("[aria-disabled=true]")).to_have_text(refused)
    await console.press("Confirm")
    await console.shows(f"This needs the role “admin”, and your key has “{role}”.", within=console.notice)


async def test_a_bound_key_opens_its_own_data_and_is_told_of_a_link_to_anothers(console, chat, console_database):
    chat.user_says("Hello")
    ok(chat.send("PUT", "/profile", {**chat.user, "fields": {"tier": "gold"}}))
    await console.sign_in(make_key(console_database, "default", "agent", **chat.user))
    await console.open("profiles")
    await console.shows("gold")
    await console.open("timeline", chat.other(user_id="another"))
    await console.press("Open my conversations")
    await console.shows(chat.ids["conversation_id"])


async def test_a_wrong_key_is_asked_for_again_and_the_right_one_stays_in_the_tab(console, chat):
    await console.open("sources", chat)
    await console.press("Forget key", console.page)
    console.key = None
    await console.page.get_by_label("API key or token").press_sequentially("wrong\n")
    await console.shows("That key was refused")
    await console.sign_in(ADMIN_KEY)
    await console.page.reload()
    await console.shows("No sources yet")
    assert ADMIN_KEY not in await console.page.evaluate(
        "() => JSON.stringify([localStorage, document.cookie, location])"
    )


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
