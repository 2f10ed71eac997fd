"""Decides what to store of messages that are posted under ids: each is new, known, grown or edited."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import pairwise
from uuid import UUID

from policies.exact_json import Json, JsonObject
from policies.records.attachments import attached_contents
from policies.records.formats.vercel import is_ui_message
from policies.records.messages import calls_in, parts_of
from policies.records.parts import ToolOutput, TurnPart
from policies.records.record import ToolResult, Turn
from policies.records.text import words_of
from policies.records.transcript import PostedMessage
from policies.scope import key_of


@dataclass(frozen=True)
class StoredPart:
    """One of the records that a message became."""

    id: UUID
    seq: int
    task_id: str | None
    body: Turn | ToolResult
    retracted_at: datetime | None


@dataclass
class MessageChanges:
    new: list[PostedMessage] = field(default_factory=list)
    """Whole messages, and the new parts of those that have grown."""
    outdated: list[StoredPart] = field(default_factory=list)
    """Records to retract one by one, such as a preliminary output."""
    abandoned: list[StoredPart] = field(default_factory=list)
    """Records to retract with all that followed them."""
    kept: list[str] = field(default_factory=list)
    """The ids of messages that stand before an edit, and so outlive it."""


def changes_of(
    posted: Sequence[PostedMessage], stored: Mapping[str, Sequence[StoredPart]], erased: Collection[str]
) -> MessageChanges:
    """Compares each message with the newest version under its id. `stored` lists each id's records in order.

    An erased message is never stored again, or a runtime that posts its whole history would bring it back.
    """
    changes = MessageChanges()
    on_this_branch: set[datetime | None] = set()  # when the records that may follow an edit were retracted
    for each in _last_of_each_id(posted):
        if each.message_id in erased:
            continue
        versions = stored.get(each.message_id or "", ())
        old = _newest_version(versions)
        if each.message_id is None or not old:
            changes.new.append(each)
        elif old[0].retracted_at in on_this_branch:
            changes.new.append(_stored_again(each, old))
        elif _is_known(each, old) or (_continues(each, old) and _grow(each, old, changes)):
            changes.kept.append(each.message_id)
        else:
            changes.new.append(_stored_again(each, old))
            if _continues(each, old) or _role(each.parts[0]) == "system" or old[0].retracted_at:
                changes.outdated += old
            else:
                changes.abandoned.append(old[0])
                on_this_branch |= {None, *(part.retracted_at for part in versions)}
    return changes


def answered_anew(
    posted: Sequence[PostedMessage], stored: Mapping[str, Sequence[StoredPart]], erased: Collection[str]
) -> StoredPart | None:
    """Returns the stored question that a UI message with a new id answers.

    `useChat` sends its whole history, and regenerates under a new id. So an answer that it no longer sends is given up.
    """
    for question, answer in pairwise(posted):
        old = _newest_version(stored.get(question.message_id or "", ()))
        is_new = answer.message_id and answer.message_id not in stored and answer.message_id not in erased
        if old and is_new and (_role(question.parts[0]), _role(answer.parts[0])) == ("user", "assistant"):
            return old[0] if is_ui_message(answer.message or {}) and not old[0].retracted_at else None
    return None


def is_ui_answer(turn: Turn | ToolResult) -> bool:
    return isinstance(turn, Turn) and turn.role == "assistant" and is_ui_message(turn.message or {})


def record_ids_of(posted: Iterable[PostedMessage]) -> dict[str, str]:
    """Maps each `message_id` that these messages' records may have to the message's own.

    Release 0.1 stored each result in an assistant's message, and the text after it, under an id of its own.
    """
    found = {}
    for each in posted:
        if each.message_id is None:
            continue
        found[each.message_id] = each.message_id
        calls = [part.call_id for part in each.parts[1:] if isinstance(part, ToolOutput)]
        for call_id, uses in Counter(calls if _role(each.parts[0]) == "assistant" else ()).items():
            stem = f"{each.message_id}#{key_of(call_id).hex[:12]}"
            found |= {f"{stem}{use or ''}{after}": each.message_id for use in range(uses) for after in ("", "+")}
    return found


def _last_of_each_id(posted: Sequence[PostedMessage]) -> Iterable[PostedMessage]:
    return {index if each.message_id is None else each.message_id: each for index, each in enumerate(posted)}.values()


def _newest_version(parts: Sequence[StoredPart]) -> Sequence[StoredPart]:
    """Returns the records of a message's newest version, which starts with the record that holds the message."""
    start = max((index for index, part in enumerate(parts) if part.body.message is not None), default=len(parts))
    return parts[start:]


def _is_known(posted: PostedMessage, old: Sequence[StoredPart]) -> bool:
    """Returns whether a message says what its stored version says.

    Ids, metadata and thinking may differ from one post to the next. Words, files, calls and outputs may not.
    """
    first = old[0].body.message or {}
    return first == posted.message or (
        _meanings(parts_of(first)) == _meanings(posted.parts) and _calls(first) == _calls(posted.message)
    )


