"""Spends a token budget: on the question, then the notes, then results and turns, which share the rest."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias
from uuid import UUID

from policies.context.prompt.formats import MESSAGE_OVERHEAD, Format, Line, Step, render, tokens_in
from policies.context.prompt.material import (
    SYSTEM,
    Material,
    Note,
    Result,
    Section,
    cut_mark,
    plain,
    section,
    tool_name,
    withheld_mark,
    words_of,
)
from policies.context.tokens import count, count_up_to, cut, is_surely_over
from policies.exact_json import Json, JsonObject
from policies.records.record import Record, Turn

MIN_TOKENS = 200

_TURN_OVERHEAD = MESSAGE_OVERHEAD + 4
_STEP_OVERHEAD = 2 * MESSAGE_OVERHEAD + 18
_SMALLEST_SHARE = 150

Part: TypeAlias = Literal[
    "instructions", "memory", "question", "guidance", "task_summary", "recalled", "tool_results", "turns", "framing"
]
_PART_OF_NOTE: dict[Section, Part] = {"memory_update": "memory", "task_summary": "task_summary", "recalled": "recalled"}


@dataclass(frozen=True)
class Prompt:
    body: JsonObject
    used: int
    omitted: list[UUID]
    cut: list[UUID]
    spent: dict[Part, int]
    """What `used` went on."""


@dataclass
class _Draft:
    left: int
    context: list[str] = field(default_factory=list)
    messages: dict[int, Line | Step] = field(default_factory=dict)
    """By `seq`."""
    omitted: list[UUID] = field(default_factory=list)
    cut: list[UUID] = field(default_factory=list)
    spent: Counter[Part] = field(default_factory=Counter)

    def fit(
        self,
        part: Part,
        value: Json,
        show: Callable[[Json], str],
        limit: int,
        record_id: UUID | None,
        *,
        readable: bool = True,
    ) -> str | None:
        """Spends at most `limit` on a value: on all of it, or on its start and a mark.

        The mark names the record only if it is `readable`: a shared result may be another user's.
        """
        text = None if is_surely_over(value, limit) else show(value)
        used = limit + 1 if text is None else count_up_to(text, limit)
        if used > limit:
            text = cut(value, lambda kept: f"{show(kept)}\n{cut_mark(record_id if readable else None)}", limit)
            used = count(text or "")
            if record_id:
                (self.cut if text else self.omitted).append(record_id)
        self.left -= used
        self.spent[part] += used if text and not text.isspace() else 0  # a blank question is not sent
        return text


def build_prompt(material: Material, format: Format, max_tokens: int) -> Prompt:
    """Pieces are counted one by one, which only estimates their sum. So the whole is counted, and redone if over."""
    if max_tokens < MIN_TOKENS:
        raise ValueError(f"a prompt needs at least {MIN_TOKENS} tokens")
    system, instructions = count(material.system), count(SYSTEM)
    room = max_tokens - system - 2 * _TURN_OVERHEAD
    while True:
        draft = _Draft(room, spent=Counter({"instructions": instructions, "memory": system - instructions}))
        body = render(material.system, _fill(draft, material), format)
        used = tokens_in(body)
        if used <= max_tokens:
            draft.spent["framing"] = used - draft.spent.total()
            omitted, shortened = list(dict.fromkeys(draft.omitted)), list(dict.fromkeys(draft.cut))
            return Prompt(body, used, omitted, shortened, dict(+draft.spent))
        room -= max(used - max_tokens, room // 50, 1)


def _fill(draft: _Draft, material: Material) -> list[Line | Step]:
    question = material.question
    words = words_of(question.turn.body) if question.turn else question.text
    fits = count_up_to(words, draft.left) <= draft.left
    limit = draft.left if fits else draft.left * 2 // 3
    asked = draft.fit("question", words, plain, limit, question.turn.id if question.turn else None)
    for notes in material.notes:
        _add_notes(draft, notes)
    turns = [
        turn
        for turn in reversed(material.turns)
        if turn is not question.turn and turn.body.role != "system" and turn.body.text.strip()
    ]
    _add_results(draft, material.results, reserve=_cost_of(turns, draft.left // 3))
    _add_turns(draft, turns)

    block = "\n".join(["<context>", *draft.context, "</context>"]) if draft.context else ""
    text = "\n\n".join(part for part in (block, asked) if part and part.strip())
    in_order = sorted(draft.messages.items())
    return [
        *(message for seq, message in in_order if question.follows(seq)),
        *([Line("user", text)] if text else []),
        *(message for seq, message in in_order if not question.follows(seq)),
    ]


def _add_notes(draft: _Draft, notes: Sequence[Note]) -> None:
    room = draft.left // 3
    for note in notes:
        for form in filter(None, (note, note.shorter)):
            text = section(form.section, form.value)
            if (used := count_up_to(text, room) + 1) <= room:
                draft.context.append(text)
                draft.left -= used
                draft.spent[_PART_OF_NOTE.get(form.section, "guidance")] += used - 1
                room -= used
                draft.cut += [note.record_id] if note.record_id and form is not note else []
                break
        else:
            draft.omitted += [note.record_id] if note.record_id else []


def _add_results(draft: _Draft, results: Sequence[Result], reserve: int) -> None:
    """Each gets an equal share, and what the small ones leave goes to the large. The least needed may get none."""
    room = draft.left - reserve
    chosen: list[tuple[int, Result]] = []
    for result in results:
        candidate = result.bearing.candidate
        least = min(candidate.size // 2 + _STEP_OVERHEAD, _SMALLEST_SHARE)
        if least <= room or not chosen:
            chosen.append((candidate.size, result))
            room -= least
        else:
            draft.omitted.append(candidate.id)
    chosen.sort(key=lambda pair: pair[0])
    for index, (_, result) in enumerate(chosen):
        share = (draft.left - reserve) // (len(chosen) - index)
        as_step = result.bearing.this_round and result.bearing.candidate.call.arguments is not None
        (_add_step if as_step else _add_section)(draft, result, share)


def _add_section(draft: _Draft, result: Result, share: int) -> None:
    candidate = result.bearing.candidate
    fields = {
        "tool": candidate.call.tool,
        "arguments": candidate.call.arguments,
        "source": candidate.source.name,
        "queried_at": candidate.queried_at.isoformat(timespec="seconds"),
        "result": result.value if result.bearing.shown else withheld_mark(result.bearing),
    }
    if text := draft.fit(
        "tool_results",
        fields,
        lambda part: section("tool_result", part),
        share,
        candidate.id,
        readable=not candidate.shared,
    ):
        draft.context.append(text)


def _add_step(draft: _Draft, result: Result, share: int) -> None:
    candidate = result.bearing.candidate
    tool, arguments = tool_name(candidate.call.tool), plain(candidate.call.arguments)
    if count_up_to(arguments, share // 2) > share // 2:
        arguments = cut(candidate.call.arguments, plain, share // 2) or "{}"
        draft.cut.append(candidate.id)
    overhead = _STEP_OVERHEAD + count(tool) + count(arguments)
    value = result.value if result.bearing.shown else withheld_mark(result.bearing)
    text = draft.fit("tool_results", value, plain, share - overhead, candidate.id)
    if text is not None:
        draft.messages[candidate.seq] = Step(f"call_{candidate.seq}", tool, arguments, text, candidate.failed)
        draft.left -= overhead
        draft.spent["tool_results"] += overhead - _STEP_OVERHEAD


def _cost_of(turns: Sequence[Record[Turn]], most: int) -> int:
    cost = 0
    for turn in turns:
        cost += count_up_to(turn.body.text, most - cost) + _TURN_OVERHEAD
        if cost >= most:
            return most
    return cost


def _add_turns(draft: _Draft, newest_first: Sequence[Record[Turn]]) -> None:
    """Stops at the first turn that does not fit, so that what is shown has no gap."""
    for index, turn in enumerate(newest_first):
        # One long turn leaves room for the turn before it, which is usually its question.
        limit = draft.left - _TURN_OVERHEAD - _cost_of(newest_first[index + 1 : index + 2], draft.left // 4)
        text = draft.fit("turns", words_of(turn.body), plain, limit, turn.id)
        if text is None:
            draft.omitted.extend(each.id for each in newest_first[index + 1 :])
            return
        draft.messages[turn.seq] = Line(turn.body.role, text)
        draft.left -= _TURN_OVERHEAD
