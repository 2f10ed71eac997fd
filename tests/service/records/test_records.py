from concurrent.futures import ThreadPoolExecutor
from threading import Event

from policies.records.record import decode
from service.runtime.threads import LARGE_BYTES


def test_a_record_that_is_slow_to_decode_holds_up_no_other(chat, monkeypatch):
    other, begun, released = chat.other(conversation_id="other"), Event(), Event()
    chat.tool_returns("export", {}, "x" * LARGE_BYTES)
    other.user_says("Hello")

    def held_if_large(kind, payload):
        if len(payload) > LARGE_BYTES:
            begun.set()
            assert released.wait(30)
        return decode(kind, payload)

    monkeypatch.setattr("storage.records.records.decode", held_if_large)
    with ThreadPoolExecutor() as pool:
        large = pool.submit(chat.records)
        assert begun.wait(30)
        assert len(other.records()) == 1
        released.set()
        assert len(large.result()) == 1
