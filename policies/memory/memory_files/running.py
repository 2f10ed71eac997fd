"""What a command answers and changes. The replies are worded as Anthropic's SDK words them, as Claude expects."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from policies.memory.memory_files.commands import (
    MAX_FILE_BYTES,
    MAX_FILES,
    MAX_PATH_LENGTH,
    ROOT,
    TOO_LARGE,
    Command,
    Refusal,
    to_bytes,
)
from policies.memory.secrets import holds_secret

_LISTED_DEPTH = 2
_SNIPPET_MARGIN = 2
_MOST_LINES_NAMED = 50
_SECRET = "seems to hold a password, key or card number, so nothing was saved. Note where it is kept instead."


@dataclass(frozen=True)
class CommandResult:
    reply: str
    text: str | None = None
    """The new text of the command's file."""
    gone: Mapping[str, str | None] = field(default_factory=dict)
    """The files that leave their paths: each for a new path, or for none."""


def run(command: Command, sizes: Mapping[str, int], text: str | None) -> CommandResult | Refusal:
    """Works out a command's reply and its changes to the files.

    `sizes` has every file, and `text` is that of the command's. A directory exists while it holds a file.
    """
    path = command.path
    match command.name:
        case "create":
            return _create(command, sizes)
        case "delete" | "rename":
            return _remove(command, sizes)
        case "view" if text is not None:
            first, last = max(1, command.view_range[0]), command.view_range[1]
            lines = text.split("\n")[first - 1 : None if last == -1 else last]
            return CommandResult(f"Here's the content of {path} with line numbers:\n{_numbered(lines, first)}")
        case "str_replace" if text is not None:
            return _replace(command, text)
        case "insert" if text is not None:
            return _insert(command, text)
    if path != ROOT and not _within(path, sizes):
        return Refusal(f"The path {path} does not exist. Please provide a valid path.")
    return _listing(path, sizes) if command.name == "view" else Refusal(f"The path {path} is not a file.")


def _within(path: str, sizes: Mapping[str, int]) -> list[str]:
    """Returns the file at a path, or those below it."""
    return [each for each in sizes if f"{each}/".startswith(f"{path}/")]


def _listing(directory: str, sizes: Mapping[str, int]) -> CommandResult:
    """Lists a directory with sizes. A directory's size is that of the files in it."""
    totals: Counter[tuple[tuple[str, ...], bool]] = Counter()
    files = _within(directory, sizes)
    for path in files:
        steps = tuple(path[len(directory) + 1 :].split("/"))
        for depth, step in enumerate(steps[:_LISTED_DEPTH], 1):
            if step.startswith("."):
                break
            totals[steps[:depth], depth < len(steps)] += sizes[path]
    lines = [
        f"Here're the files and directories up to {_LISTED_DEPTH} levels deep in {directory}, excluding hidden items:",
        f"{_size(sum(sizes[path] for path in files))}\t{directory}",
    ]
    for (steps, is_directory), size in sorted(totals.items()):
        lines.append(f"{_size(size)}\t{directory}/{'/'.join(steps)}{'/' if is_directory else ''}")
    return CommandResult("\n".join(lines))


def _size(size: int) -> str:
    unit, name = (1024**2, "M") if size >= 1024**2 else (1024, "K") if size >= 1024 else (1, "B")
    return f"{size / unit:.{1 if size % unit else 0}f}{name}"


def _numbered(lines: Sequence[str], first: int) -> str:
    return "\n".join(f"{number:6}\t{line}" for number, line in enumerate(lines, first))


def _create(command: Command, sizes: Mapping[str, int]) -> CommandResult | Refusal:
    if refusal := _unusable(command.path, sizes):
        return refusal
    if len(sizes) >= MAX_FILES:
        return Refusal(f"There may be {MAX_FILES} memory files. Delete or merge some first.")
    return _written(f"File created successfully at: {command.path}", "", command.file_text)


def _unusable(path: str, sizes: Mapping[str, int]) -> Refusal | None:
    if holds_secret(path):
        return Refusal(f"The path {_SECRET}")
    if path == ROOT or _within(path, sizes):
        return Refusal(f"The path {path} already exists. Edit it, delete it first, or choose another path.")
    if file := next((each for each in sizes if path.startswith(f"{each}/")), None):
        return Refusal(f"The path {file} is a file, not a directory.")
    return None


def _replace(command: Command, text: str) -> CommandResult | Refusal:
    old, path = command.old_str, command.path
    if old not in text:
        return Refusal(f"No replacement was performed, old_str `{old}` did not appear verbatim in {path}.")
    lines = _lines_of(old, text)
    if text.count(old) > 1:
        return Refusal(
            f"No replacement was performed. Multiple occurrences of old_str `{old}` in lines: "
            f"{', '.join(map(str, lines))}. Please ensure it is unique"
        )
    edited = text.replace(old, command.new_str)
    first = max(1, lines[0] - _SNIPPET_MARGIN)
    snippet = _numbered(edited.split("\n")[first - 1 : lines[0] + _SNIPPET_MARGIN], first)
    reply = f"The memory file has been edited. Here is the snippet showing the change (with line numbers):\n{snippet}"
    return _written(reply, text, edited)


def _lines_of(part: str, text: str) -> list[int]:
    lines: list[int] = []
    start = text.find(part)
    while start >= 0 and len(lines) < _MOST_LINES_NAMED:
        lines.append(text.count("\n", 0, start) + 1)
        start = text.find(part, start + 1)
    return lines


def _insert(command: Command, text: str) -> CommandResult | Refusal:
    lines = text.removesuffix("\n").split("\n") if text else []
    if not 0 <= command.insert_line <= len(lines):
        return Refusal(
            f"Invalid `insert_line` parameter: {command.insert_line}. It should be within the range [0, {len(lines)}]."
        )
    lines.insert(command.insert_line, command.insert_text.rstrip("\n"))
    edited = "\n".join(lines).removesuffix("\n") + "\n"
    return _written(f"The file {command.path} has been edited.", text, edited)


def _written(reply: str, before: str, text: str) -> CommandResult | Refusal:
    """Checks a file's new text and returns the write.

    Each new line is checked whole, so a secret cannot be put together by two edits.
    """
    if len(to_bytes(text)) > MAX_FILE_BYTES:
        return Refusal(TOO_LARGE)
    lines = text.split("\n")
    known = set(before.split("\n"))
    if secret := next((line for line in dict.fromkeys(lines) if line not in known and holds_secret(line)), None):
        return Refusal(f"Line {lines.index(secret) + 1} {_SECRET}")
    return CommandResult(reply, text)


def _remove(command: Command, sizes: Mapping[str, int]) -> CommandResult | Refusal:
    old, new = command.path, command.new_path
    if old == ROOT:
        return Refusal(f"Cannot {command.name} the {ROOT} directory itself")
    if not (files := _within(old, sizes)):
        return Refusal(f"The path {old} does not exist")
    if command.name == "delete":
        return CommandResult(f"Successfully deleted {old}", gone=dict.fromkeys(files))
    if refusal := _unusable(new, sizes):
        return refusal
    if new.startswith(f"{old}/"):
        return Refusal(f"Cannot move {old} into itself")
    moves = {path: new + path[len(old) :] for path in files}
    if max(map(len, moves.values())) > MAX_PATH_LENGTH:
        return Refusal(f"A file in {new} would have a path of more than {MAX_PATH_LENGTH} characters.")
    return CommandResult(f"Successfully renamed {old} to {new}", gone=moves)
