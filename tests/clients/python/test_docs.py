"""Each page's Python, run from top to bottom. The comments on its `print` lines are all that it prints."""

import ast
import inspect
import re

import pytest

from tests.api.cli.running import ROOT
from tests.clients.python.scripted import COUNT, Claude, Gpt, langchain_model, openai_model
from tests.support import fresh_id

TWO_TURNS = (COUNT, "328.", COUNT, "328.")
NOTE = [("memory", {"command": "create", "path": "/memories/a.md", "file_text": "Deploy on Mondays."})]


@pytest.fixture
def play(client, monkeypatch, capsys):
    monkeypatch.setenv("FACTLAYER_URL", str(client.base_url))
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.delenv("FACTLAYER_API_KEY", raising=False)

    async def play(page, printed=None):
        code = "\n".join(re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL))
        code = code.replace("Factlayer()", f"Factlayer(workspace_id={fresh_id()!r})")
        running = eval(compile(code, page, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), {"__name__": "page"})
        if inspect.isawaitable(running):
            await running
        assert capsys.readouterr().out.splitlines() == (printed or re.findall(r"print\(.*\)  # (.*)", code)) != []

    return play


@pytest.mark.parametrize("page", ["docs/python.md", "clients/python/README.md"])
async def test_the_clients_pages(play, page):
    await play(page)


async def test_the_openai_agents_page(play, monkeypatch):
    model = openai_model(*TWO_TURNS)
    monkeypatch.setattr("agents.MultiProvider.get_model", lambda self, name: model)
    await play("docs/openai-agents.md")
    model.assert_complete()


async def test_the_langchain_page(play, monkeypatch):
    model = langchain_model(*TWO_TURNS, "Hello.")
    monkeypatch.setattr("langchain.agents.factory.init_chat_model", lambda name: model)
    await play("docs/langchain.md")
    assert model.steps == []


async def test_the_anthropic_page(play, monkeypatch):
    claude = Claude(*TWO_TURNS, "Goodbye.", NOTE, "Noted.")
    monkeypatch.setattr("anthropic.Anthropic", lambda: claude.sync)
    await play("docs/anthropic.md")
    assert claude.last_results()[0]["content"].startswith("File created")


async def test_the_pydantic_ai_page(play, monkeypatch):
    claude = Claude(*TWO_TURNS, "Hello.")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "scripted")
    monkeypatch.setattr("pydantic_ai.providers.anthropic.AsyncAnthropic", lambda **options: claude.asynchronous)
    await play("docs/pydantic-ai.md")
    assert claude.steps == []


async def test_the_tutorial(play, monkeypatch):
    [printed] = re.findall(r"```text\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(), re.DOTALL)
    look, refund = ([(tool, {"order_id": "SO-7718"})] for tool in ("get_order", "issue_refund"))
    answers = [line for line in printed.splitlines()[:-1] if not line.startswith(" ")]
    gpt = Gpt(*(step for pair in zip([look, look, refund, look, refund], answers, strict=True) for step in pair))
    monkeypatch.setattr("openai.OpenAI", lambda: gpt.sync)
    await play("docs/tutorial.md", printed.splitlines())
    [call] = gpt.requests[1]["messages"][-2]["tool_calls"]
    assert (set(call), set(call["function"])) == ({"id", "type", "function"}, {"name", "arguments"})


async def test_the_coding_agents_page(play, monkeypatch, tmp_path):
    (tmp_path / "tax.py").write_text("RATE = 0.04")
    edit = [("edit_file", {"path": "tax.py", "old": "0.04", "new": "0.05"})]
    claude = Claude([("read_file", {"path": "tax.py"})], edit, "Done.")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("anthropic.Anthropic", lambda: claude.sync)
    await play("docs/coding-agents.md")
    assert ((tmp_path / "tax.py").read_text(), "RATE = 0.04" in str(claude.requests[-1])) == ("RATE = 0.05", True)
