import pytest

from policies.provenance import ended_by
from policies.scope import Scope
from policies.tools import Tool

SCOPE = Scope("t", "w", "u", "c")


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("transfer_to_billing_agent", {}),
        ("transferToTriageAgent", {"reason": "Asks about a refund"}),
        ("transfer_back_to_supervisor", {}),
        ("transfer_to_agent", {"agent_name": "billing"}),
        ("handoff_to_research_assistant", {}),
    ],
)
def test_a_handoff_ends_only_its_own_results(name, arguments):
    assert ended_by(SCOPE, Tool(name), arguments) == (SCOPE.source_key(name),)


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        (Tool("transfer_funds"), {}),
        (Tool("transfer_to_savings"), {}),
        (Tool("transfer_to_agent"), {"agent_name": "Kiosk 4", "amount": 50}),
        (Tool("transfer_to_escrow_agent"), None),
        (Tool("transfer_to_human_agent"), {}),
        (Tool("transfer_ticket_to_agent"), {}),
        (Tool("transfer_to_billing_agent", read_only=False), {}),
    ],
)
def test_what_may_be_more_than_a_handoff_ends_the_conversations_results(tool, arguments):
    assert SCOPE.conversation_key in ended_by(SCOPE, tool, arguments)
