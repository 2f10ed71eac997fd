import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.records.calls import Call
from policies.records.record import ToolResult
from policies.reuse.actions import action_key, outcome_of
from policies.reuse.identifiers import ids_in_arguments, ids_in_question
from tests.policies.builders import NOW


def result(value, arguments=None, **fields):
    return ToolResult("issue_refund", arguments or {}, value, None, NOW, **fields)


@pytest.mark.parametrize(
    ("value", "outcome"),
    [
        (None, "succeeded"),
        ({"id": "RF-1", "status": "pending", "error": None}, "succeeded"),
        ("Set the timeout to 30 s", "succeeded"),
        ("Sent 3, failed 0", "succeeded"),
        ('{"success": false}', "failed"),
        ({"payment": {"status": "DECLINED"}}, "failed"),
        ("Error: permission denied", "failed"),
        ("Error: no bed in room 504", "failed"),
        ("Refund failed: the card has expired", "failed"),
        ("退款失敗：卡片已過期", "failed"),
        ("Tool execution was not approved.", "denied"),
        ("Not run: it was done before.", "denied"),
        ("The request timed out", "unknown"),
        ("ConnectionResetError: [Errno 104]", "unknown"),
        ({"error": "HTTP 504"}, "unknown"),
        ({"status": "timeout"}, "unknown"),
        ("請求逾時", "unknown"),
        ("httpx.ReadTimeout", "unknown"),
        ({"message": "context deadline exceeded"}, "unknown"),
        ({"status_code": 504, "body": ""}, "unknown"),
        ({"timed_out": True}, "unknown"),
        ({"created": 4, "errors": ["row 5"]}, "unknown"),
        ({"data": None, "errors": ["no such order"]}, "failed"),
        ({"status_code": 422}, "failed"),
        ('[{"status": "rejected"}]', "failed"),
        ("{'status': 'failed'}", "failed"),
        ({"exit_code": 1}, "failed"),
        ("403 Forbidden", "failed"),
        ("餘額不足，無法退款", "failed"),
        ({"status": "denied"}, "denied"),
        ({"status_code": 201, "errors": [], "exit_code": 0, "timeout": 30}, "succeeded"),
        ("450 rows updated. This cannot be undone.", "succeeded"),
        ("已取消，無法復原", "succeeded"),
    ],
)
def test_a_result_says_how_its_write_ended(value, outcome):
    assert outcome_of(result(value)) == outcome


@pytest.mark.parametrize("name", ["ReadTimeout", "CancelledError", "KeyboardInterrupt", "RemoteProtocolError"])
def test_an_exception_that_loses_the_answer_leaves_the_outcome_unknown(name):
    assert outcome_of(result(name, is_error=True)) == "unknown"


def test_marks_decide_before_words():
    assert outcome_of(None) == outcome_of(result("half", partial=True)) == "unknown"
    assert outcome_of(result("timed out", is_error=True, denied=True)) == "denied"
    assert outcome_of(result({"status": "failed"}, {"status": "failed"})) == "succeeded"


@pytest.mark.parametrize(
    ("tool", "arguments", "value"),
    [
        ("decline_invite", {}, {"status": "declined"}),
        ("review_claim", {"verdict": "deny"}, {"status": "denied"}),
        ("send_sms", {"text": "Sorry, your payment failed"}, {"sent": "Sorry, your payment failed"}),
    ],
)
def test_a_write_that_answers_with_what_it_was_asked_for_has_succeeded(tool, arguments, value):
    assert outcome_of(ToolResult(tool, arguments, value, None, NOW)) == "succeeded"


@given(st.integers(-(10**30), 10**30), st.integers(-(10**30), 10**30))
def test_two_actions_are_the_same_only_for_the_same_amount(one, other):
    keys = [action_key(Call("pay", {"amount": amount})) for amount in (one, f"{one}.00", other)]
    assert keys[0] == keys[1]
    assert (keys[0] == keys[2]) == (one == other)


@pytest.mark.parametrize(
    ("arguments", "question", "named"),
    [
        ({"order": "SO-7718"}, "退so7718的款", True),
        ({"order": "SO-7718"}, "refund order 7718", True),
        ({"ticket": 42}, "close #42", True),
        ({"url": "/orders/SO-7718/refund"}, "SO-7718?", True),
        ({"to": "Mei@example.com"}, "Did you write to mei@example.com.", True),
        ({"reservation_id": "ZFAQYY"}, "cancel ZFAQYY", True),
        ({"booking": "ZFAQYY"}, "cancel ZFAQYY", True),
        ({"service": "billing-api"}, "Restart billing-api.", True),
        ({"order": "SO-7718"}, "refund SO-77180", False),
        ({"amount": 1500, "date": "2026-03-01"}, "1500 on 2026-03-01", False),
    ],
)
def test_a_question_names_an_action_by_an_id(arguments, question, named):
    assert bool(set(ids_in_arguments(arguments)) & set(ids_in_question(question))) == named
