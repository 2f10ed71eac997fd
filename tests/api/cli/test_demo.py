import re
import sys

import pytest

from tests.api.cli.running import refusal, refusing_port, run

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


def demo(default_url, *arguments, **env):
    """The default address is moved, so that no test talks to whatever is on port 8000."""
    script = f"import api.cli; api.cli.DEFAULT_URL = {str(default_url)!r}; api.cli.main()"
    return run("demo", *arguments, command=(sys.executable, "-c", script), **env)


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
    assert ended.stderr == ""


@LANGUAGES
def test_with_no_service_it_starts_one_and_leaves_nothing_behind(tmp_path, language):
    with refusing_port() as port:
        nobody = f"http://127.0.0.1:{port}"
        ended = demo(nobody, "--language", language, TMPDIR=str(tmp_path), http_proxy=nobody, no_proxy="")
    assert_tells_the_story(ended, language)
    assert "a temporary one is started" in ended.stderr
    assert not list(tmp_path.glob("factlayer-*"))


def test_a_url_where_nothing_listens_is_refused():
    with refusing_port() as port:
        assert "Cannot reach" in refusal(run("demo", "--url", f"http://127.0.0.1:{port}"))
