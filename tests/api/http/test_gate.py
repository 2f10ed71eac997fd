import pytest

from tests.support import serving, settings_for


@pytest.fixture(scope="module")
def guarded(servers):
    with serving(settings_for(servers, api_key="right")) as client:
        yield client


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Forwarded-For": "203.0.113.9"},
        {"Host": "rebound.example"},
        {"Origin": "https://other.example"},
        {"Origin": "null"},
    ],
)
def test_open_mode_refuses_what_is_not_direct_and_local(client, headers):
    assert client.get("/tools", headers=headers).status_code == 403


def test_open_mode_serves_its_own_page(client):
    assert client.get("/tools", headers={"Origin": str(client.base_url).rstrip("/")}).status_code == 200


@pytest.mark.parametrize(
    ("header", "status"), [("Bearer right", 200), ("Bearer wrong", 401), ("right", 401), (None, 401)]
)
def test_with_a_key_set_every_call_needs_it(guarded, header, status):
    headers = {"X-Forwarded-For": "203.0.113.9"} | ({"Authorization": header} if header else {})
    assert guarded.get("/tools", headers=headers).status_code == status


@pytest.mark.parametrize("path", ["/healthz", "/readyz", "/docs", "/openapi.json"])
def test_probes_and_docs_need_no_key(guarded, path):
    assert guarded.get(path).status_code == 200
