"""Picks the question, the recent turns and the recent results that a decision is made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from policies.exact_json import Json, unwrap
from policies.records.attachments import split_attachments
from policies.records.record import Record, ToolResult, Turn
from policies.records.text import text_of
from policies.reuse.dialogue import Dialogue, DialogueResult, DialogueTurn
from policies.reuse.freshness import CandidateResult
from policies.reuse.tools import Tool

# These bound the cost of a decision. What lies beyond them is unknown to it, which can only prevent reuse.
ROUNDS_READ = 6
RESULTS_READ = 12
LARGEST_RESULT_READ = 64 * 1024


@dataclass(frozen=True)
class Question:
    text: str
    turn: Record[Turn] | None = None
    """The stored turn that asked it. Without one, it is being asked now."""
    answered: bool = False

    def precedes(self, candidate: CandidateResult) -> bool:
        """Returns whether the result was fetched after the question was asked."""
        return self.turn is not None and candidate.began > (self.turn.occurred_at, self.turn.seq)

    def is_being_answered(self, seq: int) -> bool:
        """Returns whether this record of the conversation belongs to the round that the model is still working on."""
        return not (self.answered or self.follows(seq))

    def follows(self, seq: int) -> bool:
        """Returns whether this record of the conversation was there before the question."""
        return self.turn is None or seq < self.turn.seq


def question_of(given: str | None, turns: Sequence[Record[Turn]]) -> Question:
    """Returns the question to decide on: the given text, or else the last user turn.

    A text that repeats the last user turn is that turn, and keeps its time, until the assistant has answered it.
    """
    last = next((turn for turn in reversed(turns) if turn.body.role == "user"), None)
    if last is None:
        return Question(given or "")
    newest = turns[-1].body
    answered = newest.role == "assistant" and bool(newest.text) and not newest.calls
    if given is None or (given.strip() in (last.body.words.strip(), last.body.text.strip()) and not answered):
        return Question(last.body.words, last, answered)
    return Question(given)


def last_rounds(turns: Sequence[Record[Turn]], rounds: int) -> Sequence[Record[Turn]]:
    """Returns the turns of the last few rounds. A round is a user turn and all that follows it."""
    starts = [index for index, turn in enumerate(turns) if turn.body.role == "user"]
    return turns[starts[-rounds] :] if len(starts) > rounds else turns


def newest_of_each_call(candidates: Sequence[CandidateResult]) -> list[CandidateResult]:
    """Returns each call's most recently queried result, in the order in which the calls were last made."""
    newest: dict[int, CandidateResult] = {}
    for candidate in candidates:
        earlier = newest.pop(key := candidate.call.key.int, candidate)
        newest[key] = earlier if earlier.queried_at > candidate.queried_at else candidate
    return list(newest.values())


def results_to_read(question: Question, recent: Sequence[CandidateResult]) -> list[CandidateResult]:
    earlier = [each for each in recent if question.follows(each.seq) and each.call.arguments is not None]
    return newest_of_each_call(earlier)[-RESULTS_READ:]


def value_of(result: ToolResult) -> Json:
    """Returns a result's data without the text blocks and JSON strings around it. Attachments become marks."""
    value, _ = split_attachments(result.result)
    if result.message is not None and isinstance(value, list) and value and all(map(_is_text_block, value)):
        value = text_of(value)
    return unwrap(value)


def dialogue_before(
    question: Question,
    turns: Sequence[Record[Turn]],
    results: Sequence[CandidateResult],
    bodies: Mapping[UUID, ToolResult],
    tools: Mapping[str, Tool],
    today: date,
) -> Dialogue:
    said = [
        DialogueTurn(turn.seq, turn.body.role, turn.body.words)
        for turn in last_rounds(turns, ROUNDS_READ)
        if turn.body.role != "system" and turn.body.words and question.follows(turn.seq)
    ]
    fetched = [
        DialogueResult(each.id, each.seq, each.call, value_of(body) if body else None, each.writes, each.failed)
        for each in sorted(results, key=lambda each: each.seq)
        for body in [bodies.get(each.id)]
    ]
    return Dialogue(said, fetched, tools, today)


def _is_text_block(block: Json) -> bool:
    return isinstance(block, dict) and block.get("type") in ("text", "input_text") and "text" in block
