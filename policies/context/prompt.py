"""Makes the prompt: plans what the budget holds of the transcript, then adds the notes and writes it out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from itertools import pairwise
from uuid import UUID

from policies.context import notes
from policies.context.compaction import compact
from policies.context.costs import TokenCosts
from policies.context.formats import WRITERS, PromptFormat, has_bound_thinking
from policies.context.formats.breakpoints import with_breakpoints
from policies.context.formats.messages import InsertedText
from policies.context.markup import SYSTEM, block
from policies.context.notes import Note, Part
from policies.context.planned_steps import STUB, PlannedStep
from policies.context.steps import Exchange, Step
from policies.context.tokens import count, count_up_to
from policies.context.transcript import Placement, Transcript
from policies.exact_json import JsonObject
from policies.reuse.decision import ReuseCriteria
from policies.reuse.freshness import why_unusable

MIN_TOKENS = 200

_GAP = timedelta(hours=1)
"""A user's turn after a longer pause carries its date."""
_FEWEST_NOTES_TOKENS = 45
"""Enough for a block that gives the time."""
_NOTES_SHARE = 1 / 16
"""Of the budget, which the transcript leaves free. The notes may also take whatever else it does not use."""
_MOST_NOTES_RESERVED = 1000
_NOTES_BLOCK_TOKENS = 11


@dataclass(frozen=True)
class PromptPlan:
    """How much of each step the budget holds."""

    format: PromptFormat
    system: str
    slots: Sequence[PlannedStep]
    costs: TokenCosts
    first_in_reach: int

    def exchanges(self, *, whole: bool) -> list[Exchange]:
        """Returns the calls whose result the messages hold whole, or else those whose result they lack or cut."""
        return [
            exchange
            for slot in self.slots
            for place, exchange in enumerate(slot.step.exchanges)
            if exchange.result and not exchange.withheld
            if (slot.form == "messages" and place not in slot.allowances) == whole
        ]

    def bytes_to_cut(self) -> int:
        """Returns the size of the results that are too large for the budget, which assembling may go through."""
        return sum(each.entry.size for each in self.exchanges(whole=False) if each.entry.size > self.costs.budget)

    def record_ids(self) -> list[UUID]:
        """Returns the records that recall need not find: those held whole, and the results that may not be shown."""
        turns = [
            turn
            for slot in self.slots
            if (slot.form == "messages" and slot.text_allowance is None)
            or (slot.form == "line" and slot.lasting in ("task", "plan"))
            for turn in slot.step.turns
        ]
        withheld = [each.entry for slot in self.slots for each in slot.step.exchanges if each.withheld]
        return [entry.record.id for entry in (*turns, *withheld, *(each.entry for each in self.exchanges(whole=True)))]


@dataclass(frozen=True)
class Prompt:
    body: JsonObject
    fingerprint: str | None
    spent: dict[Part, int]
    """What its tokens went on."""
    placed: Sequence[Placement]
    noted: Sequence[Note]
    """The notes that it holds."""
    omitted: list[UUID]
    cut: list[UUID]


def plan_prompt(
    steps: Sequence[Step],
    system: str,
    criteria: ReuseCriteria,
    format: PromptFormat,
    max_tokens: int,
    *,
    first_whole: int,
    first_in_reach: int,
) -> PromptPlan:
    """Steps before the `seq` of `first_whole` can only be lines. Before `first_in_reach`, only what lasts is kept."""
    if max_tokens < MIN_TOKENS:
        raise ValueError(f"a prompt needs at least {MIN_TOKENS} tokens")
    most = max_tokens - count(system) - _FEWEST_NOTES_TOKENS
    costs = TokenCosts(
        max_tokens,
        most,
        most - min(int(max_tokens * _NOTES_SHARE), _MOST_NOTES_RESERVED),
        format,
        _dated(steps, criteria),
    )
    slots = compact(steps, max(first_whole, first_in_reach), first_in_reach, costs)
    return PromptPlan(format, system, slots, costs, first_in_reach)


