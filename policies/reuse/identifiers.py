"""The ids that a call's arguments or a question name, such as SO-7718. Only hashes of them are stored."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from uuid import UUID

from policies.exact_json import Json, Number, leaves
from policies.reuse.writes import words_of_name
from policies.scope import UserScope, key_of
from policies.text.language import fold

_MOST_IDS = 32
_MOST_VALUES = 128
_CHARACTERS_OF_VALUE = 1000
_CHARACTERS_OF_QUESTION = 4000
_LONGEST_ID = 128

_TOKEN = re.compile(r"#?[a-z0-9]++(?:[-_.@+][a-z0-9]++)*+")
_CODE = re.compile(r"(?<![A-Za-z0-9_-])[A-Z]{5,8}(?![A-Za-z0-9_-])")
"""A booking reference may hold no digit."""
_DATE_OR_FIGURE = re.compile(r"(?:19|20)\d\d(?:-(?:\d\d?|[qhw]\d\d?)(?:-\d\d?(?:t.*)?)?)?|\d+\.\d+|\d+(?:[a-z]{1,2})")
_SLUG_OR_PATH = re.compile(r"(?<![a-z])/?[a-z]++(?:[-./][a-z_]++)++")
_ID_KEYS = frozenset({"id", "ids", "no", "number", "ref", "reference", "sku", "uuid", "pnr", "username", "slug"})
_DIGITS_OF_SHORT_ID = 3
"""Up to this many digits are an id as a whole argument, though in a sentence they would be a count."""
_QUANTITY_KEY = re.compile(
    "amount|price|total|cost|fee|quantity|qty|count|limit|max|min|top|k|n|size|page|offset|start|end|lines?"
    "|(?:year|month|day|hour|minute|second|result)s?|timeout"
)


def ids_in_arguments(arguments: Json) -> list[UUID]:
    """Returns a hash of each id, whichever argument holds it: `order` in one tool is `order_id` in the next."""
    return _hashed(id for path, value in islice(leaves(arguments), _MOST_VALUES) for id in _ids_of_value(path, value))


def ids_in_question(question: str) -> list[UUID]:
    text = question[:_CHARACTERS_OF_QUESTION]
    return _hashed([*_ids_of_text(text), *map(fold, _CODE.findall(text)), *_SLUG_OR_PATH.findall(text)])


def id_keys(scope: UserScope, ids: Iterable[UUID]) -> list[UUID]:
    """Returns a key for each id as this user names it. The query for invalidated results computes the same."""
    return [UUID(bytes=hashlib.sha256(scope.user_key.bytes + id.bytes).digest()[:16]) for id in ids]


def _ids_of_value(path: tuple[str | int, ...], value: Json) -> Iterator[str]:
    if not (type(value) is int or isinstance(value, str | Number)):
        return
    key = words_of_name(next((step for step in reversed(path) if isinstance(step, str)), "")[:_LONGEST_ID])
    text = str(value)[:_CHARACTERS_OF_VALUE]
    is_id = (key and key[-1] in _ID_KEYS) or _CODE.fullmatch(text) or _SLUG_OR_PATH.fullmatch(text)
    if is_id and len(text) <= _LONGEST_ID:
        yield fold(text)
    if not (key and _QUANTITY_KEY.fullmatch(key[-1])):
        yield from [text] if text.isdecimal() and len(text) <= _DIGITS_OF_SHORT_ID else _ids_of_text(text)


def _ids_of_text(text: str) -> Iterator[str]:
    for token in _TOKEN.findall(fold(text)):
        has_digit = any(map(str.isdigit, token))
        is_small_number = token.isdecimal() and len(token) < 3
        if "@" in token or (has_digit and not is_small_number and not _DATE_OR_FIGURE.fullmatch(token)):
            yield token
            # People leave the prefix out: "order 7718".
            if (number := re.fullmatch(r"#?[a-z]++[-_]?(\d{4,})", token)) and not _DATE_OR_FIGURE.fullmatch(number[1]):
                yield number[1]


def _hashed(ids: Iterable[str]) -> list[UUID]:
    bare = dict.fromkeys(filter(None, (re.sub(r"[\s#_-]", "", id) for id in ids)))
    return [key_of("id", id) for id in islice(bare, _MOST_IDS)]
