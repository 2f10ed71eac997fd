"""What a question points at: the results that answer it, the thing that "it" stands for, the options to offer."""

from collections.abc import Iterator
from itertools import islice

from policies.exact_json import Json, as_text, leaves, pointer_to
from policies.records.calls import Call
from policies.reuse.dialogue import Fetched, Option, OtherTool
from policies.reuse.follow_ups.sketch import Sketch
from policies.text.language import fold

_MOST_LEAVES = 200
_MOST_OPTIONS = 5
_LONGEST_NAME = 80


def answering_results(sketch: Sketch) -> tuple[Fetched, ...]:
    """Those of the last answer, with any earlier one that the question needs."""
    if sketch.fetched:
        return sketch.fetched
    needed = {result.id for result in sketch.current}
    for term in sketch.tagged("field", "held"):
        having = [*(holding for holding, _ in term.fields), *term.held_in]
        if not any(holding.current for holding in having):
            needed.add(having[0].fetched.id)
    if sketch.cues & {"compare", "rank"} and not sketch.has_rows:
        tools = {result.call.tool for result in sketch.current}
        needed.update(holding.fetched.id for holding in sketch.holdings if holding.fetched.call.tool in tools)
    return tuple(result for result in sketch.dialogue.results if result.id in needed)


def referent(sketch: Sketch) -> OtherTool | None:
    """The name that the question spells out, or else the first that the assistant's answer did."""
    named = [fold(term.written) for term in sketch.tagged("held", "same")]
    candidates = [
        (any(word in fold(name) for word in named), name_at >= 0, -name_at, OtherTool(name, result, pointer))
        for result in sketch.current
        for pointer, name in _names(result)
        for name_at in [sketch.last_answer.find(fold(name))]
    ]
    if not candidates or (sketch.tagged("name", "guess") and not named):
        return None
    return max(candidates, key=lambda candidate: candidate[:3])[3]


def options(sketch: Sketch) -> tuple[Option, ...]:
    """What "the other one" could be: an earlier call, a row, or another choice for a condition in force."""
    by_label = {option.label: option for option in reversed(list(islice(_options(sketch), 4 * _MOST_OPTIONS)))}
    return tuple(reversed(by_label.values()))[:_MOST_OPTIONS]


def _options(sketch: Sketch) -> Iterator[Option]:
    for tool in sketch.conditions[:1]:
        yield from (Option(_label(call), call) for call in tool.earlier)
    for holding in sketch.holdings:
        if holding.current and holding.rows > 1:
            column = next((field.values for field in holding.fields if all(map(_is_name, field.values))), ())
            yield from map(Option, column)
    for tool in sketch.conditions[:1]:
        in_force = [slot for slot in reversed(tool.slots) if slot.current is not None]
        for slot in in_force:
            for choice in slot.choices:
                if slot.write(choice) != slot.current:
                    call = Call(tool.call.tool, {**tool.call.arguments, slot.name: slot.write(choice)})
                    yield Option(_label(call), call)
    yield from (Option(_label(tool.call), tool.call) for tool in sketch.conditions)


def _label(call: Call) -> str:
    values = (as_text(value)[:_LONGEST_NAME] for _, value in islice(leaves(call.arguments), _MOST_OPTIONS))
    return ", ".join(values) or call.tool


def _names(result: Fetched) -> Iterator[tuple[str, str]]:
    for part, value in ("/result", result.result), ("/arguments", result.call.arguments):
        for path, leaf in islice(leaves(value), _MOST_LEAVES):
            if _is_name(leaf):
                yield part + pointer_to(path), leaf


def _is_name(value: Json) -> bool:
    return isinstance(value, str) and len(value) <= _LONGEST_NAME and any(map(str.isalpha, value))
