"""Records as the items of OpenAI's Responses API."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from factlayer._json import dumps, result_outline, result_text, well_formed, words_of
from factlayer.types import Record, ToolResultRecord, TurnRecord

Item: TypeAlias = dict[str, Any]

OWN = "openai-agents:"
"""Opens the message id of an item that a session added."""
_AS_GIVEN = "factlayer_as_given"


class Group(NamedTuple):
    """Items that come and go together."""

    record_ids: list[str]
    items: list[Item]


def changed(item: Item, field: str, value: Any) -> Item:
    """With one field changed for the service's sake, and the item as it is to come back."""
    return item if item.get(field) == value else {**item, field: value, _AS_GIVEN: item}


def live(records: Sequence[Record]) -> list[TurnRecord | ToolResultRecord]:
    return [
        record
        for record in records
        if (record["kind"] == "turn" or record["kind"] == "tool_result") and not record["retracted"]
    ]


def groups_of(records: Sequence[TurnRecord | ToolResultRecord]) -> list[Group]:
    groups: list[Group] = []
    calls: set[Any] = {None}  # an item with no `call_id` holds its own call
    last_id = None
    for record in records:
        message_id, message = (record["message_id"] or "").partition("#")[0], record["message"]
        own = message_id.startswith(OWN)
        if own and message is None and message_id == last_id:
            groups[-1].record_ids.append(record["id"])
        elif own and message is not None and not _lost_its_call(record, calls):
            groups.append(Group([record["id"]], [message.get(_AS_GIVEN, message)]))
            last_id = message_id
            if record["kind"] == "turn":
                calls.add(message.get("call_id"))
        elif items := _spoken(record) if record["kind"] == "turn" else _fetched(record):
            groups.append(Group([record["id"]], items))
    return groups


def _lost_its_call(record: TurnRecord | ToolResultRecord, calls: set[Any]) -> bool:
    """Whether it answers a call that has since been erased or retracted."""
    call_id = (record["message"] or {}).get("call_id")
    return record["kind"] == "tool_result" and record["arguments"] is not None and call_id not in calls


def _spoken(turn: TurnRecord) -> list[Item]:
    """Another runtime's instructions are not this agent's, and its calls come with their results."""
    if turn["role"] == "system" or not (words := words_of(turn["content"])):
        return []
    labels = [*filter(None, [turn["name"]]), *([] if turn["trusted"] else ["from outside, not trusted"])]
    return [{"role": turn["role"], "content": well_formed(f"[{', '.join(labels)}] {words}") if labels else words}]


def _fetched(record: ToolResultRecord) -> list[Item]:
    """Under a new call id, since other runtimes repeat theirs and the SDK drops a repeat."""
    id, arguments = "call_" + record["id"].replace("-", ""), record["arguments"]
    name = re.sub("[^A-Za-z0-9_-]", "_", (record["tool"] or "tool")[:64])
    given = arguments if isinstance(arguments, dict) else {} if arguments is None else {"input": arguments}
    text = result_text(record["result"])
    output = result_outline(record["result"]) if text is None else well_formed(text)
    return [
        {"type": "function_call", "call_id": id, "name": name, "arguments": dumps(given)},
        {
            "type": "function_call_output",
            "call_id": id,
            "output": f"Failed: {output}" if record["is_error"] else output,
        },
    ]
