import random

from tests.support import answering, calling, seconds_ago


def ui(id, role, *parts):
    return {"id": id, "role": role, "parts": [{"type": "text", "text": p} if isinstance(p, str) else p for p in parts]}


def depot(id="v", **state):
    return {"type": "tool-get_depot", "toolCallId": id, "state": "output-available", "input": {"id": id}, **state}


def post(chat, *messages, **fields):
    return chat.post("/turns", messages=messages, message_ids=[each["id"] for each in messages], **fields)


def standing(chat):
    """The text of each turn and the value of each result that is not retracted."""
    found = []
    for record in chat.records():
        if record["kind"] == "tool_result" and not record["retracted"]:
            found.append(record["result"])
        elif record["kind"] == "turn" and not record["retracted"]:
            content = record["content"] or []
            found += [content] if isinstance(content, str) else [part["text"] for part in content if "text" in part]
    return found


TWO, SIX = ui("u1", "user", "A table for two"), ui("u1", "user", "A table for six")
WHICH = ui("a1", "assistant", "Which evening?")


def test_an_edit_replaces_its_message_and_what_followed(chat):
    post(chat, ui("u0", "user", "Hello"), TWO, WHICH)
    chat.tool_returns("get_tables", {}, "two are free")
    assert post(chat, ui("u0", "user", "Hello"), SIX)["skipped"] == 1
    assert standing(chat) == ["Hello", "A table for six"]
    assert len(chat.records()) == 5
    assert chat.about("get_tables", {})["decision"] == "requery"
    assert post(chat, SIX)["records"] == []


def test_other_metadata_and_thinking_are_no_edit(chat):
    post(chat, TWO, ui("a1", "assistant", {"type": "reasoning", "text": "hm"}, depot(output=19.0), "Open."))
    assert post(chat, {**TWO, "metadata": 1}, ui("a1", "assistant", depot(output=19), "Open."))["records"] == []


def test_another_picture_is_an_edit_and_another_signature_is_not(chat):
    def shown(url):
        return ui(
            "u1", "user", "This?", {"type": "file", "mediaType": "image/png", "url": f"https://example.com/{url}"}
        )

    assert [post(chat, shown(url))["skipped"] for url in ("a.png?s=1", "a.png?s=2", "b.png?s=2")] == [0, 1, 0]


def test_a_regenerated_answer_replaces_the_old_one_under_any_id(chat):
    post(chat, TWO, WHICH)
    chat.tool_returns("get_tables", {}, "fetched for the new answer")
    post(chat, TWO, ui("a1", "assistant", "What day?"))
    assert standing(chat) == ["A table for two", "fetched for the new answer", "What day?"]
    post(chat, TWO, ui("a2", "assistant", "When?"))
    assert standing(chat) == ["A table for two", "fetched for the new answer", "When?"]


def test_two_agents_may_answer_one_question(chat):
    question = {"id": "q", "role": "user", "content": "Rain?"}
    for id in "ab":
        post(chat, question, {"id": id, "role": "assistant", "content": id})
    assert standing(chat) == ["Rain?", "a", "b"]


def test_a_tasks_edit_leaves_other_tasks_alone(chat):
    post(chat.other(task_id="booking"), TWO)
    post(chat.other(task_id="billing"), ui("b1", "user", "My bill?"))
    post(chat.other(task_id="booking"), SIX)
    assert standing(chat) == ["My bill?", "A table for six"]


def test_a_new_system_message_replaces_only_itself(chat):
    for rule in "Be brief.", "Be kind.":
        post(chat, ui("s", "system", rule), TWO)
    assert standing(chat) == ["A table for two", "Be kind."]


def test_what_is_posted_again_after_an_edit_keeps_its_age(chat):
    rest = {"id": "c", **calling(("k", "get_tables", {}))}, {"id": "r", **answering("k", "free")}
    post(chat, TWO, *rest, occurred_at=seconds_ago(86400))
    post(chat, SIX, *rest)
    assert standing(chat) == ["A table for six", "free"]
    assert chat.about("get_tables", {})["decision"] == "requery"


