"""What a model sees of a conversation."""

import json

import pytest

from api.story import FIRST_ARGUMENTS, TOOL
from tests.support import answering, calling, in_seconds, prompt_text, seconds_ago

SIX_FAULTS = [f"the importer mishandles case number {n} of the supplier's price sheet" for n in range(6)]


def step(n, tool="read_page", result=None):
    return calling((f"c{n}", tool, {"page": n})), answering(f"c{n}", result or f"page {n} " + "text " * 60)


def drag_on(chat, rounds):
    chat.transcript(
        *[{"role": "user", "content": "go on"}, {"role": "assistant", "content": "Working. " * 40}] * rounds
    )


def notes_of(context):
    return context["prompt"]["messages"][-1]["content"].rpartition("<factlayer>")[2]


def test_the_round_keeps_its_values_however_old_and_the_notes_say_so(chat):
    chat.user_says("Go")
    chat.tool_returns("get_map", {}, "marker2")
    later = chat.context(as_of=in_seconds(400))
    assert "marker2" in prompt_text(later)
    assert "No longer fresh, so may have changed: get_map({})" in notes_of(later)
    assert "No longer fresh" not in notes_of(chat.context())


@pytest.mark.parametrize("ending", ["expired", "invalidated", "refresh_requested"])
def test_an_ended_result_of_an_earlier_round_is_a_stub_without_its_value_or_ids(chat, ending):
    result = chat.exchange("Stock?", "get_stock", {"sku": "K1"}, {"batch": "ZQ81X"})
    if ending == "invalidated":
        chat.invalidate("get_stock")
    question = "Please check again" if ending == "refresh_requested" else "Which batch?"
    context = chat.context(question, as_of=in_seconds(400 if ending == "expired" else 1), up_to_seq=3)
    assert "ZQ81X" not in prompt_text(context)
    assert "K1" in prompt_text(context)
    [stub] = [each for each in context["records"] if each["record_id"] == result["id"]]
    assert (stub["name"], stub["shown"], stub["reason"]) == ("get_stock", "stub", ending)


def test_a_receipt_and_a_failure_never_expire(chat):
    chat.user_says("Book it")
    chat.tool_returns("book_seat", {}, "receipt1")
    chat.tool_returns("get_map", {}, "no such hall", is_error=True)
    chat.assistant_says("Booked.")
    text = prompt_text(chat.context("And now?", as_of=in_seconds(90_000)))
    assert "receipt1" in text
    assert "no such hall" in text


def test_a_read_that_the_agents_own_write_outdated_stays_with_a_note(chat):
    chat.register({"name": "read_file", "source": "files"}, {"name": "edit_file", "source": "files"})
    chat.exchange("Show a.py", "read_file", {"path": "a.py"}, "def helper_7(): ...")
    chat.exchange("Rename it", "edit_file", {"path": "a.py"}, "edited")
    context = chat.context("What did it look like?")
    assert "helper_7" in prompt_text(context)
    assert "Fetched before a later action" in notes_of(context)


def test_changed_conditions_are_stated_and_the_old_result_stays(chat):
    chat.register(TOOL)
    chat.exchange("台灣七月有幾筆？", TOOL["name"], FIRST_ARGUMENTS, {"count": 70707})
    context = chat.context("那日本呢？")
    assert "70707" in prompt_text(context)
    assert 'Conditions in force: count_requests({"period":"2026-07","market":"Japan"})' in notes_of(context)
    assert "Conditions" not in notes_of(chat.context("那火星分公司呢？"))


def test_a_result_shared_from_another_conversation_comes_in_the_notes(chat):
    chat.register(TOOL)
    chat.put_source(TOOL.get("source", TOOL["name"]), ttl_seconds=300, share="user")
    chat.other(conversation_id="other").tool_returns(TOOL["name"], {**FIRST_ARGUMENTS, "market": "Japan"}, 90909)
    chat.exchange("台灣七月有幾筆？", TOOL["name"], FIRST_ARGUMENTS, 70707)
    assert "90909" in notes_of(chat.context("那日本呢？"))


@pytest.mark.parametrize("rounds", [30, 400])
def test_the_task_instructions_an_approved_plan_and_actions_outlive_any_compaction(chat, rounds):
    chat.user_says("hello")
    drag_on(chat, 5)
    chat.user_says("Fix these:\n" + "\n".join(f"{n}. {fault}" for n, fault in enumerate(SIX_FAULTS, 1)))
    chat.assistant_says("My plan:\n1. Freeze the Keelung feed\n2. Replay the sheets")
    chat.user_says("好，就這樣做")
    chat.tool_returns("issue_refund", {"order": "SO-7718"}, {"receipt": "RF-99120"})
    chat.assistant_says("Another plan:\n1. Drop the Hualien table\n2. Start over")
    chat.user_says("No. Never touch the migrations folder.")
    drag_on(chat, rounds)
    text = prompt_text(chat.context("continue", max_tokens=2000, recall="none"))
    assert [each for each in (*SIX_FAULTS, "Keelung", "migrations", "SO-7718", "RF-99120") if each not in text] == []
    assert "Hualien" not in text


def test_a_stub_has_its_call_its_ids_and_a_handle(chat):
    rows = [{"flight": f"HAT{n:03}", "note": "window seats are still open " * 9} for n in range(12)]
    _, _, first = chat.transcript({"role": "user", "content": "Find a flight"}, *step(0, result=json.dumps(rows)))
    chat.transcript(*(message for n in range(1, 16) for message in step(n)))
    context = chat.context(max_tokens=1900, recall="none")
    text = prompt_text(context)
    assert first["id"] in context["omitted"]
    assert (f"read_record: {first['id']}" in text, "HAT011" in text, "window seats" in text) == (True, True, False)


