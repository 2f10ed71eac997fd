import traceback
from types import SimpleNamespace

import factlayer
import httpx
import pytest
from factlayer import AsyncFactlayer, Factlayer, RateLimitError, UnavailableError, _wire

from tests.clients.python.support import answered_by, direct, refusing

KEY = "fl_not_to_be_shown"


@pytest.fixture
def waits(monkeypatch):
    """The waits that were asked for, on a clock that moves only by them."""
    waits = []
    monkeypatch.setattr(_wire, "time", SimpleNamespace(sleep=waits.append, monotonic=lambda: sum(waits)))
    return waits


def in_turn(*replies):
    requests = []

    def handler(request):
        requests.append(request)
        reply = replies[min(len(requests), len(replies)) - 1]
        if isinstance(reply, Exception):
            raise reply
        return reply

    return handler, requests


def test_a_write_whose_answer_was_lost_is_stored_once(client, chat, waits):
    lost = []

    def lose_the_first(request):
        reply = client.send(request)
        if not lost:
            lost.append(reply.json())
            raise httpx.ReadTimeout("lost")
        return reply

    flaky = answered_by(lose_the_first, str(client.base_url), **chat.workspace)
    receipt = flaky.conversation(chat.ids["user_id"], chat.ids["conversation_id"]).add_turn("user", "Hello")
    assert [record["id"] for record in chat.records()] == [receipt["id"]] == [lost[0]["records"][0]["id"]]


def test_each_write_has_its_own_key_unless_one_is_given():
    handler, requests = in_turn(httpx.Response(204))
    for key in (None, None, "mine"):
        answered_by(handler).request("POST", "/turns", idempotency_key=key)
    keys = [request.headers["Idempotency-Key"] for request in requests]
    assert (len(set(keys)), keys[2]) == (3, "mine")


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"Retry-After": "7"}, 7),
        ({"Retry-After": "Wed, 21 Oct 2015 07:28:09 GMT", "Date": "Wed, 21 Oct 2015 07:28:00 GMT"}, 9),
        ({"Retry-After": "Wed, 21 Oct 2015 07:28:09 GMT"}, 0),
        ({"Retry-After": "soon"}, pytest.approx(0.2, abs=0.08)),
    ],
)
def test_retry_after_is_honoured(waits, headers, seconds):
    handler, _ = in_turn(httpx.Response(503, headers=headers), httpx.Response(200, json=1))
    assert (answered_by(handler).request("GET", "/x"), waits) == (1, [seconds])


def test_it_gives_up_rather_than_wait_past_its_limit(waits):
    handler, _ = in_turn(httpx.Response(429, headers={"Retry-After": "12"}))
    with pytest.raises(RateLimitError) as raised:
        answered_by(handler).request("GET", "/x")
    assert (waits, raised.value.retry_after) == ([12, 12], 12)


def test_it_backs_off_a_limited_number_of_times(waits):
    handler, requests = in_turn(httpx.ConnectError("refused"))
    with pytest.raises(UnavailableError, match="ConnectError"):
        answered_by(handler).request("GET", "/x")
    assert len(requests) == 5
    assert waits == sorted(waits)


async def test_the_asynchronous_client_retries_under_one_key():
    handler, requests = in_turn(httpx.Response(503, headers={"Retry-After": "0"}), httpx.Response(204))
    async with AsyncFactlayer(
        "http://factlayer.test", http=httpx.AsyncClient(transport=httpx.MockTransport(handler))
    ) as to:
        await to.invalidate("stock")
    first, second = (request.headers["Idempotency-Key"] for request in requests)
    assert first == second


@pytest.mark.parametrize(
    ("status", "kind"),
    [
        (401, "Unauthorized"),
        (403, "Forbidden"),
        (404, "NotFound"),
        (413, "Invalid"),
        (302, "Refused"),
        (500, "Unavailable"),
        (200, "Unavailable"),
    ],
)
def test_a_status_has_its_exception_and_is_not_retried(waits, status, kind):
    with pytest.raises(getattr(factlayer, f"{kind}Error")) as raised:
        refusing(status).context()
    assert (raised.value.status, waits) == (status, [])


@pytest.mark.parametrize("url", ["https://gateway.test/team/memory", "https://gateway.test/team/memory/"])
def test_a_gateways_prefix_is_kept(url):
    handler, requests = in_turn(httpx.Response(204))
    answered_by(handler, url, KEY).invalidate("a/b")
    assert str(requests[0].url) == "https://gateway.test/team/memory/sources/a%2Fb/invalidate"
    assert requests[0].headers["Authorization"] == f"Bearer {KEY}"


def test_the_address_and_key_come_from_the_environment(monkeypatch):
    monkeypatch.setenv("FACTLAYER_URL", "http://memory.test")
    monkeypatch.setenv("FACTLAYER_API_KEY", f"{KEY}\n")
    handler, requests = in_turn(httpx.Response(204))
    answered_by(handler, None, None).invalidate("stock")
    assert (requests[0].url.host, requests[0].headers["Authorization"]) == ("memory.test", f"Bearer {KEY}")


def test_no_repr_or_error_shows_the_key():
    handler, _ = in_turn(httpx.ConnectError("refused"), httpx.Response(502, text=f"Bearer {KEY}"))
    client = answered_by(handler, f"http://me:{KEY}@factlayer.test", KEY, retries=0)
    shown = [repr(client), repr(client.conversation("u1", "c1")), repr(vars(client))]
    for attempt in (
        client.user("u1").profile,
        client.user("u1").profile,
        lambda: Factlayer("http://a.test", f"{KEY}\nx"),
    ):
        with pytest.raises((UnavailableError, ValueError)) as raised:
            attempt()
        shown += traceback.format_exception(raised.value)
    assert KEY not in "".join(shown)


def test_an_address_without_a_scheme_is_refused_at_once():
    with pytest.raises(ValueError, match="must start with http"):
        Factlayer("factlayer.test:8000", http=direct())