def test_an_earlier_branch_comes_back_without_what_was_retracted_from_it(chat):
    wrong = ui("a2", "assistant", "Wrong.")
    chat.retract(post(chat, TWO, WHICH, wrong)["records"][-1])
    post(chat, SIX)
    post(chat, TWO, WHICH, wrong)
    assert standing(chat) == ["A table for two", "Which evening?"]


def test_a_preliminary_output_gives_way_to_the_final_one(chat):
    early = ui("a1", "assistant", depot(output="loading", preliminary=True))
    post(chat, TWO, early)
    assert chat.about("get_depot", {"id": "v"})["decision"] == "requery"
    post(chat, TWO, ui("a1", "assistant", depot(output="open")))
    post(chat, TWO, early)
    assert standing(chat) == ["A table for two", "open"]
    assert chat.about("get_depot", {"id": "v"})["decision"] == "reuse"


def test_an_incomplete_output_gives_way_to_the_final_one(chat):
    call = {"id": "c", "type": "function_call", "call_id": "k", "name": "get_depot", "arguments": "{}"}
    output = {"id": "o", "type": "function_call_output", "call_id": "k"}
    post(chat, call, {**output, "output": "op", "status": "incomplete"}, TWO)
    assert chat.about("get_depot", {})["decision"] == "requery"
    post(chat, call, {**output, "output": "open", "status": "completed"})
    assert standing(chat) == ["A table for two", "open"]
    assert chat.about("get_depot", {})["decision"] == "reuse"


def test_any_snapshots_of_a_stream_leave_what_its_last_would(chat):
    waiting = {"state": "input-available"}
    stream = [
        [{"type": "step-start"}],
        ["Look"],
        ["Looking.", depot("a", state="input-streaming")],
        ["Looking.", depot("a", **waiting), depot("b", **waiting)],
        ["Looking.", depot("a", **waiting), depot("b", output="B")],
        ["Looking.", depot("a", output="half", preliminary=True), depot("b", output="B")],
        ["Looking.", depot("a", output="A"), depot("b", output="B"), "Both"],
        ["Looking.", depot("a", output="A"), depot("b", output="B"), "Both open.", depot("c", **waiting)],
        ["Looking.", depot("a", output="A"), depot("b", output="B"), "Both open.", depot("c", output="C"), "Done."],
    ]
    for seed in range(8):
        other = chat.other(conversation_id=f"stream {seed}")
        for at in sorted(random.Random(seed).sample(range(len(stream) - 1), 4)):
            post(other, TWO, ui("a1", "assistant", *stream[at]))
        post(other, TWO, ui("a1", "assistant", *stream[-1]))
        assert post(other, TWO, ui("a1", "assistant", *stream[-1]))["records"] == []
        assert sorted(standing(other)) == ["A", "A table for two", "B", "Both open.", "C", "Done.", "Looking."]
        assert sum(record.get("result") in ("A", "B", "C") for record in other.records()) == 3


def test_an_id_twice_in_one_request_counts_once_and_a_missing_id_never(chat):
    chat.post("/turns", messages=[TWO, SIX, WHICH, WHICH], message_ids=["u1", "u1", None, None])
    assert standing(chat) == ["A table for six", "Which evening?", "Which evening?"]


def test_erasing_a_message_takes_every_version_and_none_comes_back(chat):
    post(chat, TWO)
    [edited] = post(chat, SIX)["records"]
    chat.post_for_user("/erasures", record_id=edited["id"])
    post(chat, TWO)
    assert [record["kind"] for record in chat.records()] == ["erased"] * 2


def test_a_denial_that_is_stated_again_is_one_action(chat):
    call = {"toolCallId": "k", "toolName": "delete_draft"}
    asked = [{"type": "tool-call", **call}, {"type": "tool-approval-request", "approvalId": "p", "toolCallId": "k"}]
    refused = {"type": "tool-approval-response", "approvalId": "p", "approved": False}
    chat.transcript({"role": "assistant", "content": asked}, {"role": "tool", "content": [refused]})
    chat.transcript(
        {"role": "tool", "content": [{"type": "tool-result", **call, "output": {"type": "execution-denied"}}]}
    )
    assert standing(chat) == ["The call was denied."]
    assert [each["outcome"] for each in chat.get("/actions", chat.user)["items"]] == ["denied"]
