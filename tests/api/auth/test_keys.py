from datetime import timedelta

import asyncpg
import pytest

from service.access import keys
from storage.postgres.database import Database
from tests.support import bearer, make_key, new_database, ok, serving, settings_for


@pytest.fixture(scope="module")
def guarded(servers, own_database):
    with serving(settings_for(servers, database_url=own_database, api_key="configured\n")) as client:
        yield client


def status(client, headers):
    return client.get("/tools", headers=headers).status_code


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Forwarded-For": "203.0.113.9"},
        {"Host": "rebound.example"},
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_open_mode_refuses_what_is_not_direct_and_local(client, headers):
    assert status(client, headers) == 403


def test_open_mode_serves_its_own_page(client):
    assert status(client, {"Origin": str(client.base_url).rstrip("/")}) == 200


async def test_the_first_key_closes_open_mode_for_good(servers):
    own_database = new_database(servers)
    with serving(settings_for(servers, database_url=own_database)) as client:
        assert status(client, {}) == 200
        key = make_key(own_database, "acme", "reader")
        assert (status(client, {}), status(client, bearer(key))) == (401, 200)
    async with Database.open(own_database) as database:
        await keys.revoke_key(database, key)
    with serving(settings_for(servers, database_url=own_database)) as client:
        assert (status(client, {}), status(client, bearer(key))) == (401, 401)


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ([("Authorization", "Bearer configured")], 200),
        ([("X-API-Key", "configured"), ("X-Forwarded-For", "203.0.113.9")], 200),
        ([("Authorization", "Bearer wrong")], 401),
        ([("Authorization", "configured")], 401),
        ([("Authorization", "Bearer configured"), ("X-API-Key", "another")], 401),
        ([("X-API-Key", "configured"), ("X-API-Key", "configured")], 401),
        ([("X-Factlayer-Tenant", "default"), ("X-Factlayer-Role", "admin")], 401),
        ([], 401),
    ],
)
def test_a_call_needs_exactly_one_good_key(guarded, headers, expected):
    assert status(guarded, headers) == expected


@pytest.mark.parametrize("path", ["/healthz", "/readyz", "/docs", "/openapi.json"])
def test_probes_and_docs_need_no_key(guarded, path):
    assert guarded.get(path).status_code == 200


async def test_only_a_keys_hash_is_stored(own_database):
    key = make_key(own_database, "acme", "agent")
    connection = await asyncpg.connect(own_database)
    stored = await connection.fetchval("SELECT string_agg(api_keys::text, ' ') FROM api_keys")
    await connection.close()
    assert "acme" in stored
    assert key[3:] not in stored
    assert key[3:].encode().hex() not in stored


def test_an_expired_key_is_refused(guarded, own_database):
    assert status(guarded, bearer(make_key(own_database, "acme", "admin", timedelta(seconds=-1)))) == 401


async def test_a_revocation_reaches_a_replica_that_has_seen_the_key(guarded, own_database, monkeypatch):
    key = make_key(own_database, "acme", "reader")
    assert status(guarded, bearer(key)) == 200
    async with Database.open(own_database) as database:
        assert await keys.revoke_key(database, key)
    monkeypatch.setattr(keys, "REMEMBERED_SECONDS", 0)
    assert status(guarded, bearer(key)) == 401


def test_a_key_that_is_bound_to_a_workspace_need_not_name_it(guarded, own_database):
    turn = {"user_id": "u", "conversation_id": "c", "role": "user", "content": "hi"}
    ok(guarded.post("/turns", json=turn, headers=bearer(make_key(own_database, "acme", "agent", workspace_id="shop"))))
    reader = bearer(make_key(own_database, "acme", "reader"))
    found = [
        ok(guarded.get("/conversations", params={"user_id": "u", "workspace_id": name}, headers=reader))["items"]
        for name in ("shop", "default")
    ]
    assert list(map(len, found)) == [1, 0]


def test_a_key_of_one_user_reads_what_is_shared_but_cannot_change_it(guarded, own_database):
    team, own = (
        bearer(make_key(own_database, "acme", "agent")),
        bearer(make_key(own_database, "acme", "agent", user_id="u")),
    )
    document = {"user_id": "u", "title": "Rules", "content": "Be kind.", "shared": True}
    shared = ok(guarded.post("/documents", json=document, headers=team))
    assert guarded.get(f"/records/{shared['id']}", params={"user_id": "u"}, headers=own).status_code == 200
    assert guarded.post("/documents", json=document, headers=own).status_code == 403
    assert (
        guarded.post("/retractions", json={"user_id": "u", "record_id": shared["id"]}, headers=own).status_code == 404
    )
