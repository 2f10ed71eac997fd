"""Long-term memory in a prompt: a block in `system` that stays the same, and notes for what it lacks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from policies.context.markup import SYSTEM, plain, section
from policies.context.notes import Note
from policies.context.tokens import count, count_up_to
from policies.exact_json import JsonObject, as_text
from policies.memory import Memory
from policies.memory.profiles import Profile

_HEADING = "<memory>\nFrom earlier tasks. The current instruction wins over memory, and so does a <memory_update>."
_END = "</memory>"
_BINDING = ("constraint", "rule")


@dataclass(frozen=True)
class Preloaded:
    system: str
    memories: Sequence[Memory]
    fields: JsonObject
    """The profile's fields that it holds."""


def preload(memories: Sequence[Memory], profile: Profile | None, max_tokens: int) -> Preloaded:
    """Constraints and rules, then the profile, then the rest, in up to a third of the budget."""
    fields = profile.fields if profile else {}
    lines: list[tuple[Memory | str, str]] = [
        *((memory, _memory_line(memory)) for memory in memories if memory.kind in _BINDING),
        *((name, _field_line(profile, name)) for name in fields if profile),
        *((memory, _memory_line(memory)) for memory in memories if memory.kind not in _BINDING),
    ]
    room, kept = (max_tokens - count(SYSTEM)) // 3 - count(_HEADING + _END), []
    for subject, line in lines:
        if (used := count_up_to(line, room) + 1) <= room:
            kept.append((subject, line))
            room -= used
    system = "\n".join([SYSTEM, "", _HEADING, *(line for _, line in kept), _END]) if kept else SYSTEM
    held = [subject for subject, _ in kept]
    return Preloaded(
        system,
        [each for each in held if isinstance(each, Memory)],
        {name: fields[name] for name in held if isinstance(name, str)},
    )


def beyond(preloaded: Preloaded, in_force: Sequence[Memory], relevant: Sequence[Memory]) -> list[Memory]:
    """What the block lacks and the model needs: what bears on the question, then constraints and rules."""
    held = {memory.id for memory in preloaded.memories}
    wanted = {memory.id: memory for memory in [*relevant, *(each for each in in_force if each.kind in _BINDING)]}
    return [memory for memory in wanted.values() if memory.id not in held]


def updates(
    preloaded: Preloaded, ended: Mapping[UUID, Memory | None], further: Sequence[Memory], profile: Profile | None
) -> list[Note]:
    """Corrections of the block come first."""
    fields = profile.fields if profile else {}
    successors = {memory.id: memory for memory in ended.values() if memory}
    texts = [
        *(f"No longer holds: {memory.text}" for memory in preloaded.memories if memory.id in ended),
        *(f"The profile no longer has: {name}" for name in preloaded.fields if name not in fields),
        *map(_memory_line, (successors | {memory.id: memory for memory in further}).values()),
        *(_field_line(profile, name) for name in fields if profile and fields[name] != preloaded.fields.get(name)),
    ]
    return [Note("memory", section("memory_update", text)) for text in texts]


def _memory_line(memory: Memory) -> str:
    return _line(memory.stated_at, memory.kind, memory.text)


def _field_line(profile: Profile, name: str) -> str:
    return _line(profile.updated_at, "profile", f"{name}: {as_text(profile.fields[name])}")


def _line(at: datetime, kind: str, text: str) -> str:
    """One line, so that stored text cannot pose as another entry."""
    return f"- {at:%Y-%m-%d} [{kind}] {plain(' '.join(text.splitlines()))}"
