"""What a draft that has passed the gate does to the memories that are there."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from policies.memory.memory import Memory, MemoryDraft, same_speaker
from policies.memory.relevance import FOR_TOPIC, share_held
from policies.memory.statement import Contradiction, Statement, contradiction, read, subject_key, wording_key

Operation: TypeAlias = Literal["ADD", "UPDATE", "DELETE", "NOOP"]
Ground: TypeAlias = Literal[
    "new",
    "may_conflict",
    "same_subject",
    "value_changed",
    "corrected",
    "edited",
    "withdrawn",
    "already_known",
    "outdated",
    "changes_nothing",
]

MOST_LINKED = 5
# Closeness runs from 0, for unrelated texts, to 1. These were set on the changes in bench/data/changes.yaml.
_CLOSE_IN_A_TOPIC = 0.1
_CLOSE_ACROSS_TOPICS = 0.3
_NEARLY_THE_BEST = 0.1  # without it, three times as many unrelated memories are marked as older
_MOST_SET_BESIDE = 3


@dataclass(frozen=True)
class Neighbour:
    """A memory, and how near in meaning it is to some text."""

    memory: Memory
    closeness: float | None
    """None where either has no vector."""
    topic: str | None
    tells_of_change: bool


@dataclass(frozen=True)
class MemoryChange:
    operation: Operation
    reason: Ground
    target: Memory | None = None
    """The memory that is replaced, retired or already there."""
    proposed: bool = False
    """The new version waits for an admin, and until then the active one stays in force."""
    ends: tuple[Memory, ...] = ()
    conflicts: tuple[Memory, ...] = ()
    related: tuple[Memory, ...] = ()


def reconcile(draft: MemoryDraft, known: Sequence[Memory], neighbours: Sequence[Neighbour] = ()) -> MemoryChange:
    """Returns what a draft does. `known` are the owner's memories that share its words, with their chains.

    Only wording or a subject replaces a memory, and only one of the same speaker. Meaning sets the two side by side.
    """
    change = _by_wording(draft, [each for each in known if same_speaker(each.speaker, draft.speaker)])
    if change.operation in ("NOOP", "DELETE"):
        return change
    # A memory with no speaker may be anyone's, so it is neither replaced nor left to stand alone.
    new = read(draft.text)
    unnamed = [each for each in known if each.standing and (each.speaker is None) != (draft.speaker is None)]
    beside = [
        *(each for each in unnamed if contradiction(new, read(each.text), each.subject)),
        *_changed(draft, neighbours),
    ]
    chain_id = change.target.chain_id if change.target else None
    conflicts = tuple(dict.fromkeys(each for each in (*change.conflicts, *beside) if each.chain_id != chain_id))
    return replace(
        change,
        reason="may_conflict" if conflicts and change.reason == "new" else change.reason,
        conflicts=conflicts,
        related=tuple(each for each in change.related if each not in conflicts),
    )


def _changed(draft: MemoryDraft, neighbours: Sequence[Neighbour]) -> list[Memory]:
    """Returns the nearest memories on the draft's topic, where the later of the two tells of a change."""
    if draft.appraisal is None or draft.kind not in ("fact", "constraint"):
        return []
    topic, found = draft.appraisal.scores.topic, dict[Memory, float]()
    for each in neighbours:
        old = each.memory
        is_later = draft.stated_at is None or draft.stated_at >= old.stated_at
        speakers_agree = None in (old.speaker, draft.speaker) or same_speaker(old.speaker, draft.speaker)
        least = _CLOSE_IN_A_TOPIC if each.topic == topic != "none" else _CLOSE_ACROSS_TOPICS
        close = each.topic == topic != "none" if each.closeness is None else each.closeness >= least
        changes = draft.appraisal.tells_of_change if is_later else each.tells_of_change
        if changes and close and speakers_agree and old.kind in ("fact", "constraint"):
            found[old] = (each.closeness or 0) + FOR_TOPIC * (each.topic == topic)
    least = max(found.values(), default=0) - _NEARLY_THE_BEST
    return [old for old, score in found.items() if score >= least][:_MOST_SET_BESIDE]


