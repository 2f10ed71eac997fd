"""JSON that survives whole: every digit, key order, NUL and half an emoji."""

import json
from collections import Counter, deque
from collections.abc import Callable, Iterator
from decimal import Decimal, InvalidOperation
from functools import cache
from typing import Any, NoReturn, Self, TypeAlias

import simplejson

Json: TypeAlias = Any
JsonObject: TypeAlias = dict[str, Json]

MAX_DEPTH = 64
_LONGEST_PLAIN_INTEGER = 100
_TOO_DEEP = f"it nests deeper than {MAX_DEPTH} levels"
_MANY_NUMBERS = 20_000
_ITEMS_A_STEP = 200
_CHARACTERS_A_STEP = 50_000
"""The parser and the encoder are C, and let no other thread run until they return or call back. So a value larger than
this is handled in steps, with the same outcome."""


class Number(Decimal):
    """A JSON number that remembers how it was spelled: `19.90` stays `19.90`. Ordinary integers are plain `int`."""

    __slots__ = ("_spelling",)
    _spelling: str

    def __new__(cls, spelling: str) -> Self:
        number = super().__new__(cls, spelling)
        number._spelling = spelling
        return number

    def __str__(self) -> str:
        return self._spelling


class RawJson(simplejson.RawJSON):
    """JSON that is kept as its text, and written out as it is."""


def loads_lazily(payload: bytes) -> JsonObject:
    """Parses an object that `dumps` wrote, leaving each field that holds very many numbers `RawJson`.

    A million exact numbers take seconds and hundreds of megabytes to make, and a prompt has room for few of them.
    """
    if payload.count(b",") < _MANY_NUMBERS:
        return dict(loads(payload))
    text, fields, at = payload.decode(), {}, 0
    numbers: deque[str] = deque(maxlen=_MANY_NUMBERS)
    skipping = json.JSONDecoder(parse_float=numbers.append, parse_int=numbers.append, object_pairs_hook=len)
    while text[at] != "}":
        name, colon = _OWN.raw_decode(text, at + 1)
        _, at = skipping.raw_decode(text, colon + 1)
        fields[name] = (loads if len(numbers) < _MANY_NUMBERS else RawJson)(text[colon + 1 : at])
        numbers.clear()
    return fields


def loads(text: str | bytes) -> Json:
    """Parses JSON that `dumps` wrote."""
    return (_OWN_IN_STEPS if len(text) > _CHARACTERS_A_STEP else _OWN).decode(
        text.decode() if isinstance(text, bytes) else text
    )


def parse(text: str | bytes) -> Json:
    """Parses JSON from outside. Raises ValueError, naming the cause, for whatever could not be kept whole."""
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text), "surrogatepass")
    try:
        value = _FOREIGN.decode(text)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    except InvalidOperation:
        raise ValueError("a number's exponent is out of range; send it as a string") from None
    if text.count("[") + text.count("{") > MAX_DEPTH and _nests_too_deep(value):
        raise ValueError(_TOO_DEEP)
    return value


def dumps(value: Json, default: Callable[[Any], Json] | None = None) -> bytes:
    """Returns compact UTF-8 JSON. A lone surrogate has no UTF-8 form, so it is written as its escape."""
    return _encode(_encoder(default), value)


def as_text(value: Json) -> str:
    """Returns a string as it is, and anything else as JSON."""
    return value if isinstance(value, str) else dumps(value).decode()


def canonical(value: Json) -> bytes:
    """Returns JSON with sorted keys, so that equal values give equal bytes."""
    return _encode(_CANONICAL, value)


def unwrap(value: Json) -> Json:
    """Returns the object or array that a string spells, as tool messages often do. Any other value is unchanged."""
    if isinstance(value, str) and value[:64].lstrip().startswith(("{", "[")):
        try:
            return parse(value)
        except ValueError:
            return value
    return value


def leaves(value: Json, path: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], Json]]:
    """Yields every scalar with the keys and indexes that lead to it, in order."""
    if isinstance(value, dict):
        for key, child in value.items():
            yield from leaves(child, (*path, key))
    elif isinstance(value, list):
        for index, child in enumerate(value):
            yield from leaves(child, (*path, index))
    else:
        yield path, value


