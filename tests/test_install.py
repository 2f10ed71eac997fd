"""Installed outside the checkout, the command migrates and serves. Building needs the package index, for hatchling."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.api.cli.running import ROOT, Service
from tests.support import Chat, empty_database, values

PIP = (sys.executable, "-m", "pip")


def must(*command, cwd=None):
    ended = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr
    return ended.stdout


def wheel(folder):
    must(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the working tree, so that uncommitted changes are tested too."""
    if not shutil.which("git"):
        pytest.skip("git is not on PATH")
    must("git", "init", folder)
    git = ("git", f"--git-dir={folder}/.git", f"--work-tree={ROOT}", "-c", "user.name=test", "-c", "user.email=")
    must(*git, "add", "--all", cwd=ROOT)
    must(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "Test", cwd=ROOT)
    return f"git+{folder.as_uri()}"


def install(requirement, folder):
    """Dependencies are borrowed from this environment, whose .pth link to the checkout is not followed."""
    venv.create(folder, symlinks=True)
    must(*PIP, "--python", folder / "bin/python", "install", "--no-deps", "--no-cache-dir", requirement)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert str(ROOT) not in must(folder / "bin/python", "-Ic", "import sys; print(*sys.path, sep='\\n')").splitlines()
    return folder / "bin/factlayer"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_migrates_decides_and_shows_its_docs(servers, tmp_path, source):
    command = install(source(tmp_path / "source"), tmp_path / "venv")
    urls = {"FACTLAYER_DATABASE_URL": empty_database(servers), "FACTLAYER_REDIS_URL": servers.redis_url}
    with Service(tmp_path, command=[command], PYTHONPATH="", **urls) as service:
        chat = Chat(service.client)
        chat.exchange("有多少筆需求？", "count_requests", {}, 328)
        assert values(chat.context("幫我整理成三點")["decision"]["results"]) == [328]
        assert service.client.get("/docs/assets/swagger-ui-bundle.js").is_success