def _by_wording(draft: MemoryDraft, known: Sequence[Memory]) -> MemoryChange:
    wording = wording_key(draft.text)
    twins = [each for each in known if wording_key(each.text) == wording]
    if past := _already_dealt_with(draft, twins, known):
        return past
    standing = [each for each in known if each.standing]
    twin = min((each for each in twins if each.standing), key=_active_first, default=None)
    others = [each for each in standing if not twin or each.chain_id != twin.chain_id]
    new = read(draft.text)
    contradictions = {each: found for each in others if (found := contradiction(new, read(each.text), each.subject))}
    if new.forgets and (captured := _forgotten(draft, new, others, contradictions)):
        return MemoryChange("DELETE", "withdrawn", captured[0], ends=captured)
    target, reason = _target(draft, new, others, {} if twin and twin.subject else contradictions)
    if target is None and twin:
        if not _promotes(draft, twin, twins):
            return MemoryChange("NOOP", "already_known", twin)  # saying it again confirms nothing
        target, reason, twin = twin, "edited", None
    if target and draft.stated_at and draft.stated_at < target.stated_at:
        return MemoryChange("NOOP", "outdated", target)
    if target is None and (draft.in_passing or new.forgets):
        return MemoryChange("NOOP", "changes_nothing")
    return _written(draft, target, reason, twin, standing, contradictions)


def _written(
    draft: MemoryDraft,
    target: Memory | None,
    reason: Ground,
    twin: Memory | None,
    standing: Sequence[Memory],
    contradictions: dict[Memory, Contradiction],
) -> MemoryChange:
    """Returns the change for a draft that adds a memory, or replaces or withdraws its `target`."""
    others = [each for each in standing if not twin or each.chain_id != twin.chain_id]
    if target and draft.waits and (waiting := [each for each in standing if _waits_in(each, target)]):
        return MemoryChange(
            "ADD", "may_conflict", proposed=True, conflicts=tuple(waiting)
        )  # an outsider displaces nothing
    conflicts = tuple(each for each in contradictions if not target or each.chain_id != target.chain_id)[:MOST_LINKED]
    change = MemoryChange("ADD", "may_conflict" if conflicts else "new", proposed=_needs_confirming(draft, []))
    if target:
        change = next_version(draft, target, standing, reason)
        # "I no longer drink coffee" is worth keeping in the place of what it withdraws.
        if reason == "withdrawn" and not change.proposed and (read(draft.text).forgets or draft.origin != "capture"):
            return replace(change, operation="DELETE")
        if twin and not (twin.subject or twin.kind == "rule" or change.proposed):
            change = replace(change, ends=(*change.ends, twin))
    apart = [each for each in others if each not in conflicts and not (target and each.chain_id == target.chain_id)]
    return replace(change, conflicts=conflicts, related=_related(draft, apart))


def next_version(draft: MemoryDraft, target: Memory, standing: Sequence[Memory], reason: Ground) -> MemoryChange:
    """Returns the change that makes a draft the next version of `target`.

    A proposal ends only an earlier proposal. An edit keeps the origin of the words, but is the caller's doing.
    """
    versions = [each for each in standing if each.chain_id == target.chain_id]
    by_model = draft.origin in ("model", "reflection") and reason != "edited"
    proposed = by_model or _needs_confirming(draft, versions)
    ends = tuple(each for each in versions if each.status == "proposed" or not proposed)
    return MemoryChange("UPDATE", reason, target, proposed, ends)


def withdraws(proposal: Memory, active: Memory) -> bool:
    """Tells whether a proposal only asks for the version in force to end, and states nothing to take its place."""
    new = read(proposal.text)
    return new.withdraws and contradiction(new, read(active.text), active.subject) == "denies"


