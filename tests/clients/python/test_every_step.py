"""What every adapter does, tried in each of them."""

import re
from datetime import datetime, timedelta

import pytest
from factlayer import FactlayerWarning

from tests.clients.python.runtimes import RUNTIMES
from tests.clients.python.scripted import COUNT
from tests.clients.python.support import counted, interruptible, results

pytestmark = [
    pytest.mark.filterwarnings("error::factlayer.FactlayerWarning"),
    pytest.mark.parametrize("turn", RUNTIMES),
]

REFUND = [("issue_refund", {"order": "SO-7718"})]


def read_file(path: str) -> str:
    """Reads a file."""
    return "\n".join(f"line {number} of the file {path}" for number in range(80))


def read_first_stub(prompt):
    return [("read_record", {"record_id": re.search("read_record: ([0-9a-f-]{36})", prompt)[1]})]


def refunding():
    refunds = []

    def issue_refund(order: str) -> str:
        """Refunds an order."""
        refunds.append(order)
        return f"Receipt R-{len(refunds)}"

    return issue_refund, refunds


def test_a_long_turn_stays_within_the_budget_and_a_stubbed_result_can_be_read_again(turn, conversation, chat):
    reads = [[("read_file", {"path": name})] for name in "abcdef"]
    steps = *reads, read_first_stub, "Done."
    prompts = turn(conversation, "Review my files", [read_file], *steps, budget={"max_tokens": 2500})
    assert max(prompt.count("line 40 of") for prompt in prompts) < 4
    assert ["line 40 of the file a" in prompts[step] for step in (1, -2, -1)] == [True, False, True]
    assert {prompt.count("Review my files") for prompt in prompts} == {1}
    assert [each.get("role") for each in conversation.records()].count("user") == 1
    assert conversation.actions() == []
    chat.invalidate("read_file")
    assert "line 40 of" not in turn(conversation, "Thanks", [read_file], "Bye.")[0]


def test_an_invalidated_value_leaves_the_prompt_and_cannot_be_read_again(turn, conversation, chat):
    tools = [counted()[0]]
    turn(conversation, "How many?", tools, COUNT, "Many.")
    chat.invalidate("count_requests")
    read = [("read_record", {"record_id": results(chat)[0]["id"]}), ("read_record", {"record_id": "none"})]
    prompts = turn(conversation, "Say it again", tools, read, "Let me see.")
    assert not re.search(r"count\W+328", "".join(prompts))
    assert ("Many." in prompts[0], "no such record" in prompts[1]) == (True, True)


def test_a_repeated_write_is_put_to_the_callback_and_can_be_stopped(turn, factlayer):
    (tool, refunds), asked = refunding(), []

    def allow_repeat(call, done_before):
        asked.append((call["tool"], [each["outcome"] for each in done_before]))
        return len(asked) > 1

    prompts = [
        turn(factlayer.conversation("u1", id), "Refund it", [tool], REFUND, "Done.", allow_repeat=allow_repeat)[-1]
        for id in "abc"
    ]
    assert asked == [("issue_refund", ["succeeded"]), ("issue_refund", ["denied", "succeeded"])]
    assert (len(refunds), "Not run" in prompts[1], "R-1" in prompts[1]) == (2, True, True)
    assert [each["outcome"] for each in factlayer.user("u1").actions()] == ["succeeded", "denied", "succeeded"]


def test_a_tool_with_no_sign_of_reading_or_writing_is_not_repeated_unasked(turn, conversation):
    sent = []

    def sms(to: str) -> str:
        """A message."""
        sent.append(to)
        return "queued"

    steps = [[("sms", {"to": "0912"})]] * 2
    turn(conversation, "Tell them", [sms], *steps, "Done.", allow_repeat=lambda *_: False)
    assert sent == ["0912"]


def test_a_clock_that_is_far_ahead_loses_no_step(turn, conversation, chat, monkeypatch):
    class Ahead(datetime):
        @classmethod
        def now(cls, zone=None):
            return datetime.now(zone) + timedelta(hours=1)

    monkeypatch.setattr("factlayer._tools.datetime", Ahead)
    prompts = turn(conversation, "How many?", [counted()[0]], COUNT, "Many.")
    assert ("328" in prompts[-1], len(results(chat)), "Many." in str(chat.records()[-1])) == (True, 1, True)


def test_without_a_callback_a_write_always_runs(turn, conversation):
    tool, refunds = refunding()
    prompts = turn(conversation, "Refund it twice", [tool], REFUND, REFUND, "Done.")
    assert (len(refunds), len(conversation.actions()), prompts[-1].count("Receipt R-")) == (2, 2, 2)


def test_in_an_outage_the_turn_goes_on_but_a_guarded_write_waits(turn, client, chat):
    (conversation, down), (tool, refunds) = interruptible(client, chat), refunding()

    def count_requests(market: str) -> str:
        """Counts."""
        down.append(True)
        return "328 requests"

    with pytest.warns(FactlayerWarning):
        prompts = turn(
            conversation, "Refund", [count_requests, tool], COUNT, REFUND, "Later.", allow_repeat=lambda *_: True
        )
    assert (refunds, "328 requests" in prompts[-1], "cannot be checked" in prompts[-1]) == ([], True, True)
    down.clear()
    assert [each["outcome"] for each in conversation.actions()] == ["denied"]
    assert [each["tool"] for each in results(chat)] == ["count_requests", "issue_refund"]
