"""The peers: installing, starting and filling them, and their requests."""

import hashlib
import subprocess
import sys
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from bench.speed.dialogue import Author, Message
from bench.speed.load import Request, post, send
from bench.speed.rounds import Case, conversations_for, rounds_of
from bench.speed.stack import Stack, tidy
from bench.speed.workload import author_of
from service.runtime.local.account import own_folder

_FILLERS = 4
_TELEMETRY_OFF = {
    "MEM0_TELEMETRY": "False",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "LANGSMITH_TRACING": "false",
    "LANGCHAIN_TRACING_V2": "false",
}


class Peer(NamedTuple):
    name: str
    app: str
    reading: str
    items_read: range
    most_a_window: int
    fewest_conversations: int
    """More than there are connections, where writers of one conversation would wait or overwrite each other."""


BARE = Peer("Bare FastAPI and asyncpg", "bare", "last 20", range(20, 21), 400, 1)
OPENAI = Peer("OpenAI Agents", "openai_agents", "last 20", range(20, 21), 128, 20)
LANGGRAPH = Peer("LangGraph", "langgraph", "state", range(20, 21), 32, 16)
# Its index finds the nearest of all users and filters them afterwards, so a user with few turns may get few hits.
MEM0 = Peer("mem0", "mem0", "search", range(11), 32, 1)
PEERS = OPENAI, LANGGRAPH, MEM0


class Cases(NamedTuple):
    append: Case
    read: Case


async def start_peer(stack: Stack, peer: Peer, sizes: Sequence[int]) -> dict[int, Cases]:
    python = Path(sys.executable) if peer is BARE else _installed()
    server, connection = await stack.app(python, peer.app, {**_TELEMETRY_OFF, "MEM0_DIR": str(stack.folder / "mem0")})
    cases = {}
    for size in sizes:
        count = max(peer.fewest_conversations, conversations_for(peer.most_a_window * (1 + rounds_of(stack)), size))
        authors = {f"{size}-{number}": author_of(f"turns-{size}", number) for number in range(count)}
        # A last turn by itself and a read warm whatever the peer keeps for each conversation.
        for turns in (size - 1, 1):
            filling = (_append(name, author.turns(turns)) for name, author in authors.items())
            await send(server, *filling, connections=_FILLERS)
        await send(server, *(_read(peer, name, author) for name, author in authors.items()), connections=_FILLERS)
        appends = (_append(name, author.turns(1)) for name, author in cycle(authors.items()))
        reads = (_read(peer, name, author) for name, author in cycle(authors.items()))
        cases[size] = Cases(Case(server, appends, peer.most_a_window), Case(server, reads, peer.most_a_window))
    await tidy(connection)
    return cases


def _append(conversation_id: str, messages: Sequence[Message]) -> Request:
    return post("/append", lambda stored: stored == len(messages), conversation_id=conversation_id, messages=messages)


def _read(peer: Peer, conversation_id: str, author: Author) -> Request:
    query = author.line("searches")
    return post("/read", lambda items: len(items) in peer.items_read, conversation_id=conversation_id, query=query)


def _installed() -> Path:
    """The Python of the peers' own virtualenv, which is made once for each list of versions."""
    requirements = Path(__file__).with_name("apps") / "requirements.txt"
    digest = hashlib.sha256(requirements.read_bytes() + sys.version.encode()).hexdigest()[:12]
    folder = own_folder("XDG_CACHE_HOME", ".cache") / f"peers-{digest}"
    python, whole = folder / "bin" / "python", folder / "whole"
    if not whole.exists():
        print(f"Installing the peers into {folder} (once)", file=sys.stderr, flush=True)
        subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "-r", requirements], stdout=sys.stderr, check=True)
        whole.touch()
    return python
