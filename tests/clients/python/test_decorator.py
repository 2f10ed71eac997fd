import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, date, datetime
from decimal import Decimal

import httpx
import pytest
from factlayer import FactlayerWarning, InvalidError, StoppedWriteError, UnauthorizedError, decimals, remembered
from factlayer._tools import ASK_SECONDS, STORE_SECONDS

from tests.clients.python.support import ARGUMENTS, HUGE, RESULT, answered_by, counted, interruptible, refusing, results
from tests.support import answering, calling, verdict

pytestmark = pytest.mark.filterwarnings("error::factlayer.FactlayerWarning")


@pytest.fixture
def here(conversation, chat):
    with conversation.active():
        yield chat


def test_a_live_result_is_reused_and_not_stored_again(here):
    tool, calls = counted()
    tool = remembered(reuse=True)(tool)
    assert [tool("Taiwan"), tool(market="Taiwan"), tool("Japan")] == [RESULT] * 3
    assert (calls, len(results(here))) == (["Taiwan", "Japan"], 2)


def test_without_opting_in_it_always_runs_and_stores(here):
    tool, calls = counted()
    tool = remembered(tool)
    tool("Taiwan"), tool("Taiwan")
    assert (len(calls), len(results(here))) == (2, 2)


@pytest.mark.parametrize("handle", ["conversation", "async_conversation"])
async def test_an_asynchronous_function_takes_either_client(conversation, async_conversation, handle):
    calls = []

    @remembered(reuse=True)
    async def count(market):
        await asyncio.sleep(0)
        calls.append(market)
        return 328

    with {"conversation": conversation, "async_conversation": async_conversation}[handle].active():
        assert ([await count("Taiwan"), await count("Taiwan")], calls) == ([328, 328], ["Taiwan"])


async def test_a_plain_function_refuses_an_asynchronous_client(async_conversation):
    with async_conversation.active(), pytest.raises(TypeError, match="not of AsyncFactlayer"):
        remembered(counted()[0])("Taiwan")


async def test_tasks_keep_their_own_conversations(factlayer):
    @remembered(reuse=True, ignore=["user"])
    async def whoami(user):
        return user

    async def ask(user):
        with factlayer.conversation(user, "c1").active():
            return [await whoami(user), await whoami(None)]

    assert await asyncio.gather(ask("ann"), ask("bo")) == [["ann", "ann"], ["bo", "bo"]]


def test_arguments_are_bound_by_name_with_defaults_and_without_self(here):
    class Desk:
        @remembered(name="find", source="crm", ignore=["db"])
        def method(self, db, tags, *rest, day=date(2026, 7, 1), status=None, owner="me", **more):
            tags.append("changed")

    Desk().method(object(), ["a"], 1, owner=None, page=2)
    [record] = results(here)
    assert (record["tool"], record["source"]) == ("find", "crm")
    assert record["arguments"] == {"tags": ["a"], "rest": [1], "day": "2026-07-01", "owner": None, "page": 2}


def test_an_argument_that_is_not_json_is_refused_before_the_tool_runs(here):
    tool, calls = counted()
    with pytest.raises(TypeError, match=r"`market` cannot be stored.*`ignore`"):
        remembered(tool)(object())
    assert calls == []


def test_a_slip_in_the_decorator_shows_when_it_is_applied():
    with pytest.raises(TypeError, match="does not take"):
        remembered(ignore=["db"])(counted()[0])
    with pytest.raises(TypeError, match="generator"):
        remembered(lambda: (yield))


def test_it_is_queried_when_the_call_began(here):
    during = remembered(name="clock")(lambda: datetime.now(UTC))()
    assert datetime.fromisoformat(results(here)[0]["queried_at"]) <= during


@pytest.mark.parametrize("kind", [KeyError, StopIteration])
def test_an_exception_is_stored_as_failed_without_its_message_and_raised(here, kind):
    @remembered(reuse=True)
    def find():
        raise kind("https://crm.test/?key=secret")

    with pytest.raises(kind):
        find()
    assert results(here)[0]["result"] in ("KeyError", "RuntimeError")
    assert verdict(here.about("find", {})) == ("requery", "failed_before")


