"""Results that are less than they seem: unfinished work, one page of many, a clock, or a copy of stored records."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from policies.exact_json import Json, Number, unwrap
from policies.records.calls import Call
from policies.reuse.writes import words_of_name
from policies.text.language import fold, one_of, words

_LONGEST_NAME = 64
_LONGEST_NOTICE = 200
_MOST_FIELDS = 64
_DEEPEST_ENVELOPE = 4
"""GraphQL puts `hasNextPage` under data, a field, a connection and pageInfo."""
_CHARACTERS_READ = 16_000

_ROW_LIMIT = re.compile(
    r"\b(?:limit|top|fetch\s+(?:first|next))[\s(]+(?:(?P<skip>\d{1,9})\s*,\s*)?(?P<rows>\d{1,9}|[?:$%@])"
    r"|\boffset\s+(?P<offset>[1-9])"
)

_OWN_TOOLS = re.compile(r"factlayer|(?:^|[_./:-])(?:read_record|get_context|decide_reuse)$", re.IGNORECASE)
_SEARCH_HIT = re.compile(r'stale_because\\*["\']\s*:')


def is_unfinished(value: Json) -> bool:
    """Returns whether a result says that its work is still going on, so that asking again may say otherwise."""
    if isinstance(value, str):
        return len(value) <= _LONGEST_NOTICE and bool(_unfinished_notice().search(fold(value).strip()))
    flags = (name in _listed("done_keys") and each is False for name, each in _fields(value, depth=1))
    return any(flags) or not statuses_in(value).isdisjoint(_listed("unfinished"))


def is_partial(call: Call, value: Json) -> bool:
    """Returns whether a result may be only some of the rows, so that it answers nothing about the whole."""
    fields = list(_fields(value, _DEEPEST_ENVELOPE))
    lists = [each for each in (value, *(each for _, each in fields)) if isinstance(each, list)]
    rows = max(map(len, lists), default=None)
    return any(_promises_more(name, each, rows) for name, each in fields) or _was_limited(call.arguments, rows)


@lru_cache(maxsize=4096)
def reads_a_clock(tool: str) -> bool:
    """Returns whether a tool tells the time or draws at random, so that no two calls have the same answer."""
    name = set(words_of_name(re.split(r"__|[./:]", tool[: 4 * _LONGEST_NAME])[-1]))
    present = name & _listed("clocks") and (name & _listed("present") or name <= _listed("clocks") | _listed("fillers"))
    return bool(present or name & _listed("chance"))


def quotes_records(tool: str, result_text: str) -> bool:
    """Returns whether a result came from one of Factlayer's own tools, and so repeats values that expire by themselves.

    Its search goes by many names, so that is known by the fields of a hit.
    """
    return bool(_OWN_TOOLS.search(tool) or _SEARCH_HIT.search(result_text, 0, _CHARACTERS_READ))


def statuses_in(value: Json) -> set[str]:
    """Returns the values of the status fields of an object, and of the objects directly in it, as `in_progress`."""
    return {
        _name(each)
        for name, each in _fields(value, depth=1)
        if isinstance(each, str) and name.rpartition("_")[2] in _listed("status_keys")
    }


def _promises_more(name: str, value: Json, rows: int | None) -> bool:
    if name in _listed("more_keys"):
        return bool(value) and value not in ("false", "0")
    if name in _listed("last_keys"):
        return value is False
    number = _count(value)
    if name in _listed("page_keys"):
        return number > 1
    return name in _listed("total_keys") and rows is not None and number > rows


def _was_limited(arguments: Json, rows: int | None) -> bool:
    """Fewer rows than the limit are all that there are."""
    for name, value in [("", arguments), *_fields(arguments, _DEEPEST_ENVELOPE)]:
        number = _count(value)
        if name in _listed("limit_keys") and number and (rows is None or rows >= number):
            return True
        if (name in _listed("page_keys") and number > 1) or (name in _listed("skip_keys") and value not in _NO_SKIP):
            return True
        if isinstance(value, str) and any(_limit_reached(each, rows) for each in _ROW_LIMIT.finditer(value.lower())):
            return True
    return False


_NO_SKIP = (None, "", 0, "0")


def _limit_reached(limit: re.Match[str], rows: int | None) -> bool:
    return bool(limit["offset"] or _count(limit["skip"]) or rows is None or rows >= _count(limit["rows"]))


def _count(value: Json) -> int:
    """0 for anything but a whole number."""
    is_scalar = type(value) is int or isinstance(value, str | Number)
    return int(text) if is_scalar and re.fullmatch("[0-9]{1,12}", text := str(value)) else 0


def _fields(value: Json, depth: int) -> Iterator[tuple[str, Json]]:
    """An object's fields and those of the objects in it. Rows are left out: a pending row is no pending result."""
    value = unwrap(value)
    if isinstance(value, dict):
        for _, (name, each) in zip(range(_MOST_FIELDS), value.items(), strict=False):
            yield _name(name), each
            if depth and isinstance(each, dict):
                yield from _fields(each, depth - 1)


def _name(text: str) -> str:
    """`hasMore`, `has-more` and `HAS_MORE` all become `has_more`."""
    return "_".join(re.findall(r"[^\W_]+", fold(re.sub("(?<=[a-z])(?=[A-Z])", "_", text[:_LONGEST_NAME]))))


@cache
def _listed(key: str) -> frozenset[str]:
    return frozenset(fold(word) for language in words("results").values() for word in language.get(key, "").split())


@cache
def _unfinished_notice() -> re.Pattern[str]:
    statuses = "|".join(each.replace("_", "[ _-]") for each in _listed("unfinished"))
    notices = (each for language in words("results").values() for each in language["unfinished_notices"])
    return re.compile(one_of(fold(each).replace("{status}", f"(?:{statuses})") for each in notices))
