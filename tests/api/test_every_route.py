"""Every route in the spec, so new ones too, called with its Swagger example by those who should get nothing."""

import json
import re
from dataclasses import dataclass

import pytest

from api.app import create_app
from policies.identity import ROLES
from service.runtime.settings import Settings
from tests.api.cli.running import ROOT
from tests.support import bearer, fresh_id, make_key, serving, settings_for

ID = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-7[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}")
MARKER = "quokka"
VICTIM = {"workspace_id": "default", "user_id": "u1"}
# What a workspace shares with each of its users, and what is the same for everyone.
OF_THE_WORKSPACE = {"GET /sources", "GET /tools", "POST /sources/{name}/invalidate"}
OF_NOBODY = {"GET /memory-tool/definitions", "GET /identity"}
# The lists in which an admin sees the outsider too.
LISTS_BOTH = {
    None: set(),
    "workspace_id": {"GET /workspaces", "GET /erasures"},
    "user_id": {"GET /users", "GET /profiles", "GET /profiles/export", "GET /erasures"},
}


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    spec: dict

    def __str__(self):
        return f"{self.method} {self.path}"

    @property
    def destroys(self):
        return self.method == "DELETE" or self.path in ("/erasures", "/retractions", "/sources/{name}/invalidate")

    def call(self, client, key, ids, **scope):
        """With its first example. `ids` fill the placeholders, and `scope` replaces the example's own."""
        parameters = self.spec.get("parameters", ())
        given = {each["name"]: ids.get(each["example"], each["example"]) for each in parameters if "example" in each}
        declared = {each["name"] for each in parameters if each["in"] == "query"}
        query = {name: value for name, value in (given | scope).items() if name in declared}
        request = {"params": query, "headers": bearer(key)}
        content = self.spec.get("requestBody", {}).get("content", {})
        if "multipart/form-data" in content:
            fields = (
                {"user_id": "u1", **scope}
                if self.path.startswith("/documents")
                else {"workspace_id": scope.get("workspace_id", "")}
            )
            request |= {"data": fields, "files": {"file": ("a.csv", f"user_id,tier\nu1,{ids.get('mark')}\n")}}
        elif content:
            request["json"] = self._body(content["application/json"], ids, {} if declared else scope)
        return client.request(self.method, self.path.format(**given), **request)

    @staticmethod
    def _body(content, ids, scope):
        body = dict(content["examples"]["example-1"]["value"])
        body.pop("dry_run", None)  # an outsider would erase in earnest
        body |= {name: value for name, value in scope.items() if name in body or name == "workspace_id"}
        text = re.sub(r"LAST_\w+_ID", lambda found: ids.get(found[0], found[0]), json.dumps(body, ensure_ascii=False))
        return json.loads(re.sub("(Taiwan|台灣|需求|帳號|VIP|2 pm)", rf"\1 {ids.get('mark')}", text))


ROUTES = [
    Route(method.upper(), path, operation)
    for path, operations in create_app(Settings.model_construct()).openapi()["paths"].items()
    for method, operation in operations.items()
    if operation.get("security") != []
]


@pytest.fixture(scope="module")
def client(servers, own_database):
    with serving(settings_for(servers, database_url=own_database, api_key="unused", rate_limit=0)) as client:
        yield client


def fill(client, admin):
    """Runs every example that adds something. Returns the ids to aim at."""
    ids = {"mark": MARKER}
    for route in (each for each in ROUTES if each.method != "GET" and not each.destroys):
        reply = route.call(client, admin, ids)
        assert reply.is_success, (str(route), reply.text)
        if reply.status_code == 201 and "id" in reply.json():
            ids["LAST_RECORD_ID"] = reply.json()["id"]
        if memory := reply.json().get("memory"):
            ids["LAST_MEMORY_ID"] = memory["id"]
    return ids


def everything_seen(client, admin, ids):
    """A timeline and an export's first line say when they were made, and the export's last line covers that."""
    replies = {str(route): route.call(client, admin, ids) for route in ROUTES if route.method == "GET"}
    assert all(reply.is_success for reply in replies.values())
    texts = {name: re.sub('"now":"[^"]*"', "", reply.text) for name, reply in replies.items()}
    return texts | {"GET /export": texts["GET /export"].splitlines()[1:-1]}


@pytest.mark.parametrize("bound", [None, "workspace_id", "user_id"])
def test_another_tenant_workspace_or_user_gets_nothing_and_changes_nothing(client, own_database, bound):
    tenant, own = fresh_id(), {bound: "another"} if bound else {}
    admin, outsider = (
        make_key(own_database, tenant, "admin"),
        make_key(own_database, tenant if bound else fresh_id(), "admin", **own),
    )
    ids = fill(client, admin)
    before = everything_seen(client, admin, ids)
    secrets = {MARKER, *ID.findall(str(before))}
    assert MARKER in before["GET /records"]

    shared = OF_NOBODY | (OF_THE_WORKSPACE if bound == "user_id" else set())
    aimed = {**ids, "mark": "plain"}
    for route in (each for each in ROUTES if str(each) not in shared):
        if bound:
            assert route.call(client, outsider, aimed, **VICTIM).status_code == 403, str(route)
        reply = route.call(client, outsider, aimed, **(VICTIM | own))
        assert reply.status_code < 500, str(route)
        assert [secret for secret in secrets if secret in reply.text] == [], str(route)
    after = everything_seen(client, admin, ids)
    assert {name for name in before if after[name] != before[name]} <= shared | LISTS_BOTH[bound]


def least_role_in_the_docs(route):
    rows = dict(re.findall(r"^\| `(\w+)` \| (.*) \|$", (ROOT / "docs/access.md").read_text("utf-8"), re.MULTILINE))
    listed = [role for role in ROLES if f"`{route}`" in rows[role]]
    assert len(listed) == 1 or (route.method == "GET" and not listed), f"{route} needs one row in docs/access.md"
    return listed[0] if listed else "reader"


@pytest.mark.parametrize("role", ROLES)
def test_each_role_can_do_just_what_the_docs_say(client, own_database, role):
    key = make_key(own_database, fresh_id(), role)
    refused = {str(route) for route in ROUTES if route.call(client, key, {}).status_code == 403}
    assert refused == {str(route) for route in ROUTES if ROLES.index(least_role_in_the_docs(route)) > ROLES.index(role)}


def test_the_spec_names_the_same_roles_as_the_docs():
    assert [str(route) for route in ROUTES if route.spec["x-role"] != least_role_in_the_docs(route)] == []


def test_no_route_answers_without_a_credential(client):
    assert {route.call(client, "wrong", {}).status_code for route in ROUTES} == {401}
