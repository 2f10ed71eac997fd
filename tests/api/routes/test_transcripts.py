from tests.support import answering, calling, values, verdict


def count_then_hand_off(chat):
    chat.exchange("How many in July?", "count_tickets", {"month": "2026-07"}, 328)
    chat.transcript(calling(("h", "transfer_to_billing_agent", {})), answering("h", '{"assistant": "Billing agent"}'))


def test_a_handoff_is_never_skipped_and_keeps_the_conversations_results(chat):
    count_then_hand_off(chat)
    assert verdict(chat.about("count_tickets", {"month": "2026-07"})) == ("reuse", "fresh")
    assert verdict(chat.about("transfer_to_billing_agent", {})) == ("requery", "undeclared")
    assert chat.ask("And June?")["call"] == {"tool": "count_tickets", "arguments": {"month": "2026-06"}}


def test_a_growing_message_may_repeat_a_call_id(chat):
    def step(sku, units):
        call = {"type": "tool-get_stock", "toolCallId": "call_0", "input": {"sku": sku}}
        return [{**call, "state": "output-available", "output": units}, {"type": "text", "text": f"{sku} is in."}]

    for parts in (step("A", 1), [*step("A", 1), *step("B", 2)], [*step("A", 1), *step("B", 2)]):
        chat.transcript({"role": "assistant", "parts": parts}, message_ids=["m"])
    records = chat.records()
    assert values(each for each in records if each["kind"] == "tool_result") == [1, 2]
    assert records[-1]["content"] == [{"type": "text", "text": "B is in."}]
