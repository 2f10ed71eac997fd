"""Orders memories that may contradict each other, so that an old value is never given without the new."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias
from uuid import UUID

from policies.memory.memory import Memory

Newer: TypeAlias = Mapping[UUID, Sequence[Memory]]
"""By a memory's id, those said later that may have changed it, newest first."""


def newer_first(memories: Sequence[Memory], newer: Newer) -> list[Memory]:
    """Returns the memories with each one's newer ones just before it, so any first part of the list is safe."""
    ordered: dict[UUID, Memory] = {}

    def add(memory: Memory) -> None:
        if memory.id not in ordered:
            for each in newer.get(memory.id, ()):
                add(each)
            ordered[memory.id] = memory

    for memory in memories:
        add(memory)
    return list(ordered.values())
