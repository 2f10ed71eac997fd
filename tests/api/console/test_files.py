"""What is served, and the words in it."""

import json
import re
from typing import get_args

import pytest

from api.models.timeline import Standing
from policies.context.prompt import Part
from policies.context.transcript import Shown, WhyShortened
from policies.data_rights.erasure import Extent
from policies.memory import Kind, Status
from policies.reuse.actions import ActionOutcome
from policies.reuse.decision import Reason, Verdict
from tests.api.cli.running import ROOT

PAGE = ROOT / "api/console/page"
WORDS = {path.stem: json.loads(path.read_text("utf-8")) for path in PAGE.glob("words/*.json")}


def literals(kind):
    return [kind] if isinstance(kind, str) else [value for each in get_args(kind) for value in literals(each)]


def blanks(words):
    return {key: set(re.findall(r"{\w+}", text)) for key, text in words.items()}


def test_both_languages_have_the_same_keys_and_blanks():
    assert blanks(WORDS["en"]) == blanks(WORDS["zh-TW"])


def test_every_key_that_a_script_names_has_words():
    scripts = "".join(path.read_text("utf-8") for path in PAGE.rglob("*.js"))
    assert set(re.findall(r'\bt\("([^"]+)"', scripts)) - set(WORDS["en"]) == set()


@pytest.mark.parametrize(
    ("group", "codes"),
    {
        "decision": Verdict,
        "reason": Reason,
        "part": Part,
        "outcome": ActionOutcome,
        "shown": Shown,
        "shortened": WhyShortened,
        "standing": Standing,
        "memory_kind": Kind,
        "status": Status,
        "extent": Extent,
    }.items(),
)
def test_every_code_of_the_api_has_words(group, codes):
    assert {f"{group}.{code}" for code in literals(codes)} - set(WORDS["en"]) == set()


def test_the_address_without_a_slash_leads_on_relatively(client):
    assert client.get("/console").headers["Location"] == "console/"


@pytest.mark.parametrize("path", ["", "main.js", "icon.svg"])
def test_every_file_comes_under_the_policy_and_is_revalidated(client, path):
    headers = client.get(f"/console/{path}").headers
    policy = headers["Content-Security-Policy"]
    assert {"default-src 'none'", "frame-ancestors 'none'", "trusted-types 'none'"} <= set(policy.split("; "))
    assert "unsafe" not in policy
    assert (headers["Cache-Control"], headers["X-Content-Type-Options"]) == ("no-cache", "nosniff")
    assert client.get(f"/console/{path}", headers={"If-None-Match": headers["ETag"]}).status_code == 304


@pytest.mark.parametrize("path", ["%2E%2E/__init__.py", "lib", "lib/", "a%00b"])
def test_nothing_but_its_files_is_served(client, path):
    assert client.get(f"/console/{path}").status_code == 404
