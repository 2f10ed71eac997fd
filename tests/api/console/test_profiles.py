"""Someone who is no engineer keeps the profile table."""

from playwright.async_api import expect

from tests.support import ok


def put(chat, user_id, **fields):
    ok(chat.send("PUT", "/profile", {**chat.workspace, "user_id": user_id, "fields": fields}))


def everyone(chat):
    return {each["user_id"]: each["fields"] for each in chat.get("/profiles", chat.workspace)["items"]}


def row(console, user_id):
    return console.main.locator("tbody tr", has_text=user_id)


async def fill(place, **values):
    for label, value in values.items():
        await place.get_by_label(label.replace("_", " ")).fill(value)


async def test_people_are_added_to_an_empty_table_and_a_column_is_not_doubled(console, chat):
    await console.open("profiles", chat)
    await console.shows("No profiles yet")
    for user_id, column in ("amy", "tier"), ("bo", " Tier"):
        await console.press("Add a person")
        await fill(console.dialog, User_id=user_id, New_column=column, Its_value="VIP")
        await console.press("Save", console.dialog)
        await console.shows("VIP", within=row(console, user_id))
    await console.press("Add a person")
    await fill(console.dialog, User_id="amy", tier="none")
    await console.press("Save", console.dialog)
    await console.shows("amy is in the table already", within=console.dialog)
    assert everyone(chat) == {"amy": {"tier": "VIP"}, "bo": {"tier": "VIP"}}


async def test_a_person_is_found_and_offered_the_columns_of_people_who_are_not_shown(console, chat):
    put(chat, "amy", tier="VIP")
    put(chat, "bo", name="林志豪")
    await console.open("profiles", chat)
    await console.main.get_by_label("Find a person").fill("志豪")
    await expect(console.main.locator("tbody th")).to_have_text(["bo"])
    await console.press("Edit")
    await fill(console.main, tier="gold")
    await console.press("Save")
    await expect(console.main.locator("td .text")).to_have_count(2)
    assert everyone(chat)["bo"] == {"name": "林志豪", "tier": "gold"}


async def test_saving_one_row_keeps_what_is_typed_in_another(console, chat):
    for user_id in "amy", "bo":
        put(chat, user_id, tier="gold")
    await console.open("profiles", chat)
    for user_id in "amy", "bo":
        await console.press("Edit", row(console, user_id))
        await fill(row(console, user_id), tier=f"VIP {user_id}")
    for user_id in "amy", "bo":
        await console.press("Save", row(console, user_id))
        await expect(row(console, user_id).locator(".text")).to_have_text(f"VIP {user_id}")


async def test_a_save_from_an_old_page_neither_revives_a_person_nor_hides_anothers_change(console, chat):
    put(chat, "amy", tier="gold")
    await console.open("profiles", chat)
    await console.press("Edit")
    await fill(console.main, tier="VIP")
    put(chat, "amy", tier="silver")
    await console.press("Save")
    await console.shows("Someone else has just changed this (tier: silver)")
    chat.other(user_id="amy").post_for_user("/erasures")
    await console.press("Save")
    await console.shows("amy was erased")
    assert chat.get("/users", chat.workspace)["items"] == []


async def test_a_person_is_added_with_several_new_columns_and_removed(console, chat):
    await console.open("profiles", chat)
    await console.press("Add a person")
    await fill(console.dialog, User_id="amy", New_column="name", Its_value="Amy")
    await console.press("Another column", console.dialog)
    await console.page.keyboard.type("tier")
    await console.dialog.get_by_label("Its value").last.press_sequentially("VIP\n")
    await console.press("Edit")
    assert everyone(chat) == {"amy": {"name": "Amy", "tier": "VIP"}}
    await console.press("Remove…")
    await console.press("Remove", console.dialog)
    await console.shows("amy was removed", within=console.notice)
    assert (everyone(chat), await row(console, "amy").count()) == ({}, 0)


async def choose(console, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    await console.dialog.locator("[type=file]").set_input_files(file)


async def test_a_workbook_is_previewed_and_stored_only_when_that_is_accepted(console, chat):
    elsewhere = chat.other(workspace_id=f"{chat.ids['workspace_id']}-2")
    put(elsewhere, "amy", Tier="VIP")
    put(elsewhere, "bo", team="Sales")
    workbook = chat.client.get("/profiles/export", params={**elsewhere.workspace, "format": "xlsx"}).content
    put(chat, "amy", tier="gold")
    await console.open("profiles", chat)
    await console.press("Upload a spreadsheet")
    await choose(console, "people.csv", b"name,tier\nAmy,VIP\n")
    await console.shows("Nothing was changed. people.csv", "user_id", within=console.dialog.locator("[role=status]"))
    await choose(console, "people.xlsx", workbook)
    await console.shows("Will be added: 1. Changed: 1.", "tier: gold → VIP", "New columns: team", within=console.dialog)
    assert everyone(chat) == {"amy": {"tier": "gold"}}
    await console.press("Apply these changes", console.dialog)
    await expect(console.main.locator("td .text")).to_have_text(["VIP", "Sales"])


async def test_a_sheet_with_its_own_headings_is_loaded_and_its_faults_are_told_in_chinese(console, chat):
    await console.open("profiles", chat)
    await console.page.locator("#language").select_option("zh-TW")
    try:
        await console.press("上傳試算表")
        await choose(console, "會員.csv", "會員編號,等級\nA1,金卡\nA1,銀卡\n".encode())
        await console.shows("找不到名為「user_id」的欄", within=console.dialog)
        await console.dialog.get_by_role("textbox").fill("會員編號")
        await console.shows("第 3 列第 1 欄：這位使用者也出現在第 2 列", within=console.dialog)
        await choose(console, "會員.csv", "會員編號,等級\nA1,金卡\n".encode())
        await console.shows("將新增 1 人", within=console.dialog)
        await console.press("套用這些變更", console.dialog)
        await console.shows("金卡")
    finally:
        await console.page.locator("#language").select_option("en")
        await console.shows("Add a person")
    assert everyone(chat) == {"A1": {"等級": "金卡"}}
