"""Long-term memory for a context: as it stood when the task began, and what has changed or matters since."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from uuid import UUID

from policies.context.markup import SYSTEM
from policies.context.memory import MemoryBlock, block_of, memory_notes, profile_notes
from policies.context.notes import Note
from policies.memory import Memory
from policies.memory.conflicts import Newer
from policies.memory.memory import VITAL_IMPORTANCE
from policies.memory.profiles import Profile
from policies.memory.relevance import BEARS_ABOVE, MAY_BEAR_ABOVE
from policies.reuse.decision import ReuseCriteria
from policies.scope import Scope
from service.context.rounds import RoundMemo
from service.memory.finding import find
from service.runtime.stores import Stores
from storage.context import preloads
from storage.context.preloads import PreloadState
from storage.memory import profiles
from storage.memory.memories import reading, searching
from storage.memory.memories.reading import MemoryFilter

MOST_PRELOADED = 200
MOST_RELEVANT = 8
MOST_AT_THE_OPENING = 24
OPENING_RECORDS = 6
"""Notes are paid for at every step. While a prompt holds no more records than this, its budget is idle and they may
take more of it: the less relevant too, and what always matters but did not fit in `system`."""
LONGEST_TASK = timedelta(hours=24)
"""No prefix cache lasts longer, and a conversation that never ends should not be held to old memory for ever."""

_FOR_A_PROMPT = MemoryFilter(["active", "tentative"])


@dataclass(frozen=True)
class PreloadedMemory:
    """What is known before the prompt is planned."""

    block: MemoryBlock
    task_begins: datetime | None
    """Set if this request is its task's first."""
    in_force: Sequence[Memory] = ()
    """The weightiest that are in force now."""
    newer: Newer = field(default_factory=dict)
    profile: Profile | None = None
    newest: Sequence[UUID] = ()
    """Empty where there is no memory at all. It changes when one is added."""


@dataclass(frozen=True)
class MemoryNotes:
    notes: Sequence[Note]
    """Most needed first."""
    memories: Sequence[tuple[Note | None, Memory]]
    """Each with the note that holds it, or None if `system` does."""

    def given(self, noted: Collection[Note]) -> list[Memory]:
        """Returns the memories that a prompt with these notes holds."""
        return [memory for note, memory in self.memories if note is None or note in noted]


async def preload(
    stores: Stores, scope: Scope, times: PreloadState, criteria: ReuseCriteria, max_tokens: int
) -> PreloadedMemory:
    """Returns the `system` text. Only the end of one of its memories changes it during a task."""
    now, as_of, began = criteria.moment.now, criteria.moment.as_of, times.preloaded_at
    if began is None or (began > now if as_of else now - began > LONGEST_TASK):
        began = now
    task_begins = now if began != times.preloaded_at and not as_of else None
    if not (times.newest_memories or times.profiled_at):
        return PreloadedMemory(MemoryBlock(SYSTEM, [], {}), task_begins)

    async with stores.database.connection() as connection:
        read = await reading.for_task(connection, scope, as_of, began, MOST_PRELOADED) if times.newest_memories else []
        newer = await searching.newer_conflicts(connection, scope, as_of, _FOR_A_PROMPT, read)
        profile = first_profile = await profiles.read(connection, scope, as_of) if times.profiled_at else None
        if times.profiled_at and times.profiled_at > began:
            first_profile = await profiles.read(connection, scope, began)
    # Whether capture has read a conversation's first turns by its first request is a matter of chance.
    opened = began if scope.task_id else max(min(times.opened_at or began, began), began - LONGEST_TASK)

    def was_known(memory: Memory) -> bool:
        return memory.since <= (opened if memory.origin == "capture" else began)

    at_first = {id: list(filter(was_known, later)) for id, later in newer.items()}
    memories = list(filter(was_known, read))
    block = block_of(memories, at_first, first_profile, max_tokens, criteria.moment.zone)
    return PreloadedMemory(
        block, task_begins, [each for each in read if each.standing], newer, profile, times.newest_memories
    )


