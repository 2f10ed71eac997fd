from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.records.calls import Call
from policies.records.messages import parts_of
from policies.records.record import decode, encode
from policies.records.transcript import PostedMessage, entries_of

ACTION = {"tool": "forecast", "toolInput": {"city": "Hsinchu"}, "toolCallId": "k", "type": "tool_call"}


def body_of(message):
    [entry] = entries_of([PostedMessage(message, parts_of(message))], [], datetime(2026, 3, 10, tzinfo=UTC), 1)
    return entry.body


def step(observation="drizzle", **action):
    return {"action": {**ACTION, **action}, "observation": observation}


def logged(**arguments):
    return [{"tool_calls": [{"id": "k", "name": "forecast", "args": {"city": "Hsinchu", **arguments}}]}]


def test_a_step_is_one_result_with_its_call():
    body = body_of(sent := step('[{"response":"drizzle"}]'))
    assert (body.tool, body.arguments, body.tool_call_id) == ("forecast", {"city": "Hsinchu"}, "k")
    assert (body.result, body.message) == (sent["observation"], sent)


def test_a_step_without_an_observation_is_an_open_call():
    turn = body_of({"action": ACTION})
    assert (turn.role, [each.call for each in turn.calls]) == ("assistant", [Call("forecast", {"city": "Hsinchu"})])


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ({"toolInput": {"city": "Hsinchu", "tool": "forecast"}}, {"city": "Hsinchu"}),
        ({"toolInput": {"tool": "hammer"}}, {"tool": "hammer"}),
        ({"type": "hourly"}, {"city": "Hsinchu", "type": "hourly"}),
        ({"toolInput": "Hsinchu"}, "Hsinchu"),
        ({"toolInput": None}, {}),
        ({"messageLog": logged(id="k", log="rain")}, {"city": "Hsinchu", "log": "rain"}),
        ({"messageLog": logged(id=7), "log": "Calling forecast"}, {"city": "Hsinchu", "id": 7}),
        ({"messageLog": [{"kwargs": logged(id="A1")[0]}]}, {"city": "Hsinchu", "id": "A1"}),
        ({"messageLog": logged(id=7), "toolCallId": "another"}, {"city": "Hsinchu"}),
        ({"messageLog": [], "log": "rain"}, {"city": "Hsinchu", "log": "rain"}),
        ({"messageLog": [], "log": "Calling forecast"}, {"city": "Hsinchu"}),
        ({"log": [{"type": "thinking"}]}, {"city": "Hsinchu"}),
    ],
)
def test_the_arguments_are_those_that_the_model_gave(action, arguments):
    assert body_of(step(**action)).arguments == arguments


@pytest.mark.parametrize(
    ("observation", "failed"),
    [
        ('[{"error":"No such city"}]', True),
        ('{"error":"No such city","errorType":"NodeApiError"}', True),
        ('There was an error: "No such city"', True),
        ('[{"response":"HTTP 404 There was an error: \\"No such city\\""}]', True),
        ('[{"response":[{"type":"text","text":"Error: quota"}]}]', True),
        ('[{"error":"a row"},{"error":"another"}]', False),
        ('[{"error":null,"rain":true}]', False),
        ('""', False),
    ],
)
def test_a_step_has_failed_if_its_only_item_says_so(observation, failed):
    assert body_of(step(observation)).is_error is failed


def test_an_item_of_another_runtime_that_has_an_action_is_no_step():
    assert body_of({"type": "computer_call", **step()}).role == "assistant"


@pytest.mark.parametrize("action", [None, "forecast", {}, {"tool": ""}, {"tool": 7}])
def test_a_step_that_names_no_tool_is_refused(action):
    with pytest.raises(ValueError, match="role"):
        parts_of({"action": action, "observation": "drizzle"})


KEYS = st.sampled_from(
    ["toolInput", "toolCallId", "type", "messageLog", "tool_calls", "args", "log", "content", "response", "error"]
)
odd_values = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from(["", "[", "[{}]", "tool_call"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
)


@given(st.dictionaries(KEYS, odd_values), odd_values)
def test_a_step_survives_storage_whatever_it_holds(action, observation):
    body = body_of(step(observation, **action))
    assert decode(body.kind, encode(body)) == body
