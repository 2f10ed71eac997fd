"""Draws a lesson from a call that failed and a variant of it that then worked.

A lesson quotes the agent's own two calls and the error's name. No other word of a result enters it, because whoever
wrote the result could otherwise give orders to later tasks.
"""

import errno
import re
from collections.abc import Iterator, Sequence

from policies.exact_json import Json, as_text, leaves
from policies.memory.memory import MemoryDraft, one_line
from policies.records.parts import looks_failed
from policies.records.record import Body, Record, ToolResult, Turn
from policies.reuse.tools import Tool
from policies.reuse.window import value_of
from policies.reuse.writes import writes

MOST_RECORDS_BETWEEN = 20
"""A success that comes later than this has probably another cause."""

_LONGEST_CALL = 200  # two of them fit in a memory
_SHARE_IN_COMMON = 0.6  # of the words of the shorter call; chosen by hand, so that one word of three may change
_MOST_WORDS_COPIED = 3  # enough for an option that an error message suggests
_CHARACTERS_READ = 2000  # at each end of a result

_EXIT_FIELDS = ("exit_code", "exitCode", "returncode", "return_code")
_CRASH = re.compile(
    r"\A(?:Traceback \(most recent|fatal: |npm (?:ERR!|error)|.{0,60}: (?:command not found|Permission denied))"
    r"|(?:exited with|^exit) (?:code|status):? [1-9]\d*\s*\Z",
    re.IGNORECASE | re.MULTILINE,
)
# The most telling first. Each is a fixed phrase or one short identifier, so none has room for a sentence.
_ERROR_NAMES = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"\b((?:[A-Z]{1,5}[a-z]{0,14}){1,3}(?:Error|Exception))\b",
        rf"\b({'|'.join(sorted(errno.errorcode.values()))}|ERESOLVE|(?:TS|E|CS)\d{{4}})\b",
        r"(?i)\b(command not found|permission denied|no such file or directory|syntax error|timed out|not found)\b",
        r'"(?:code|type|error)": ?"((?i:[a-z]{1,14}(?:_[a-z]{1,14}){1,2}))"',
        r"(?i)\b((?:HTTP|status|status code) [45]\d\d)\b",
    )
]
# The arguments were not at fault: the service was busy, or the code under test was wrong.
_NOT_THE_CALL = re.compile(r"(?i)rate.?limit|too many requests|\b(?:429|50[234])\b|AssertionError")
_MISSING = re.compile(r"(?i)(?<!command )(?<!module)not.?found|no such|ENOENT|\b404\b|找不到|不存在|查無")
# Commands carry credentials in more shapes than the gate knows from prose.
_CREDENTIAL = re.compile(
    r"(?i)passw|pwd=|secret|token\b|[_-]key\b|apikey|authorization|cookie|(?:-u|--user) \S+:| -p\S"
)
_WORD = re.compile(r"[a-z]+|\d+|[^\W\da-z_]")


def lessons_in(records: Sequence[Record[Body]]) -> Iterator[tuple[int, MemoryDraft]]:
    """Yields each lesson of consecutive records, with the `seq` of the call that worked."""
    failures: list[Record[ToolResult]] = []
    called_at: dict[str | None, int] = {}
    for record in records:
        body = record.body
        if isinstance(body, Turn):
            called_at |= {call.id: record.seq for call in body.calls if call.id}
        if not isinstance(body, ToolResult) or not body.tool or body.arguments is None or body.denied or body.partial:
            continue
        result = Record(record.id, record.seq, record.occurred_at, record.task_id, record.sha256, body)
        failures = [each for each in failures if record.seq - each.seq <= MOST_RECORDS_BETWEEN]
        if _has_failed(body):
            failures.append(result)
            continue
        # A call that was made beside the failed one is no answer to its error.
        seen = [each for each in failures if each.seq < called_at.get(body.tool_call_id, record.seq)]
        mended = [each for each in seen if _is_variant(each.body, body)]
        unchanged = any(each.body.arguments == body.arguments for each in mended)
        if mended and not unchanged and (draft := _lesson(mended[0], result)):
            yield record.seq, draft
        failures = [each for each in failures if each not in mended and not _may_have_mended(body, each.body)]


def _has_failed(result: ToolResult) -> bool:
    value = value_of(result)
    if isinstance(value, dict) and any(value.get(name) for name in _EXIT_FIELDS):
        return True
    return result.is_error or looks_failed(result.result) or bool(_CRASH.search(_text_of(result)))


def _may_have_mended(success: ToolResult, failure: ToolResult) -> bool:
    """Tells whether another tool changed something, such as a file, that may have cured the failure."""
    return success.tool != failure.tool and writes(Tool(success.tool or ""), success.arguments)


def _is_variant(failure: ToolResult, success: ToolResult) -> bool:
    before, after = _words_in(failure.arguments), _words_in(success.arguments)
    if failure.tool != success.tool:
        return False
    if _MISSING.search(_text_of(failure)):  # another order or another file is no remedy
        return before <= after
    return len(before & after) >= _SHARE_IN_COMMON * min(len(before), len(after))


def _lesson(failure: Record[ToolResult], success: Record[ToolResult]) -> MemoryDraft | None:
    error = _text_of(failure.body)
    before, after = _quoted(failure.body.arguments, success.body.arguments)
    if _NOT_THE_CALL.search(error) or max(len(before), len(after)) > _LONGEST_CALL:
        return None
    if _CREDENTIAL.search(f"{before} {after}"):
        return None
    name = next((found[-1] for pattern in _ERROR_NAMES if (found := pattern.findall(error))), "an error")
    added = _words_in(success.body.arguments) - _words_in(failure.body.arguments)
    return MemoryDraft(
        "lesson",
        one_line(f"{failure.body.tool} `{before}` failed with {name}; `{after}` worked instead."),
        "consolidation",
        evidence=(failure.id, success.id),
        # An agent that copied much of its new call from the result may have been obeying it.
        trusted=len(added & _words_in(error)) <= _MOST_WORDS_COPIED,
        stated_at=success.occurred_at,
    )


def _quoted(before: Json, after: Json) -> tuple[str, str]:
    """Returns both calls' arguments as text: a lone one without its name, and of long ones only those that differ."""
    if isinstance(before, dict) and isinstance(after, dict):
        if len(before) == 1 and before.keys() == after.keys():
            [before], [after] = before.values(), after.values()
        elif max(len(as_text(before)), len(as_text(after))) > _LONGEST_CALL:
            same = {name for name in before.keys() & after.keys() if before[name] == after[name]}
            before, after = ({name: each[name] for name in each if name not in same} for each in (before, after))
    return as_text(before), as_text(after)


def _text_of(result: ToolResult) -> str:
    text = as_text(value_of(result))
    return text if len(text) <= 2 * _CHARACTERS_READ else f"{text[:_CHARACTERS_READ]}\n{text[-_CHARACTERS_READ:]}"


def _words_in(value: Json) -> set[str]:
    return {word for _, leaf in leaves(value) for word in _WORD.findall(as_text(leaf)[: 2 * _CHARACTERS_READ].lower())}
