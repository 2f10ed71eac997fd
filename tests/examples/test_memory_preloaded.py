import subprocess
import sys

from tests.api.cli.running import ROOT, environment


def test_the_example_finds_yesterdays_constraint_in_todays_system_text(client):
    line = [sys.executable, ROOT / "examples/memory_preloaded.py"]
    printed = subprocess.check_output(
        line, env=environment(FACTLAYER_URL=str(client.base_url), no_proxy="*"), text=True
    )
    assert "[constraint] Never edit generated files under gen/" in printed
    assert "[profile] language: 繁體中文" in printed
