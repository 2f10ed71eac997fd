import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.context.summary import LONGEST_ITEM, remarks_in, summarise
from policies.records.calls import Call
from tests.policies.builders import candidate, turn


def kinds_in(text, role="user", seq=9):
    return [remark.kind for remark in remarks_in(turn(seq, role, text))]


def summary_of(*said, actions=(), recent=(), window_start=99):
    remarks = [remark for seq, text in enumerate(said, 10) for remark in remarks_in(turn(seq, "user", text))]
    return [(item.kind, item.text) for item in summarise(remarks, actions, recent, window_start, lambda _: False)]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("金額一律用新台幣", "instruction"),
        ("以后都不要发邮件给我", "instruction"),
        ("Never touch the billing tables.", "instruction"),
        ("Could you always round to one decimal?", "instruction"),
        ("那就用第二個方案", "decision"),
        ("OK, let's go with the annual plan.", "decision"),
        ("預算的事之後再談", "open_question"),
        ("We still need to confirm the venue.", "open_question"),
        ("我在準備第三季的董事會簡報", "goal"),
        ("I'm trying to cut our cloud bill.", "goal"),
    ],
)
def test_a_sentence_that_will_matter_is_noted(text, kind):
    assert kinds_in(text) == [kind]


@pytest.mark.parametrize(
    "text",
    [
        "太好了，感謝",
        "lol thanks",
        "Do I have to be there?",
        "一定要帶護照嗎？",
        "I have never seen that",
        "Don't worry",
        "> Always pay first",
    ],
)
def test_chat_questions_and_quotes_are_not(text):
    assert kinds_in(text) == []


def test_nothing_that_the_assistant_says_is_noted():
    assert kinds_in("Always pay by 30 May.", role="assistant") == []


def test_the_opening_request_is_the_goal_but_a_greeting_is_not():
    assert kinds_in("Quarterly revenue review covering three regions", seq=1) == ["goal"]
    assert kinds_in("Hi there!", seq=1) == []


def test_only_the_sentence_that_matters_is_kept_as_it_was_written():
    assert summary_of("Thanks! Always pin numpy to 2.1.3 in setup.py. Nice day.") == [
        ("instruction", "Always pin numpy to 2.1.3 in setup.py.")
    ]


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("Always copy Dr. Lin on invoices. Bye.", ["Always copy Dr. Lin on invoices."]),
        ("Never use short forms, e.g. ASAP.", ["Never use short forms, e.g. ASAP."]),
        ("Rules:\r\n1. Always cite.\r\nNever guess.", ["Always cite.", "Never guess."]),
        ("今天很忙；不要寄信給我", ["不要寄信給我"]),
    ],
)
def test_an_instruction_is_kept_whole_and_without_its_list_mark(said, kept):
    assert [text for _, text in summary_of(said)] == kept


@pytest.mark.parametrize(
    ("withdrawn", "kept", "withdrawal"),
    [
        ("一律排除內部訂單。", "金額一律用美元。", "不用再排除內部訂單了"),
        ("Always exclude refunded orders.", "Always use euros.", "No need to exclude refunded orders anymore."),
    ],
)
def test_a_withdrawn_instruction_drops_out(withdrawn, kept, withdrawal):
    assert summary_of(withdrawn, kept, withdrawal) == [("instruction", kept)]


def test_what_is_still_in_the_window_is_left_to_it():
    assert summary_of("Always use euros.", "Never guess.", window_start=11) == [("instruction", "Always use euros.")]


def test_only_each_tools_last_conditions_stay_with_actions_failures_and_sources():
    recent = [
        candidate(Call("sales", {"shop": "Daan"}), seq=1),
        candidate(Call("sales", {"shop": "Tamsui"}), seq=2),
        candidate(Call("weather", {}), seq=3, failed=True),
    ]
    actions = [candidate(Call("send_mail", {"to": "ops"}), seq=4, writes=True)]
    assert summary_of(actions=actions, recent=recent) == [
        ("conditions", 'sales({"shop":"Tamsui"})'),
        ("action", 'send_mail({"to":"ops"})'),
        ("open_question", "weather({})"),
        ("sources", "sales"),
    ]


@given(
    st.lists(
        st.sampled_from(["always ", "一律", "x" * 200, ". ", "。", "\n", "```", "?", "\0", "\ud83d"]), max_size=200
    )
)
def test_remarks_are_bounded_and_are_the_users_own_words(pieces):
    text = "".join(pieces)
    remarks = remarks_in(turn(9, "user", text))
    assert len(remarks) <= 12
    assert all(len(each.text) <= LONGEST_ITEM and each.text.removesuffix("…") in text for each in remarks)
