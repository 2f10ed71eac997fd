"""Long-term memory for a context: as it stood when the task began, and what has changed or matters since."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from policies.context.memory import beyond, preload, updates
from policies.context.notes import Note
from policies.memory import Memory
from policies.memory.profiles import Profile
from policies.reuse.decision import Demand
from policies.scope import Scope
from service.runtime.stores import Stores
from storage.context import preloads
from storage.context.preloads import Times
from storage.memory import memories, profiles

MOST_PRELOADED = 200
MOST_RELEVANT = 8
LONGEST_TASK = timedelta(hours=24)
"""No prefix cache lasts longer, and a conversation that never ends should not be held to old memory for ever."""


@dataclass(frozen=True)
class Remembered:
    system: str
    notes: Sequence[Note]
    memories: Sequence[Memory]
    """Those in `system` or the notes that are in force."""
    profile: Profile | None
    task_begins: datetime | None
    """Set if this request is its task's first."""


async def remember(stores: Stores, scope: Scope, times: Times, demand: Demand, max_tokens: int) -> Remembered:
    now, as_of, began = demand.moment.now, demand.moment.as_of, times.preloaded_at
    if began is None or (began > now if as_of else now - began > LONGEST_TASK):
        began = now
    task_begins = now if began != times.preloaded_at and not as_of else None
    if times.changed_at is None:
        return Remembered(preload([], None, max_tokens).system, [], [], None, task_begins)

    async with stores.database.connection() as connection:
        in_force = await memories.in_force(connection, scope, began, MOST_PRELOADED)
        profile = await profiles.read(connection, scope, began)
        block, ended = preload(in_force, profile, max_tokens), {}
        if changed := times.changed_at > began:
            ended = await memories.ended_since(connection, scope, began, [each.id for each in block.memories], as_of)
            in_force = await memories.in_force(connection, scope, as_of, MOST_PRELOADED)
            profile = await profiles.read(connection, scope, as_of)
        relevant = []
        if changed or len(block.memories) < len(in_force) or len(in_force) == MOST_PRELOADED:
            relevant = await memories.matching(connection, scope, as_of, demand.question.text, MOST_RELEVANT)
    further = beyond(block, in_force, relevant)
    kept = [ended.get(each.id, each) for each in block.memories]
    given = {each.id: each for each in [*kept, *further] if each}
    return Remembered(block.system, updates(block, ended, further, profile), list(given.values()), profile, task_begins)


async def note_task(stores: Stores, scope: Scope, remembered: Remembered) -> None:
    """After the request is logged, which is what creates a new conversation."""
    if remembered.task_begins:
        async with stores.database.connection() as connection:
            await preloads.set_time(connection, scope, remembered.task_begins)
