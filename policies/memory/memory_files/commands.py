"""Reads what a model sent to the memory tool. A mistake is answered in words that the model can act on."""

import re
from dataclasses import dataclass

from policies.exact_json import Json, JsonObject, unwrap

ROOT = "/memories"
MAX_PATH_LENGTH = 256
MAX_FILE_BYTES = 64 * 1024
MAX_FILES = 500

PARAMETERS = {
    "view": ("path",),
    "create": ("path", "file_text"),
    "str_replace": ("path", "old_str"),
    "insert": ("path", "insert_line", "insert_text"),
    "delete": ("path",),
    "rename": ("old_path", "new_path"),
}
"""What each command requires."""
_OPTIONAL = {"view": ("view_range",), "str_replace": ("new_str",)}

TOO_LARGE = f"A memory file may hold {MAX_FILE_BYTES // 1024}K. Shorten it, or split it by topic."


@dataclass(frozen=True)
class Command:
    name: str
    path: str
    """The file or directory that it acts on: `old_path`, in a rename."""
    new_path: str = ""
    file_text: str = ""
    old_str: str = ""
    new_str: str = ""
    insert_line: int = 0
    insert_text: str = ""
    view_range: tuple[int, int] = (1, -1)


@dataclass(frozen=True)
class Refusal:
    reason: str


def read_command(given: Json) -> Command | Refusal:
    """Parameters of other commands are ignored, since a model in strict mode must send them all."""
    given = unwrap(given)
    name = given.get("command") if isinstance(given, dict) else None
    if not isinstance(name, str) or name not in PARAMETERS:
        return Refusal(f"The input must be an object whose `command` is one of: {', '.join(PARAMETERS)}.")
    values: JsonObject = {}
    optional = [parameter for parameter in _OPTIONAL.get(name, ()) if given.get(parameter) not in (None, [], "")]
    for parameter in (*PARAMETERS[name], *optional):
        value = _read_parameter(parameter, given.get(parameter))
        if isinstance(value, Refusal):
            return value
        values["path" if parameter == "old_path" else parameter] = value
    return Command(name, **values)


def read_path(given: str) -> str | Refusal:
    """Returns a path in its one spelling, without `.` and empty steps."""
    if len(given) > MAX_PATH_LENGTH:
        return Refusal(f"A path may have {MAX_PATH_LENGTH} characters.")
    if re.search(r"[\x00-\x1f\\\ud800-\udfff]", given):
        return Refusal("A path must not hold a backslash, a control character or half an emoji.")
    if not f"{given}/".startswith(f"{ROOT}/"):
        return Refusal(f"Path must start with {ROOT}, got: {given}")
    steps = [step for step in given.split("/") if step not in ("", ".")]
    if ".." in steps:
        return Refusal(f"A path must stay inside {ROOT} and not hold `..`, got: {given}")
    return "/" + "/".join(steps)


def to_bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def from_bytes(content: bytes) -> str:
    return content.decode(errors="surrogatepass")


def _read_parameter(parameter: str, value: Json) -> str | int | tuple[int, ...] | Refusal:
    if parameter == "insert_line":
        return value if type(value) is int else Refusal("`insert_line` is required, as an integer.")
    if parameter == "view_range":
        if isinstance(value, list) and [type(each) for each in value] == [int, int]:
            return tuple(value)
        return Refusal("`view_range` must be two integers: the first line, and the last or -1.")
    if not isinstance(value, str):
        return Refusal(f"`{parameter}` is required, as a string.")
    if parameter.endswith("path"):
        return read_path(value)
    return value if len(value) <= MAX_FILE_BYTES else Refusal(TOO_LARGE)
