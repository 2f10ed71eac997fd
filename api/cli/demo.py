"""`factlayer demo`: a scripted agent that does as the service decides, prints why, and links to the console."""

import os
import secrets
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from api.cli.client import Client
from api.cli.showcase import USERS, WORKSPACE, leave_showcase
from api.story import FIRST_ARGUMENTS, QUESTIONS, SOURCE, TOOL, Language, Table
from policies.exact_json import JsonObject, as_text
from service.errors import StartupError

_POLL_SECONDS = 0.2

_PHRASES: dict[Language, dict[str, str]] = {
    "zh": {"count": "共 {count} 筆。", "points": "• {period}\n• {market}，{status}\n• {count} 筆"},
    "en": {"count": "There were {count}.", "points": "• {period}\n• {market}, {status}\n• {count} requests"},
}
# What a user says in passing, and what they ask in another conversation.
_IN_PASSING: dict[Language, tuple[str, str]] = {
    "zh": ("幫我找一道簡單的晚餐，我對花生過敏", "幫我訂泰國菜"),
    "en": ("Find me an easy dinner, I'm allergic to peanuts.", "Order me some Thai food."),
}
_PATIENCE_SECONDS = 20


def demo(url: str | None, default_url: str, language: Language) -> None:
    if url or _is_factlayer(Client(default_url)):
        client = Client(url or default_url)
        _play(client, language)
        _meet_again(client, language)
        _show(client, language)
        return
    with _temporary_service() as client:
        _play(client, language)
        _meet_again(client, language)
        if sys.stdout.isatty():
            with suppress(KeyboardInterrupt):  # it may come as soon as the link is shown
                _show(client, language)
                print("The temporary service runs until Ctrl-C, and its data goes with it.")
                signal.pause()
        else:  # nobody is there to stop it
            print("\nTo see this in the console, run the demo in a terminal, or while `factlayer serve` runs.")


def _show(client: Client, language: Language) -> None:
    conversation_id = f"support-{secrets.token_hex(3)}"
    leave_showcase(client, language, conversation_id)
    place = urlencode({"workspace": WORKSPACE, "user": USERS[language], "conversation": conversation_id})
    print(f"\nSee this, and more, in the console: {client.url}/console/#/timeline?{place}")


def _play(client: Client, language: Language) -> None:
    workspace = {"workspace_id": WORKSPACE}
    scope = {**workspace, "user_id": USERS[language], "conversation_id": f"demo-{secrets.token_hex(4)}"}
    client.send("POST", "/catalog", {**workspace, "sources": {SOURCE: {"ttl_seconds": 3600}}, "tools": [TOOL]})
    table = Table()
    for question in QUESTIONS[language]:
        if question == QUESTIONS[language][-1]:  # the user really has updated the data
            table = replace(table, completed=table.completed + 6, open=table.open - 6)
        client.send("POST", "/turns", {**scope, "role": "user", "content": question})
        decision = client.send("POST", "/reuse-decision", scope)
        print(f"\n{'user':<10} {question}")
        print(f"{'decision':<10} {decision['decision']} ({decision['reason']}): {decision['explanation']}")
        answer = _act(client, scope, decision, table, _PHRASES[language])
        client.send("POST", "/turns", {**scope, "role": "assistant", "content": answer})
        print(f"{'assistant':<10} " + answer.replace("\n", "\n" + " " * 11))


def _meet_again(client: Client, language: Language) -> None:
    """Shows a fact that was said in passing in the prompt of a new conversation."""
    user = {"workspace_id": WORKSPACE, "user_id": f"diner-{secrets.token_hex(3)}"}
    said, asked = _IN_PASSING[language]
    client.send("POST", "/turns", {**user, "conversation_id": "monday", "role": "user", "content": said})
    print(f"\nIn one conversation:\n{'user':<10} {said}")
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while (
        pending := client.send("POST", "/search", {**user, "query": asked})["pending"]
    ) and time.monotonic() < deadline:
        time.sleep(_POLL_SECONDS)
    context = client.send("POST", "/context", {**user, "conversation_id": "friday", "question": asked})
    print(f"In the next, with no call to remember it:\n{'user':<10} {asked}")
    for memory in context["memories"]:
        print(f"{'prompt':<10} {memory['stated_at'][:10]} {memory['text']}")
    if not context["memories"]:
        print("Nothing is remembered: " + ("the embedder is still loading." if pending else "capture is turned off."))


def _act(client: Client, scope: JsonObject, decision: JsonObject, table: Table, phrases: dict[str, str]) -> str:
    if decision["decision"] == "clarify":
        return str(decision["clarification"]["question"])
    if decision["decision"] == "reuse":
        reused = decision["results"][0]
        return phrases["points"].format(**reused["arguments"], **reused["result"])
    # Where the service names no call, a real agent's model would choose one.
    call = decision["call"] or {"tool": TOOL["name"], "arguments": FIRST_ARGUMENTS}
    result = table.count_requests(call["arguments"])
    client.send("POST", "/tool-results", {**scope, **call, "result": result})
    print(f"{'tool':<10} {call['tool']}({as_text(call['arguments'])}) -> {as_text(result)}")
    return phrases["count"].format(**result)


def _is_factlayer(client: Client) -> bool:
    with suppress(StartupError, LookupError, TypeError):
        return bool(client.send("GET", "/openapi.json")["info"]["title"] == "Factlayer")
    return False


@contextmanager
def _temporary_service() -> Iterator[Client]:
    """Its data goes with it. The configured stores are left alone, and no model is downloaded."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    client = Client(f"http://127.0.0.1:{port}")
    environment = {**os.environ, "FACTLAYER_DATABASE_URL": "", "FACTLAYER_REDIS_URL": "", "FACTLAYER_EMBEDDER": "none"}
    for ending in (signal.SIGTERM, signal.SIGHUP):  # unwinds, so the service is stopped and its folder removed
        signal.signal(ending, lambda number, _: sys.exit(128 + number))
    print("No service is running, so a temporary one is started.", file=sys.stderr)
    with TemporaryDirectory(prefix="factlayer-demo-") as folder:
        command = [sys.executable, "-P", "-m", "api.cli", "serve", "--port", str(port), "--data-dir", folder]
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
            try:
                while not _is_factlayer(client):
                    if process.poll() is not None:
                        raise StartupError("The temporary service did not start, for the reason above.")
                    time.sleep(_POLL_SECONDS)
                yield client
            finally:
                process.terminate()
