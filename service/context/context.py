"""Builds what belongs in an agent's next prompt: load, decide, gather, assemble, and write once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from typing import Any
from uuid import UUID

from policies.context import notes
from policies.context.entries import Entry, unstored_question
from policies.context.formats import PromptFormat
from policies.context.notes import Note
from policies.context.prompt import Prompt, PromptPlan, assemble, binds_thinking, plan_prompt
from policies.context.result_notes import earlier_work, results_to_add
from policies.context.results import (
    RelevantResult,
    TaskStatus,
    conditions_to_state,
    relevant_results,
    task_status,
    why_withheld,
)
from policies.context.steps import Step, steps_of
from policies.context.summary import SummaryEntry
from policies.context.tokens import count_up_to
from policies.grounding.sources import CheckedClaim
from policies.memory import Memory
from policies.memory.profiles import Profile
from policies.records.calls import Call
from policies.records.record import Record, ToolResult, Turn
from policies.reuse import follow_ups, window
from policies.reuse.dialogue import FollowUp
from policies.reuse.tools import Tool
from policies.reuse.writes import writes
from policies.scope import Scope
from service.context import answer_fields, preloading
from service.context.claims import unverified_claims
from service.context.loading import ConversationSnapshot, load
from service.context.recall import Reach, RecalledRecord, recall
from service.context.rounds import RoundMemo
from service.reuse import decision
from service.reuse.decision import DialogueState, ExplainedDecision, ReuseRequest
from service.runtime.stores import Stores, read_bodies, within_size
from service.runtime.threads import off_the_loop
from storage.context import history
from storage.reuse.actions import outside_transcript
from storage.reuse.results import RECENT_RESULTS

RECENT_ROUNDS = 5
"""How many rounds `recent_context` holds, unless the request says."""

_MOST_RECORDS_LOGGED = 100


@dataclass(frozen=True)
class ContextOptions:
    """What a request asks of the context, beyond its question."""

    recent_rounds: int | None
    format: PromptFormat
    max_tokens: int
    recall: Reach
    model: str | None


@dataclass(frozen=True)
class Context:
    decided: ExplainedDecision
    status: TaskStatus
    turns: Sequence[Record[Turn]]
    unverified: Mapping[UUID, Sequence[CheckedClaim]]
    """By turn. Only the last answer is checked."""
    summary: Sequence[SummaryEntry]
    conditions: tuple[Call, str | None] | None
    """The last call that read data, and the question that began that run of calls."""
    results: Sequence[RelevantResult]
    bodies: Mapping[UUID, ToolResult]
    recalled: Sequence[RecalledRecord]
    memories: Sequence[Memory]
    """Those that the prompt holds."""
    profile: Profile | None
    prompt: Prompt
    omitted: Sequence[UUID]
    omitted_before: int | None


async def build_context(stores: Stores, scope: Scope, request: ReuseRequest, options: ContextOptions) -> Context:
    moment, rounds = request.moment, options.recent_rounds or RECENT_ROUNDS
    snapshot = await load(stores, scope, moment, request.share_key, options.max_tokens, rounds)

    loaded = {each.record.id: each.body for each in snapshot.entries if isinstance(each.body, ToolResult)}
    recent = answer_fields.last_turns(snapshot), snapshot.results[-RECENT_RESULTS:], snapshot.tools
    state = await decision.read_dialogue(stores, scope, request, recent, loaded)
    memo = RoundMemo(snapshot.entries, state.criteria.question)
    reading, named = _read_question(state, memo)
    decided = await decision.decide_in(stores, scope, request, state, reading)
    criteria, turns = state.criteria, window.last_rounds(state.turns, rounds)

    relevant, bodies, too_large = await _relevant_results(stores, scope, state, decided, named)
    preloaded = await preloading.preload(stores, scope, snapshot.preload_times, criteria, options.max_tokens)
    first_in_reach = turns[0].seq if options.recent_rounds and len(turns) < len(state.turns) else 0
    size = sum(each.size for each in snapshot.entries if each.is_uncounted)
    plan = await off_the_loop(size, _plan, snapshot, decided, preloaded.block.system, options, first_in_reach)
    present = plan.record_ids()
    memory = await preloading.notes_for_question(stores, scope, preloaded, criteria, present, memo)
    recalled = await recall(stores, scope, snapshot, decided, options.recall, present, options.max_tokens, memo)
    unverified = await unverified_claims(stores, scope, snapshot.entries, plan, recalled, preloaded, criteria)
    shown = [each.entry.record.id for slot in plan.slots if slot.form != "gone" for each in slot.step.exchanges]
    async with stores.database.connection() as connection:
        done = await outside_transcript(connection, scope, moment, request.share_key, criteria.question.text, shown)
        prompts_sent = await history.prompts_sent(connection, scope) if binds_thinking(plan, criteria) else []

    def assembled() -> Prompt:
        further = [
            *(notes.done_elsewhere(each, moment.zone) for each in done),
            *notes.conditions(conditions_to_state(decided.decision, criteria, snapshot.results)),
            *notes.unverified([each.claim for claims in unverified.values() for each in claims]),
            *results_to_add(plan, decided.decision, criteria, relevant, bodies),
            *memory.notes,
            *earlier_work(plan, criteria),
            *_recalled_notes(recalled, scope, plan, moment.zone),
        ]
        return assemble(plan, criteria, further, prompts_sent, options.model)

    prompt = await off_the_loop(size + plan.bytes_to_cut(), assembled)

    if moment.up_to_seq is None:  # a replay is not the agent asking
        replay = _for_replay(snapshot, request, options, scope, prompt)
        await decision.log(stores, scope, decided, "context", given=_given(prompt), more=replay)
        await preloading.note_task(stores, scope, preloaded)
    return Context(
        decided=decided,
        status=task_status(decided.decision, relevant),
        turns=turns,
        unverified=unverified,
        summary=answer_fields.task_summary(snapshot, state, turns),
        conditions=answer_fields.query_conditions(snapshot, state),
        results=relevant,
        bodies=bodies,
        recalled=recalled,
        memories=memory.given(prompt.noted),
        profile=preloaded.profile,
        prompt=prompt,
        omitted=list(dict.fromkeys([*snapshot.skipped, *prompt.omitted, *too_large])),
        omitted_before=snapshot.start or None,
    )


def _read_question(state: DialogueState, memo: RoundMemo) -> tuple[FollowUp, set[Call]]:
    """Returns what the question asks for, and the earlier calls that it names."""
    text = state.criteria.question.text
    found: tuple[FollowUp, set[Call]] | None = memo.get("reading", (text, state.dialogue))
    if found is None:
        found = decision.read_question(state), {each.call for each in follow_ups.results_named_by(text, state.dialogue)}
        memo.put("reading", (text, state.dialogue), found)
    return found


async def _relevant_results(
    stores: Stores, scope: Scope, state: DialogueState, decided: ExplainedDecision, named: set[Call]
) -> tuple[list[RelevantResult], Mapping[UUID, ToolResult], list[UUID]]:
    """Returns the results that bear on the question, the bodies read so far, and the ids of those too large to read."""
    criteria = state.criteria
    relevant = relevant_results(decided.decision, criteria, state.recent, state.turns, named)
    unread = within_size(each.candidate for each in relevant if each.shown and each.candidate.id not in decided.bodies)
    bodies = {**decided.bodies, **await read_bodies(stores, scope, unread, criteria.moment)}
    too_large = [each.candidate.id for each in relevant if each.shown and each.candidate.id not in bodies]
    return [each for each in relevant if each.candidate.id not in too_large], bodies, too_large


def _plan(
    snapshot: ConversationSnapshot,
    decided: ExplainedDecision,
    system: str,
    options: ContextOptions,
    first_in_reach: int,
) -> PromptPlan:
    criteria, entries = decided.criteria, list[Entry[Any]](snapshot.entries)
    if criteria.question.turn is None and criteria.question.text.strip():
        entries.append(unstored_question(criteria.question.text, _last_seq(snapshot) + 1, criteria.moment.now))

    def is_write(call: Call) -> bool:
        return writes(snapshot.tools.get(call.tool) or Tool(call.tool), call.arguments)

    steps: list[Step] = steps_of(entries, {each.id: each for each in snapshot.results}, is_write)
    wants_refresh = decided.decision.sure and follow_ups.refresh_wanted(criteria.question.text) == "again"
    refreshed = decided.decision.calls if wants_refresh else ()
    for exchange in (each for step in steps for each in step.exchanges):
        exchange.withheld = why_withheld(exchange.candidate, criteria, refreshed) if exchange.candidate else None
    return plan_prompt(
        steps,
        system,
        criteria,
        options.format,
        options.max_tokens,
        first_whole=snapshot.start,
        first_in_reach=first_in_reach,
    )


def _recalled_notes(recalled: Sequence[RecalledRecord], scope: Scope, plan: PromptPlan, zone: tzinfo) -> Iterator[Note]:
    """Yields a note for each recalled record that is worth its tokens.

    A long conversation has something like any question, and notes are never cached. So beyond the best hit, its own
    turns get only half the room that is kept for notes.
    """
    room = (plan.costs.most - plan.costs.limit) // 2
    for rank, each in enumerate(recalled):
        hit = each.hit
        note = notes.recalled(hit.record, each.whole, hit.text, hit.page, zone, superseded=each.superseded)
        is_own = hit.conversation_id == scope.conversation_id
        room -= count_up_to(note.text, plan.costs.budget) if is_own else 0
        if not is_own or room >= 0 or rank == 0:
            yield note


def _last_seq(snapshot: ConversationSnapshot) -> int:
    return snapshot.entries[-1].record.seq if snapshot.entries else 0


def _given(prompt: Prompt) -> list[UUID]:
    """Returns the last records whose text the prompt holds, whole or cut."""
    shown = [each.entry.record.id for each in prompt.placed if each.shown in ("whole", "cut")]
    noted = [note.record_id for note in prompt.noted if note.record_id]
    return [each for each in (*shown[-_MOST_RECORDS_LOGGED:], *noted) if each.int]


def _for_replay(
    snapshot: ConversationSnapshot, request: ReuseRequest, options: ContextOptions, scope: Scope, prompt: Prompt
) -> dict[str, Any]:
    """Returns what the log keeps so that this prompt can be built again."""
    logged = {
        **{name: value for name, value in vars(options).items() if name != "model"},
        "seq": _last_seq(snapshot),
        "task_id": scope.task_id,
        "share_key": request.share_key,
        "timezone": getattr(request.moment.zone, "key", None),
        "force_refresh": request.force_refresh,
        "max_age_seconds": request.max_age_seconds,
        "question_given": request.question is not None,
    }
    last_seq = max((each.entry.record.seq for each in prompt.placed), default=0)
    return {"request": logged, **({"fingerprint": [last_seq, prompt.fingerprint]} if prompt.fingerprint else {})}
