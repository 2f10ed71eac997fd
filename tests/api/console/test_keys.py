"""The console asks for a key, and says what the key may not do."""

import pytest
from playwright.async_api import expect

from tests.api.console.conftest import ADMIN_KEY, RULE, remember
from tests.support import make_key, ok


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
