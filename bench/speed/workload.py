"""Factlayer's conversations, and the requests that are measured on them, each with the reply that it must get."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any, NamedTuple, Self
from zlib import crc32

from bench.speed.backlog import drained
from bench.speed.copying import copy, scope_of
from bench.speed.dialogue import CHINESE_ONE_IN, TOOL, Author, Message, catalog
from bench.speed.load import CONNECTIONS, Check, Request, Server, post, send
from bench.speed.rounds import Case, conversations_for, rounds_of
from bench.speed.stack import Stack, Store, tidy

TURNS = "`POST /turns`"
RESULTS = "`POST /tool-results`"
CALL = "`/reuse-decision` about a call"
QUESTION = "`/reuse-decision` from a question"
CONTEXT = "`/context`, 4,000 tokens, `recall: none`"

MOST_A_WINDOW = 400
MAX_TOKENS = 4000

_DAY_SECONDS = 86_400
_MESSAGES_AT_ONCE = 1000
_MOST_RECORDS_POSTED = 2000  # of one size; the other conversations are copies


class Conversation(NamedTuple):
    user_id: str
    author: Author
    last_call: dict[str, str]

    def post(self, path: str, check: Check, **fields: object) -> Request:
        scope = scope_of(self.user_id)
        return post(path, check, user_id=scope.user_id, conversation_id=scope.conversation_id, **fields)


@dataclass(frozen=True)
class Service:
    """A running Factlayer that knows the dialogues' tool."""

    store: Store
    server: Server
    copies: list[tuple[str, str]]
    """Those that `settle` has yet to make."""

    @classmethod
    async def start(cls, stack: Stack, ttl_seconds: int = _DAY_SECONDS, **settings: str) -> Self:
        store = await stack.store()
        server = await stack.factlayer(store, **settings)
        await send(server, post("/catalog", lambda reply: reply["tools"], **catalog(ttl_seconds)))
        return cls(store, server, [])

    async def say(self, conversation: Conversation, messages: Sequence[Message]) -> None:
        for start in range(0, len(messages), _MESSAGES_AT_ONCE):
            await send(self.server, appending(conversation, messages[start : start + _MESSAGES_AT_ONCE]))

    async def conversations(self, name: str, size: int, count: int) -> list[Conversation]:
        """Of `size` records each, once `settle` has run. Both languages have their share at every size."""
        originals = []
        for number in range(min(count, max(CHINESE_ONE_IN, _MOST_RECORDS_POSTED // size))):
            messages = list((author := author_of(name, number)).transcript(size))
            last_call = json.loads(messages[-3]["tool_calls"][0]["function"]["arguments"])
            originals.append(Conversation(f"{name}-{number}", author, last_call))
            await self.say(originals[-1], messages)
        return originals + self.copied(originals, name, count - len(originals))

    def copied(self, originals: Sequence[Conversation], name: str, count: int) -> list[Conversation]:
        made = []
        for number, original in zip(range(count), cycle(originals), strict=False):
            made.append(Conversation(f"{name}-copy-{number}", author_of(f"{name}-copy", number), original.last_call))
            self.copies.append((original.user_id, made[-1].user_id))
        return made

    async def settle(self, embeddings: bool = False) -> None:
        """Waits for the indexer, makes the copies, and leaves Postgres with nothing to catch up on."""
        await drained(self.store, embeddings)
        if self.copies:
            await copy(self.store, self.copies)
            self.copies.clear()
        await tidy(self.store.connection)


def author_of(name: str, number: int) -> Author:
    return Author(crc32(name.encode()) * CHINESE_ONE_IN * 10**6 + number)


async def five_cases(stack: Stack, service: Service, size: int) -> dict[str, Case]:
    """Reads have conversations of their own, so that the question stays a follow-up to the same call."""
    appends = 2 * MOST_A_WINDOW * (1 + rounds_of(stack))
    written = await service.conversations(f"written-{size}", size, max(20, conversations_for(appends, size)))
    read = await service.conversations(f"read-{size}", size, max(20, _MOST_RECORDS_POSTED // size))
    return cases_on(service.server, written, read)


def cases_on(server: Server, written: Sequence[Conversation], read: Sequence[Conversation]) -> dict[str, Case]:
    assert min(len(written), len(read)) >= CONNECTIONS, "connections would wait for one conversation's lock"
    requests = {
        TURNS: map(turn, cycle(written)),
        RESULTS: map(result, cycle(written)),
        CALL: map(call_decision, cycle(read)),
        QUESTION: map(question_decision, cycle(read)),
        CONTEXT: map(context, cycle(read)),
    }
    return {name: Case(server, each, MOST_A_WINDOW) for name, each in requests.items()}


def appending(conversation: Conversation, messages: Sequence[Message], **fields: object) -> Request:
    return conversation.post(
        "/turns", lambda reply: len(reply["records"]) >= len(messages), messages=messages, **fields
    )


def turn(conversation: Conversation) -> Request:
    role, content = conversation.author.random.choice(["user", "assistant"]), conversation.author.text()
    return conversation.post("/turns", lambda reply: len(reply["records"]) == 1, role=role, content=content)


def result(conversation: Conversation) -> Request:
    return storing(conversation, conversation.author.arguments(), conversation.author.result())


def storing(conversation: Conversation, arguments: dict[str, str], value: object) -> Request:
    fields = {"tool": TOOL, "arguments": arguments, "result": value}
    return conversation.post("/tool-results", lambda reply: reply["expires_at"], **fields)


def call_decision(conversation: Conversation) -> Request:
    def reuses(reply: Any) -> bool:
        return (reply["decision"], reply["reason"]) == ("reuse", "fresh") and bool(reply["results"][0]["result"])

    return conversation.post("/reuse-decision", reuses, tool=TOOL, arguments=conversation.last_call)


def question_decision(conversation: Conversation) -> Request:
    question, market = conversation.author.follow_up()
    return conversation.post("/reuse-decision", lambda reply: _changes(reply, conversation, market), question=question)


def context(conversation: Conversation) -> Request:
    question, market = conversation.author.follow_up()

    def is_whole(reply: Any) -> bool:
        fits = 0 < reply["tokens"]["used"] <= MAX_TOKENS and len(reply["prompt"]["messages"]) > 5
        return fits and _changes(reply["decision"], conversation, market)

    return conversation.post("/context", is_whole, question=question, max_tokens=MAX_TOKENS, recall="none")


def _changes(decision: Any, conversation: Conversation, market: str) -> bool:
    wanted = {"tool": TOOL, "arguments": {**conversation.last_call, "market": market}}
    return (decision["reason"], decision["call"]) == ("conditions_changed", wanted)