async def notes_for_question(
    stores: Stores,
    scope: Scope,
    preloaded: PreloadedMemory,
    criteria: ReuseCriteria,
    present: Collection[UUID],
    memo: RoundMemo,
) -> MemoryNotes:
    """Returns the notes: corrections of `system`, what bears on the question, then what is vital and not in `system`.

    What was drawn from the turns that are `present` in the prompt is left out.
    """
    block, as_of, zone, present = preloaded.block, criteria.moment.as_of, criteria.moment.zone, set(present)
    held = [each for each in block.memories if each.standing]
    shown = {each.id for each in held}

    def is_missing(memory: Memory) -> bool:
        is_verbatim = memory.origin in ("capture", "consolidation") and memory.kind != "lesson"
        return memory.id not in shown and not (is_verbatim and memory.evidence and memory.evidence[-1] in present)

    missing = [each for each in preloaded.in_force if is_missing(each)]
    is_opening, relevant = len(present) <= OPENING_RECORDS, []
    most, least = (MOST_AT_THE_OPENING, MAY_BEAR_ABOVE) if is_opening else (MOST_RELEVANT, BEARS_ABOVE)
    if preloaded.newest and (missing or await _has_more(stores, scope, preloaded, present)):
        found = await _found(stores, scope, preloaded, criteria, most + len(held), least, memo)
        relevant = list(filter(is_missing, found))[:most]
    wanted = [*relevant[:MOST_RELEVANT], *filter(_is_vital, missing)]
    if is_opening:
        wanted += relevant[MOST_RELEVANT : 2 * MOST_RELEVANT]
        weighty = [each for each in missing if each.always_matters and each not in wanted]
        wanted += [*weighty[:MOST_RELEVANT], *relevant[2 * MOST_RELEVANT :]]
    newer = dict(preloaded.newer)
    if unlinked := [each for each in relevant if each.id not in newer]:
        async with stores.database.connection() as connection:
            newer |= await searching.newer_conflicts(connection, scope, as_of, _FOR_A_PROMPT, unlinked)

    ended = {each.chain_id for each in block.memories if not each.standing}
    corrections = [
        *(each for each in missing if each.chain_id in ended),
        *(later for each in held for later in newer.get(each.id, ()) if is_missing(later)),
    ]
    noted = memory_notes([*corrections, *wanted], newer, shown, zone)
    notes = [note for note, _ in noted]
    first = sum(any(each in corrections for each in group) for _, group in noted)
    notes[first:first] = profile_notes(block, preloaded.profile, zone)
    return MemoryNotes(
        notes, [*((None, each) for each in held), *((note, each) for note, group in noted for each in group)]
    )


async def _found(
    stores: Stores,
    scope: Scope,
    preloaded: PreloadedMemory,
    criteria: ReuseCriteria,
    limit: int,
    least: float,
    memo: RoundMemo,
) -> list[Memory]:
    """Searches memory once for a round, and again when a memory has been added or one that it found has changed."""
    as_of, text, in_force = criteria.moment.as_of, criteria.question.text, [each.id for each in preloaded.in_force]
    inputs = text, as_of, limit, least, preloaded.newest, in_force, stores.embedder.model_key
    kept: list[Memory] | None = memo.get("memories", inputs)
    if kept is not None:
        async with stores.database.connection() as connection:
            now = await reading.by_id(connection, scope, as_of, [each.id for each in kept])
        if all(now.get(each.id) == each for each in kept):
            return kept
    found = await find(stores, scope, as_of, _FOR_A_PROMPT, text, limit, least)
    memo.put("memories", inputs, found)
    return found


def _is_vital(memory: Memory) -> bool:
    return memory.binds or (memory.origin == "capture" and memory.importance >= VITAL_IMPORTANCE)


async def _has_more(stores: Stores, scope: Scope, preloaded: PreloadedMemory, present: Collection[UUID]) -> bool:
    """Tells whether a search could find a memory that was not read. If not, the question need not be embedded."""
    if len(preloaded.in_force) >= MOST_PRELOADED // 2:
        return True
    async with stores.database.connection() as connection:
        return await reading.has_tentative(connection, scope, present)


async def note_task(stores: Stores, scope: Scope, preloaded: PreloadedMemory) -> None:
    """Stores when a task first asked for context.

    Call it after the request is logged, which is what creates a new conversation.
    """
    if preloaded.task_begins:
        async with stores.database.connection() as connection:
            await preloads.set_time(connection, scope, preloaded.task_begins)
