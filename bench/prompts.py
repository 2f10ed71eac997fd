"""Whether the prompt holds what the next step needs, and what it costs, beside three ways of doing without Factlayer.

    python -m bench.prompts [DATA] [--url http://127.0.0.1:8000]

DATA is a folder with `tau.json`, a list of transcripts, and `coding.json`, a list of `{at, message}`. All messages are
in OpenAI's shape. The long chat is generated, and needs no data.

A prompt is asked for before each of the model's messages. It is enough if it holds every earlier id that the model's
next call copies, or for the coding agent, the text that its next edit changes. The bill counts characters: what
repeats the start of the last prompt costs a tenth, unless five minutes have passed.
"""

import argparse
import json
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import accumulate
from pathlib import Path
from uuid import uuid4

import httpx

from bench.speed.dialogue import Author
from policies.context.tokens import count
from policies.exact_json import Json, JsonObject

CACHE_LIFE = timedelta(minutes=5)
CACHED_PRICE = 0.1
RESULTS_UNMASKED = 10
SECONDS_A_MESSAGE = 15

Run = Sequence[tuple[datetime | None, JsonObject]]


@dataclass(frozen=True)
class Workload:
    name: str
    runs: Sequence[Run]
    max_tokens: int
    needs: Callable[[str, JsonObject], list[str]]
    """The texts that a call copies from earlier messages, or makes up."""
    lasting_sources: Sequence[str] = ()
    """Tools whose results are given a TTL of a day, as the recipe for coding agents does."""


def ids_in(tool: str, arguments: JsonObject) -> list[str]:
    is_prose = tool in ("think", "calculate", "transfer_to_human_agents")
    quoted = re.findall(r'"([\w-]{5,})"', json.dumps(arguments))
    return [] if is_prose else [text for text in quoted if any(map(str.isdigit, text))]


def text_to_edit(_: str, arguments: JsonObject) -> list[str]:
    return [arguments["oldText"]] if len(arguments.get("oldText", "")) >= 20 else []


def workloads(data: Path | None) -> Iterator[Workload]:
    if data:
        transcripts = json.loads((data / "tau.json").read_bytes())
        yield Workload("Airline agent", [[(None, each) for each in run] for run in transcripts], 4000, ids_in)
        steps = json.loads((data / "coding.json").read_bytes())
        run = [(datetime.fromisoformat(step["at"]), step["message"]) for step in steps]
        yield Workload("Coding agent", [run], 32_000, text_to_edit, ("read", "bash", "edit", "write"))
    start = datetime(2026, 3, 2, 9, tzinfo=UTC)
    chat = enumerate(long_chat(250))
    yield Workload(
        "Long chat", [[(start + timedelta(seconds=SECONDS_A_MESSAGE * n), each) for n, each in chat]], 16_000, ids_in
    )


def long_chat(rounds: int) -> Iterator[JsonObject]:
    """Yields rounds that each count tickets, or now and then close one that one of the last three counts listed."""
    author, tickets = Author("prompts"), list[str]()
    for number in range(rounds):
        messages = author.round(author.arguments(), result := author.result(3))
        if number % 4 == 3:
            arguments = json.dumps({"ticket": author.random.choice(tickets[-9:])})
            messages[1]["tool_calls"][0]["function"] = {"name": "close_ticket", "arguments": arguments}
            messages[2]["content"] = '{"closed": true}'
        else:
            tickets += [each["id"] for each in result["tickets"]]
        yield from messages


def as_read(value: Json) -> str:
    """Returns all the text of a message or a prompt in order, with each call's arguments decoded."""
    if isinstance(value, dict):
        return "\n".join(
            as_read(json.loads(each) if key == "arguments" and isinstance(each, str) else each)
            for key, each in sorted(value.items())
        )
    return "\n".join(map(as_read, value)) if isinstance(value, list) else "" if value is None else str(value)


def replay(client: httpx.Client, workload: Workload, run: Run, totals: dict[str, Counter[str]]) -> None:
    scope = {"workspace_id": uuid4().hex, "user_id": "bench", "conversation_id": "bench"}
    for source in workload.lasting_sources:
        policy = {"workspace_id": scope["workspace_id"], "ttl_seconds": 86_400}
        client.put(f"/sources/{source}", json=policy).raise_for_status()
    history: list[tuple[str, str, int]] = []
    last: dict[str, str] = {}
    asked_at = None
    for at, message in run:
        when = at.isoformat() if at else None
        if message["role"] == "assistant":
            asking = {**scope, "max_tokens": workload.max_tokens, "as_of": when}
            prompt = client.post("/context", json=asking).raise_for_status().json()["prompt"]
            prompts = {
                **_without_factlayer(history, workload.max_tokens),
                "Factlayer": as_read([prompt["system"], prompt["messages"]]),
            }
            calls = [call["function"] for call in message.get("tool_calls") or ()]
            copied = [text for call in calls for text in workload.needs(call["name"], json.loads(call["arguments"]))]
            needed = [text for text in copied if text in prompts["Whole history"]]
            if at and asked_at and at - asked_at >= CACHE_LIFE:
                last = {}
            for way, text in prompts.items():
                cached = len(os.path.commonprefix([last.get(way, ""), text]))  # noqa: RUF071 (texts, not paths)
                is_enough = bool(needed) and all(each in text for each in needed)
                totals[way].update(sent=len(text), cached=cached, calls=int(bool(needed)), enough=int(is_enough))
            last, asked_at = prompts, at
        client.post("/turns", json={**scope, "messages": [message], "occurred_at": when}).raise_for_status()
        history.append((message["role"], text := as_read(message), count(text)))


def _without_factlayer(history: Sequence[tuple[str, str, int]], max_tokens: int) -> dict[str, str]:
    texts = [text for _, text, _ in history]
    fitting = sum(total <= max_tokens for total in accumulate(tokens for _, _, tokens in reversed(history)))
    masked = [n for n, (role, _, _) in enumerate(history) if role == "tool"][:-RESULTS_UNMASKED]
    return {
        "Whole history": "\n".join(texts),
        "Sliding tail": "\n".join(texts[len(texts) - fitting :]),
        "Last ten results": "\n".join("[masked]" if n in masked else text for n, text in enumerate(texts)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, nargs="?")
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    options = parser.parse_args()
    print("| Run | Prompt | Holds what the next call copies | Cache hits | Bill |\n|---|---|---|---|---|")
    with httpx.Client(base_url=options.url, timeout=60, trust_env=False) as client:
        for workload in workloads(options.data):
            totals = {way: Counter[str]() for way in (*_without_factlayer([], 0), "Factlayer")}
            for run in workload.runs:
                replay(client, workload, run, totals)
            bills = {way: each["sent"] - (1 - CACHED_PRICE) * each["cached"] for way, each in totals.items()}
            for n, (way, each) in enumerate(totals.items()):
                name = "" if n else f"{workload.name}, {workload.max_tokens:,} tokens"
                enough = f"{each['enough'] / max(each['calls'], 1):.1%} of {each['calls']}"
                bill = bills[way] / bills["Whole history"]
                print(f"| {name} | {way} | {enough} | {each['cached'] / each['sent']:.0%} | {bill:.2f} |", flush=True)


if __name__ == "__main__":
    main()
