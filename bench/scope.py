"""What a mail thread or its sender costs as the conversation, measured through a running service.

    python -m bench.scope [--url http://127.0.0.1:8000] [--senders 30] [--seed 1]

The mails come from the model-written templates in `data/scope_mails.yaml`. A sender writes several threads, each about
an order of its own, and some overlap in time. Context is asked for once for each mail, as at the moment that it came.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import mean, quantiles
from typing import Any, Literal
from uuid import uuid4

import httpx
import yaml

from policies.context.tokens import count
from policies.exact_json import JsonObject, as_text

START = datetime(2025, 1, 6, tzinfo=UTC)
ORDER_TTL_SECONDS = 3600

# The field of a mail that is its conversation_id, and `recall`.
CHOICES = {
    "thread": ("thread", "conversation"),
    "thread, recall user": ("thread", "user"),
    "sender": ("sender", "conversation"),
}


@dataclass(frozen=True)
class Mail:
    sender: str
    thread: str
    at: datetime
    kind: Literal["opening", "reply", "look_back"]
    """Only an opening names its order. A look back is a new thread that names the product of an earlier one."""
    text: str
    answer: str
    order: JsonObject


@dataclass(frozen=True)
class Seen:
    mail: Mail
    tokens: int
    orders: set[str]
    """The order numbers in the prompt."""
    in_force: str | None
    """The order of `query_conditions`, which a follow-up would be taken to be about."""


def mails_of(sender: str, words: JsonObject, chance: random.Random) -> list[Mail]:
    def write(thread: str, at: datetime, kind: Any, order: JsonObject) -> Mail:
        text, answer = (each.format(**order) for each in chance.choice(words[kind]))
        return Mail(sender, thread, at, kind, words["mail"].format(text), words["answer"].format(answer), order)

    mails, at = [], START
    for number, product in enumerate(chance.sample(words["products"], chance.randint(1, 6))):
        order = {
            "order_id": f"A{chance.randrange(10_000, 100_000)}",
            "product": product,
            "sku": f"SK-{chance.randrange(1000, 10_000)}",
            "total": chance.randrange(300, 9000),
            "tracking": f"TW{chance.randrange(10**9, 10**10)}",
            "status": "shipped",
        }
        at += timedelta(hours=chance.uniform(1, 12) if chance.random() < 0.2 else chance.uniform(150, 1000))
        mails.append(write(str(number), at, "opening", order))
        for _ in range(chance.randint(0, 3)):
            mails.append(write(str(number), mails[-1].at + timedelta(hours=chance.uniform(0.2, 24)), "reply", order))
    mails.append(write("later", at + timedelta(days=20), "look_back", chance.choice(mails).order))
    return sorted(mails, key=lambda mail: mail.at)


def play(client: httpx.Client, mails: Sequence[Mail], conversation: str, recall: str) -> Iterator[Seen]:
    workspace = {"workspace_id": uuid4().hex}
    client.put("/sources/get_order", json={**workspace, "ttl_seconds": ORDER_TTL_SECONDS}).raise_for_status()
    numbers = {mail.order["order_id"] for mail in mails}

    def post(path: str, mail: Mail, time_field: str, seconds_later: int, **fields: Any) -> Any:
        scope = {**workspace, "user_id": mail.sender, "conversation_id": getattr(mail, conversation)}
        at = {time_field: (mail.at + timedelta(seconds=seconds_later)).isoformat()}
        return client.post(path, json={**scope, **at, **fields}).raise_for_status().json()

    for mail in mails:
        post("/turns", mail, "occurred_at", 0, role="user", content=mail.text, trusted=False)
        context = post("/context", mail, "as_of", 1, recall=recall)
        prompt, conditions = as_text(context["prompt"]), context["query_conditions"]
        in_force = conditions["arguments"]["order_id"] if conditions else None
        yield Seen(mail, context["tokens"]["used"], {each for each in numbers if each in prompt}, in_force)
        call = {"tool": "get_order", "arguments": {"order_id": mail.order["order_id"]}}
        post("/tool-results", mail, "queried_at", 2, **call, result=mail.order)
        post("/turns", mail, "occurred_at", 3, role="assistant", content=mail.answer)


def report(name: str, seen: Sequence[Seen]) -> None:
    def share(outcomes: list[bool]) -> str:
        return f"{sum(outcomes)}/{len(outcomes)}"

    tokens = [each.tokens for each in seen]
    own = [(each, each.mail.order["order_id"]) for each in seen]
    print(f"{name}: {mean(tokens):.0f} tokens a prompt, p95 {quantiles(tokens, n=20)[-1]:.0f}")
    print("  prompts that name another order:", share([bool(each.orders - {order}) for each, order in own]))
    replies = [each.in_force == order for each, order in own if each.mail.kind == "reply"]
    print("  replies whose own order is in force:", share(replies))
    looks = [order in each.orders for each, order in own if each.mail.kind == "look_back"]
    print("  looks back whose order is in the prompt:", share(looks))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    parser.add_argument("--senders", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    languages = list(yaml.safe_load((Path(__file__).parent / "data/scope_mails.yaml").read_text("utf-8")).values())
    chance = random.Random(options.seed)
    mails = [
        mail
        for n in range(options.senders)
        for mail in mails_of(f"customer{n}@example.com", languages[n % len(languages)], chance)
    ]
    threads = len({(mail.sender, mail.thread) for mail in mails})
    print(f"{len(mails)} mails in {threads} threads; a mail alone has {mean(count(m.text) for m in mails):.0f} tokens")
    with httpx.Client(base_url=options.url, timeout=60) as client:
        for name, (conversation, recall) in CHOICES.items():
            report(name, list(play(client, mails, conversation, recall)))


if __name__ == "__main__":
    main()
