"""Results that are less than they seem: unfinished work, one page of many, a clock, or a copy of stored records."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from policies.exact_json import Json, Number, unwrap
from policies.records.calls import Call
from policies.reuse.fields import (
    LONGEST_NOTICE,
    fields_of,
    is_named,
    results_pattern,
    statuses_in,
    text_ends,
    without_wrappers,
)
from policies.reuse.writes import words_of_name
from policies.text.language import fold

_LONGEST_NAME = 256
_DEEPEST_ENVELOPE = 4
"""GraphQL puts `hasNextPage` under data, a field, a connection and pageInfo."""
_CHARACTERS_READ = 16_000
_NO_SKIP = (None, "", 0, "0")
_KINDS_OF_WORD = ("clocks", "present", "fillers", "never_alike")

_ROW_LIMIT = re.compile(
    r"\b(?:limit|top|head|tail|nlargest|nsmallest|rownum\s*<=?|fetch\s+(?:first|next))[\s(]*"
    r"(?:(?P<skip>\d{1,9})\s*,\s*(?=\d))?(?P<rows>\d{1,9}|[?:$%@)])|\boffset\s+(?P<offset>[1-9])"
)

_OWN_TOOLS = re.compile(r"factlayer|(?:^|[_./:-])(?:read_record|get_context|decide_reuse)$", re.IGNORECASE)
_SEARCH_HIT = re.compile(r'stale_because\\*["\']\s*:')


def is_unfinished(value: Json) -> bool:
    """Returns whether a result says that its work is still going on, so that asking again may say otherwise."""
    value = without_wrappers(value)
    return (
        _is_waiting_notice(value)
        or any(_says_unfinished(name, each) for name, each in fields_of(value, _DEEPEST_ENVELOPE))
        or any(is_named("unfinished", status) for status in statuses_in(value, _DEEPEST_ENVELOPE))
    )


def is_partial(call: Call, value: Json) -> bool:
    """Returns whether a result may be only some of the rows, so that it answers nothing about the whole."""
    inner = without_wrappers(value)
    fields = list(fields_of(inner, _DEEPEST_ENVELOPE))
    values = [inner, *(each for _, each in fields)]
    rows = max((len(each) for each in (unwrap(value), *values) if isinstance(each, list)), default=None)
    texts = (fold(text_ends(each)) for each in values if isinstance(each, str))
    return (
        any(_promises_more(name, each, rows) for name, each in fields)
        or any(map(results_pattern("partial_notices").search, texts))
        or _was_limited(call.arguments, rows)
        or (_has_field(fields_of(call.arguments, 0), "page_keys") and not _has_field(fields, "more_keys", "total_keys"))
    )


@lru_cache(maxsize=4096)
def reads_a_clock(tool: str) -> bool:
    """Returns whether a tool tells the time or draws at random, so that no two calls have the same answer."""
    name = words_of_name(re.split(r"__|[./:]", tool[:_LONGEST_NAME])[-1])
    kinds = [next((kind for kind in _KINDS_OF_WORD if is_named(kind, word)), "other") for word in name]
    # `get_current_time_in_tokyo` is a clock, and `get_current_month_sales` is none.
    is_present = "present" in kinds and ("clocks", "other") not in pairwise(kinds)
    return "never_alike" in kinds or ("clocks" in kinds and (is_present or "other" not in kinds))


def quotes_records(tool: str, result_text: str) -> bool:
    """Returns whether a result came from one of Factlayer's own tools, and so repeats values that expire by themselves.

    Its search goes by many names, so that is known by the fields of a hit.
    """
    return bool(_OWN_TOOLS.search(tool) or _SEARCH_HIT.search(result_text, 0, _CHARACTERS_READ))


def _is_waiting_notice(value: Json) -> bool:
    is_short = isinstance(value, str) and len(value) <= LONGEST_NOTICE
    return is_short and bool(results_pattern("unfinished_notices").search(fold(value).strip()))


def _says_unfinished(name: str, value: Json) -> bool:
    if isinstance(value, bool):
        return is_named("busy_keys" if value else "done_keys", name)
    if is_named("progress_keys", name):
        return bool(re.fullmatch(r"(?!1(?:\.0+)?$)\d\d?(?:\.\d+)? ?%?", str(value)))
    return name == "retry_after" or (is_named("notice_keys", name) and _is_waiting_notice(value))


def _has_field(fields: Iterable[tuple[str, Json]], *keys: str) -> bool:
    return any(is_named(key, name) for name, _ in fields for key in keys)


def _promises_more(name: str, value: Json, rows: int | None) -> bool:
    if is_named("more_keys", name):
        return bool(value) and value not in ("false", "0")
    if is_named("last_keys", name):
        return value is False
    number = _count(value.get("value") if isinstance(value, dict) else value)  # as Elasticsearch gives its total
    if is_named("page_keys", name):
        return number > 1
    return is_named("total_keys", name) and rows is not None and number > rows


def _was_limited(arguments: Json, rows: int | None) -> bool:
    """Returns whether the call skipped rows or reached its limit. Fewer rows than the limit are all that there are."""
    fields = list(fields_of(arguments, _DEEPEST_ENVELOPE))
    texts = [each for each in (arguments, *(each for _, each in fields)) if isinstance(each, str)]
    for name, value in [*fields, *(field for text in texts for field in fields_of(text, 0))]:
        number = _count(value)
        if is_named("limit_keys", name) and number and (rows is None or rows >= number):
            return True
        if (is_named("page_keys", name) and number > 1) or (is_named("skip_keys", name) and value not in _NO_SKIP):
            return True
    return any(_limit_reached(each, rows) for text in texts for each in _ROW_LIMIT.finditer(text.lower()))


def _limit_reached(limit: re.Match[str], rows: int | None) -> bool:
    return bool(limit["offset"] or _count(limit["skip"]) or rows is None or rows >= _count(limit["rows"]))


def _count(value: Json) -> int:
    """Returns a whole number as it is, and 0 for anything else."""
    is_scalar = type(value) is int or isinstance(value, str | Number)
    return int(text) if is_scalar and re.fullmatch("[0-9]{1,12}", text := str(value)) else 0
