import pytest
from pydantic import ValidationError

from tests.support import bearer, fresh_id, make_key, serving, settings_for

OLD, NEW = "the old gateway secret", "the new gateway secret"
WHO = [("X-Factlayer-Tenant", "acme"), ("X-Factlayer-Role", "reader")]


@pytest.fixture(scope="module")
def behind(servers, own_database):
    with serving(settings_for(servers, database_url=own_database, gateway_secrets=f"{OLD}, {NEW}")) as client:
        yield client


def status(client, headers, user_id="王"):
    return client.get("/conversations", params={"user_id": user_id}, headers=headers).status_code


@pytest.mark.parametrize(("secret", "expected"), [(OLD, 200), (NEW, 200), ("a guess", 401), ("", 401)])
def test_headers_count_only_with_either_secret(behind, secret, expected):
    assert status(behind, [("X-Factlayer-Secret", secret), *WHO]) == expected


@pytest.mark.parametrize(
    "headers",
    [
        [("X-Factlayer-Tenant", "rival"), *WHO],
        [*WHO, ("X-Factlayer-User", "a"), ("X-Factlayer-User", "b")],
        [*WHO, ("X-Factlayer-User", "")],
        WHO[:1],
        WHO[1:],
    ],
)
def test_a_repeated_empty_or_missing_identity_header_is_refused(behind, headers):
    assert status(behind, [("X-Factlayer-Secret", NEW), *headers]) == 401


def test_the_gateway_can_bind_a_call_to_a_user(behind):
    headers = [("X-Factlayer-Secret", NEW), *WHO, ("X-Factlayer-User", "王".encode())]
    assert (status(behind, headers), status(behind, headers, "another")) == (200, 403)


def test_there_is_no_falling_back_to_open_mode_or_to_keys(behind, own_database):
    assert status(behind, {}) == 401
    assert status(behind, bearer(make_key(own_database, "acme", "admin"))) == 401


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"gateway_secrets": OLD, "api_key": "k"}, "only one of"),
        ({"gateway_secrets": OLD + ","}, "at least 16"),
        ({"jwt_jwks": "keys.json"}, "together"),
    ],
)
def test_settings_that_leave_the_mode_unclear_are_refused(servers, given, cause):
    with pytest.raises(ValidationError, match=cause):
        settings_for(servers, **given)


def test_a_flooding_tenant_is_limited_across_replicas_while_another_is_served(servers):
    def as_tenant(name):
        return {"X-Factlayer-Secret": NEW, "X-Factlayer-Tenant": name, "X-Factlayer-Role": "reader"}

    settings = settings_for(servers, gateway_secrets=NEW, rate_limit=1)
    with serving(settings) as one, serving(settings) as other:
        for _ in range(20):  # a pair may straddle the end of a second
            pair = [
                replica.get("/tools", headers=as_tenant(tenant)) for tenant in [fresh_id()] for replica in (one, other)
            ]
            if pair[1].status_code != 200:
                break
        assert [(reply.status_code, reply.headers.get("retry-after")) for reply in pair] == [(200, None), (429, "1")]
        assert other.get("/tools", headers=as_tenant(fresh_id())).status_code == 200


def test_open_mode_has_no_rate_limit(servers):
    with serving(settings_for(servers, rate_limit=1)) as client:
        assert {client.get("/tools").status_code for _ in range(10)} == {200}
