"""Factlayer's conversations, and the requests that are measured on them, each with the reply that it must get."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle
from typing import Any, NamedTuple, Self

from bench.speed.backlog import drained
from bench.speed.copying import copy, scope_of
from bench.speed.dialogue import CHINESE_ONE_IN, TOOL, Author, Message, catalog, writes_chinese
from bench.speed.load import Check, Request, Server, post, send
from bench.speed.rounds import Case, conversations_for, rounds_of
from bench.speed.stack import Stack, Store, tidy

TURNS = "`POST /turns`"
RESULTS = "`POST /tool-results`"
CALL = "`/reuse-decision` about a call"
QUESTION = "`/reuse-decision` from a question"
NEW_QUESTION = "`/context` for a new question"
NEXT_STEP = "`/context` within a round"
SEARCH = "`/search`"

_DAY_SECONDS = 86_400
_MESSAGES_AT_ONCE = 1000
_WRITES_A_WINDOW = 128
_READS_A_WINDOW = 32
_MOST_RECORDS_POSTED = 400  # of one size, unless one conversation has more; the other conversations are copies
_AGENTS = 16
_FEWEST_WRITTEN = 20  # more than there are connections, which would else wait for one conversation's lock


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
    embeds: bool
    sizes: list[int] = field(default_factory=list)
    """Of the conversations that `conversations` has made."""
    copies: list[tuple[str, str]] = field(default_factory=list)
    """Those that `settle` has yet to make."""

    @classmethod
    async def start(cls, stack: Stack, **settings: str) -> Self:
        store = await stack.store()
        server = await stack.factlayer(store, **settings)
        await send(server, post("/catalog", lambda reply: reply["tools"], **catalog(_DAY_SECONDS)))
        return cls(store, server, settings.get("embedder") != "none")

    async def say(self, conversation: Conversation, messages: Sequence[Message]) -> None:
        for start in range(0, len(messages), _MESSAGES_AT_ONCE):
            await send(self.server, appending(conversation, messages[start : start + _MESSAGES_AT_ONCE]))

    async def conversations(self, name: str, size: int, count: int) -> list[Conversation]:
        """Of `size` records each, once `settle` has run."""
        made: list[Conversation] = []
        for number in range(count):
            user_id, author = f"{name}-{number}", author_of(name, number)
            if (original := original_of(number, _MOST_RECORDS_POSTED // size)) == number:
                messages = list(author.transcript(size))
                arguments = messages[-3]["tool_calls"][0]["function"]["arguments"]
                made.append(Conversation(user_id, author, json.loads(arguments)))
                await self.say(made[-1], messages)
            else:
                made.append(Conversation(user_id, author, made[original].last_call))
                self.copies.append((made[original].user_id, user_id))
        self.sizes.extend([size] * count)
        return made

    async def settle(self) -> None:
        """Waits for the indexer, makes the copies, and leaves Postgres with nothing to catch up on."""
        await drained(self.store, self.embeds)
        if self.copies:
            await copy(self.store, self.copies)
            self.copies.clear()
        await tidy(self.store.connection)


@dataclass(frozen=True)
class Agents:
    """Conversations that go on as an agent's do, so that every context has records that are new to the service."""

    service: Service
    talks: Sequence[Conversation]
    rounds: dict[str, list[Message]] = field(default_factory=dict)
    newest: dict[str, str] = field(default_factory=dict)

    async def ask(self) -> None:
        """Answers the open round, and asks the next question."""
        for each in self.talks:
            answer = self.rounds.get(each.user_id, [])[3:]
            self.rounds[each.user_id] = each.author.round(each.author.arguments(), each.author.result())
            await self._say(each, [*answer, self.rounds[each.user_id][0]])

    async def call(self) -> None:
        for each in self.talks:
            await self._say(each, self.rounds[each.user_id][1:3])

    def context(self, conversation: Conversation) -> Request:
        def is_whole(reply: Any) -> bool:
            messages = reply["prompt"]["messages"]
            fits = 0 < reply["tokens"]["used"] <= reply["tokens"]["budget"] and len(messages) > 5
            return fits and self.newest[conversation.user_id] in messages[-1]["content"]

        return conversation.post("/context", is_whole)

    async def _say(self, conversation: Conversation, messages: Sequence[Message]) -> None:
        self.newest[conversation.user_id] = messages[-1]["content"]
        await self.service.say(conversation, messages)


