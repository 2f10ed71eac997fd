"""Reads a follow-up against the dialogue so far, with no language model."""

from policies import dialogue as d
from policies.exact_json import JsonObject, leaves, pointer_to
from policies.language import fold, words
from policies.tools import Call


def _says(question: str, cue: str) -> bool:
    return any(fold(word) in fold(question) for language in words("follow_ups").values() for word in language[cue])


def _named(question: str, call: Call, dialogue: d.Dialogue) -> JsonObject:
    tool = dialogue.tools.get(call.tool)
    return {
        name: value
        for name, values in (tool.aliases if tool else {}).items()
        for value, aliases in values.items()
        if any(fold(alias) in fold(question) for alias in (value, *aliases))
    }


def refresh_wanted(question: str) -> d.Refresh | None:
    """Whether the question wants a new query, or the present value."""
    return "again" if _says(question, "again") else "now" if _says(question, "now") else None


def bearing_on(question: str, dialogue: d.Dialogue) -> tuple[d.Fetched, ...]:
    """The results whose argument values the question names."""
    return tuple(
        r
        for r in dialogue.results
        if isinstance(r.call.arguments, dict)
        and any(
            r.call.arguments.get(name) == value and any(fold(a) in fold(question) for a in (value, *aliases))
            for name, values in (dialogue.tools[r.call.tool].aliases if r.call.tool in dialogue.tools else {}).items()
            for value, aliases in values.items()
        )
    )


def read(question: str, dialogue: d.Dialogue) -> d.Reading:
    """What the question asks for."""
    reads = [r for r in dialogue.results if not r.writes]
    if refresh := refresh_wanted(question):
        return d.Asked(tuple(r.call for r in reads[-1:]), refresh=refresh)
    if _says(question, "ambiguous") or (not reads and _says(question, "last_year")):
        return d.Ambiguous(tuple(d.Option(str(r.call.arguments), r.call) for r in reads))
    if not reads or not isinstance(reads[-1].call.arguments, dict):
        return d.NewQuestion()
    last = reads[-1]
    if _says(question, "comparison") and len(named := bearing_on(question, dialogue)) > 1:
        return d.Answered(named)
    changes = _named(question, last.call, dialogue)
    if _says(question, "last_year") and "year" in last.call.arguments:
        changes["year"] = dialogue.today.year - 1
    if changes:
        return d.Asked((Call(last.call.tool, last.call.arguments | changes),), last.call, certain=True)
    if _says(question, "definition"):
        for path, value in leaves(last.result):
            if isinstance(value, str):
                return d.OtherTool(value, last, "/result" + pointer_to(path))
    return d.Presentation((last,)) if _says(question, "presentation") else d.NewQuestion()
