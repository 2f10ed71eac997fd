"""The arguments of recent calls as slots that a follow-up can fill, typed by the tool's schema and earlier values."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, TypeAlias

from policies.exact_json import Json, JsonObject
from policies.json_schema import as_array, as_object, without_null
from policies.records.calls import Call
from policies.reuse.dialogue import Dialogue
from policies.reuse.follow_ups.lexicon import LONGEST_NAME, UNLISTED, Phrase, entries, phrase, senses_of
from policies.reuse.follow_ups.results import ResultIndex
from policies.reuse.tools import Tool
from policies.text.periods import PeriodSlot, period_slots

SlotType: TypeAlias = Literal["choice", "flag", "number", "time", "code", "text", "opaque"]

_MOST_TOOLS = 3
_MOST_SLOTS = 40
_MOST_VALUES = 500


@dataclass(frozen=True, eq=False)
class ArgumentSlot:
    """An argument of a tool, other than a period."""

    name: str
    type: SlotType
    required: bool
    is_list: bool
    current: Json
    """None when the last call left it out."""
    sample: Json
    """A value that shows the argument's format, or None when none is known."""
    choices: Sequence[Json]
    values: Mapping[Phrase, Json]
    """What people call each known value."""
    senses: frozenset[str]
    described: frozenset[str]
    """The senses of its description, which say less than those of its name."""

    def write(self, value: Json) -> Json:
        return [value] if self.is_list else value


@dataclass(frozen=True, eq=False)
class ToolSlots:
    """A tool's last call, and the places in it that a follow-up can change."""

    call: Call
    earlier: Sequence[Call]
    """The tool's other calls, newest first."""
    slots: Sequence[ArgumentSlot]
    periods: Sequence[PeriodSlot]


def recent_tools(dialogue: Dialogue, index: ResultIndex) -> list[ToolSlots]:
    """Returns the slots of the last few tools that only read, newest first."""
    calls: dict[str, list[Call]] = {}
    for result in reversed(dialogue.results):
        if not result.writes:
            calls.setdefault(result.call.tool, []).append(result.call)
    return [_tool_slots(each, dialogue, index) for each in islice(calls.values(), _MOST_TOOLS)]


def _tool_slots(calls: Sequence[Call], dialogue: Dialogue, index: ResultIndex) -> ToolSlots:
    last, tool = calls[0], dialogue.tools.get(calls[0].tool) or Tool(calls[0].tool)
    if not isinstance(last.arguments, dict):
        return ToolSlots(last, calls[1:], (), ())
    periods = period_slots(last.arguments, tool.parameters, dialogue.today)
    history = [as_object(call.arguments) for call in calls]
    sources = (*history, as_object(tool.parameters.get("properties")))
    names = dict.fromkeys(name for source in sources for name in islice(source, _MOST_SLOTS))
    free = (name for name in names if not any(name in slot.names for slot in periods))
    shown = {name.rpartition(" ")[2]: column for name, column in index.columns.items()}
    slots = [_slot(name, history, tool, shown.get(name, ())) for name in islice(free, _MOST_SLOTS)]
    return ToolSlots(last, calls[1:], slots, periods)


def _slot(name: str, history: Sequence[JsonObject], tool: Tool, shown: Sequence[Json]) -> ArgumentSlot:
    """Returns an argument's slot. `shown` are the values of the results' field of the same name."""
    schema = without_null(as_object(tool.parameters.get("properties")).get(name))
    described = senses_of(str(schema.get("description", "")))
    used = [arguments[name] for arguments in history if arguments.get(name) is not None]
    is_list = schema.get("type") == "array" or any(isinstance(value, list) for value in used)
    if is_list:
        schema = without_null(schema.get("items"))
        used = [item for value in used for item in as_array(value)[:_MOST_VALUES]]
    choices = [choice for choice in as_array(schema.get("enum"))[:_MOST_VALUES] if choice is not None]
    known = [*used, *(choices or dict.fromkeys(value for value in shown if isinstance(value, str)))]
    sample = known[0] if known else "" if schema.get("type") == "string" else None
    slot_type = _slot_type(sample, choices, schema)
    values = {} if slot_type in ("opaque", "time") else _spoken_values(known, choices, tool.aliases.get(name, {}))
    required, current = name in as_array(tool.parameters.get("required")), history[0].get(name)
    return ArgumentSlot(
        name, slot_type, required, is_list, current, sample, choices, values, senses_of(name), described
    )


def _slot_type(sample: Json, choices: Sequence[Json], schema: JsonObject) -> SlotType:
    if isinstance(sample, dict | list) or len(text := str(sample)) > LONGEST_NAME or schema.get("type") == "object":
        return "opaque"
    if schema.get("type") == "boolean" or text.lower() in ("true", "false"):
        return "flag"
    if choices:
        return "number" if all(str(choice).isdecimal() for choice in choices) else "choice"
    if schema.get("type") in ("integer", "number") or re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?", text):
        return "number"
    if re.fullmatch(r"\d\d:\d\d(:00)?", text):
        return "time"
    if re.fullmatch(r"[A-Za-z0-9#._/-]+", text) and re.search(r"\d", text):
        return "code"
    return "opaque" if len(text.split()) > 3 else "text"


def _spoken_values(
    known: Sequence[Json], choices: Sequence[Json], aliases: Mapping[str, Sequence[str]]
) -> dict[Phrase, Json]:
    """Returns each value by its own words, by its aliases and, for a choice, by its concept in the glossary."""
    texts = (value for value in known if isinstance(value, str) and len(value) <= LONGEST_NAME)
    spoken = {phrase(text): text for text in texts if not text.isdecimal() and text.lower() not in ("true", "false")}
    concepts = [(name, text) for key, text in spoken.items() if choices for name in entries().get(key, UNLISTED).names]
    by_concept = {(name,): text for name, text in concepts if sum(name == other for other, _ in concepts) == 1}
    typed = {str(value): value for value in known}
    for value, names in islice(aliases.items(), _MOST_VALUES):
        called = (text[:LONGEST_NAME] for text in (value, *names) if not text.isdecimal())
        spoken.update((phrase(text), typed.get(value, value)) for text in called)
    return by_concept | spoken
