import inspect
import typing
from datetime import UTC, datetime, timedelta
from decimal import Decimal

import httpx
import pytest
import yaml
from factlayer import (
    AsyncConversation,
    AsyncFactlayer,
    AsyncUser,
    Conversation,
    Factlayer,
    InvalidError,
    NotFoundError,
    User,
    _async,
    decimals,
    dumps,
    types,
)

from tests.api.cli.running import ROOT
from tests.clients.python.support import ARGUMENTS, RESULT, answered_by
from tests.support import values, verdict


def test_a_result_is_stored_reused_and_given_in_context(conversation):
    conversation.add_turn("user", "How many requests did Taiwan have?")
    conversation.add_result("count_requests", ARGUMENTS, RESULT)
    conversation.add_turn("assistant", "About 330.")
    assert values(conversation.decide(tool="count_requests", arguments=ARGUMENTS)["results"]) == [RESULT]
    assert "328" in conversation.context("Put that in three bullet points", format="text")["prompt"]["text"]
    assert conversation.ground("About 330.")["claims"][0]["exact"] == 328


async def test_the_asynchronous_client_does_the_same(async_conversation):
    await async_conversation.add_result("count_requests", ARGUMENTS, RESULT)
    assert values((await async_conversation.decide(tool="count_requests", arguments=ARGUMENTS))["results"]) == [RESULT]


@pytest.mark.parametrize("pair", [(Factlayer, AsyncFactlayer), (User, AsyncUser), (Conversation, AsyncConversation)])
def test_both_clients_have_the_same_methods_and_parameters(pair):
    sync, asynchronous = (
        {
            name: list(inspect.signature(method).parameters)
            for name, method in inspect.getmembers(kind, inspect.isfunction)
            if not name.startswith("_") and not name.endswith("close")
        }
        for kind in pair
    )
    assert sync == asynchronous


def test_json_survives_whole(conversation):
    sent = {"z": 12345678901234567890123, "price": Decimal("19.90"), "rate": 0.5, "text": "a\0b\ud83d"}
    stored = conversation.record(conversation.add_result("quote", sent, sent)["id"])["result"]
    assert (dumps(stored), decimals(stored)) == (dumps(sent), sent)
    assert verdict(conversation.decide(tool="quote", arguments=stored)) == ("reuse", "fresh")


def test_null_is_a_result(conversation):
    assert conversation.record(conversation.add_result("find", {}, None)["id"])["result"] is None


@pytest.mark.parametrize("odd", ["a/b c", "工單/台灣", "<x@y>?#&=%2F+", ".."])
def test_ids_may_hold_anything(factlayer, odd):
    conversation = factlayer.conversation(odd, odd, task_id=odd)
    factlayer.put_source(odd, ttl_seconds=60)
    conversation.add_result("count", {}, 1, source=odd)
    factlayer.invalidate(odd)
    assert [(each["conversation_id"], each["task_id"]) for each in conversation.records()] == [(odd, odd)]
    assert verdict(conversation.decide(tool="count")) == ("requery", "invalidated")


def test_a_handle_carries_its_share_key_and_timezone(factlayer):
    manager = factlayer.conversation("u1", "c1", share_key="managers", timezone="Asia/Taipei")
    manager.add_messages([{"role": "user", "content": "Salaries?"}])
    manager.add_result("get_salaries", {}, "payroll 90")
    assert manager.decide(tool="get_salaries")["decision"] == "reuse"
    assert factlayer.conversation("u1", "c1").decide(tool="get_salaries")["decision"] == "requery"
    assert " CST" in dumps(manager.context()["prompt"])
    assert manager.search("payroll")["hits"]


def test_times_may_be_datetimes_in_a_body_and_in_a_query(factlayer, conversation, chat):
    earlier = datetime.now(UTC) - timedelta(hours=1)
    assert datetime.fromisoformat(conversation.add_turn("user", "Hi", occurred_at=earlier)["occurred_at"]) == earlier
    assert factlayer.request("GET", "/records", {**chat.ids, "as_of": earlier - timedelta(seconds=1)})["items"] == []


def test_a_list_is_read_to_its_end(conversation, monkeypatch):
    monkeypatch.setattr(_async, "_PAGE", 2)
    conversation.add_messages([{"role": "user", "content": str(n)} for n in range(5)])
    assert [record["content"] for record in conversation.records()] == list("01234")


def test_a_users_documents_memories_and_profile(factlayer):
    user = factlayer.user("u1")
    first = user.add_document("Returns", "Returns are accepted for 14 days.")
    user.add_document("Returns", ["Cover", "Returns are accepted for 30 days."], supersedes=first["id"])
    assert [hit["page"] for hit in user.search("accepted", kinds=["document"])["hits"]] == [2]
    assert user.remember("fact", "The queue is RabbitMQ 3", subject="queue")["operation"] == "ADD"
    assert [memory["subject"] for memory in user.memories("queue")] == ["queue"]
    user.update_profile({"tier": "gold", "city": "Tainan"})
    user.update_profile({"city": None})
    assert user.profile()["fields"] == {"tier": "gold"}


def test_any_other_route_can_be_called(factlayer, conversation, chat):
    conversation.update_profile({"tier": "gold"})
    assert "gold" in factlayer.request("GET", "/profiles/export", chat.workspace)
    assert "gold" in factlayer.request("GET", "/export", chat.user)
    factlayer.register_tools([{"name": "count"}])
    assert factlayer.request("DELETE", "/tools/count", chat.workspace) is None


def test_a_problem_names_its_field(conversation):
    with pytest.raises(InvalidError, match="422") as raised:
        conversation.add_turn("user", "Hi", occurred_at="2026-07-01T10:00:00")
    assert "offset" in raised.value.errors["occurred_at"]
    with pytest.raises(NotFoundError):
        conversation.record("no/such record")


def test_a_field_that_a_later_service_adds_is_passed_on():
    later = answered_by(lambda request: httpx.Response(200, json={"decision": "wait", "confidence": 0.9}))
    assert later.conversation("u1", "c1").decide() == {"decision": "wait", "confidence": 0.9}


def test_every_typed_field_is_in_the_spec():
    schemas = yaml.load((ROOT / "openapi.yaml").read_text(), yaml.CSafeLoader)["components"]["schemas"]
    renamed = {
        **{"Asking": "DecisionRequest", "Budget": "ContextRequest", "ContextOptions": "ContextRequest"},
        **{"SearchOptions": "SearchRequest", "MemoryOptions": "MemoryRequest", "Found": "SearchView"},
        **{"RecordHead": "Receipt", "_InConversation": "TurnRecord", "ActionFilters": None},
    }
    for name, kind in inspect.getmembers(types, typing.is_typeddict):
        if renamed.get(name, name) is None:  # a query string has no schema
            continue
        schema = schemas.get(renamed.get(name, name)) or schemas[f"{name}View"]
        assert set(kind.__annotations__) <= set(schema["properties"]), name
