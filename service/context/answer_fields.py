"""The fields of a context that are worked out from its snapshot alone."""

from collections.abc import Sequence

from policies.context.results import conditions_in_force
from policies.context.summary import SummaryEntry, summarise
from policies.records.calls import Call
from policies.records.record import Record, Turn
from policies.reuse import follow_ups
from service.context.loading import ConversationSnapshot
from service.reuse.decision import DialogueState
from storage.records.records import MOST_TURNS_READ


def last_turns(snapshot: ConversationSnapshot) -> list[Record[Turn]]:
    """Returns the last turns without a gap, and always the last question."""
    turns: list[Record[Turn]] = [each.record for each in snapshot.entries if isinstance(each.body, Turn)]
    last = [each for each in turns[-MOST_TURNS_READ:] if each.seq >= snapshot.start]
    question = next((each for each in reversed(turns) if each.body.role == "user"), None)
    return [question, *last] if question and not (last and question.seq >= last[0].seq) else last


def task_summary(
    snapshot: ConversationSnapshot, state: DialogueState, turns: Sequence[Record[Turn]]
) -> list[SummaryEntry]:
    in_force = set({each.call.tool: each.call for each in state.recent}.values())
    any_replaced = any(each.call not in in_force for each in state.dialogue.results)

    def is_abandoned(text: str) -> bool:
        named = {each.call for each in follow_ups.results_named_by(text, state.dialogue)} if any_replaced else set()
        return bool(named) and named.isdisjoint(in_force)

    later = (remark for each in snapshot.entries if each.record.seq >= snapshot.start for remark in each.remarks)
    actions = [each for each in snapshot.results if each.writes and not each.failed]
    first_seq = turns[0].seq if turns else 1
    return summarise([*snapshot.earlier_remarks, *later], actions, state.recent, first_seq, is_abandoned)


def query_conditions(snapshot: ConversationSnapshot, state: DialogueState) -> tuple[Call, str | None] | None:
    if (in_force := conditions_in_force(state.recent)) is None:
        return None
    call, since = in_force
    before = (each.body for each in reversed(snapshot.entries) if each.record.seq < since)
    return call, next((each.text for each in before if isinstance(each, Turn) and each.role == "user"), None)
