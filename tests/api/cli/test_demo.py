import os
import pty
import re
import signal
import subprocess
import sys
from urllib.parse import parse_qsl

import httpx
import pytest

from tests.api.cli.running import PATIENCE_SECONDS, environment, refusal, refusing_port, run
from tests.support import ok

STORY = [
    ("requery", "new_question"),
    ("requery", "conditions_changed"),
    ("clarify", "ambiguous"),
    ("reuse", "presentation"),
    ("requery", "refresh_requested"),
]
JULY = '"period":"2026-07","market":"Taiwan"'
CALLS = [
    f'count_requests({{{JULY}}}) -> {{"count":328}}',
    f'count_requests({{{JULY},"status":"Completed"}}) -> {{"count":291}}',
    f'count_requests({{{JULY},"status":"Completed"}}) -> {{"count":297}}',
]
LANGUAGES = pytest.mark.parametrize("language", ["zh", "en"])


def command(default_url):
    """The default address is moved, so that no test talks to whatever is on port 8000."""
    return sys.executable, "-c", f"import api.cli; api.cli.DEFAULT_URL = {str(default_url)!r}; api.cli.main()"


def demo(default_url, *arguments, **env):
    return run("demo", *arguments, command=command(default_url), **env)


def assert_links_to_something_worth_seeing(printed):
    home, place = re.search(r"(http\S+)/console/#/timeline\?(\S+)", printed).groups()
    scope = {f"{name}_id": value for name, value in parse_qsl(place)}
    user = {"workspace_id": scope["workspace_id"], "user_id": scope["user_id"]}
    with httpx.Client(base_url=home, timeout=PATIENCE_SECONDS, trust_env=False) as client:
        page = ok(client.get("/timeline", params=scope))
        queues = [
            ok(client.get("/reviews", params={**user, "queue": each})) for each in ("proposed", "conflict", "due")
        ]
        memories = ok(client.get("/memories", params=user))["items"]
    assert [each["result"]["standing"] for each in page["items"] if each["result"]] == [
        "fresh",
        "fresh",
        "invalidated",
        "expired",
    ]
    assert [each["reason"] for each in page["decisions"] if each["decision"] == "reuse"] == ["presentation", "fresh"]
    assert all(queue["items"] for queue in queues)
    versions = [each["version"] for each in memories if each["evidence"]]
    assert len(versions) >= 2
    assert max(versions) >= 2  # one more where capture read the turn before the demo kept it


def assert_tells_the_story(ended, language):
    assert ended.returncode == 0, ended.stderr
    decisions = re.findall(r"^decision +(\w+) \((\w+)\): (.+)", ended.stdout, re.MULTILINE)
    assert [each[:2] for each in decisions] == STORY
    assert {bool(re.search("[一-鿿]", explanation)) for *_, explanation in decisions} == {language == "zh"}
    assert re.findall(r"^tool +(.+)", ended.stdout, re.MULTILINE) == CALLS


@LANGUAGES
def test_it_plays_against_the_service_that_is_running(client, language):
    ended = demo(client.base_url, "--language", language)
    assert_tells_the_story(ended, language)
    assert_links_to_something_worth_seeing(ended.stdout)
    assert ended.stderr == ""


def test_in_a_terminal_its_temporary_service_stays_until_ctrl_c(tmp_path):
    ours, theirs = pty.openpty()
    with refusing_port() as port, os.fdopen(ours) as terminal:
        line = [*command(f"http://127.0.0.1:{port}"), "demo"]
        with subprocess.Popen(line, stdout=theirs, env=environment(TMPDIR=str(tmp_path))) as process:
            os.close(theirs)
            try:
                assert_links_to_something_worth_seeing(next(each for each in terminal if "/console/" in each))
            finally:
                process.send_signal(signal.SIGINT)
    assert process.returncode == 0
    assert not list(tmp_path.glob("factlayer-*"))


def test_with_no_service_and_no_terminal_it_starts_one_and_leaves_nothing_behind(tmp_path):
    with refusing_port() as port:
        nobody = f"http://127.0.0.1:{port}"
        ended = demo(nobody, "--language", "en", TMPDIR=str(tmp_path), http_proxy=nobody, no_proxy="")
    assert_tells_the_story(ended, "en")
    assert re.search(r"^prompt +[\d-]+ .*allergic to peanuts", ended.stdout, re.MULTILINE)
    assert "a temporary one is started" in ended.stderr
    assert not list(tmp_path.glob("factlayer-*"))


def test_a_url_where_nothing_listens_is_refused():
    with refusing_port() as port:
        assert "Cannot reach" in refusal(run("demo", "--url", f"http://127.0.0.1:{port}"))