def author_of(name: str, number: int) -> Author:
    return Author(f"{name}-{number}", writes_chinese(number))


def original_of(number: int, most: int) -> int:
    """The conversation that one is a copy of, or itself. It is in the same language, however few may be posted."""
    if most >= CHINESE_ONE_IN:
        return number % (most - most % CHINESE_ONE_IN)
    return CHINESE_ONE_IN - 1 if writes_chinese(number) else 0


async def cases_at(stack: Stack, service: Service, size: int) -> dict[str, Case]:
    """Reads go to conversations that were really posted, and writes to copies: so a question stays a follow-up."""
    appends = 3 * _WRITES_A_WINDOW * (1 + rounds_of(stack))
    posted = max(CHINESE_ONE_IN, _MOST_RECORDS_POSTED // size)
    writing = max(_FEWEST_WRITTEN, conversations_for(appends, size))
    made = await service.conversations(f"of-{size}", size, posted + _AGENTS + writing)
    read = [made[original_of(number, _MOST_RECORDS_POSTED // size)] for number in range(posted)]
    agents, written = Agents(service, made[posted : posted + _AGENTS]), cycle(made[posted + _AGENTS :])
    return {
        TURNS: Case(service.server, map(turn, written), _WRITES_A_WINDOW),
        RESULTS: Case(service.server, map(result, written), _WRITES_A_WINDOW),
        CALL: Case(service.server, map(call_decision, cycle(read)), _WRITES_A_WINDOW),
        QUESTION: Case(service.server, map(question_decision, cycle(read)), _READS_A_WINDOW),
        NEW_QUESTION: Case(service.server, map(agents.context, cycle(agents.talks)), _AGENTS, agents.ask),
        NEXT_STEP: Case(service.server, map(agents.context, cycle(agents.talks)), _AGENTS, agents.call),
        SEARCH: Case(service.server, map(search, cycle(read)), _READS_A_WINDOW),
    }


def appending(conversation: Conversation, messages: Sequence[Message]) -> Request:
    return conversation.post("/turns", lambda reply: len(reply["records"]) >= len(messages), messages=messages)


def turn(conversation: Conversation) -> Request:
    role, content = conversation.author.random.choice(["user", "assistant"]), conversation.author.text()
    return conversation.post("/turns", lambda reply: len(reply["records"]) == 1, role=role, content=content)


def result(conversation: Conversation) -> Request:
    fields = {"tool": TOOL, "arguments": conversation.author.arguments(), "result": conversation.author.result()}
    return conversation.post("/tool-results", lambda reply: reply["expires_at"], **fields)


def call_decision(conversation: Conversation) -> Request:
    def reuses(reply: Any) -> bool:
        return (reply["decision"], reply["reason"]) == ("reuse", "fresh") and bool(reply["results"][0]["result"])

    return conversation.post("/reuse-decision", reuses, tool=TOOL, arguments=conversation.last_call)


def question_decision(conversation: Conversation) -> Request:
    question, market = conversation.author.follow_up()
    return conversation.post("/reuse-decision", lambda reply: _changes(reply, conversation, market), question=question)


def search(conversation: Conversation) -> Request:
    """Returns a search for random words, which a short conversation now and then lacks."""
    fields = {"user_id": conversation.user_id, "query": conversation.author.line("searches"), "limit": 10}
    return post("/search", lambda reply: reply["pending"] == 0 and not reply["incomplete"], **fields)


def _changes(decision: Any, conversation: Conversation, market: str) -> bool:
    wanted = {"tool": TOOL, "arguments": {**conversation.last_call, "market": market}}
    return (decision["reason"], decision["call"]) == ("conditions_changed", wanted)
