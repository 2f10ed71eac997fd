import pytest

from policies.exact_json import leaves
from tests.support import in_seconds, prompt_text

PATTERN = r'^(?P<plate>[A-Z]{3}-\d{4})"\s*$'


def later(chat):
    chat.tool_returns("get_weather", {}, "sunny")
    chat.transcript(*[{"role": "user", "content": "hmm"}, {"role": "assistant", "content": "yes?"}] * 8)


def recalled(chat, question, **fields):
    return [each["id"] for each in chat.context(question, recent_rounds=5, **fields)["recalled"]]


def test_an_original_returns_to_the_prompt_unchanged_and_the_log_names_it(chat):
    chat.user_says("Let us tidy up the validators.")
    record = chat.assistant_says(f"The pattern for licence plates is {PATTERN}")
    later(chat)
    context = chat.context("What was the licence plate pattern?", recent_rounds=5)
    assert [(each["id"], each["whole"]) for each in context["recalled"]] == [(record["id"], True)]
    assert any(PATTERN in leaf for _, leaf in leaves(context["prompt"]) if isinstance(leaf, str))
    assert record["id"] in chat.get("/decisions")["items"][0]["record_ids"]


def test_what_the_window_holds_is_not_recalled_again(chat):
    chat.user_says("The locker combination is 4-18-31")
    assert recalled(chat, "What is the locker combination?") == []


def test_another_conversation_is_recalled_only_when_asked_for(chat):
    record = chat.other(conversation_id="earlier").user_says("The locker combination is 4-18-31")
    question = "What is the locker combination?"
    assert [recalled(chat, question, recall=reach) for reach in ("none", "conversation", "user")] == [
        [],
        [],
        [record["id"]],
    ]
    assert recalled(chat.other(user_id="stranger"), question, recall="user") == []


@pytest.mark.parametrize("times", [1, 60])
@pytest.mark.parametrize(
    ("fact", "question", "again"),
    [
        ("What's a good running route? I live in Austin, near the river.", "Where do I live?", "where do i live ?"),
        ("想找個地方慢跑，我住在台南，離運河很近。", "我住在哪裡？", "我住在哪裡?"),
    ],
)
def test_earlier_askings_do_not_crowd_out_the_answer(chat, fact, question, again, times):
    record = chat.other(conversation_id="first").user_says(fact)
    rounds = [[("user", again), ("assistant", f"Attempt {n}: I don't know where you live.")] for n in range(times)]
    asked = chat.other(conversation_id="second").transcript(
        *({"role": role, "content": text} for each in rounds for role, text in each)
    )
    found = recalled(chat, question, recall="user")
    assert record["id"] in found
    assert not {each["id"] for each in asked[::2]} & set(found)


def test_the_reply_to_an_earlier_asking_is_recalled(chat):
    earlier = chat.other(conversation_id="first")
    earlier.assistant_says("Which harbour do you sail from?")
    reply = earlier.user_says("Keelung, mostly.")
    assert recalled(chat, "Which harbour do I sail from?", recall="user") == [reply["id"]]


def test_what_the_assistant_said_is_marked_as_said(chat):
    chat.assistant_says("The warranty probably covers water damage.")
    later(chat)
    context = chat.context("Does the warranty cover water damage?", recent_rounds=5)
    assert "Said by the assistant, so not a fact" in prompt_text(context)


def test_a_long_document_gives_the_passage_and_its_page(chat):
    filler = "Nothing of note stands in this sentence. " * 200
    chat.post_for_user("/documents", title="Handbook", pages=[filler, "Parental leave lasts 26 weeks.", filler])
    [hit] = chat.context("How long is parental leave?", max_tokens=4000)["recalled"]
    assert (hit["title"], hit["page"], hit["text"], hit["whole"]) == (
        "Handbook",
        2,
        "Parental leave lasts 26 weeks.",
        False,
    )


def test_a_result_is_recalled_only_while_it_could_be_reused(chat):
    question = "Which courier carries the porcelain shipment?"
    chat.tool_returns("get_shipment", {}, "porcelain shipment, courier marker1")
    newer = chat.tool_returns("get_shipment", {}, "porcelain shipment, courier marker2")
    later(chat)
    assert "marker1" not in prompt_text(chat.context(question, recent_rounds=5))
    assert newer["id"] in recalled(chat, question)
    assert "marker" not in prompt_text(chat.context(question, recent_rounds=5, as_of=in_seconds(400)))
    assert "marker" not in prompt_text(chat.context(question, recent_rounds=5, force_refresh=True))
    assert "marker" not in prompt_text(chat.other(conversation_id="next").context(question, recall="user"))


def test_a_document_supports_a_claim(chat):
    document = chat.post_for_user("/documents", title="Handbook", pages=["Contents", "Parental leave lasts 26 weeks."])
    [claim] = chat.post("/grounding", text="Parental leave is 26 weeks.")["claims"]
    assert (claim["status"], claim["record_id"], claim["pointer"]) == ("supported", document["id"], "/pages/1")
    chat.user_says("And leave?")
    chat.assistant_says("Parental leave is 26 weeks.")
    assert chat.context()["recent_context"][1]["unverified"] == []


def test_what_a_rounds_first_step_recalled_leaves_at_once_when_it_is_retracted(chat):
    chat.exchange("Help me plan the deliveries of this week", "list_orders", {}, [])
    said = chat.user_says("The gate code of the Tainan depot is 7731, by the way.")
    for number in range(4):
        chat.exchange(f"Count batch {number}", "count", {"batch": number}, number)
    chat.user_says("What is the gate code of the Tainan depot?")
    recalled = [[each["id"] for each in chat.context(recent_rounds=1)["recalled"]] for _ in range(2)]
    assert said["id"] in recalled[0]
    assert recalled[1] == recalled[0]
    chat.retract(said)
    assert "7731" not in prompt_text(chat.context(recent_rounds=1))