def size_up_to(value: Json, limit: int) -> int:
    """Estimates the length of a value's JSON, and stops counting above `limit`. An object counts as its attributes."""
    size, waiting = 0, [value]
    while waiting and size <= limit:
        value = waiting.pop()
        if isinstance(value, str):
            size += len(value)
        elif isinstance(value, (dict, list, tuple)):
            if (size := size + 8 * len(value)) <= limit:
                waiting += [*value, *value.values()] if isinstance(value, dict) else value
        elif hasattr(value, "__dict__"):
            waiting.append(vars(value))
    return size


def pointer_to(path: tuple[str | int, ...]) -> str:
    """Returns the RFC 6901 pointer for a path."""
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)


def resolve(value: Json, pointer: str) -> Json:
    """Returns the part that an RFC 6901 pointer names, also inside a string that spells JSON. Raises LookupError."""
    for token in pointer.split("/")[1:]:
        step = token.replace("~1", "/").replace("~0", "~")
        value = unwrap(value)
        if isinstance(value, list) and step.isascii() and step.isdecimal():
            value = value[int(step)]
        elif isinstance(value, dict):
            value = value[step]
        else:
            raise LookupError(step)
    return value


def _integer(spelling: str) -> int | Number:
    # Converting digits to an int takes quadratic time, and forgets the sign of zero.
    return int(spelling) if len(spelling) <= _LONGEST_PLAIN_INTEGER and spelling != "-0" else Number(spelling)


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON; send null or a string")


def _object(pairs: list[tuple[str, Json]]) -> JsonObject:
    result = dict(pairs)
    if len(result) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key[:64]!r} appears twice in one object, so a value would be lost")
    return result


def _nests_too_deep(value: Json) -> bool:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(MAX_DEPTH):
        if not level:
            return False
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    return bool(level)


def _encode(encoder: simplejson.JSONEncoder, value: Json) -> bytes:
    is_large = size_up_to(value, _CHARACTERS_A_STEP) > _CHARACTERS_A_STEP
    steps = _steps(encoder, value) if is_large else [encoder.encode(value)]
    return b"".join([step.encode("utf-8", "backslashreplace") for step in steps])


def _steps(encoder: simplejson.JSONEncoder, value: Json) -> Iterator[str]:
    if isinstance(value, dict) and value:
        for n, key in enumerate(sorted(value) if encoder.sort_keys else value):
            yield ("," if n else "{") + encoder.encode(key) + ":"
            yield from _steps(encoder, value[key])
        yield "}"
    elif isinstance(value, list | tuple) and value:
        for at in range(0, len(value), step := _ITEMS_A_STEP if len(value) > _ITEMS_A_STEP else 1):
            yield "," if at else "["
            yield from _steps(encoder, value[at]) if step == 1 else [encoder.encode(value[at : at + step])[1:-1]]
        yield "]"
    elif isinstance(value, str) and len(value) > _CHARACTERS_A_STEP:
        starts = range(0, len(value), _CHARACTERS_A_STEP)
        yield from ('"', *(encoder.encode(value[at : at + _CHARACTERS_A_STEP])[1:-1] for at in starts), '"')
    elif value is None or isinstance(value, dict | list | tuple | str | int | float | Decimal | RawJson):
        yield encoder.encode(value)
    else:
        yield from _steps(encoder, encoder.default(value))


@cache
def _encoder(default: Callable[[Any], Json] | None) -> simplejson.JSONEncoder:
    return simplejson.JSONEncoder(ensure_ascii=False, default=default, **_COMPACT)


_COMPACT: JsonObject = {"separators": (",", ":"), "namedtuple_as_object": False, "check_circular": False}
_CANONICAL = simplejson.JSONEncoder(sort_keys=True, **_COMPACT)
_OWN = json.JSONDecoder(parse_float=Number, parse_int=_integer)
_OWN_IN_STEPS = json.JSONDecoder(parse_float=Number, parse_int=_integer, object_hook=lambda made: made)
_FOREIGN = json.JSONDecoder(
    parse_float=Number, parse_int=_integer, parse_constant=_refuse_constant, object_pairs_hook=_object
)
