from concurrent.futures import ThreadPoolExecutor
from threading import Event

from policies.grounding import check
from service.runtime.threads import LARGE_BYTES


def test_checking_a_large_document_holds_up_no_other_request(chat, monkeypatch):
    chat.post_for_user("/documents", title="Fees", content="The mooring fee is 4817. " + "." * LARGE_BYTES)
    begun, released = Event(), Event()

    def held_once_it_finds_the_document(*given):
        claims = check(*given)
        if claims[0].status == "supported":
            begun.set()
            assert released.wait(30)
        return claims

    monkeypatch.setattr("policies.grounding.sources.check", held_once_it_finds_the_document)
    with ThreadPoolExecutor() as pool:
        large = pool.submit(chat.post, "/grounding", text="The mooring fee is 4817.")
        assert begun.wait(30)
        chat.user_says("Hello")
        released.set()
        assert large.result()["claims"][0]["status"] == "supported"
