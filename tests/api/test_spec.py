"""The spec is current and complete, and the service keeps to it. The tests walk it, so new routes are covered."""

import json
import subprocess
import sys
from urllib.parse import quote

import pytest

from api.spec import spec_as_yaml
from policies.exact_json import leaves
from tests.api.cli.running import ROOT, environment, new_service
from tests.support import PATIENCE_SECONDS, ok

ODD_TEXTS = ["a\0b", "\ud83d", "a/../b?c#%", "a\nb\r\n", "\U0010ffff\ufeff", "9" * 5000]


@pytest.fixture(scope="module")
def service(servers):
    with new_service(servers) as client:
        yield client


@pytest.fixture
def spec(service):
    return ok(service.get("/openapi.json"))


def operations(spec):
    return [(method.upper(), path, each) for path, item in spec["paths"].items() for method, each in item.items()]


def test_openapi_yaml_is_current():
    is_current = (ROOT / "openapi.yaml").read_text("utf-8") == spec_as_yaml()
    assert is_current, "run `make openapi`"


def test_every_route_is_grouped_and_says_why_to_call_it(spec):
    groups = {tag["name"] for tag in spec["tags"] if tag["description"]}
    lacking = [
        (method, path)
        for method, path, each in operations(spec)
        if not (each.get("summary") and each.get("description") and set(each.get("tags", [None])) <= groups)
    ]
    assert lacking == []


def test_every_parameter_is_described(spec):
    parameters = [(path, each) for _, path, operation in operations(spec) for each in operation.get("parameters", ())]
    assert [(path, each["name"]) for path, each in parameters if not each.get("description")] == []


def test_every_field_is_described(spec):
    schemas = spec["components"]["schemas"].items()
    fields = [(model, *field) for model, schema in schemas for field in schema.get("properties", {}).items()]
    assert [(model, name) for model, name, field in fields if not field.get("description")] == []


def with_absent_values(spec):
    """Null or "" in an optional field means absent. The spec leaves that unsaid, to keep generated clients plain."""
    for schema in spec["components"]["schemas"].values():
        if schema.get("additionalProperties") is False:
            for name in schema["properties"].keys() - schema.get("required", ()):
                schema["properties"][name] = {"anyOf": [schema["properties"][name], {"enum": [None, ""]}]}
    for _, _, operation in operations(spec):
        # Generated keys repeat, and would have most writes refused before they are tried.
        operation["parameters"] = [
            each for each in operation.get("parameters", ()) if each["name"] != "Idempotency-Key"
        ]
        for parameter in operation["parameters"]:
            if not parameter["required"]:
                parameter["schema"] = {"anyOf": [parameter["schema"], {"const": ""}]}
    return spec


def test_schemathesis_finds_no_500_and_no_departure(service, spec, tmp_path):
    (tmp_path / "spec.json").write_text(json.dumps(with_absent_values(spec)))
    options = {
        "--url": str(service.base_url),
        "--seed": "1",
        "--max-examples": "25",
        "--request-timeout": str(PATIENCE_SECONDS),
        "--phases": "examples,coverage,fuzzing",
        "--checks": "all",
        # No schema can say that a cursor must be one that was given out, or a time not in the future.
        "--exclude-checks": "positive_data_acceptance",
        "--suppress-health-check": "all",
        "--generation-database": "none",
    }
    command = [sys.executable, "-m", "schemathesis.cli", "run", "spec.json", "--no-shrink"]
    command += [f"{name}={value}" for name, value in options.items()]
    ended = subprocess.run(command, cwd=tmp_path, env=environment(no_proxy="*"), capture_output=True, text=True)
    assert ended.returncode == 0, ended.stdout + ended.stderr
    assert f"Tested: {len(operations(spec))}" in ended.stdout


def replaced(value, path, text):
    if not path:
        return text
    copy = value.copy()
    copy[path[0]] = replaced(value[path[0]] if path[1:] else None, path[1:], text)
    return copy


def odd_requests(spec, operation):
    """A route's examples, with one parameter, field, nested value or key at a time replaced by odd text."""
    parameters = operation.get("parameters", ())
    start = {
        place: {each["name"]: each["example"] for each in parameters if each["in"] == place and "example" in each}
        for place in ("path", "query", "header")
    }
    content = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
    model = spec["components"]["schemas"].get(content.get("schema", {}).get("$ref", "").rpartition("/")[2], {})
    places = {(each["in"], each["name"]) for each in parameters} | {
        ("body", name) for name in model.get("properties", ())
    }
    seen = set()
    for body in [each["value"] for each in content.get("examples", {}).values()] or [{} if content else None]:
        request = {**start, "body": body}
        nested = [("body", *path) for path, _ in leaves(body or {})]
        for text in ODD_TEXTS:
            yield from (replaced(request, place, text) for place in sorted({*places, *nested} - seen, key=str))
            yield from (
                replaced(request, (*place[:-1], text), text)
                for place in nested
                if isinstance(place[-1], str) and place not in seen
            )
        seen |= {*places, *nested}


def escaped(text):
    return quote(str(text), safe="", errors="surrogatepass")


def test_odd_text_anywhere_never_gives_a_500(service, spec):
    failures, statuses = [], set()
    for method, path, operation in operations(spec):
        for request in odd_requests(spec, operation):
            url = path.format(**{name: escaped(value) for name, value in request["path"].items()})
            url += "?" + "&".join(f"{name}={escaped(value)}" for name, value in request["query"].items())
            headers = {
                name: value.encode(errors="surrogatepass").translate(None, b"\0\r\n")
                for name, value in request["header"].items()
            }
            content = None if request["body"] is None else json.dumps(request["body"])
            reply = service.request(
                method, url, content=content, headers={"Content-Type": "application/json", **headers}
            )
            statuses.add(reply.status_code)
            if reply.is_server_error or str(reply.status_code) not in operation["responses"]:
                failures.append((reply.status_code, method, path, ascii(request)[:300]))
    assert failures == []
    assert statuses >= {200, 201, 422}


@pytest.mark.parametrize("name", ["a/b", "a\nb", "a\n", "a/invalidate", "庫存 100%"])
def test_a_name_in_a_path_is_kept_whole(chat, name):
    assert chat.put_source(escaped(name))["name"] == chat.invalidate(escaped(name))["source"] == name
    assert chat.client.delete(f"/sources/{escaped(name)}", params=chat.workspace).status_code == 204


def test_invalidating_with_the_wrong_method_makes_no_source(chat):
    reply = chat.send("PUT", "/sources/stock/invalidate", chat.workspace)
    assert (reply.status_code, reply.headers["Allow"]) == (405, "POST")


@pytest.mark.parametrize(("url", "place"), [("/tools/%FF", "path"), ("/tools/a?workspace_id=%ED%A0%BD", "query")])
def test_a_url_that_is_not_utf_8_is_refused(service, url, place):
    assert [each["field"] for each in service.delete(url).json()["errors"]] == [place]
