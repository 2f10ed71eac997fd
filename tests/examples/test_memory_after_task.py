import subprocess
import sys

from tests.api.cli.running import ROOT, environment


def test_the_example_keeps_the_two_things_that_the_user_asked_for(client):
    line = [sys.executable, ROOT / "examples/memory_after_task.py", str(client.base_url)]
    ended = subprocess.run(line, env=environment(no_proxy="*"), capture_output=True, text=True, timeout=60)
    kept = ["[fact] tests run with make test.", "[constraint] Never edit files under migrations/."]
    assert ended.stdout.splitlines() == kept, ended.stderr
