"""A person confirms, edits and retires memories."""

from playwright.async_api import expect

from tests.api.console.conftest import RULE, remember
from tests.support import ok


def remembered(chat):
    return [(each["text"], each["status"]) for each in chat.get("/memories", chat.user)["items"]]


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


async def test_an_edit_of_the_importance_leaves_a_conflict_open(console, chat):
    remember(chat, "Invoices are sent by post")
    remember(chat, "Invoices are not sent by post")
    card = console.main.locator("article", has_text="are sent")
    await console.open("memory", chat, tab="conflict")
    await console.press("Edit", card)
    await console.main.get_by_label("Importance").fill("9")
    await console.press("Save")
    await console.shows("Importance 9", "May conflict", within=card)


async def test_a_subject_can_be_cleared(console, chat):
    remember(chat, "The queue is RabbitMQ 3", subject="queue")
    await console.open("memory", chat)
    await console.press("Edit")
    await console.main.get_by_label("Subject").fill("")
    await console.press("Save")
    await console.shows("Saved", within=console.notice)
    await expect(console.main.locator("article .details")).not_to_contain_text("Subject")


async def test_a_proposal_says_that_it_rests_on_an_outsiders_words(console, chat):
    mail = chat.user_says("The office closes at 17:30 on Fridays.", trusted=False)
    remember(chat, "The office closes at 17:30 on Fridays", evidence=[mail["id"]])
    await console.open("memory", chat, tab="proposed")
    await console.shows("An outsider’s words", "Read the evidence before you confirm it")
