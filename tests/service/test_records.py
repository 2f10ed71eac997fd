import pytest

from policies.exact_json import in_steps
from policies.records import decode
from service.threads import LARGE_BYTES


@pytest.mark.parametrize(("length", "in_a_thread"), [(10, False), (LARGE_BYTES, True)])
def test_only_a_large_record_is_decoded_off_the_event_loop(chat, monkeypatch, length, in_a_thread):
    receipt, seen = chat.tool_returns("export", {}, {"text": "x" * length}), []
    monkeypatch.setattr("storage.records.decode", lambda *stored: seen.append(in_steps.get()) or decode(*stored))
    [record] = chat.records()
    assert chat.get(f"/records/{receipt['id']}", chat.user, pointer="/result") == record["result"]
    assert seen == [in_a_thread] * 2
