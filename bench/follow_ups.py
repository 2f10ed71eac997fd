"""Measures how follow-ups are read, in-process and with every result taken as fresh.

python -m bench.follow_ups FILE.yaml ...     labelled follow-ups in the corpus's format
python -m bench.follow_ups FOLDER            whichever of phrases.json, sgd.json and chase.json it holds
python -m bench.follow_ups --leave-out teams  one writer's part of the corpus, read by weights fitted to the rest
"""

import argparse
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from statistics import median, quantiles
from time import process_time
from typing import Any
from zoneinfo import ZoneInfo

from policies.exact_json import Json, canonical
from policies.records.calls import Call
from policies.reuse.dialogue import (
    Ambiguous,
    AnsweredByResults,
    AskedCalls,
    Dialogue,
    FollowUp,
    Presentation,
    Refresh,
    SmallTalk,
)
from policies.reuse.follow_ups import read, refresh_wanted
from policies.reuse.follow_ups.models import FollowUpModels
from policies.reuse.follow_ups.parsing import parse
from training.examples import CORPUS, Example, dialogue_of, read_examples

_DECISIONS = {"presentation": "reuse", "answered": "reuse", "small_talk": "reuse", "ambiguous": "clarify"}
_NO_CHANGED_CALL = {"new_question", "other_tool", "action", "ambiguous", "presentation", "small_talk"}


@dataclass(frozen=True)
class Case:
    question: str
    dialogue: Dialogue
    decision: str
    is_wanted: Callable[[Call], bool] | None = None
    """Judges the call, where one is expected."""
    partial: bool = False
    """No complete call exists, so the right answer is to offer none."""
    label: str | None = None
    """The corpus's label, for data in its format."""


@dataclass(frozen=True)
class Outcome:
    case: Case
    reading: FollowUp
    refresh: Refresh | None
    seconds: float

    @property
    def decision(self) -> str:
        reading, live = self.reading, {result.call for result in self.case.dialogue.results if not result.writes}
        if isinstance(reading, AskedCalls):
            reusable = reading.certain and not reading.unresolved and not reading.refresh
            return "reuse" if reusable and reading.calls and live.issuperset(reading.calls) else "requery"
        if isinstance(reading, Presentation | AnsweredByResults | SmallTalk):
            return "reuse"
        return "clarify" if isinstance(reading, Ambiguous) else "requery"

    @property
    def call(self) -> str | None:
        """Exact, flagged as incomplete, or wrong without saying so. None where no call is expected."""
        if not self.case.is_wanted and not self.case.partial:
            return None
        if not isinstance(self.reading, AskedCalls) or not self.reading.calls or self.reading.unresolved:
            return "exact" if self.case.partial else "flagged"
        return "exact" if self.case.is_wanted and self.case.is_wanted(self.reading.calls[0]) else "wrong"

    @property
    def complete_call_is_right(self) -> bool | None:
        """For a changed call that is offered as complete, also where the question wanted another tool or none."""
        reading = self.reading
        if not isinstance(reading, AskedCalls) or not reading.previous or reading.unresolved:
            return None
        if self.case.is_wanted:
            return self.case.is_wanted(reading.calls[0])
        return False if self.case.partial or self.case.label in _NO_CHANGED_CALL else None


def corpus_case(example: Example) -> Case:
    """Going back to conditions that have a result is rightly answered by reuse."""
    was_fetched = any(example.is_wanted(result.call) for result in example.dialogue.results)
    decision = "reuse" if was_fetched else _DECISIONS.get(example.label, "requery")
    is_wanted = example.is_wanted if example.label == "changed" else None
    return Case(example.question, example.dialogue, decision, is_wanted, example.label == "partial", example.label)


def phrases(worlds: Sequence[Any]) -> Iterator[Case]:
    for world in worlds:
        today = datetime.fromisoformat(world["as_of"]).astimezone(ZoneInfo(world["timezone"])).date()
        dialogue = dialogue_of(world["history"], world["tools"], today)
        for question, decision, *arguments in world["cases"]:
            is_wanted = _has(arguments[0]) if arguments and arguments[0] is not None else None
            yield Case(question, dialogue, decision, is_wanted, arguments == [None])


