"""Reads the fields in which a result or a call speaks about itself, however a runtime has wrapped or printed it."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice

from policies.exact_json import Json, Number, unwrap
from policies.text.language import fold, one_of, words

LONGEST_NOTICE = 200
"""A text this short is a notice about the call. A longer one is output, in which any word may occur."""

_LONGEST_NAME = 64
_MOST_FIELDS = 64
_CHARACTERS_AT_EACH_END = 2000
_MCP_KEYS = {"content", "isError", "structuredContent", "_meta"}
_PRINTED_FIELD = re.compile(r"""(?<![\w-])([\w-]{1,64}+)['"]? ?[:=>] ?['"]?([\w.%-]{1,64}+)""")
_PRINTED_CONSTANTS: dict[str, Json] = {"true": True, "false": False, "none": None, "null": None}


def without_wrappers(value: Json) -> Json:
    """Returns what is inside a JSON string, n8n's list of one item, or an MCP result with one text block."""
    value = unwrap(value)
    if isinstance(value, list) and len(value) == 1:
        return without_wrappers(value[0])
    if isinstance(value, dict) and "content" in value and value.keys() <= _MCP_KEYS:
        return without_wrappers(value["content"])
    if isinstance(value, dict) and value.get("type") == "text" and "text" in value:
        return without_wrappers(value["text"])
    return value


def fields_of(value: Json, depth: int) -> Iterator[tuple[str, Json]]:
    """Yields an object's fields and those of the objects in it. Rows are left out: a pending row is no pending result.

    Names are in snake case. A text gives the fields that it prints, as Python's `str`, YAML, XML or a URL does.
    """
    value = unwrap(value)
    if isinstance(value, str):
        yield from _printed_fields(value)
    elif isinstance(value, dict):
        for name, each in islice(value.items(), _MOST_FIELDS):
            yield snake_case(name), each
            if depth and isinstance(each, dict):
                yield from fields_of(each, depth - 1)


def statuses_in(value: Json, depth: int) -> set[str]:
    """Returns the values of the status fields in snake case. Of `{"status": {"name": "Queued"}}` that is `queued`."""
    found = (each for name, each in fields_of(value, depth) if is_named("status_keys", name))
    named = (each.get("name") if isinstance(each, dict) else each for each in found)
    return {snake_case(str(each)) for each in named if type(each) is int or isinstance(each, str | Number)}


def is_named(key: str, name: str) -> bool:
    """Returns whether a whole name in snake case matches one of a list in `results.toml`."""
    return bool(results_pattern(key).fullmatch(name))


def text_ends(text: str) -> str:
    """Returns the start and the end of a long text, where it says what it is and what it lacks."""
    keep = _CHARACTERS_AT_EACH_END
    return text if len(text) <= 2 * keep else f"{text[:keep]}\n{text[-keep:]}"


def snake_case(text: str) -> str:
    """Returns `has_more` for `hasMore`, `has-more` and `HAS_MORE`."""
    return "_".join(re.findall(r"[^\W_]+", fold(re.sub("(?<=[a-z])(?=[A-Z])", "_", text[:_LONGEST_NAME]))))


@cache
def results_pattern(key: str) -> re.Pattern[str]:
    """Returns a pattern for folded text that matches any entry of a list in `results.toml`, in any language."""
    lists = (language.get(key, ()) for language in words("results").values())
    return re.compile(one_of(fold(each) for one in lists for each in (one.split() if isinstance(one, str) else one)))


def _printed_fields(text: str) -> Iterator[tuple[str, Json]]:
    """Yields the fields that a text prints once. A name that is printed more than once belongs to rows."""
    found = _PRINTED_FIELD.findall(text_ends(text))
    times = Counter(name for name, _ in found)
    for name, value in found:
        if times[name] == 1:
            yield snake_case(name), _PRINTED_CONSTANTS.get(value.lower(), value)