def test_every_record_of_a_very_long_round_is_shown_or_listed(chat):
    steps = [message for n in range(450) for message in step(n, result=f"page {n}.")]
    records = chat.transcript({"role": "user", "content": "Read the manual"}, *steps)
    context = chat.context(max_tokens=600)
    text, listed = prompt_text(context), {*context["omitted"], *context["cut"]}
    assert "Read the manual" in text
    assert "page 449." in text
    assert all(f"page {n}." in text or record["id"] in listed for n, record in enumerate(records[2::2]))


def test_a_file_that_the_agent_keeps_working_on_outlives_newer_results(chat):
    source = "def helper_7(): ...\n" + "value = rate(1)\n" * 80
    chat.transcript(
        {"role": "user", "content": "Fix it"}, calling(("r", "read_file", {"path": "a.py"})), answering("r", source)
    )
    for n in range(0, 60, 3):
        edit = calling(("e", "edit_file", {"path": "a.py", "line": n})), answering("e", "ok")
        chat.transcript(*step(n, result=f"page {n}." + " text" * 300), *edit)
    text = prompt_text(chat.context(max_tokens=4000, recall="none"))
    assert "helper_7" in text
    assert "page 3." not in text


def test_a_huge_numeric_result_is_cut_for_the_prompt_and_whole_in_the_fields(chat):
    series = [n + 0.25 for n in range(60_000)]
    chat.user_says("Plot it")
    receipt = chat.tool_returns("get_series", {}, {"unit": "kWh", "points": series, "total": 60_000})
    context = chat.context(max_tokens=1000)
    assert context["tool_results"][0]["result"]["points"] == series
    assert context["cut"] == [receipt["id"]]
    assert all(each in prompt_text(context) for each in ("kWh", "59999.25", "total"))


def test_recent_rounds_is_an_exact_limit_only_when_it_is_sent(chat):
    for n in range(8):
        chat.transcript({"role": "user", "content": f"q{n}"}, {"role": "assistant", "content": f"a{n}!"})
    assert ("a0!" in prompt_text(context := chat.context()), len(context["recent_context"])) == (True, 10)
    limited = prompt_text(chat.context(recent_rounds=2, recall="none"))
    assert [n for n in range(8) if f"a{n}!" in limited] == [6, 7]


def test_only_turns_around_a_gap_carry_their_date(chat):
    then = seconds_ago(20 * 86_400)
    chat.transcript(*({"role": role, "content": role} for role in ["user", "assistant"] * 2), occurred_at=then)
    messages = chat.context("When was that?", timezone="UTC")["prompt"]["messages"]
    dates = [each["content"][1:11] if each["content"][0] == "[" else None for each in messages[::2]]
    assert dates == [then[:10], None, seconds_ago(0)[:10]]


def test_a_retracted_record_leaves_though_the_worker_has_read_it(chat):
    said = chat.user_says("My card is marker44")
    chat.user_says("Go")
    assert "marker44" in prompt_text(chat.context())
    chat.retract(said)
    assert "marker44" not in json.dumps(chat.context())


def test_another_share_keys_result_is_not_shown(chat):
    chat.transcript({"role": "user", "content": "Pay?"}, *step(1, result="marker55"), share_key="managers")
    assert "marker55" in prompt_text(chat.context(share_key="managers"))
    assert "marker55" not in json.dumps(chat.context())


def test_a_replay_ends_at_its_record_and_is_not_logged(chat):
    chat.transcript(*({"role": "user", "content": f"marker{n}"} for n in range(3)))
    context = chat.context(up_to_seq=2)
    assert (context["current_question"], "marker2" in json.dumps(context)) == ("marker1", False)
    assert chat.get("/decisions")["items"] == []


def test_an_old_edit_comes_back_when_the_agent_returns_to_its_file(chat):
    def step(tool, arguments, result):
        return [calling(("c", tool, arguments)), answering("c", result)]

    edit = {"path": "tax.py", "new": "".join(f"rate_{n} = {n}; " for n in range(25))}
    chat.transcript({"role": "user", "content": "Tidy up the project"}, *step("edit_file", edit, "Edited."))
    for n in range(30):
        chat.transcript(*step("read_file", {"path": f"m{n}.py"}, "".join(f"v{k} = {n}\n" for k in range(100))))
    assert edit["new"] not in prompt_text(chat.context(max_tokens=8000))
    chat.transcript(*step("grep", {"path": "tax.py", "pattern": "rate"}, "25 matches"))
    assert edit["new"] in prompt_text(chat.context(max_tokens=8000))


def test_many_parallel_actions_are_listed_as_far_as_they_fit_and_the_rest_are_counted(chat):
    calls = [(f"c{n}", "refund_order", {"id": f"SO-{n}"}) for n in range(100)]
    chat.transcript({"role": "user", "content": "Refund all of these"}, calling(*calls))
    chat.transcript(*(answering(id, "ok") for id, _, _ in calls))
    for question in None, "Did you refund them all?":
        context = chat.context(question, max_tokens=1000)
        listed = prompt_text(context).count("action refund_order")
        assert listed > 10
        assert f"{100 - listed} more calls were made" in prompt_text(context)
        assert len(context["omitted"]) >= 100 - listed


def test_a_result_that_cannot_even_be_quoted_keeps_its_call_and_handle(chat):
    code = "".join(f"value_{n} = rate({n})\n" for n in range(80))
    chat.transcript({"role": "user", "content": "Read it"}, calling(("c", "read_file", {"path": "f.py"})))
    chat.transcript(answering("c", code))
    assert all(each in prompt_text(chat.context(max_tokens=200)) for each in ("f.py", "read_record"))