@pytest.mark.parametrize("value", [(1, 2), {1: "a"}, Decimal("19.90"), date(2026, 7, 1), object(), float("nan"), "[1]"])
def test_a_result_that_would_come_back_changed_is_returned_but_not_stored(here, value):
    with pytest.warns(FactlayerWarning, match="would not come back the same"):
        assert remembered(reuse=True, name="find")(lambda: value)() is value
    assert results(here) == []


def test_a_write_is_stored_whatever_it_returns(here):
    here.tool_returns("get_order", {}, "open")
    remembered(reuse=True, name="cancel_order")(lambda: {"handle": object()})()
    assert results(here)[1]["result"] == {"handle": "<object>"}
    assert verdict(here.about("get_order", {})) == ("requery", "invalidated")


def test_restore_gives_back_the_functions_own_type(here):
    @dataclass
    class Quote:
        price: Decimal

    quotes = [Quote(Decimal("19.90"))]

    @remembered(reuse=True, restore=lambda stored: Quote(**decimals(stored)))
    def get_quote() -> Quote:
        return quotes.pop()

    assert repr(get_quote()) == repr(get_quote())


@pytest.mark.parametrize(
    ("content", "returns", "value"),
    [
        ('{"count": 328}', dict[str, int], RESULT),
        ('{"count": 328}', str, '{"count": 328}'),
        ('{"count": 328}', str | None, '{"count": 328}'),
        ([{"type": "text", "text": "328"}], float, 328),
        ("{'count': 328}", dict | None, None),
        ([{"type": "image", "data": "AAAA"}], str | None, None),
    ],
)
def test_another_runtimes_tool_message_is_read_as_the_annotation_says(here, content, returns, value):
    @remembered(reuse=True)
    def count_requests(market) -> returns:
        return None

    here.transcript(calling(("1", "count_requests", ARGUMENTS)), answering("1", content))
    assert count_requests("Taiwan") == value


def test_a_tool_inside_another_runs_so_that_an_old_value_is_not_stored_as_new(here):
    inner, calls = counted()
    inner = remembered(reuse=True)(inner)
    inner("Taiwan")
    remembered(name="get_report")(lambda: inner("Taiwan"))()
    assert (len(calls), [each["tool"] for each in results(here)]) == (2, ["count_requests"] * 2 + ["get_report"])


def test_outside_a_conversation_it_runs_with_a_warning():
    with pytest.warns(FactlayerWarning, match="active"):
        assert remembered(counted()[0])("Taiwan") == RESULT


def test_with_the_service_down_it_runs_after_one_short_attempt(monkeypatch):
    monkeypatch.setattr("factlayer._tools.ASK_SECONDS", ASK_SECONDS)  # as imported, before any fixture
    monkeypatch.setattr("factlayer._tools.STORE_SECONDS", STORE_SECONDS)
    events = []

    def down(request):
        events.append((request.url.path, request.extensions["timeout"]["read"]))
        return httpx.Response(503, headers={"Retry-After": "2"})

    with answered_by(down).conversation("u1", "c1").active(), pytest.warns(FactlayerWarning):
        remembered(reuse=True, name="find")(lambda: events.append("ran"))()
    assert events == [("/reuse-decision", 2), "ran", ("/tool-results", 5)]


def test_with_nothing_listening_it_runs_with_a_warning(unreachable):
    with unreachable.active(), pytest.warns(FactlayerWarning, match="did not answer"):
        assert remembered(reuse=True)(counted()[0])("Taiwan") == RESULT


@pytest.mark.parametrize(("status", "kind"), [(401, UnauthorizedError), (422, InvalidError)])
def test_a_refusal_is_raised_before_the_tool_has_run_and_a_warning_after(status, kind):
    tool, calls = counted()
    with refusing(status).active():
        with pytest.raises(kind):
            remembered(reuse=True)(tool)("Taiwan")
        assert calls == []
        with pytest.warns(FactlayerWarning, match=str(status)):
            assert remembered(tool)("Taiwan") == RESULT


