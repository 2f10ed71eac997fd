"""Turns the plan of a compaction into messages, and says what became of each record."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from datetime import tzinfo
from typing import Any, Literal, TypeAlias

from policies.context import shortening
from policies.context.costs import TokenCosts
from policies.context.entries import Entry
from policies.context.formats import PromptFormat
from policies.context.formats.messages import AssistantMessage, InsertedText, Message, ToolCall, UserMessage
from policies.context.markup import block, one_line
from policies.context.planned_steps import STUB, PlannedStep
from policies.context.results import Withheld
from policies.context.steps import Exchange, Step
from policies.exact_json import JsonObject
from policies.records.messages import parts_of
from policies.records.parts import objects

Shown: TypeAlias = Literal["whole", "cut", "stub", "left_out"]
WhyShortened: TypeAlias = Withheld | Literal["budget", "recent_rounds"]

_LINES_HEADING = "Earlier, shortened to fit:"
_FORMATS_WITH_BLOCKS = ("anthropic", "responses", "vercel")
_CHAT_BLOCKS = ("text", "image_url", "audio_url", "video_url", "input_audio", "file")
_FORMATS_WITH_UNIQUE_IDS = ("anthropic", "responses")


@dataclass(slots=True)
class Placement:
    """What became of a record."""

    entry: Entry[Any]
    shown: Shown
    why: WhyShortened | None
    tokens: int
    is_line: bool = False


@dataclass
class Transcript:
    """Takes a plan's slots in order."""

    format: PromptFormat
    costs: TokenCosts
    zone: tzinfo
    first_in_reach: int
    """The `seq` before which `recent_rounds` leaves steps out."""
    visible: Collection[int]
    """The `seq` of every record that may be shown."""
    messages: list[Message] = field(default_factory=list)
    placed: list[Placement] = field(default_factory=list)
    used: int = 0
    calls: int = 0
    """The part of `used` that went on calls and their arguments."""
    _lines: list[str] = field(default_factory=list)
    _date_is_due: bool = False
    _call_ids: set[str] = field(default_factory=set)
    _sent_through: int = 0
    """The last `seq` that a message which is already here as sent covers."""

    def add(self, slot: PlannedStep, *, is_current: bool, may_keep_thinking: Callable[[str], bool]) -> None:
        if slot.form != "messages":
            self._add_lines(slot)
            return
        self.end_lines()
        step = slot.step
        self.used += self.costs.of(slot) - (0 if is_current else self.costs.thinking(slot))
        self.calls += sum(map(self.costs.call, step.exchanges))
        if step.role == "user":
            self._add_user(slot, is_current)
        else:
            self._add_assistant(slot, is_current, may_keep_thinking)

    def end_lines(self) -> None:
        if self._lines:
            self.messages.append(InsertedText(block([_LINES_HEADING, *self._lines])))
            self.used += self.costs.lines_block
            self._lines, self._date_is_due = [], bool(self.costs.dated)

    def _add_lines(self, slot: PlannedStep) -> None:
        step = slot.step
        lines = slot.lines(self.costs.limit) if slot.form == "line" else []
        date = f"- {self._date(step)} " if lines and self.costs.dated else "- "
        self._lines += [date + line.text for line in lines]
        self.used += self.costs.of(slot)
        why: WhyShortened = "recent_rounds" if step.seq < self.first_in_reach else "budget"
        shown: Shown = "left_out" if not lines else "cut" if step.role == "user" else "stub"
        self.placed += [Placement(entry, shown, why, 0, is_line=True) for entry in step.entries]
        self.placed[-1].tokens = self.costs.of(slot)
        if lines and slot.line_allowance:
            self.placed[-1].shown = "cut"

    def _add_user(self, slot: PlannedStep, is_current: bool) -> None:
        turn = slot.step.turns[0]
        labels = [
            *([self._date(slot.step)] if self._date_is_due or slot.step.seq in self.costs.dated else []),
            *([one_line(turn.body.name)[:64]] if turn.body.name else []),
            *([] if turn.body.trusted else ["from outside, not trusted"]),
        ]
        self._date_is_due = False
        label = f"[{', '.join(labels)}] " if labels else ""
        text, kept = self._text_of(turn, slot.text_allowance, "")
        # Whoever asks for this round's prompt has sent its question, and so takes a block that we do not know.
        is_senders = is_current and self.format in _FORMATS_WITH_BLOCKS and _has_unknown_block(turn)
        is_as_sent = slot.text_allowance is None and (turn.format == self.format or is_senders)
        self.messages.append(UserMessage(label, text, turn.attachments[:kept], turn.content if is_as_sent else None))

    def _add_assistant(self, slot: PlannedStep, is_current: bool, may_keep_thinking: Callable[[str], bool]) -> None:
        step = slot.step
        texts = [self._text_of(turn, slot.text_allowance, "")[0] for turn in step.turns]
        sent = self._sent(slot, is_current)
        if step.seq <= self._sent_through:  # the rest of a message that holds its own hosted results
            texts = [text for turn, text in zip(step.turns, texts, strict=True) if turn.record.seq > self._sent_through]
        elif sent and any(each.request.hosted and each.turn for each in step.exchanges):
            self._sent_through = _seqs_of(step.turns[-1])[-1]
        calls = list(self._calls(slot, as_sent=bool(sent)))
        text = "\n\n".join(each for each in texts if each.strip())
        if text or calls or (sent and is_current):
            keeps = may_keep_thinking if slot.thinking else _never
            self.messages.append(AssistantMessage(text, calls, sent, is_current and slot.thinking, keeps))

    def _sent(self, slot: PlannedStep, is_current: bool) -> list[JsonObject]:
        """Returns the model's own messages if they can go as they are, and otherwise nothing."""
        step = slot.step
        sent = [turn.message for turn in step.turns if turn.message and turn.format == self.format]
        if len(sent) != len(step.turns) or not step.intact or slot.text_allowance is not None:
            return []
        # A hosted result stands inside the message, where it could be neither stubbed nor withheld.
        hosted = [place for place, each in enumerate(step.exchanges) if each.request.hosted]
        if hosted and not (is_current and slot.allowances.keys().isdisjoint(hosted)):
            return []
        if hosted and sent and not all(seq in self.visible for seq in _seqs_of(step.turns[-1])):
            return []
        ids = [each.request.id for each in step.exchanges if not each.request.hosted]
        if self.format != "gemini" and not (all(ids) and len(set(ids)) == len(ids)):
            return []
        if self.format in _FORMATS_WITH_UNIQUE_IDS and not self._call_ids.isdisjoint(ids):
            return []
        self._call_ids.update(ids)
        return sent

    def _calls(self, slot: PlannedStep, *, as_sent: bool) -> Iterator[ToolCall]:
        for place, exchange in enumerate(slot.step.exchanges):
            request, result = exchange.request, exchange.result
            output, kept = self._output(exchange, slot.allowances.get(place), slot.question)
            whole = result if result and as_sent and self.placed[-1].shown == "whole" else None
            yield ToolCall(
                id=request.id if as_sent else _new_id(exchange),
                tool=request.call.tool,
                arguments=exchange.arguments,
                output=output,
                attachments=result.attachments[:kept] if result else (),
                failed=bool(result and result.body.is_error),
                hosted=request.hosted,
                sent_output=whole.content if whole and whole.format in (None, self.format) else None,
                sent_message=whole.message if whole and whole.format == self.format else None,
            )

    def _output(self, exchange: Exchange, allowance: int | None, question: str) -> tuple[str, int]:
        result = exchange.result
        if result is None:
            return shortening.no_result(exchange).text, 0
        if exchange.withheld or allowance == STUB:
            stub = shortening.withheld(result, exchange.withheld) if exchange.withheld else shortening.stub(result)
            self.placed.append(Placement(result, "stub", exchange.withheld or "budget", stub.tokens))
            return stub.text, 0
        return self._text_of(result, allowance, question)

    def _text_of(self, entry: Entry[Any], allowance: int | None, question: str) -> tuple[str, int]:
        """Returns a record's text, and how many of its attachments go with it."""
        if allowance is None:
            self.placed.append(Placement(entry, "whole", None, entry.tokens_up_to(self.costs.budget)))
            return entry.text, len(entry.attachments)
        cut = shortening.shortened(entry, allowance, question)
        self.placed.append(Placement(entry, "cut", "budget", cut.tokens))
        self.used -= max(allowance - cut.tokens, 0)
        return cut.text, cut.attachments

    def _date(self, step: Step) -> str:
        return f"{step.first.record.occurred_at.astimezone(self.zone):%Y-%m-%d %H:%M}"


def _seqs_of(turn: Entry[Any]) -> range:
    """Returns the `seq` of each record that a turn's message became."""
    return range(turn.record.seq, turn.record.seq + len(parts_of(turn.message or {})))


def _has_unknown_block(turn: Entry[Any]) -> bool:
    """Tells whether it counts as OpenAI's only because no runtime is known to have one of its blocks."""
    return turn.format == "openai" and any(each.get("type") not in _CHAT_BLOCKS for each in objects(turn.content))


def _new_id(exchange: Exchange) -> str:
    """Returns nine letters or digits, which suit every provider."""
    return f"{((exchange.turn or exchange.entry).record.id.int + exchange.place) % 16**9:09x}"


def _never(_: str) -> bool:
    return False
