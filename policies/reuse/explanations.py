"""A decision in words, in the language and script of the question."""

import re
from functools import cache, lru_cache
from typing import Any

from policies.exact_json import Json, JsonObject, as_text, dumps, loads
from policies.reuse.decision import Decision
from policies.text.language import DEFAULT_LANGUAGE, is_simplified, simplified, words

_CHARACTERS_JUDGED = 400
_LONGEST_VALUE = 80


def explain(decision: Decision, question: str) -> str:
    phrases = _phrases_for(question[:_CHARACTERS_JUDGED])
    conditions = phrases["conditions"]
    call, previous = next(iter(decision.calls), None), decision.previous
    referent = _short(decision.referent.value) if decision.referent else ""
    text: str = phrases["reasons"][decision.reason].format(tool=call.tool if call else "", referent=referent)
    if decision.unresolved:
        return text + str(conditions["unresolved"]).format(words=_short(", ".join(decision.unresolved)))
    if decision.reason == "conditions_changed" and call and previous:
        changes = phrases["list"].join(_changes(previous.arguments, call.arguments, conditions))
        return str(conditions["sentence"]).format(changes=changes[:1].upper() + changes[1:]) if changes else text
    return text


def clarifying_question(decision: Decision, question: str) -> str:
    phrases = _phrases_for(question[:_CHARACTERS_JUDGED])
    labels = [phrases["clarify"]["option"].format(label=_short(option.label)) for option in decision.options]
    options = phrases["or"].join(filter(None, [phrases["between"].join(labels[:-1]), *labels[-1:]]))
    return str(phrases["clarify"]["options" if options else "open"]).format(options=options)


def _changes(before: Json, after: Json, phrases: JsonObject) -> list[str]:
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return []
    kept = [name for name in after if name in before and before[name] == after[name]]
    dropped = [name for name in before if name not in after]
    return [
        *([phrases["keeps"].format(names=", ".join(kept))] if kept else []),
        *(
            phrases["changes" if name in before else "adds"].format(name=name, value=_short(value))
            for name, value in after.items()
            if name not in before or before[name] != value
        ),
        *([phrases["drops"].format(names=", ".join(dropped))] if dropped else []),
    ]


def _short(value: Json) -> str:
    text = as_text(value)
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "…"


@lru_cache(maxsize=256)
def _phrases_for(sample: str) -> dict[str, Any]:
    languages = words("explanations")
    counts = {name: len(re.findall(phrases["letter"], sample)) for name, phrases in languages.items()}
    # Other languages borrow English words far more than the reverse, so they win a tie.
    language = max(counts, key=lambda name: (counts[name], (name != DEFAULT_LANGUAGE) == bool(counts[name])))
    return _in_simplified(language) if is_simplified(sample) else languages[language]


@cache
def _in_simplified(language: str) -> dict[str, Any]:
    phrases: dict[str, Any] = loads(simplified(dumps(words("explanations")[language]).decode()))
    return phrases