def test_a_write_during_an_outage_is_stored_before_anything_is_reused(client, chat):
    conversation, down = interruptible(client, chat)
    tool, calls = counted()
    count = remembered(reuse=True)(tool)
    with conversation.active():
        count("Taiwan")
        down.append(True)
        with pytest.warns(FactlayerWarning, match="not stored yet"):
            remembered(name="close_request")(lambda: "Closed.")()
        down.clear()
        count("Taiwan")
    assert (len(calls), [each["result"] for each in results(chat)]) == (2, [RESULT, "Closed.", RESULT])


async def test_a_cancelled_write_ends_earlier_results(here):
    here.tool_returns("count_requests", ARGUMENTS, RESULT)

    @remembered
    async def close_request():
        asyncio.current_task().cancel()
        await asyncio.Event().wait()

    with pytest.raises(asyncio.CancelledError):
        await asyncio.create_task(close_request())
    assert verdict(here.about("count_requests", ARGUMENTS)) == ("requery", "invalidated")


def test_a_new_result_that_cannot_be_stored_does_not_leave_the_old_one_to_be_reused(here):
    here.tool_returns("find", {}, "old")
    here.user_says("Check again")
    with pytest.warns(FactlayerWarning, match="would not come back"):
        remembered(reuse=True, name="find")(lambda: (1, 2))()
    here.user_says("What was it?")
    assert here.about("find", {})["decision"] == "requery"


def test_a_block_opened_inside_a_tool_is_still_inside_it(here, conversation):
    here.tool_returns("count_requests", ARGUMENTS, {"count": 1})

    @remembered
    def get_report():
        with conversation.active():
            return remembered(reuse=True)(counted()[0])("Taiwan")

    assert get_report() == RESULT


def test_a_write_whose_result_is_too_large_still_ends_earlier_results(client, chat):
    chat.tool_returns("count_requests", ARGUMENTS, RESULT)
    with interruptible(client, chat)[0].active(), pytest.warns(FactlayerWarning, match="413"):
        assert remembered(name="close_request")(lambda: HUGE)() == HUGE
    assert verdict(chat.about("count_requests", ARGUMENTS)) == ("requery", "invalidated")


def test_a_write_that_timed_out_is_not_repeated_but_one_that_failed_is(here):
    errors = [TimeoutError, ValueError]

    @remembered(allow_repeat=lambda call, done_before: False)
    def payment(order):
        raise errors.pop()

    for kind in (ValueError, TimeoutError, StoppedWriteError):
        with pytest.raises(kind) as raised:
            payment("SO-7718")
    assert [each["outcome"] for each in raised.value.done_before] == ["unknown", "failed"]


def test_of_racing_writers_at_most_one_runs(factlayer):
    refunds, together = [], threading.Barrier(4)
    issue_refund = remembered(name="issue_refund", allow_repeat=lambda *_: False)(lambda order: refunds.append(order))

    def race(id):
        with factlayer.conversation("u1", id).active():
            together.wait()
            issue_refund("SO-7718")

    with ThreadPoolExecutor(4) as pool:
        errors = [future.exception() for future in [pool.submit(race, id) for id in "abcd"]]
    assert len(refunds) == 4 - sum(isinstance(error, StoppedWriteError) for error in errors) <= 1


@pytest.mark.parametrize(("ignore", "second"), [((), "Tainan"), (["self"], "Taipei")])
def test_a_method_reuses_another_instances_result_only_if_told_to(here, ignore, second):
    runs = []

    @dataclass
    class Shop:
        city: str

        @remembered(reuse=True, ignore=ignore)
        def get_city(self):
            runs.append(self.city)
            return self.city

    first = Shop("Taipei").get_city()
    shop = Shop("Tainan")
    assert [first, shop.get_city(), shop.get_city()] == ["Taipei", second, second]
    assert len(runs) == len({first, second})
