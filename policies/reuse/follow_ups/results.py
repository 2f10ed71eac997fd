"""Indexes the results that the last answer rests on, so that a question's words can be looked up in them.

Only the start of a large result is read. A word from the rest is then unknown, which can only prevent reuse.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from policies.exact_json import Json, leaves
from policies.json_schema import as_object
from policies.records.calls import Call
from policies.reuse.dialogue import Dialogue, DialogueResult
from policies.reuse.follow_ups.lexicon import LONGEST_NAME, has_word, senses_of
from policies.reuse.follow_ups.message import question_in
from policies.reuse.tools import Tool
from policies.text.language import fold

_MOST_VALUES = 300
_MOST_ARGUMENTS = 12
_LONGEST_TEXT = 2400
_LONGEST_QUESTION = 300


@dataclass(frozen=True)
class ResultIndex:
    columns: Mapping[str, Sequence[Json]]
    """Each field's values, by its name and that of the object around it."""
    senses: Mapping[str, frozenset[str]]
    """What each field's name speaks of."""
    values: str
    """The values and the fields' names as folded text."""
    subject: frozenset[str]
    """What the tools' names and descriptions speak of."""
    asked: str
    """The question that the results were fetched for and their arguments, as folded text."""
    has_rows: bool


def index_results(results: Sequence[DialogueResult], dialogue: Dialogue) -> ResultIndex:
    readable = [each for each in results if not each.failed and each.result is not None]
    columns: dict[str, list[Json]] = {}
    has_rows = any(isinstance(each.result, str) and each.result.count("\n") > 1 for each in readable)
    for each in readable:
        for path, value in islice(leaves(each.result), _MOST_VALUES // len(readable)):
            keys = [step[:LONGEST_NAME] for step in path if isinstance(step, str)]
            columns.setdefault(" ".join(keys[-2:]), []).append(value)
            has_rows = has_rows or 1 in path
    values = dict.fromkeys(str(value)[:_LONGEST_TEXT] for column in columns.values() for value in column)
    tools = {each.call.tool for each in readable}
    about = [*tools, *(dialogue.tools[name].description for name in tools if name in dialogue.tools)]
    arguments = [
        str(value)[:LONGEST_NAME]
        for each in readable
        for _, value in islice(leaves(each.call.arguments), _MOST_ARGUMENTS)
    ]
    before = (turn for turn in reversed(dialogue.turns) if results and turn.seq < results[0].seq)
    question = next((turn.text for turn in before if turn.role == "user"), "")
    return ResultIndex(
        columns,
        {name: _field_senses(name, column[0]) for name, column in columns.items()},
        fold("\n".join(values)[:_LONGEST_TEXT]),
        frozenset().union(*map(senses_of, about)),
        fold("\n".join((question[:_LONGEST_QUESTION], *arguments))),
        has_rows,
    )


def results_named_by(message: str, dialogue: Dialogue) -> tuple[DialogueResult, ...]:
    """Returns the results that a message names by a value or its alias, as "why is Taiwan so low?" does.

    A value that all calls of a tool share tells none of them from the others.
    """
    text = fold(question_in(message)[:_LONGEST_QUESTION])

    def is_named(call: Call) -> bool:
        others = [as_object(r.call.arguments) for r in dialogue.results if r.call.tool == call.tool and r.call != call]
        aliases = dialogue.tools.get(call.tool, Tool(call.tool)).aliases
        return any(
            has_word(text, fold(spoken[:LONGEST_NAME]))
            for name, value in islice(as_object(call.arguments).items(), _MOST_ARGUMENTS)
            if isinstance(value, str | int) and (not others or any(other.get(name) != value for other in others))
            for spoken in filter(None, (str(value), *aliases.get(name, {}).get(str(value), ())))
        )

    return tuple(result for result in dialogue.results if is_named(result.call))


def last_fetched(dialogue: Dialogue) -> tuple[DialogueResult, ...]:
    """Returns the results of the last round that fetched any, without a failure that the same tool then made good."""
    newest = max((result.seq for result in dialogue.results), default=0)
    asked = [turn.seq for turn in dialogue.turns if turn.role == "user" and turn.seq < newest]
    in_round = [result for result in dialogue.results if result.seq > max(asked, default=newest - 1)]
    last_good = {result.call.tool: result.seq for result in in_round if not result.failed}
    return tuple(result for result in in_round if not result.failed or result.seq > last_good.get(result.call.tool, 0))


def _field_senses(name: str, value: Json) -> frozenset[str]:
    """Returns what a field speaks of. A date or a time of day is one whatever its field is called."""
    shape = re.sub(r"\d", "9", str(value)[:16])
    return senses_of(name) | {sense for sense, form in (("#date", "9999-99-99"), ("#time", "9:99")) if form in shape}
