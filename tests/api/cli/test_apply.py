import json

import pytest

from api.cli.apply import read_catalog
from policies.exact_json import dumps
from service.errors import StartupError
from tests.api.cli.running import ROOT, new_service, refusal, run
from tests.support import ok

EXAMPLE = ROOT / "examples/catalog.yaml"


@pytest.fixture
def saved(tmp_path):
    def save(text, name="catalog.yaml", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save


def test_the_example_is_loaded_with_the_key_from_the_environment(servers):
    with new_service(servers, api_key="sésame\n") as client:
        url = client.base_url.join("/docs")
        assert "set FACTLAYER_API_KEY" in refusal(run("apply", EXAMPLE, "--url", url))
        ended = run("apply", EXAMPLE, "--url", url.join("/console/"), FACTLAYER_API_KEY="sésame\n")
        key = {"Authorization": "Bearer sésame".encode()}
        sources, tools = (ok(client.get(path, headers=key))["items"] for path in ("/sources", "/tools"))
    assert "source inventory: ttl_seconds 60, share workspace" in ended.stdout
    assert {each["name"]: each["ttl_seconds"] for each in sources} == {
        "inventory": 60,
        "policy": 86400,
        "project_status": 300,
    }
    assert [each["name"] for each in tools] == ["allocate_stock", "get_project", "get_stock", "search_policy"]


def test_one_bad_entry_applies_nothing(chat, saved):
    file = saved(json.dumps({**chat.workspace, "sources": {"good": {}}, "tools": [{"name": "fine"}, {"source": "a"}]}))
    assert "tools.1.name: is required" in refusal(run("apply", file, "--url", chat.client.base_url))
    assert chat.get("/sources", chat.workspace)["items"] == chat.get("/tools", chat.workspace)["items"] == []


def test_a_whole_number_may_be_written_with_a_point(chat, saved):
    file = saved(json.dumps({**chat.workspace, "sources": {"stock": {"ttl_seconds": 60.0}}}), "catalog.json")
    assert "ttl_seconds 60," in run("apply", file, "--url", chat.client.base_url).stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["catalog.yml", "目錄 1.JSON"])
def test_a_file_saved_on_windows_reads_the_same(saved, name, encoding):
    catalog = read_catalog(EXAMPLE)
    text = EXAMPLE.read_text("utf-8") if name.endswith("yml") else json.dumps(catalog, ensure_ascii=False, indent="\t")
    assert read_catalog(saved(text.replace("\n", "\r\n"), name, encoding)) == catalog


def test_yaml_values_mean_what_they_would_in_json(saved):
    catalog = read_catalog(saved("enum: [NO, on, 2026-07-01, 010, 12:30, 19.90, True, 86_400]"))
    assert dumps(catalog) == b'{"enum":["NO","on","2026-07-01","010","12:30",19.90,true,86400]}'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "must hold `sources`"),
        ("sources:\n\ta: {}", r"line 2: .* not '\\t'"),
        ("workspace_id:\xa0a\n\nsources: {}", r"line 1: .* not '\\xa0'"),
        ("workspace_id：a\nsources: {}", "line 1: .* not '：'"),
        ("sources:\n  a: {}\n  a: {}", "'a' appears twice"),
        ("sources: {}\n---\ntools: []", "line 2: expected a single document"),
        ("sources: &all {a: *all}", "Circular"),
        ("tools: !!set {a}", "line 1: .*set"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(saved, text, cause):
    with pytest.raises(StartupError, match=cause):
        read_catalog(saved(text))


def test_another_encoding_is_not_guessed(saved):
    with pytest.raises(StartupError, match="save it as UTF-8"):
        read_catalog(saved("sources: {庫存: {}}", encoding="big5"))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(StartupError, match=r"Cannot read .*nothing\.yaml"):
        read_catalog(tmp_path / "nothing.yaml")
