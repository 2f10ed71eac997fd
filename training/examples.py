"""Reads labelled follow-ups. `docs/follow-ups.md` describes the files."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any
from uuid import UUID

import yaml

from policies.exact_json import Json, JsonObject, loads, unwrap
from policies.records.calls import Call
from policies.reuse.dialogue import Dialogue, DialogueResult, DialogueTurn
from policies.reuse.tools import Tool
from policies.reuse.writes import writes

CORPUS = Path(__file__).with_name("corpus")
REFRESH_REQUESTS = Path(__file__).with_name("refresh_requests.yaml")


@dataclass(frozen=True)
class Example:
    question: str
    label: str
    dialogue: Dialogue
    world: str
    writer: str
    changes: JsonObject | None = None
    """For the label `changed`. None as a value removes the argument."""

    def is_wanted(self, call: Call) -> bool:
        """Whether this is the last call of one of the reading tools, with the labelled changes."""
        last = {r.call.tool: r.call.arguments for r in self.dialogue.results if not r.writes}.get(call.tool)
        if self.changes is None or not isinstance(last, dict):
            return False
        return bool(call.arguments == {k: v for k, v in (last | self.changes).items() if v is not None})


def read_examples(paths: Iterable[Path]) -> Iterator[Example]:
    for path in paths:
        writer = path.stem.rpartition("-")[0] or path.stem
        for number, world in enumerate(yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)):
            dialogue = dialogue_of(world["rounds"], world.get("tools") or [], date.fromisoformat(str(world["today"])))
            for label, cases in world["cases"].items():
                for case in cases or ():
                    question, changes = (case, None) if isinstance(case, str) else case
                    yield Example(question, label, dialogue, f"{path.stem}/{number}", writer, _exact(changes))


def refresh_examples() -> list[tuple[str, bool]]:
    """Returns messages that need no dialogue, each with whether it asks for a new query."""
    lists = yaml.load(REFRESH_REQUESTS.read_text("utf-8"), yaml.CSafeLoader)
    return [(text, label == "refresh") for label, texts in lists.items() for text in texts]


def dialogue_of(rounds: Sequence[Mapping[str, Any]], definitions: Sequence[Mapping[str, Any]], today: date) -> Dialogue:
    """Each round has a `question` and an `answer`, and may have a `tool` with its `arguments` and `result`."""
    tools = {
        tool["name"]: Tool(
            tool["name"],
            tool.get("description", ""),
            _exact(tool.get("parameters", {})),
            read_only=tool.get("read_only"),
            aliases=_exact(tool.get("aliases", {})),
        )
        for tool in definitions
    }
    turns: list[DialogueTurn] = []
    results: list[DialogueResult] = []
    for number, step in enumerate(rounds):
        seq = 3 * number + 1
        turns += (
            DialogueTurn(seq, "user", str(step["question"])),
            DialogueTurn(seq + 2, "assistant", str(step["answer"])),
        )
        if step.get("tool"):
            call = Call(step["tool"], _exact(step.get("arguments", {})))
            does_write = writes(tools.get(call.tool) or Tool(call.tool), call.arguments)
            fetched = DialogueResult(UUID(int=seq), seq + 1, call, unwrap(_exact(step.get("result"))), does_write)
            results = [*(result for result in results if result.call != call), fetched]
    return Dialogue(turns, results, tools, today)


def _exact(value: Any) -> Json:
    """The value as the service would hold it: decimals instead of floats, and text instead of dates."""
    return loads(json.dumps(value, default=str))