def _forgotten(
    draft: MemoryDraft, new: Statement, others: Sequence[Memory], contradictions: dict[Memory, Contradiction]
) -> tuple[Memory, ...]:
    """Returns what "forget that…" ends among captured memories, which hold other words beside the fact."""
    said_before = [each for each in others if not draft.stated_at or each.stated_at <= draft.stated_at]
    denied = [each for each in said_before if each in contradictions]
    named = [each for each in denied if each.origin == "capture" or contradictions[each] == "denies"]
    ends = any(each.origin == "capture" for each in named) and not _needs_confirming(draft, named)
    return tuple(named) if ends else ()


def _promotes(draft: MemoryDraft, twin: Memory, twins: Sequence[Memory]) -> bool:
    """Tells whether a caller makes the same words binding.

    The reverse takes an edit, so no repetition weakens a memory.
    """
    if twin.status == "tentative":
        return draft.trusted and not (draft.tentative or draft.in_passing)
    held = {each.kind for each in twins if each.standing}
    stronger = draft.kind in ("constraint", "rule") and held.isdisjoint({draft.kind, "rule"})
    return stronger and twin.status == "active" and draft.origin in ("caller", "records")


def _waits_in(memory: Memory, target: Memory) -> bool:
    return memory.status == "proposed" and memory.chain_id == target.chain_id


def _needs_confirming(draft: MemoryDraft, replaced: Sequence[Memory]) -> bool:
    """Tells whether a change waits for an admin. Replacing or withdrawing a rule does, as making one does."""
    return draft.kind == "rule" or draft.waits or any(each.kind == "rule" for each in replaced)


def _already_dealt_with(draft: MemoryDraft, twins: Sequence[Memory], known: Sequence[Memory]) -> MemoryChange | None:
    """Returns a NOOP for an old turn that would bring back what has been superseded or retired since."""
    if draft.stated_at is None or any(each.standing for each in twins):
        return None
    chains = {each.chain_id for each in twins}
    newer = [each for each in known if each.standing and each.chain_id in chains and each.stated_at > draft.stated_at]
    said_before_its_end = any(
        draft.stated_at < (each.until or each.stated_at) and each.status == "retired" for each in twins
    )
    read_before = any(set(draft.evidence) <= set(each.evidence) or draft.stated_at < each.stated_at for each in twins)
    if newer or read_before or said_before_its_end:
        return MemoryChange("NOOP", "outdated", min(newer, key=_active_first, default=None))
    return None


def _target(
    draft: MemoryDraft, new: Statement, others: Sequence[Memory], contradictions: dict[Memory, Contradiction]
) -> tuple[Memory | None, Ground]:
    """Returns the one memory that the draft surely replaces or withdraws. Two candidates are as good as none."""
    if draft.subject:
        key = subject_key(draft.subject)
        if named := [each for each in others if each.subject and subject_key(each.subject) == key]:
            target = min(named, key=_active_first)
            return target, "withdrawn" if new.withdraws and contradictions.get(target) == "denies" else "same_subject"
    says_so = new.updates or new.withdraws or bool(new.former)
    sure = [
        each
        for each, found in contradictions.items()
        if found in ("changes", "denies") and (not draft.subject if each.subject and not draft.tentative else says_so)
    ]
    if len({each.chain_id for each in sure}) != 1:
        return None, "new"
    target = min(sure, key=_active_first)
    if contradictions[target] == "denies" and (new.negative or new.forgets):
        return target, "withdrawn"
    return target, "corrected" if says_so else "value_changed"


def _related(draft: MemoryDraft, others: Sequence[Memory]) -> tuple[Memory, ...]:
    shares = [(share_held(draft.text, each.text), each) for each in others if each.id not in draft.rests_on]
    return tuple(each for share, each in sorted(shares, key=lambda pair: -pair[0])[:MOST_LINKED] if share >= 1 / 3)


def _active_first(memory: Memory) -> bool:
    return memory.status != "active"
