"""What a round's first step found out about its question. Every later step would work the same out again."""

from collections.abc import Sequence
from typing import Any

from policies.context.entries import Entry
from policies.reuse.window import Question


class RoundMemo:
    """Keeps one value under each name, for as long as the inputs that it was made from stay equal.

    It lives on the question's entry, and so leaves this worker's memory with it. A question that is not stored has no
    entry, and nothing is kept for it.
    """

    def __init__(self, entries: Sequence[Entry[Any]], question: Question) -> None:
        entry = next((each for each in reversed(entries) if each.record is question.turn), None)
        self._kept = entry.derived("round", dict[str, tuple[object, Any]]) if entry else {}

    def get(self, name: str, inputs: object) -> Any:
        """Returns None where there is no value for these inputs."""
        kept_inputs, value = self._kept.get(name, (None, None))
        return value if kept_inputs == inputs else None

    def put(self, name: str, inputs: object, value: object) -> None:
        self._kept[name] = inputs, value
