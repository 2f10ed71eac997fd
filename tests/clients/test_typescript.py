"""The client is built in a copy, packed, and installed from its tarball into the example."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support import fresh_id

ROOT = Path(__file__).parents[2]
CLIENT = ROOT / "clients/typescript"
QUICK_START, AGENT = re.findall(r"```ts\n(.*?)```", (ROOT / "docs/typescript.md").read_text(), re.DOTALL)
INSTALL = ("npm", "install", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund", "--no-package-lock")


@pytest.fixture(scope="module")
def url(client):
    return str(client.base_url).rstrip("/")


@pytest.fixture(scope="module")
def run(tmp_path_factory, url):
    """Runs a command in the compiled example, beside which stand the page's code and the client's own tests."""
    if not (shutil.which("node") and shutil.which("npm")):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("The TypeScript client needs node and npm on the PATH.")
    root = tmp_path_factory.mktemp("typescript")
    built = shutil.ignore_patterns("node_modules", "dist", "*.tgz", "package-lock.json", "schema.d.ts")
    package = shutil.copytree(CLIENT, root / "clients/typescript", ignore=built)
    shutil.copy(ROOT / "openapi.yaml", root)
    example = package / "example"
    shutil.copy(ROOT / "tests/clients/typescript/client.test.ts", example)
    quick_start = QUICK_START.replace("http://127.0.0.1:8000", url).replace('"u1"', f'"{fresh_id()}"')
    (example / "quick-start.ts").write_text(quick_start)
    env = {**os.environ, "FACTLAYER_URL": url, "FACTLAYER_API_KEY": "", "npm_config_update_notifier": "false"}

    def run(*command, folder=example):
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run(*INSTALL, folder=package)
    run("npm", "pack", folder=package)
    shutil.rmtree(package / "node_modules")  # or the example would find there what the tarball fails to ask for
    run(*INSTALL)
    run("node_modules/.bin/tsc")
    return run


def test_the_example_runs_its_tool_only_for_a_new_market_or_a_refresh(run):
    rounds = run("node", "dist/main.js").split("> ")[1:]
    assert ["count_tickets ran" in each for each in rounds] == [True, True, False, True]
    assert rounds[2].endswith('Taiwan: {"count":3}\n')


def test_the_quick_start_prints_what_its_comments_say(run):
    assert run("node", "dist/quick-start.js").splitlines() == re.findall("; // (.*)", QUICK_START)


def test_the_page_shows_the_example_as_it_is():
    assert (CLIENT / "example/agent.ts").read_text() == AGENT


def test_the_clients_own_tests_pass(run):
    assert re.search("^# pass [1-9]", run("node", "--test-reporter=tap", "dist/client.test.js"), re.MULTILINE)
