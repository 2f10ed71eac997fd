import base64
import json
import stat

import httpx
import pytest
from factlayer import FactlayerWarning, RateLimitError, UnauthorizedError, UnavailableError, remembered

from tests.clients.python.support import ARGUMENTS, RESULT, answered_by
from tests.support import verdict

KEY = "fl_not_to_be_stored"


@pytest.fixture(autouse=True)
def state_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))


class Service:
    """Answers with `status`, and notes the results that it has taken."""

    def __init__(self, status=204):
        self.status, self.taken = status, []

    def __call__(self, request):
        if request.url.path != "/tool-results":
            return httpx.Response(502 if self.status == 502 else 204)
        if self.status == 204:
            self.taken.append(json.loads(request.content)["result"])
        return httpx.Response(self.status)

    def client(self, api_key=KEY, **options):
        return answered_by(self, api_key=api_key, retries=0, **options)


def run_tool(client, *values):
    with client.conversation("u1", "c1").active(), pytest.warns(FactlayerWarning):
        list(map(remembered(name="echo")(lambda value: value), values))


def jwt(**claims):
    return f"head.{base64.urlsafe_b64encode(json.dumps(claims).encode()).decode().rstrip('=')}.signature"


def test_a_write_outlives_its_client_and_ends_earlier_results(client, chat, tmp_path):
    chat.tool_returns("count_requests", ARGUMENTS, RESULT)
    options = {"url": str(client.base_url), "outbox": tmp_path, **chat.workspace}
    ids = chat.ids["user_id"], chat.ids["conversation_id"]
    with answered_by(Service(502), retries=0, **options) as first, first.conversation(*ids).active():  # noqa: SIM117
        with pytest.warns(FactlayerWarning, match="not stored yet"):
            remembered(name="close_request")(lambda: "Closed.")()
    second = answered_by(client.send, **options).conversation(*ids)
    assert verdict(second.decide(tool="count_requests", arguments=ARGUMENTS)) == ("requery", "invalidated")
    assert list(tmp_path.rglob("*.json")) == []


def test_every_write_is_sent_once_and_in_order():
    run_tool(Service(502).client(), *range(30))
    service = Service(429)
    with pytest.raises(RateLimitError):
        service.client().invalidate("stock")
    service.status = 204
    service.client().invalidate("stock"), service.client().invalidate("stock")
    assert service.taken == list(range(30))


def test_the_folder_is_its_owners_alone_and_holds_no_key(tmp_path):
    run_tool(Service(502).client(), 1)
    [file] = tmp_path.rglob("*.json")
    assert (stat.S_IMODE(file.parent.stat().st_mode), KEY in str(file) + file.read_text()) == (0o700, False)


@pytest.mark.parametrize(
    ("first", "second", "taken"),
    [
        (KEY, "fl_another", []),
        (jwt(tenant="a", exp=1), jwt(tenant="b", exp=1), []),
        (jwt(tenant="a", exp=1), jwt(tenant="a", exp=2), [1]),
        ("", "", []),  # the credential is somewhere in the caller's `http`
    ],
)
def test_a_write_is_sent_only_under_the_credential_that_made_it(first, second, taken):
    run_tool(Service(502).client(first), 1)
    (service := Service()).client(second).invalidate("stock")
    assert service.taken == taken


def test_a_write_waits_for_an_expired_token_to_be_renewed():
    service = Service(401)
    run_tool(service.client(), 1)
    with pytest.raises(UnauthorizedError):
        service.client().invalidate("stock")
    service.status = 204
    service.client().invalidate("stock")
    assert service.taken == [1]


def test_a_write_that_a_ready_service_fails_on_holds_nothing_up_and_is_kept():
    run_tool(Service(502).client(), 1)
    client = (service := Service(500)).client()
    with pytest.warns(FactlayerWarning, match="stays in the outbox") as warned:
        client.invalidate("stock"), client.invalidate("stock")
    service.status = 204
    service.client().invalidate("stock")
    assert ([each.category for each in warned].count(FactlayerWarning), service.taken) == (1, [1])


@pytest.mark.parametrize("status", [204, 502])
def test_without_a_folder_closing_sends_the_writes_or_raises(tmp_path, status):
    (tmp_path / "file").touch()
    client = (service := Service(502)).client(outbox=tmp_path / "file")
    run_tool(client, 1)
    service.status = status
    if status == 502:
        with pytest.raises(UnavailableError):
            client.close()
    else:
        client.close()
        assert service.taken == [1]
