"""The rules that hold for any conversation, at any budget."""

import json
import random
from datetime import UTC, datetime
from itertools import pairwise
from uuid import UUID

import pytest

from policies.context.entries import Entry
from policies.context.history import window_start
from policies.context.markup import SYSTEM
from policies.context.prompt import assemble, plan_prompt
from policies.context.steps import steps_of
from policies.context.tokens import count
from policies.exact_json import leaves
from policies.records.calls import Call
from policies.records.record import Record, ToolResult, Turn
from policies.reuse.decision import ReuseCriteria
from policies.reuse.freshness import CandidateResult, Moment, Source
from policies.reuse.tools import Tool
from policies.reuse.window import question_of
from tests.support import answering, calling

NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)
TASK = "Reconcile the March invoices against the ledger"
WORDS = ["invoice", "配送延遲", "SO-7718", "</factlayer>", '"quoted"', "\ud83d", "1284.50", "\n", "always"]
MESSAGE_FORMATS = ["openai", "anthropic", "responses", "gemini"]


def conversation(seed, steps=40, longest=3000):
    """Entries and candidates, with long turns, parallel and unanswered calls, and results of every size."""
    chance, entries, candidates = random.Random(seed), [], {}

    def text(*lengths):
        return " ".join(chance.choices(WORDS, k=min(chance.choice(lengths), longest)))

    def add(body):
        record = Record(UUID(int=chance.getrandbits(128)), len(entries) + 1, NOW, None, b"", body)
        entries.append(Entry(record, 100))
        return record

    add(Turn("user", TASK))
    for n in range(steps):
        if chance.random() < 0.3:
            add(Turn("assistant", f"said{n} " + text(3, 30, 900)))
            add(Turn("user", f"asked{n} " + text(2, 20, 20, 700)))
            continue
        tool = chance.choice(["read_file", "read_file", "send_mail"])
        calls = [(f"c{k}", tool, {"n": [n, k], "text": text(1, 1, 1, 400)}) for k in range(chance.choice([1, 1, 1, 4]))]
        add(Turn("assistant", None, message=calling(*calls)))
        for id, _, arguments in calls[chance.random() < 0.1 :]:
            value = f"value{n} " + text(0, 10, 150, 150, 3000)
            record = add(ToolResult(tool, arguments, value, None, NOW, tool_call_id=id, message=answering(id, value)))
            candidates[record.id] = CandidateResult(
                record.id,
                record.seq,
                Call(tool, arguments),
                Tool(tool),
                Source(tool),
                NOW,
                (NOW, 0),
                writes=tool == "send_mail",
            )
    return entries, candidates


def prompt_of(entries, candidates, format, budget):
    criteria = ReuseCriteria(
        question_of(None, [each.record for each in entries if isinstance(each.body, Turn)]), Moment(NOW)
    )
    steps = steps_of(entries, candidates, lambda call: call.tool == "send_mail")
    return assemble(
        plan_prompt(steps, SYSTEM, criteria, format, budget, first_whole=0, first_in_reach=0), criteria, [], []
    )


def texts_in(prompt):
    """What a model reads: not the roles, types and ids."""
    unread = {"role", "type", "id", "tool_call_id", "tool_use_id", "call_id", "thoughtSignature"}
    return [leaf for path, leaf in leaves(prompt.body) if isinstance(leaf, str) and path[-1] not in unread]


@pytest.mark.parametrize("format", [*MESSAGE_FORMATS, "text"])
@pytest.mark.parametrize("seed", range(3))
def test_a_prompt_fits_its_budget_and_accounts_for_every_record(seed, format):
    entries, candidates = conversation(seed)
    for budget in 200, 450, 1500, 6000:
        for length in range(1, len(entries), 11):
            prompt = prompt_of(entries[:length], candidates, format, budget)
            texts = texts_in(prompt)
            assert sum(map(count, texts)) <= sum(prompt.spent.values()) <= budget
            json.dumps(prompt.body, ensure_ascii=False).encode()  # no half of an emoji
            assert budget < 450 or TASK in "".join(texts)
            shortened = {*prompt.omitted, *prompt.cut}
            assert all(
                each.text in "".join(texts) or each.record.id in shortened
                for each in entries[:length]
                if format != "text" and each.text.strip()
            )


@pytest.mark.parametrize("seed", range(6))
def test_roles_alternate_from_user_to_user_and_each_call_has_its_result(seed):
    entries, candidates = conversation(seed)
    for budget in 200, 900, 6000:
        for length in range(1, len(entries), 7):
            messages = prompt_of(entries[:length], candidates, "anthropic", budget).body["messages"]
            assert [each["role"] for each in messages] == ["user", "assistant"] * (len(messages) // 2) + ["user"]
            uses = [[block["id"] for block in each["content"] if block["type"] == "tool_use"] for each in messages]
            results = [
                [block["tool_use_id"] for block in each["content"] if "tool_use_id" in block] for each in messages
            ]
            assert [[], *uses[:-1]] == results
            assert len({id for ids in uses for id in ids}) == sum(map(len, uses))


@pytest.mark.parametrize("seed", range(4))
def test_a_prompt_extends_the_one_before_it_except_at_rare_compactions(seed):
    entries, candidates = conversation(seed, steps=120, longest=40)
    ends = [at for at, each in enumerate(entries) if isinstance(each.body, Turn) and each.body.role == "assistant"]
    prompts = [prompt_of(entries[:end], candidates, "openai", 8000).body["messages"] for end in ends]
    changed = sum(after[: len(before) - 1] != before[:-1] for before, after in pairwise(prompts))
    assert 0 < changed < len(prompts) / 6


@pytest.mark.parametrize("seed", range(6))
def test_stored_text_cannot_close_the_prompts_own_block(seed):
    prompt = prompt_of(*conversation(seed), "text", 3000).body["text"].removeprefix(SYSTEM)
    assert prompt.count("</factlayer>") == prompt.count("<factlayer>")


def test_the_window_follows_the_budget_and_its_start_seldom_moves():
    starts = [
        window_start([(seq, 200) for seq in range(last, last - 1000, -1)], 16_000, 5) for last in range(5000, 6000)
    ]
    assert all(400 < last - start < 800 for last, start in enumerate(starts, 5000))
    assert len(set(starts)) <= 10