def binds_thinking(plan: PromptPlan, criteria: ReuseCriteria) -> bool:
    """Tells whether the round has thinking that is valid only behind the prompt that produced it."""
    return _first_thinking(plan, criteria) is not None


def assemble(
    plan: PromptPlan,
    criteria: ReuseCriteria,
    further: Sequence[Note],
    prompts_sent: Sequence[tuple[int, str]],
    model: str | None = None,
) -> Prompt:
    """Adds the notes to a plan, and writes the prompt in its format.

    `further` are the notes, most needed first. `prompts_sent` has the fingerprints of the round's earlier prompts, each
    with the `seq` of the last record that each was built from.

    The notes come last. But where the model's thinking is bound to the prompt before it, they stay where they stood
    when it began to think, and what is outdated later is noted after the step at which that happened.
    """
    visible = {entry.record.seq for slot in plan.slots for entry in slot.step.entries}
    transcript = Transcript(plan.format, plan.costs, criteria.moment.zone, plan.first_in_reach, visible)
    bound = _first_thinking(plan, criteria)
    asides: list[tuple[int, datetime]] = []
    is_intact, last_seq = True, 0
    for slot in plan.slots:
        if bound is not None and slot.position >= bound and slot.form == "messages":
            transcript.end_lines()
            asides.append((len(transcript.messages), plan.slots[slot.position - 1].step.ended_at))
        may_keep = partial(_was_sent, prompts_sent, range(last_seq, slot.step.seq), is_intact)
        transcript.add(slot, is_current=criteria.question.is_being_answered(slot.step.seq), may_keep_thinking=may_keep)
        is_intact &= slot.form == "messages" and not slot.allowances and slot.text_allowance is None
        is_intact &= not any(each.withheld for each in slot.step.exchanges)
        last_seq = max(last_seq, *(entry.record.seq for entry in slot.step.entries))
    transcript.end_lines()

    spent = _spent(plan, transcript, criteria)
    places = [at for at, _ in asides] + [len(transcript.messages)]
    groups = _outdated(plan, criteria, [until for _, until in asides])
    groups[0] = [notes.time(_clock(criteria), criteria.moment.zone), *groups[0], *further]
    noted: list[Note] = []
    for at, group in reversed(list(zip(places, groups, strict=True))):
        kept = _fitted(group, plan, spent, 0 if group is groups[0] else _FEWEST_NOTES_TOKENS)
        if kept:
            transcript.messages.insert(at, InsertedText(block([note.text for note in kept]), is_last=not asides))
        noted += kept
    written = WRITERS[plan.format](plan.system, transcript.messages)
    last = (each.text for each in transcript.messages[-1:] if isinstance(each, InsertedText) and each.is_last)
    body = with_breakpoints(written.body, plan.format, model, next(last, None))
    omitted, cut = _left_out(transcript.placed, further, noted)
    return Prompt(body, written.fingerprint, dict(+spent), transcript.placed, noted, omitted, cut)


def _dated(steps: Sequence[Step], criteria: ReuseCriteria) -> set[int]:
    """Returns the `seq` of each user turn after a gap, and of the first if there is any gap."""
    zone = criteria.moment.zone

    def is_gap(before: datetime, after: datetime) -> bool:
        return after - before > _GAP or before.astimezone(zone).day != after.astimezone(zone).day

    asked = [step.first.record for step in steps if step.role == "user"]
    dated = {after.seq for before, after in pairwise(asked) if is_gap(before.occurred_at, after.occurred_at)}
    return dated | {asked[0].seq} if dated or (asked and is_gap(asked[-1].occurred_at, criteria.moment.now)) else set()


def _clock(criteria: ReuseCriteria) -> datetime:
    """Returns the time that the notes give.

    Within a round it is the time of the question, so that the notes do not change from step to step.
    """
    now, question = criteria.moment.now, criteria.question
    asked = question.turn.occurred_at if question.turn and not question.answered else now
    return (
        asked if now - asked < _GAP and asked.astimezone(criteria.moment.zone).date() == criteria.moment.today else now
    )


