"""Loads what the policies build on first use, so that the first request does not wait for it."""

from policies.context import tokens
from policies.grounding.mentions import find_mentions
from policies.records.calls import Call
from policies.reuse import auto_ttl, follow_ups
from policies.reuse.dialogue import Dialogue, DialogueResult, DialogueTurn
from policies.reuse.tools import Tool
from policies.reuse.writes import writes
from policies.search.terms import terms_in
from service.runtime import clock


def warm_up() -> None:
    text, today, tool = "a b 2026-01-02", clock.now().date(), Tool("a")
    fetched = DialogueResult(clock.new_id(), 2, Call(tool.name, {"b": "2026-01-01"}), 1)
    follow_ups.read(
        text, Dialogue([DialogueTurn(1, "user", text), DialogueTurn(3, "assistant", text)], [fetched], {}, today)
    )
    tokens.count(text)
    terms_in(text)
    find_mentions(text, today)
    writes(tool, {"b": text})
    auto_ttl.volatility_of(tool)
