import pytest

from policies.exact_json import in_steps
from policies.grounding import check
from service.runtime.threads import LARGE_BYTES


@pytest.mark.parametrize(("length", "in_a_thread"), [(10, False), (LARGE_BYTES, True)])
def test_only_a_large_document_is_checked_off_the_event_loop(chat, monkeypatch, length, in_a_thread):
    chat.post_for_user("/documents", title="Fees", content="The mooring fee is 4817. " + "." * length)
    seen = []
    monkeypatch.setattr("service.grounding.check", lambda *given: seen.append(in_steps.get()) or check(*given))
    [claim] = chat.post("/grounding", text="The mooring fee is 4817.")["claims"]
    assert (claim["status"], seen) == ("supported", [False, in_a_thread])
