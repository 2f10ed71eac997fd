"""Long-term memory in a prompt: a block in `system` that stays the same, and notes for what it lacks."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from uuid import UUID

from policies.context.markup import SYSTEM, one_line
from policies.context.notes import Note
from policies.context.tokens import count, count_up_to
from policies.exact_json import JsonObject, as_text
from policies.memory import Memory
from policies.memory.conflicts import Newer, newer_first
from policies.memory.profiles import Profile

_HEADING = "<memory>\nFrom earlier. The current instruction wins over memory, and a newer line over an older."
_END = "</memory>"
_SHARE = 1 / 3


@dataclass(frozen=True)
class MemoryBlock:
    system: str
    memories: Sequence[Memory]
    """Those that it was made of, also the ones that have ended since and are left out."""
    fields: JsonObject
    """The profile's fields that it holds."""


def block_of(
    memories: Sequence[Memory], newer: Newer, profile: Profile | None, max_tokens: int, zone: tzinfo
) -> MemoryBlock:
    """Returns the block for the memories that were in force when the task began, which come by precedence.

    It holds constraints and rules, then the profile, then the rest. Unless all fit, those of less than a fact's usual
    importance are left to come by meaning.
    """
    fields = profile.fields if profile else {}
    entries: list[tuple[Memory | str, str]] = []
    for group in _groups(memories, newer):
        entries += zip(group, _lines(group, newer, zone), strict=True)
    first = max((n for n, (each, _) in enumerate(entries, 1) if isinstance(each, Memory) and each.binds), default=0)
    entries[first:first] = [(name, _field_line(profile, name, zone)) for name in fields if profile]

    room = int((max_tokens - count(SYSTEM)) * _SHARE) - count(_HEADING + _END)
    kept = _fitting(entries, newer, room)
    if len(kept) < len(entries):
        needed = {each.id for each in newer_first([each for each in memories if each.always_matters], newer)}
        kept = [(each, line) for each, line in kept if isinstance(each, str) or each.id in needed]
    lines = [line for each, line in kept if isinstance(each, str) or each.standing]
    return MemoryBlock(
        "\n".join([SYSTEM, "", _HEADING, *lines, _END]) if lines else SYSTEM,
        [each for each, _ in kept if isinstance(each, Memory)],
        {each: fields[each] for each, _ in kept if isinstance(each, str)},
    )


def memory_notes(
    memories: Sequence[Memory], newer: Newer, shown: Collection[UUID], zone: tzinfo
) -> list[tuple[Note, list[Memory]]]:
    """Returns the notes for the memories that are not `shown` already, each with those that it holds.

    A note goes in whole or not at all, so an old value shares one with the newer.
    """
    groups = ([each for each in group if each.id not in shown] for group in _groups(memories, newer))
    return [(Note("memory", "\n".join(_lines(group, newer, zone))), group) for group in groups if group]


def profile_notes(block: MemoryBlock, profile: Profile | None, zone: tzinfo) -> list[Note]:
    """Returns notes on the fields that the block lacks, or holds as they no longer are."""
    fields = profile.fields if profile else {}
    texts = [
        *(f"The profile no longer has: {one_line(name)}" for name in block.fields if name not in fields),
        *(_field_line(profile, name, zone) for name in fields if profile and fields[name] != block.fields.get(name)),
    ]
    return [Note("memory", text) for text in texts]


def _fitting(entries: Sequence[tuple[Memory | str, str]], newer: Newer, room: int) -> list[tuple[Memory | str, str]]:
    kept, held = [], set[UUID]()
    for each, line in entries:
        stands_alone = isinstance(each, Memory) and any(later.id not in held for later in newer.get(each.id, ()))
        if not stands_alone and (used := count_up_to(line, room) + 1) <= room:
            kept.append((each, line))
            held |= {each.id} if isinstance(each, Memory) else set()
            room -= used
    return kept


def _groups(memories: Sequence[Memory], newer: Newer) -> list[list[Memory]]:
    """Puts each memory behind its newer ones, in the last group that has any of them."""
    groups: list[list[Memory]] = []
    place: dict[UUID, int] = {}
    for memory in memories:
        family = newer_first([memory], newer)
        at = max((place[each.id] for each in family if each.id in place), default=len(groups))
        if at == len(groups):
            groups.append([])
        groups[at] += [each for each in family if each.id not in place]
        place |= {each.id: at for each in family if each.id not in place}
    return groups


def _lines(group: Sequence[Memory], newer: Newer, zone: tzinfo) -> list[str]:
    """Dates do not order two statements of one day, so the marks do."""
    later = {each.id for memories in newer.values() for each in memories}
    return [
        _line(
            each.stated_at.astimezone(zone),
            ("user said" if each.origin == "capture" and not each.binds else each.kind)
            + (", older" if newer.get(each.id) else ", newer" if each.id in later else ""),
            f"{each.speaker}: {each.text}" if each.speaker else each.text,
        )
        for each in group
    ]


def _field_line(profile: Profile, name: str, zone: tzinfo) -> str:
    return _line(profile.updated_at.astimezone(zone), "profile", f"{name}: {as_text(profile.fields[name])}")


def _line(at: datetime, label: str, text: str) -> str:
    return f"- {at:%Y-%m-%d} [{label}] {one_line(text)}"
