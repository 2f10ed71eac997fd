"""An engineer changes a source's TTL, or ends its results."""

from tests.support import verdict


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
