"""A person exports and erases."""

from playwright.async_api import expect

from tests.support import fresh_id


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


async def test_an_old_link_to_a_question_does_not_bring_an_erased_user_back(console, chat):
    chat.user_says("Hello")
    chat.post_for_user("/erasures")
    await console.open("question", chat, question="Where is my order?")
    await console.shows("This conversation has no records")
    assert chat.get("/users", chat.workspace)["items"] == []
