"""What long-term memory keeps, replaces and finds, measured through a running service with no language model.

    python -m bench.memory [--url http://127.0.0.1:8000] [--misses] [--size 10000] tuning_1|tuning_2|tuning_3|held_out

The cases in `data/memory_*.yaml` are model-written and model-labelled. Each run uses a workspace of its own.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import Any
from uuid import uuid4

import httpx
import yaml

from policies.exact_json import JsonObject
from policies.memory.memory import DOUBTFUL_IMPORTANCE

Check = tuple[bool, str]
"""Whether a case came out right, and how to name it if not."""


class User:
    def __init__(self, client: httpx.Client, workspace: str) -> None:
        self._client = client
        self._scope = {"workspace_id": workspace, "user_id": uuid4().hex}

    def post(self, path: str, **fields: Any) -> Any:
        return self._client.post(path, json={**self._scope, **fields}).raise_for_status().json()

    def keeps(self, kind: str, text: str, subject: str = "") -> bool:
        return bool(self.post("/memories", kind=kind, text=text, subject=subject)["operation"] != "REJECT")

    def wait_for_capture(self) -> None:
        while self.post("/search", query="anything")["pending"]:
            time.sleep(0.2)

    def memories(self, query: str = "", status: str = "") -> list[JsonObject]:
        reply = self._client.get("/memories", params={**self._scope, "query": query, "status": status, "limit": 1000})
        return list(reply.raise_for_status().json()["items"])

    def texts(self, query: str = "") -> list[str]:
        return [memory["text"] for memory in self.memories(query)]


def distractors(cases: JsonObject) -> list[tuple[str, str]]:
    return [(kind, text.strip()) for kind, block in cases["distractors"].items() for text in block.split("|")]


def gate(cases: JsonObject, user: User) -> dict[str, list[Check]]:
    """Every statement is offered to POST /memories."""
    useful = [(user.keeps(kind, text), text) for kind, text, _ in cases["useful"]]
    refused = [(not user.keeps(kind, text), text) for kind, text in distractors(cases)]
    low = {memory["text"] for memory in user.memories() if memory["importance"] == DOUBTFUL_IMPORTANCE}
    return {
        "gate: useful kept": useful,
        "gate: useful not ranked low": [(text not in low, text) for _, text in useful],
        "gate: junk refused": refused,
        "gate: junk refused or low": [(is_refused or text in low, text) for is_refused, text in refused],
        "answer comes first": [(user.texts(ask)[:1] == [text], ask) for _, text, ask in cases["useful"]],
        "unanswered finds nothing": [(not user.texts(ask), ask) for ask in cases["unanswered"]],
    }


def requests(cases: JsonObject, user: User) -> dict[str, list[Check]]:
    """The user says each request and each distractor, in a conversation of its own."""
    text_of = {}
    for number, text in enumerate([*cases["asked"], *(text for _, text in distractors(cases))]):
        text_of[user.post("/turns", conversation_id=f"c{number}", role="user", content=text)["records"][0]["id"]] = text
    user.wait_for_capture()
    kept = [text_of[record_id] for memory in user.memories() for record_id in memory["evidence"]]
    return {
        "turns: request listed": [(text in kept, text) for text in cases["asked"]],
        "turns: junk not listed": [(text not in kept, text) for _, text in distractors(cases)],
    }


def updates(cases: JsonObject, new_user: Callable[[], User]) -> dict[str, list[Check]]:
    """Only a first text has a subject. All of a language's updates go to one user, so they can be confused."""
    user, current, both = new_user(), [], []
    for _, subject, *texts in cases["updates"]:
        for number, text in enumerate(texts):
            user.keeps("fact", text, "" if number else subject)
    left = user.texts()
    for _, _, *texts in cases["updates"]:
        current.append(([text for text in texts if text in left] == texts[-1:], texts[-1]))
    for subject, first, second in cases["both"]:
        other = new_user()
        other.keeps("fact", first, subject)
        other.keeps("fact", second)
        both.append((other.texts() == [second, first], second))
    return {
        "only the current value stays": current,
        "current value comes first": [(user.texts(ask)[:1] == [texts[-1]], ask) for ask, _, *texts in cases["updates"]],
        "both stay when both can hold": both,
    }


def report(name: str, checks: Sequence[Check], misses: bool) -> None:
    right = sum(passed for passed, _ in checks)
    print(f"  {name:30} {right:3}/{len(checks):<3} {right / max(len(checks), 1):4.0%}")
    if misses:
        print("".join(f"      {case}\n" for passed, case in dict.fromkeys(checks) if not passed), end="")


def report_speed(user: User, size: int) -> None:
    """Memories that share nearly all their words are the hard case for finding neighbours."""

    def milliseconds(work: Callable[[int], object], numbers: range) -> float:
        times = []
        for number in numbers:
            start = time.perf_counter()
            work(number)
            times.append(1000 * (time.perf_counter() - start))
        return median(times[-50:])

    for numbers in (range(100), range(100, size)):
        write = milliseconds(lambda n: user.keeps("fact", f"Order {n} was shipped from depot {n % 97}"), numbers)
        search = milliseconds(lambda n: user.texts(f"Where was order {n} shipped from?"), range(20))
        print(f"{numbers.stop} memories: median {write:.0f} ms a write, {search:.0f} ms a search")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the gate, reconciling, requests to remember and relevance.")
    parser.add_argument("cases", choices=("tuning_1", "tuning_2", "tuning_3", "held_out"))
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    parser.add_argument("--misses", action="store_true", help="name each case that came out wrong")
    parser.add_argument("--size", type=int, help="also time a user with this many memories")
    options, workspace = parser.parse_args(), f"bench-{uuid4().hex}"
    languages = yaml.safe_load((Path(__file__).with_name("data") / f"memory_{options.cases}.yaml").read_text("utf-8"))
    with httpx.Client(base_url=options.url, timeout=60, trust_env=False) as client:

        def new_user() -> User:
            return User(client, workspace)

        for language, cases in languages.items():
            print(f"{language}: {len(cases['useful'])} useful, {len(distractors(cases))} distractors")
            results = gate(cases, new_user()) | requests(cases, new_user()) | updates(cases, new_user)
            for name, checks in results.items():
                report(name, checks, options.misses)
        if options.size:
            report_speed(new_user(), options.size)


if __name__ == "__main__":
    main()
