import re
import subprocess
from pathlib import Path

import pytest

from service.llm import ModelSettings
from service.runtime.settings import Settings
from tests.support import fresh_id

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


@pytest.mark.parametrize(
    "page",
    ["README.md", "README.zh-TW.md", "docs/actions.md", "docs/context.md", "docs/decisions.md", "docs/freshness.md"],
)
def test_the_curl_example_prints_what_its_comments_say(client, page):
    [script] = re.findall(r"```bash\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    script = script.replace("http://127.0.0.1:8000", str(client.base_url).rstrip("/")).replace(
        '"u1"', f'"{fresh_id()}"'
    )
    stored, *answers = subprocess.check_output(["bash", "-ec", script], text=True).splitlines()
    assert '"kind":"tool_result"' in stored
    for answer, comment in zip(answers, re.findall("^# (.*)", script, re.MULTILINE), strict=True):
        assert all(part in answer for part in comment.split(" … ")), answer


def test_every_link_between_pages_leads_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())]
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\(docs/([^)#]+)", (ROOT / "README.md").read_text()))
    assert listed >= {page.name for page in ROOT.glob("docs/*.md")}


def test_the_architecture_page_names_files_and_functions_that_exist():
    page = (ROOT / "docs/architecture.md").read_text()
    places = re.findall(r"`(\w+/[\w/.]*)(?::(\w+))?`", page)
    assert [path for path, _ in places if not (ROOT / path).exists()] == []
    definition = r"^(?:(?:async )?def |class )?{}\b"
    named = [(path, name) for path, name in places if name]
    assert named
    assert [
        each for each in named if not re.search(definition.format(each[1]), (ROOT / each[0]).read_text(), re.M)
    ] == []


def test_the_settings_page_names_every_setting():
    variables = {
        (kind.model_config["env_prefix"] + name).upper()
        for kind in (Settings, ModelSettings)
        for name in kind.model_fields
    }
    assert set(re.findall(r"FACTLAYER_\w+", (ROOT / "docs/settings.md").read_text())) == variables
