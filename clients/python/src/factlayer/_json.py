"""JSON that survives whole: every digit, key order, NUL and half an emoji."""

import dataclasses
import json
from collections.abc import Callable, Mapping
from datetime import date, time
from decimal import Decimal
from enum import Enum
from typing import Any, NoReturn, Self
from uuid import UUID

_TEXT_BLOCKS = ("text", "input_text", "output_text")
_ATTACHMENTS = (
    *("image", "image_url", "input_image", "audio", "input_audio", "video", "media"),
    *("file", "input_file", "document", "text-plain", "search_result", "container_upload"),
)
_LONGEST_ROW = 2000


@dataclasses.dataclass(init=False, repr=False, eq=False)  # LangGraph's checkpoints take dataclasses, not subclasses
class Number(float):
    """A number that a float would spell differently, such as `19.90`. It counts as a float, and prints as it came."""

    spelling: str

    def __new__(cls, spelling: str) -> Self:
        number = super().__new__(cls, spelling)
        number.spelling = str(spelling)
        return number

    def __repr__(self) -> str:
        return self.spelling


def loads(text: str | bytes) -> Any:
    return json.loads(text, parse_float=_float, parse_int=_integer, parse_constant=_not_json)


def dumps(value: Any) -> str:
    """Exact JSON, also of a Decimal, date, UUID, enum, dataclass or Pydantic model. Raises TypeError for the rest."""
    return _encode(value, _refuse)


def loosely(value: Any) -> Any:
    """As plain JSON, with text in place of any part that has no JSON form."""
    return loads(_encode(value, lambda part: f"<{type(part).__name__}>"))


def decimals(value: Any) -> Any:
    """A reply's JSON with every float as the Decimal that was sent."""
    if isinstance(value, dict):
        return {key: decimals(child) for key, child in value.items()}
    if isinstance(value, list):
        return [decimals(child) for child in value]
    return Decimal(str(value)) if isinstance(value, float) else value


def words_of(content: Any) -> str:
    """What a person would read in a turn: its text, and a mark for each attachment. No thinking and no calls."""
    if not isinstance(content, list):
        return well_formed(content) if isinstance(content, str) else ""
    return "\n".join(filter(None, map(_words_in, content)))


def result_text(result: Any) -> str | None:
    """A stored result as any runtime's tool message can hold it. None if an image or a file would be lost."""
    if isinstance(result, str):
        return result
    blocks = result if isinstance(result, list) else []
    if any(map(is_attachment, blocks)):
        return None
    return "\n".join(block["text"] for block in blocks) if blocks and all(map(_is_text, blocks)) else dumps(result)


def result_outline(blocks: list[Any]) -> str:
    """A result that has no `result_text`. A row of a listing may be of type "file" too, so only bulk becomes a mark."""
    return "\n".join(
        _words_in(block) if _is_text(block) or (is_attachment(block) and len(spelled) > _LONGEST_ROW) else spelled
        for block, spelled in zip(blocks, map(dumps, blocks), strict=True)
    )


def is_attachment(block: Any) -> bool:
    return isinstance(block, dict) and block.get("type") in _ATTACHMENTS


def well_formed(text: str) -> str:
    """With U+FFFD for half an emoji, which the models' SDKs cannot send."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _is_text(block: Any) -> bool:
    return isinstance(block, dict) and block.get("type") in _TEXT_BLOCKS and isinstance(block.get("text"), str)


def _words_in(block: Any) -> str:
    return f"[{block['type']}]" if is_attachment(block) else words_of(block["text"] if _is_text(block) else block)


def _encode(value: Any, unknown: Callable[[Any], str], depth: int = 0) -> str:
    if depth > 100:  # which is also how a value that holds itself ends
        return _string(unknown(value))
    value = _simpler(value)
    if isinstance(value, str):
        return _string(value)
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, Mapping):
        pairs = (f"{_key(key, unknown)}:{_encode(child, unknown, depth + 1)}" for key, child in value.items())
        return "{" + ",".join(pairs) + "}"
    if isinstance(value, list | tuple):
        return "[" + ",".join([_encode(child, unknown, depth + 1) for child in value]) + "]"
    return _number(value) or _string(unknown(value))


def _simpler(value: Any) -> Any:
    if isinstance(value, Enum):
        return _simpler(value.value)
    if isinstance(value, str | int | float | dict | list | type):
        return value
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, UUID):
        return str(value)
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return value.model_dump() if hasattr(type(value), "model_dump") else value


def _number(value: Any) -> str | None:
    if isinstance(value, Number):
        return value.spelling
    if isinstance(value, float):
        return float.__repr__(value) if Decimal(value).is_finite() else None
    # By way of Decimal, since `str` refuses an int of over 4,300 digits.
    return str(Decimal(value)) if isinstance(value, int | Decimal) and Decimal(value).is_finite() else None


def _key(key: Any, unknown: Callable[[Any], str]) -> str:
    spelled = _encode(key, unknown)
    return spelled if spelled.startswith('"') else _string(spelled)


def _string(text: str) -> str:
    """A lone surrogate has no UTF-8 form, so it is written as its JSON escape."""
    return json.dumps(text, ensure_ascii=False).encode("utf-8", "backslashreplace").decode()


def _float(spelling: str) -> float:
    return number if repr(number := float(spelling)) == spelling else Number(spelling)


def _integer(spelling: str) -> int | Number:
    return Number(spelling) if spelling == "-0" else int(spelling if len(spelling) < 600 else Decimal(spelling))


def _not_json(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


def _refuse(value: Any) -> NoReturn:
    what = value if isinstance(value, float | Decimal) else f"This {type(value).__name__}"
    raise TypeError(f"{what} has no JSON form")