def sgd(dialogues: Sequence[Any]) -> Iterator[Case]:
    for dialogue in dialogues:
        rounds = [step | (step["call"] or {}) for step in dialogue["rounds"]]
        for n, step in enumerate(rounds):
            if step["label"]:
                before = dialogue_of(rounds[:n], dialogue["tools"], date(2019, 3, 1))  # the day of the whole data set
                is_wanted = _has(step["arguments"]) if step["label"] == "changed" else None
                yield Case(step["question"], before, "reuse" if step["label"] == "reuse" else "requery", is_wanted)


def chase(conversations: Sequence[Any]) -> Iterator[Case]:
    fetched = {"tool": "query_database", "result": {"rows": 3}, "answer": "查到 3 筆。"}
    for steps in conversations:
        rounds = [step | fetched | {"arguments": {"sql": step["sql"]}} for step in steps]
        for n in range(1, len(rounds)):
            yield Case(rounds[n]["question"], dialogue_of(rounds[:n], [], date(2026, 1, 1)), "requery")


def run(cases: Iterable[Case], models: FollowUpModels | None = None) -> Iterator[Outcome]:
    for case in cases:
        began = process_time()
        reading = read(case.question, case.dialogue, models)
        seconds = process_time() - began
        yield Outcome(case, reading, refresh_wanted(case.question, models), seconds)


def leave_out(writer: str) -> list[Outcome]:
    from training.fit import fit  # the only part that needs the training libraries

    examples = list(read_examples(sorted(CORPUS.glob("*.yaml"))))
    models = fit([(each, parse(each.question, each.dialogue)) for each in examples if each.writer != writer])
    return list(run((corpus_case(each) for each in examples if each.writer == writer), models))


def measure(outcomes: Sequence[Outcome]) -> dict[str, list[bool]]:
    """Returns each figure as the cases that it is counted over, each true where it counts."""
    figures = {}
    for decision in "reuse", "clarify":
        figures[f"wrong_{decision}"] = [o.decision == decision for o in outcomes if o.case.decision != decision]
        figures[f"{decision}_found"] = [o.decision == decision for o in outcomes if o.case.decision == decision]
    for call in "exact", "wrong":
        figures[f"call_{call}"] = [outcome.call == call for outcome in outcomes if outcome.call]
    offered = [outcome.complete_call_is_right for outcome in outcomes]
    figures["complete_call_wrong"] = [not is_right for is_right in offered if is_right is not None]
    sure = [o.complete_call_is_right for o in outcomes if isinstance(o.reading, AskedCalls) and o.reading.certain]
    figures["sure_call_wrong"] = [not is_right for is_right in sure if is_right is not None]
    figures["answered_wrong"] = [
        o.case.decision != "reuse" for o in outcomes if isinstance(o.reading, AnsweredByResults)
    ]
    labelled = [(outcome.case.label == "refresh", outcome.refresh) for outcome in outcomes if outcome.case.label]
    figures["refresh_heard"] = [bool(heard) for wanted, heard in labelled if wanted]
    figures["refresh_imagined"] = [bool(heard) for wanted, heard in labelled if not wanted]
    figures["plain_refresh_wrong"] = [not wanted for wanted, heard in labelled if heard == "again"]
    return figures


def report(name: str, outcomes: Sequence[Outcome]) -> str:
    figures = measure(outcomes)
    shares = [f"{key} {sum(hits) / len(hits):.3f} ({sum(hits)}/{len(hits)})" for key, hits in figures.items() if hits]
    times = [outcome.seconds * 1000 for outcome in outcomes]
    return f"{name}: {', '.join(shares)}; median {median(times):.2f} ms, p99 {quantiles(times, n=100)[-1]:.2f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="*", type=Path)
    parser.add_argument("--leave-out", metavar="WRITER")
    arguments = parser.parse_args()
    if files := [path for path in arguments.paths if not path.is_dir()]:
        print(report("labelled files", list(run(map(corpus_case, read_examples(files))))))
    for folder in filter(Path.is_dir, arguments.paths):
        for cases in phrases, sgd, chase:
            if (path := folder / f"{cases.__name__}.json").exists():
                print(report(path.stem, list(run(cases(json.loads(path.read_text("utf-8")))))))
    if arguments.leave_out:
        print(report(arguments.leave_out, leave_out(arguments.leave_out)))


def _has(arguments: Json) -> Callable[[Call], bool]:
    return lambda call: canonical(call.arguments) == canonical(arguments)


if __name__ == "__main__":
    main()
