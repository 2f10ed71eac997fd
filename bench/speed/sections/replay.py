"""What Factlayer is for: smaller prompts, and fewer tool calls."""

import json
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from bench.speed.dialogue import Author, Message
from bench.speed.load import send
from bench.speed.report import Report
from bench.speed.stack import Stack
from bench.speed.workload import MAX_TOKENS, Conversation, Service, appending, author_of
from policies.context import tokens

SECONDS_A_MESSAGE = 5
TTL_SECONDS = 300

_TOKENS_A_MESSAGE = 4  # as /context counts


async def replay(stack: Stack, report: Report) -> None:
    """prompt tokens against the whole history, and tool calls saved"""
    service = await Service.start(stack, TTL_SECONDS)
    sets = {
        f"generated, {rounds} rounds": [list(author_of(f"replay-{rounds}", n).session(rounds)) for n in range(5)]
        for rounds in ([10] if stack.short else [10, 100])
    }
    if stack.transcripts:
        sets[f"`{stack.transcripts.name}`"] = json.loads(stack.transcripts.read_bytes())[: 5 if stack.short else None]
    rows: list[list[str | float]] = []
    for name, transcripts in sets.items():
        total: Counter[str] = Counter()
        for number, messages in enumerate(transcripts):
            total += await _replay(service, Conversation(f"{name}-{number}", Author(name), {}), messages)
        whole, given = (total[key] // total["prompts"] for key in ("whole", "given"))
        calls = total["calls"], f"{total['saved']} ({total['saved'] / max(total['calls'], 1):.0%})", total["differed"]
        rows.append([name, len(transcripts), whole, f"{given:,} ({given / whole:.0%})", *calls])
    head = [
        "Dialogues",
        "",
        "Tokens a prompt: whole history",
        "`/context`",
        "Tool calls",
        "Saved",
        "Of those, differed",
    ]
    report.table("Replays", head, rows)


async def _replay(service: Service, conversation: Conversation, messages: Sequence[Message]) -> Counter[str]:
    """Asks for context before each of the model's messages, and for a decision before each of its calls."""
    counts: Counter[str] = Counter()
    start = datetime.now(UTC) - timedelta(seconds=SECONDS_A_MESSAGE * len(messages))
    history = 0
    reused: dict[str, Any] = {}
    for number, message in enumerate(messages):
        at = (start + timedelta(seconds=SECONDS_A_MESSAGE * number)).isoformat()
        if message["role"] == "assistant":
            asking = conversation.post("/context", lambda reply: reply["prompt"], max_tokens=MAX_TOKENS, as_of=at)
            [context] = await send(service.server, asking)
            counts.update(prompts=1, whole=history, given=context["tokens"]["used"])
        for call in message.get("tool_calls") or []:
            fields = {"tool": call["function"]["name"], "arguments": call["function"]["arguments"], "as_of": at}
            asking = conversation.post("/reuse-decision", lambda r: r["decision"], tool_call_id=call["id"], **fields)
            [decision] = await send(service.server, asking)
            counts["calls"] += 1
            if decision["decision"] == "reuse":
                reused[call["id"]] = decision["results"][0]["result"]
        if message.get("tool_call_id") in reused:
            counts.update(saved=1, differed=reused.pop(message["tool_call_id"]) != message["content"])
        await send(service.server, appending(conversation, [message], occurred_at=at))
        history += tokens_of(message)
    return counts


def tokens_of(message: Message) -> int:
    calls = (call["function"]["name"] + call["function"]["arguments"] for call in message.get("tool_calls") or [])
    return _TOKENS_A_MESSAGE + sum(map(tokens.count, [message.get("content") or "", *calls]))
