"""Writes that meet in one conversation."""

import asyncio

import pytest

from policies.records.messages import parts_of
from policies.records.transcript import Posted
from policies.reuse.freshness import Moment
from service.records import appending
from service.records.idempotency import Attempt
from service.runtime import clock
from service.runtime.stores import open_stores
from tests.support import settings_for


@pytest.fixture
async def stores(servers):
    async with open_stores(settings_for(servers)) as stores:
        yield stores


def say(stores, chat, text, attempt=None, message_id=None):
    message = {"role": "user", "content": text}
    posted = Posted(message, parts_of(message), message_id)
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


@pytest.mark.parametrize("same", [{"attempt": Attempt("key", b"hash")}, {"message_id": "m1"}])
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