def _first_thinking(plan: PromptPlan, criteria: ReuseCriteria) -> int | None:
    current = (
        slot for slot in plan.slots if criteria.question.is_being_answered(slot.step.seq) and slot.form == "messages"
    )
    return next(
        (
            slot.position
            for slot in current
            if any(has_bound_thinking(plan.format, turn.content) for turn in slot.step.turns)
        ),
        None,
    )


def _was_sent(prompts_sent: Sequence[tuple[int, str]], seqs: range, is_intact: bool, fingerprint: str) -> bool:
    """Tells whether the model took a step from the prompt with this fingerprint.

    A step that was taken without asking for a prompt had the plain messages, which an intact transcript has too.
    """
    fingerprints = [sent for seq, sent in prompts_sent if seq in seqs]
    return fingerprint in fingerprints if fingerprints else is_intact


def _outdated(plan: PromptPlan, criteria: ReuseCriteria, times: Sequence[datetime]) -> list[list[Note]]:
    """Returns notes on the results that are shown though no longer live: those ended by each time, then the rest."""
    groups: list[list[Exchange]] = [[] for _ in range(len(times) + 1)]
    for slot in plan.slots:
        for place, exchange in enumerate(slot.step.exchanges if slot.form == "messages" else ()):
            candidate = exchange.candidate
            if candidate is None or exchange.withheld or slot.allowances.get(place) == STUB:
                continue
            if candidate.writes or candidate.failed or candidate.ttl_seconds == 0:
                continue
            if why_unusable(candidate, criteria.moment, criteria.max_age_seconds):
                ended = min(candidate.invalidated_at or criteria.moment.now, candidate.expires_at(criteria.moment))
                groups[sum(ended > time for time in times)].append(exchange)
    return [notes.outdated(group) for group in groups]


def _spent(plan: PromptPlan, transcript: Transcript, criteria: ReuseCriteria) -> Counter[Part]:
    instructions = count(SYSTEM)
    spent: Counter[Part] = Counter({"instructions": instructions, "memory": count(plan.system) - instructions})
    question = next((slot.step.first for slot in reversed(plan.slots) if slot.step.role == "user"), None)
    for each in transcript.placed:
        is_result = each.entry.body.kind == "tool_result"
        part: Part = "question" if each.entry is question else "tool_results" if is_result else "turns"
        spent["task_summary" if each.is_line else part] += each.tokens
    spent["tool_results"] += transcript.calls
    spent["framing"] = transcript.used - transcript.calls - sum(each.tokens for each in transcript.placed)
    return spent


def _fitted(wanted: Sequence[Note], plan: PromptPlan, spent: Counter[Part], reserve: int) -> list[Note]:
    """Returns the notes that fit in what is left of the budget, and adds them to what is `spent`."""
    framing = _NOTES_BLOCK_TOKENS + plan.costs.framing
    left, kept = plan.costs.budget - spent.total() - framing - reserve, []
    for note in wanted:
        for form in filter(None, (note, note.shorter)):
            if (tokens := count_up_to(form.text, left) + 1) <= left:
                kept.append(form)
                left -= tokens
                spent[form.part] += tokens
                break
    spent["framing"] += framing if kept else 0
    return kept


def _left_out(
    placed: Sequence[Placement], wanted: Sequence[Note], noted: Sequence[Note]
) -> tuple[list[UUID], list[UUID]]:
    """Returns the records that the budget left out, and those of which it left only a part."""
    shown = {note.record_id: "left_out" for note in wanted}
    shown |= {each.entry.record.id: each.shown for each in placed if each.why == "budget"}
    shown |= {note.record_id: "cut" if note.is_part else "whole" for note in noted}
    known = [(record_id, form) for record_id, form in shown.items() if record_id and record_id.int]
    return [each for each, form in known if form in ("left_out", "stub")], [
        each for each, form in known if form == "cut"
    ]
