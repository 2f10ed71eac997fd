"""The conditions in force, per tool: which arguments can change, and to what."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from typing import Literal, TypeAlias

from policies.exact_json import Json, JsonObject, Number
from policies.records.calls import Call
from policies.reuse.dialogue import Dialogue, Fetched
from policies.reuse.follow_ups.holdings import Holding
from policies.reuse.follow_ups.lexicon import Entry, Phrase, entries, phrase, senses_of
from policies.reuse.tool_schemas import as_array, as_object, without_null
from policies.reuse.tools import Tool
from policies.text.periods import PeriodSlot, period_slots

Kind: TypeAlias = Literal["choice", "flag", "number", "time", "code", "text", "opaque"]

_MOST_TOOLS = 3
_MOST_SLOTS = 40
_MOST_CHOICES = 500
_LONGEST_VALUE = 60


@dataclass(frozen=True, eq=False)
class Slot:
    """An argument of a tool, other than a period."""

    name: str
    kind: Kind
    required: bool
    current: Json
    """None when it is not set."""
    sample: Json
    """A value in the argument's own format, or None when none is known."""
    choices: Sequence[Json]
    values: Mapping[Phrase, Json]
    """What people call each value that is known."""
    senses: frozenset[str]
    described: frozenset[str]
    """The senses of its description, which say less than those of its name."""
    is_list: bool

    def write(self, value: Json) -> Json:
        return [value] if self.is_list else value

    def flag(self, on: bool) -> Json:
        if not isinstance(self.sample, str):
            return on
        word = str(on) if self.sample.istitle() else str(on).lower()
        return word.upper() if self.sample.isupper() else word

    def number(self, value: Decimal) -> Json:
        """The number in the argument's format, or None when it is not among the choices."""
        spelled = format(value.normalize(), "f")
        if self.choices:
            return next((choice for choice in self.choices if str(choice) == spelled), None)
        if isinstance(self.sample, str):
            return spelled
        return Number(spelled) if "." in spelled else int(spelled)


@dataclass(frozen=True, eq=False)
class Conditions:
    call: Call
    earlier: Sequence[Call]
    """The tool's other calls, newest first."""
    slots: Sequence[Slot]
    periods: Sequence[PeriodSlot]


def conditions_of(dialogue: Dialogue, holdings: Sequence[Holding] = ()) -> list[Conditions]:
    """The last call of each recent tool that reads, newest first."""
    by_tool: dict[str, list[Fetched]] = {}
    for result in reversed(dialogue.results):
        if not result.writes:
            by_tool.setdefault(result.call.tool, []).append(result)
    shown = {field.name.rpartition(" ")[2]: field.values for holding in reversed(holdings) for field in holding.fields}
    return [
        _conditions([result.call for result in results], dialogue.tools.get(name) or Tool(name), shown, dialogue.today)
        for name, results in islice(by_tool.items(), _MOST_TOOLS)
    ]


def shape(code: str) -> str:
    """What two ids of one kind have in common: `ORD-1042` and `ORD-977` are both `a-9`."""
    return re.sub(r"\d+", "9", re.sub("[A-Za-z]+", "a", code))


def _conditions(calls: Sequence[Call], tool: Tool, shown: Mapping[str, Sequence[Json]], today: date) -> Conditions:
    arguments = calls[0].arguments
    if not isinstance(arguments, dict):
        return Conditions(calls[0], calls[1:], (), ())
    periods = period_slots(arguments, tool.parameters, today)
    taken = {name for slot in periods for name in slot.names}
    history = [as_object(call.arguments) for call in calls]
    names = dict.fromkeys(name for source in (*history, _properties(tool)) for name in islice(source, _MOST_SLOTS))
    slots = [
        _slot(name, history, tool, shown.get(name.lower(), ()))
        for name in islice(names, _MOST_SLOTS)
        if name not in taken
    ]
    return Conditions(calls[0], calls[1:], slots, periods)


def _slot(name: str, history: Sequence[JsonObject], tool: Tool, shown: Sequence[Json]) -> Slot:
    """`shown` are the values of the results' field of the same name."""
    schema = without_null(_properties(tool).get(name))
    used = [arguments[name] for arguments in history if arguments.get(name) is not None]
    is_list = schema.get("type") == "array" or any(isinstance(value, list) for value in used)
    description = schema.get("description")
    if is_list:
        schema = without_null(schema.get("items"))
        used = [item for value in used for item in as_array(value)[:_MOST_SLOTS]]
    choices = [choice for choice in as_array(schema.get("enum"))[:_MOST_CHOICES] if choice is not None]
    used += dict.fromkeys(value for value in shown[:_MOST_SLOTS] if isinstance(value, str) and not choices)
    sample = next(iter((*used, *choices)), None)
    kind = _kind(sample, choices, schema)
    return Slot(
        name,
        kind,
        name in as_array(tool.parameters.get("required")),
        history[0].get(name),
        "" if sample is None and schema.get("type") == "string" else sample,
        choices,
        _spoken(name, choices, used, tool) if kind not in ("opaque", "time") else {},
        senses_of(name[:_LONGEST_VALUE]),
        senses_of(description[:_LONGEST_VALUE] if isinstance(description, str) else ""),
        is_list,
    )


def _kind(sample: Json, choices: Sequence[Json], schema: JsonObject) -> Kind:
    if isinstance(sample, dict | list) or len(text := str(sample)) > _LONGEST_VALUE or schema.get("type") == "object":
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


def _spoken(name: str, choices: Sequence[Json], used: Sequence[Json], tool: Tool) -> dict[Phrase, Json]:
    """What people call each choice and each value that was seen. An alias has the last word."""
    spoken = _spoken_choices(name[:_LONGEST_VALUE], _texts(choices)) | {phrase(text): text for text in _texts(used)}
    for value, aliases in islice(tool.aliases.get(name, {}).items(), _MOST_CHOICES):
        typed = (
            value if value in choices else next((known for known in (*used, *choices) if str(known) == value), value)
        )
        spoken.update((phrase(text), typed) for text in (value, *aliases) if not text.isdecimal())
    return spoken


@lru_cache(maxsize=256)
def _spoken_choices(name: str, choices: tuple[str, ...]) -> dict[Phrase, Json]:
    """Each choice whole, by any uncommon word that it alone has ("Delta" for "Delta Airlines"), and by its concept."""
    named = [(concept, choice) for choice in choices for concept in entries().get(phrase(choice), Entry()).names]
    counts = Counter(concept for concept, _ in named)
    by_concept: dict[Phrase, Json] = {(concept,): choice for concept, choice in named if counts[concept] == 1}
    shared = Counter(word for choice in choices for word in set(phrase(choice)))
    by_word: dict[Phrase, Json] = {
        (word,): choice
        for choice in choices
        for word in phrase(choice)
        if shared[word] == 1 and len(word) > 3 and word.isalpha()
        if (word,) not in entries() and word not in senses_of(name)
    }
    return by_concept | by_word | {phrase(choice): choice for choice in choices}


def _texts(values: Sequence[Json]) -> tuple[str, ...]:
    """Numbers and flags are read as such, not as names."""
    short = (value for value in values if isinstance(value, str) and len(value) <= _LONGEST_VALUE)
    return tuple(text for text in short if not text.isdecimal() and text.lower() not in ("true", "false"))


def _properties(tool: Tool) -> JsonObject:
    return as_object(tool.parameters.get("properties"))
