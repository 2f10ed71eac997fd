"""Records as the items of OpenAI's Responses API."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from factlayer._async import AsyncConversation
from factlayer._json import dumps, result_outline, result_text, well_formed, words_of
from factlayer.types import Record, ToolResultRecord, TurnRecord

Item: TypeAlias = dict[str, Any]

OWN = "openai-agents:"
"""Opens the message id of an item that a session added."""
_AS_GIVEN = "factlayer_as_given"
_SUMMARY = "factlayer_compacted_to"
_PAGE = 200
_STUBS = {
    "expired": "[The call went through. Its result has expired, and is left out.]",
    "invalidated": "[The call went through. Its result is left out, since the data has changed.]",
    "replaced": "[The same call was made again later.]",
}


class Group(NamedTuple):
    """Items that come and go together."""

    record_ids: list[str]
    items: list[Item]
    orphan: bool = False
    """Whether it is reasoning whose next item is gone. OpenAI refuses one without the other."""


def changed(item: Item, field: str, value: Any) -> Item:
    """With one field changed for the service's sake, and the item as it is to come back."""
    return item if item.get(field) == value else {**item, field: value, _AS_GIVEN: item}


def summary_turn(items: Sequence[Item]) -> Item:
    """Wraps what a compaction returned as a system turn, which no prompt repeats. The user's messages are stored."""
    summary = [item for item in items if item.get("role") != "user"]
    return {"role": "system", "content": "The session was compacted.", _SUMMARY: summary}


def live(records: Sequence[Record]) -> list[TurnRecord | ToolResultRecord]:
    return [
        record
        for record in records
        if (record["kind"] == "turn" or record["kind"] == "tool_result") and not record["retracted"]
    ]


async def history_of(chat: AsyncConversation, records: Sequence[Record]) -> list[Group]:
    """Converts a stretch of the log, with a stub in place of each result that may no longer be used."""
    results = [record["seq"] for record in live(records) if record["kind"] == "tool_result"]
    outdated: dict[str, str] = {}
    while results:
        entries = (await chat._timeline(through=results[-1], limit=min(_PAGE, results[-1] - results[0] + 1)))["items"]
        for entry in entries:
            if entry["result"] and (stub := _STUBS.get(entry["result"]["standing"])):
                outdated[entry["id"]] = stub
        results = [seq for seq in results if seq < entries[-1]["seq"]] if entries else []
    return _groups(records, outdated)


def _groups(records: Sequence[Record], outdated: Mapping[str, str]) -> list[Group]:
    """`outdated` has, by record id, the text that stands in for a result."""
    groups: list[Group] = []
    calls: set[Any] = {None}  # an item with no `call_id` holds its own call
    last_id = None
    kept = live(records)
    gone = {record["seq"] for record in records} - {record["seq"] for record in kept}
    for record in kept:
        message_id, message = (record["message_id"] or "").partition("#")[0], record["message"]
        own, stub = message_id.startswith(OWN), outdated.get(record["id"])
        if own and message is None and message_id == last_id:
            groups[-1].record_ids.append(record["id"])
        elif own and message is not None and _SUMMARY in message:
            groups = [group for group in groups if group.items[0].get("role") == "user"]
            groups += [Group([record["id"]], message[_SUMMARY])] if message[_SUMMARY] else []
        elif own and message is not None and not _lost_its_call(record, calls):
            item = _as_history(message.get(_AS_GIVEN, message), stub, after_gap=record["seq"] - 1 in gone)
            orphan = item.get("type") == "reasoning" and record["seq"] + 1 in gone
            groups.append(Group([record["id"]], [item], orphan))
            last_id = message_id
            if record["kind"] == "turn":
                calls.add(message.get("call_id"))
        elif items := _spoken(record) if record["kind"] == "turn" else _fetched(record, stub):
            groups.append(Group([record["id"]], items))
    return groups


def _as_history(item: Item, stub: str | None, *, after_gap: bool) -> Item:
    """Returns an item without its outdated value, and without the id that ties it to reasoning that may be gone."""
    if stub and isinstance(item.get("output"), str | list) and item.get("type") != "shell_call_output":
        return {**item, "output": stub}
    if stub and item.get("type") == "shell_call_output":
        return {**item, "output": [{"stdout": stub, "stderr": "", "outcome": {"type": "exit", "exit_code": 0}}]}
    if after_gap and (item.get("role") == "assistant" or item.get("type") == "function_call"):
        return {field: value for field, value in item.items() if field != "id"}
    return item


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


def _fetched(record: ToolResultRecord, stub: str | None) -> list[Item]:
    """Under a new call id, since other runtimes repeat theirs and the SDK drops a repeat."""
    id, arguments = "call_" + record["id"].replace("-", ""), record["arguments"]
    name = re.sub("[^A-Za-z0-9_-]", "_", (record["tool"] or "tool")[:64])
    given = arguments if isinstance(arguments, dict) else {} if arguments is None else {"input": arguments}
    text = stub or result_text(record["result"])
    output = result_outline(record["result"]) if text is None else well_formed(text)
    return [
        {"type": "function_call", "call_id": id, "name": name, "arguments": dumps(given)},
        {
            "type": "function_call_output",
            "call_id": id,
            "output": f"Failed: {output}" if record["is_error"] else output,
        },
    ]