def _continues(posted: PostedMessage, old: Sequence[StoredPart]) -> bool:
    """Returns whether one of the two is the other at an earlier moment of the same run."""
    before, now = list(map(_as_part, old)), posted.parts
    outputs = [part for part in before if isinstance(part, ToolOutput)]
    if _role(now[0]) != "assistant":
        return any(part.partial for part in outputs)
    if outputs and not _added(now, before) and _calls(posted.message) <= {*_calls(old[0].body.message), *_ran(old)}:
        return True
    finished = [part for part in outputs if not part.partial]
    standing = [_as_part(part) for part in old if part.retracted_at == old[0].retracted_at]
    return (
        _calls(old[0].body.message) <= _calls(posted.message)
        and not _added(finished, now)
        and _letters(now).startswith(_letters(standing))
    )


def _grow(posted: PostedMessage, old: Sequence[StoredPart], changes: MessageChanges) -> bool:
    """Notes the parts that are new. Returns False if the message's first record is itself out of date."""
    before = [_as_part(part) for part in old]
    if not (added := _added(posted.parts, before)):
        return any(isinstance(part, ToolOutput) for part in before)
    finished = {part.call_id for part in before if isinstance(part, ToolOutput) and not part.partial}
    if all(isinstance(part, ToolOutput) and part.partial and part.call_id in finished for part in added):
        return True  # a late copy of a preliminary output
    gone = {id(part) for part in _added(before, posted.parts)}
    if id(before[0]) in gone or any(part is posted.parts[0] for part in added):
        return False
    changes.outdated += [stored for stored, part in zip(old, before, strict=True) if id(part) in gone]
    changes.new.append(replace(posted, message=None, parts=added))
    return True


def _stored_again(posted: PostedMessage, old: Sequence[StoredPart]) -> PostedMessage:
    """Returns a message that is to be stored a second time.

    An output that was stored before keeps its age and its `share_key`, or posting it again would make it fresh.
    """
    results = [part.body for part in old if isinstance(part.body, ToolResult) and not part.body.partial]
    by_call = {result.tool_call_id or "": result for result in reversed(results)}
    parts = [
        replace(part, queried_at=by_call[part.call_id].queried_at)
        if isinstance(part, ToolOutput) and part.call_id in by_call
        else part
        for part in posted.parts
    ]
    share_key = posted.share_key or next((result.share_key for result in results if result.share_key), None)
    return replace(posted, parts=parts, share_key=share_key, trusted=posted.trusted and old[0].body.trusted)


def _added(parts: Sequence[TurnPart | ToolOutput], to: Sequence[TurnPart | ToolOutput]) -> list[TurnPart | ToolOutput]:
    """Returns the parts that say something which the others do not."""
    others, found = Counter(_meanings(to)), []
    for part in parts:
        if (meaning := _meaning(part)) and others[meaning] < 1:
            found.append(part)
        others[meaning] -= 1
    return found


def _meanings(parts: Iterable[TurnPart | ToolOutput]) -> list[object]:
    return list(filter(None, map(_meaning, parts)))


def _meaning(part: TurnPart | ToolOutput) -> object:
    """Returns a value that is equal for equal parts, and None for speech that says nothing."""
    if isinstance(part, ToolOutput):
        return part.call_id, part.partial, _comparable(part.result)
    said = words_of(part.content), *attached_contents(part.content)
    return (part.role, said) if any(said) else None


def _comparable(value: Json) -> object:
    """Numbers count by value, since a trip through JavaScript turns 19.90 into 19.9."""
    if isinstance(value, dict):
        return frozenset((key, _comparable(child)) for key, child in value.items())
    return tuple(map(_comparable, value)) if isinstance(value, list) else value


def _letters(parts: Iterable[TurnPart | ToolOutput]) -> str:
    return "".join(word for part in parts if isinstance(part, TurnPart) for word in words_of(part.content).split())


def _calls(message: JsonObject | None) -> set[object]:
    return {(each.id, each.call.tool, _comparable(each.call.arguments)) for each in calls_in(message or {})}


def _ran(old: Sequence[StoredPart]) -> set[object]:
    results = (part.body for part in old if isinstance(part.body, ToolResult))
    return {(each.tool_call_id or "", each.tool, _comparable(each.arguments)) for each in results}


def _role(part: TurnPart | ToolOutput) -> str:
    return part.role if isinstance(part, TurnPart) else "tool"


def _as_part(stored: StoredPart) -> TurnPart | ToolOutput:
    if isinstance(body := stored.body, Turn):
        return TurnPart(body.role, body.content)
    return ToolOutput(body.tool_call_id or "", body.tool, body.result, body.is_error, partial=body.partial)
