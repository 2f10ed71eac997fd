"""Finds what a question points at: the thing that "it" stands for, or the options for "the other one"."""

from collections.abc import Iterator
from itertools import islice

from policies.exact_json import Json, as_text, leaves, pointer_to
from policies.records.calls import Call
from policies.reuse.dialogue import AmbiguityOption, OtherTool
from policies.reuse.follow_ups.lexicon import LONGEST_NAME
from policies.reuse.follow_ups.parsing import ParsedQuestion
from policies.text.language import fold

_MOST_VALUES = 200
_MOST_OPTIONS = 5


def referent(question: ParsedQuestion) -> OtherTool | None:
    """Returns the name that the question spells out, or else the first that the assistant's answer did."""
    named = [fold(term.written) for term in question.tagged("value", "same")]
    candidates = [
        OtherTool(value, result, part + pointer_to(path))
        for result in question.current
        for part, whole in (("/result", result.result), ("/arguments", result.call.arguments))
        for path, value in islice(leaves(whole), _MOST_VALUES)
        if _is_name(value)
    ]

    def rank(candidate: OtherTool) -> tuple[bool, bool, int]:
        said_at = question.last_answer.find(fold(candidate.value))
        return any(word in fold(candidate.value) for word in named), said_at >= 0, -said_at

    return None if question.tagged("name", "guess") and not named else max(candidates, key=rank, default=None)


def options(question: ParsedQuestion) -> tuple[AmbiguityOption, ...]:
    """Returns what "the other one" could be: an earlier call, a row, or another choice for a condition in force."""
    by_label: dict[str, AmbiguityOption] = {}
    for option in islice(_options(question), 4 * _MOST_OPTIONS):
        by_label.setdefault(option.label, option)
    return tuple(by_label.values())[:_MOST_OPTIONS]


def _options(question: ParsedQuestion) -> Iterator[AmbiguityOption]:
    yield from (_call_option(call) for tool in question.tools[:1] for call in tool.earlier)
    if question.index.has_rows:
        yield from map(
            AmbiguityOption, next((each for each in question.index.columns.values() if all(map(_is_name, each))), ())
        )
    for tool in question.tools[:1]:
        for slot in reversed([slot for slot in tool.slots if slot.current is not None]):
            others = (value for value in map(slot.write, slot.choices) if value != slot.current)
            yield from (_call_option(Call(tool.call.tool, tool.call.arguments | {slot.name: each})) for each in others)
    yield from (_call_option(tool.call) for tool in question.tools)


def _call_option(call: Call) -> AmbiguityOption:
    values = (as_text(value)[:LONGEST_NAME] for _, value in islice(leaves(call.arguments), _MOST_OPTIONS))
    return AmbiguityOption(", ".join(values) or call.tool, call)


def _is_name(value: Json) -> bool:
    return isinstance(value, str) and len(value) <= LONGEST_NAME and any(map(str.isalpha, value))
