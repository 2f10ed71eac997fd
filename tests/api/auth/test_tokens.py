import json
import threading
import time
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from jwt.algorithms import ECAlgorithm, RSAAlgorithm

from tests.support import bearer, serving, settings_for

FIRST, SECOND = rsa.generate_private_key(65537, 2048), ec.generate_private_key(ec.SECP256R1())
THIRD = ec.generate_private_key(ec.SECP521R1())
JWKS = {
    "third": {**ECAlgorithm.to_jwk(THIRD.public_key(), as_dict=True), "kid": "third", "alg": "ES512"},
    "pinned": {**RSAAlgorithm.to_jwk(FIRST.public_key(), as_dict=True), "kid": "pinned", "alg": "RS256"},
    "first": {**RSAAlgorithm.to_jwk(FIRST.public_key(), as_dict=True), "kid": "first"},
    "second": {**ECAlgorithm.to_jwk(SECOND.public_key(), as_dict=True), "kid": "second"},
    "shared": {"kty": "oct", "k": "c2hhcmVk" * 6, "kid": "shared"},
}
ISSUER = {"jwt_issuer": "issuer.example", "jwt_audience": "factlayer"}


def token(key=FIRST, kid="first", algorithm="RS256", **changes):
    claims = {"iss": "issuer.example", "aud": "factlayer", "exp": time.time() + 600, "tenant": "acme", "role": "reader"}
    present = {name: value for name, value in (claims | changes).items() if value is not None}
    return bearer(jwt.encode(present, key, algorithm, {"kid": kid}))


def publish(file, *names):
    file.write_text(json.dumps({"keys": [JWKS[name] for name in names]}))
    return str(file)


def status(client, headers, user_id="u"):
    return client.get("/conversations", params={"user_id": user_id}, headers=headers).status_code


@pytest.fixture(scope="module")
def guarded(servers, tmp_path_factory):
    file = publish(tmp_path_factory.mktemp("issuer") / "jwks.json", "first", "second", "third", "pinned", "shared")
    with serving(settings_for(servers, jwt_jwks=file, **ISSUER)) as client:
        yield client


def test_a_good_token_has_its_role(guarded):
    assert status(guarded, token()) == 200
    statuses = [
        guarded.put("/sources/s", json={}, headers=token(role=role)).status_code for role in ("reader", ["x", "admin"])
    ]
    assert statuses == [403, 200]


@pytest.mark.parametrize(
    "variety",
    [
        {"key": THIRD, "kid": "third", "algorithm": "ES512"},
        {"algorithm": "PS256"},
        {"algorithm": "RS512"},
        {"aud": ["another", "factlayer"]},
        {"aud": None, "token_use": "access", "client_id": "factlayer"},
    ],
    ids=["ES512", "PS256 by a key with no alg", "RS512 by a key with no alg", "two audiences", "Cognito access token"],
)
def test_other_issuers_tokens_are_accepted(guarded, variety):
    assert status(guarded, token(**variety)) == 200


@pytest.mark.parametrize(
    "fault",
    [
        {"iss": "another.example"},
        {"aud": "another"},
        {"aud": None},
        {"aud": None, "client_id": "factlayer"},
        {"aud": None, "token_use": "access", "client_id": "another"},
        {"aud": "another", "token_use": "access", "client_id": "factlayer"},
        {"kid": "pinned", "algorithm": "PS256"},
        {"key": THIRD, "algorithm": "ES512", "kid": "second"},
        {"exp": 1},
        {"exp": None},
        {"tenant": None},
        {"tenant": ""},
        {"role": "administrator"},
        {"kid": "unknown"},
        {"key": rsa.generate_private_key(65537, 2048)},
        {"key": None, "algorithm": "none"},
        {"key": "shared" * 6, "algorithm": "HS256", "kid": "shared"},
        {"key": "shared" * 6, "algorithm": "HS256"},
    ],
    ids=lambda fault: "-".join(fault),
)
def test_a_token_with_any_fault_is_refused(guarded, fault):
    assert status(guarded, token(**fault)) == 401


@pytest.mark.parametrize("headers", [{}, bearer("not.a.token"), bearer("fl_key")])
def test_there_is_no_falling_back_to_another_mode(guarded, headers):
    assert status(guarded, headers) == 401


def test_claims_can_be_named_and_then_are_required(servers, tmp_path):
    names = {"jwt_tenant_claim": "https://id.example/org", "jwt_role_claim": "realm.roles", "jwt_user_claim": "sub"}
    claims = {"https://id.example/org": "acme", "realm": {"roles": ["reader"]}, "tenant": None, "role": None}
    with serving(settings_for(servers, jwt_jwks=publish(tmp_path / "jwks.json", "first"), **ISSUER, **names)) as client:
        assert [status(client, token(**claims, sub=sub)) for sub in ("u", "another", None, "u\0")] == [
            200,
            403,
            401,
            401,
        ]


def test_keys_behind_a_redirect_rotate_and_outlast_an_outage(servers, tmp_path, monkeypatch):
    monkeypatch.setattr("service.access.signing_keys.RETRY_SECONDS", 0)
    issuer = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=issuer.serve_forever).start()
    (tmp_path / "keys").mkdir()  # the server redirects /keys to /keys/
    file, second = tmp_path / "keys" / "index.html", token(SECOND, "second", "ES256")
    try:
        with serving(settings_for(servers, jwt_jwks=f"http://127.0.0.1:{issuer.server_port}/keys", **ISSUER)) as client:
            assert status(client, token()) == 503
            publish(file, "first")
            assert (status(client, token()), status(client, second)) == (200, 401)
            publish(file, "second")
            assert (status(client, second), status(client, token())) == (200, 401)
            file.unlink()
            assert (status(client, token()), status(client, second)) == (401, 200)
    finally:
        issuer.shutdown()
        issuer.server_close()
