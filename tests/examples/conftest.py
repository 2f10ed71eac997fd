import runpy

import pytest

from tests.api.cli.running import ROOT


@pytest.fixture
def example(client, monkeypatch, capsys):
    """Runs an example in this process, where the frameworks are imported already, and gives what it printed."""
    monkeypatch.setenv("FACTLAYER_URL", str(client.base_url))
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("LANGSMITH_TRACING_V2", "false")
    monkeypatch.delenv("FACTLAYER_API_KEY", raising=False)

    def run(name, *arguments):
        monkeypatch.setattr("sys.argv", [name, *arguments])
        runpy.run_path(str(ROOT / "examples" / name), run_name="__main__")
        return capsys.readouterr().out

    return run
