"""Writes that meet in one conversation."""

import asyncio

import pytest

from policies.records.messages import parts_of
from policies.records.transcript import PostedMessage
from policies.reuse.freshness import Moment
from service.records import appending, large_writes
from service.records.idempotency import IdempotentRequest
from service.runtime import clock
from service.runtime.stores import open_stores
from service.runtime.threads import LARGE_BYTES
from tests.support import settings_for


@pytest.fixture
async def stores(servers):
    async with open_stores(settings_for(servers)) as stores:
        yield stores


def say(stores, chat, text, attempt=None, message_id=None):
    message = {"role": "user", "content": text}
    posted = PostedMessage(message, parts_of(message), message_id)
    return appending.append_messages(stores, chat.scope, [posted], None, Moment(clock.now()), attempt)


@pytest.mark.parametrize("earlier", [0, 1])
async def test_writes_that_arrive_together_all_land_in_one_unbroken_chain(stores, chat, earlier):
    chats = [chat, chat.other(conversation_id="b")]
    for each in chats * earlier:
        each.user_says("Hello")
    await asyncio.gather(*(say(stores, each, f"Always say {n}.") for n in range(12) for each in chats))
    for each in chats:
        assert {record["content"] for record in each.records()[earlier:]} == {f"Always say {n}." for n in range(12)}
        assert each.get("/verify")["intact"]
        assert len(each.records()) == 12 + earlier


@pytest.mark.parametrize("same", [{"attempt": IdempotentRequest("key", b"hash")}, {"message_id": "m1"}])
async def test_repeats_that_arrive_together_are_stored_once(stores, chat, same):
    chat.user_says("Hello")
    await asyncio.gather(*(say(stores, chat, "Once", **same) for _ in range(5)))
    assert [record["content"] for record in chat.records()] == ["Hello", "Once"]


async def test_a_locked_conversation_does_not_hold_up_a_write_to_another(stores, chat, postgres):
    free = chat.other(conversation_id="free")
    for each in chat, free:
        each.user_says("Hello")
    async with postgres.transaction():
        await postgres.execute("SELECT FROM conversations WHERE conversation_key = $1 FOR UPDATE", chat.scope.keys[1])
        waiting, other = (asyncio.ensure_future(say(stores, each, "Later")) for each in (chat, free))
        assert (await other).records[0].seq == 2
        assert not waiting.done()
    assert (await waiting).records[0].seq == 2


@pytest.fixture
def paused(monkeypatch):
    """Holds large writes in their analysis. Gives a queue that they report to, and the event that lets them go on."""
    begun, released, run = asyncio.Queue(), asyncio.Event(), large_writes.to_process.run_sync

    async def held(*given):
        begun.put_nowait(True)
        await released.wait()
        return await run(*given)

    monkeypatch.setattr("anyio.to_process.run_sync", held)
    return begun, released


def large(word):
    return f"{word} " + "filler " * (LARGE_BYTES // 6)


async def test_a_large_write_holds_no_lock_while_it_is_analysed_and_is_searchable_when_answered(stores, chat, paused):
    begun, released = paused
    writing = asyncio.ensure_future(say(stores, chat, large("mooring")))
    await begun.get()
    assert (await say(stores, chat, "Meanwhile")).records[0].seq == 1
    released.set()
    [receipt] = (await writing).records
    assert receipt.seq == 2
    assert "mooring" in chat.search("mooring")[0]["text"]


async def test_one_users_large_writes_take_turns_and_leave_room_for_anothers(stores, chat, paused):
    begun, released = paused
    busy = [asyncio.ensure_future(say(stores, chat, large(n))) for n in range(4)]
    await begun.get()
    other = asyncio.ensure_future(say(stores, chat.other(user_id="other"), large("other")))
    await begun.get()
    await say(stores, chat, "Meanwhile")
    assert begun.empty()
    released.set()
    await asyncio.gather(*busy, other)
    assert len(chat.records()) == 5


async def test_a_large_post_whose_start_was_stored_meanwhile_indexes_the_rest_rightly(stores, chat, paused):
    begun, released = paused
    messages = {word: {"role": "user", "content": text} for word, text in (("a", "anchor"), ("b", large("buoy")))}
    posted = [PostedMessage(message, parts_of(message), id) for id, message in messages.items()]
    writing = asyncio.ensure_future(
        appending.append_messages(stores, chat.scope, posted, None, Moment(clock.now()), None)
    )
    await begun.get()
    await say(stores, chat, "anchor", message_id="a")
    released.set()
    assert (await writing).skipped == 1
    assert [chat.search(word)[0]["text"].split()[0] for word in ("anchor", "buoy")] == ["anchor", "buoy"]
