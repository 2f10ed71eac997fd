"""The client's wheel, installed outside the checkout beside nothing but httpx."""

import shutil
import subprocess
import sysconfig
import venv
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement

from tests.api.cli.running import ROOT, environment


def with_dependencies(requirements):
    for requirement in map(Requirement, requirements or ()):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            yield (found := distribution(requirement.name))
            yield from with_dependencies(found.requires)


def test_the_installed_wheel_runs_its_example_without_the_servers_dependencies(client, tmp_path):
    builder = WheelBuilder(str(ROOT / "clients/python"))
    [wheel] = builder.build(directory=str(tmp_path), versions=["standard"])
    venv.create(tmp_path / "venv", symlinks=True)
    python, packages = (
        tmp_path / "venv/bin/python",
        Path(sysconfig.get_path("purelib", "venv", {"base": tmp_path / "venv"})),
    )
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(packages)
    # What the wheel asks for is linked from this environment, so that no index is needed.
    borrowed = {
        each.locate_file(file.parts[0])
        for each in with_dependencies(builder.metadata.core.dependencies)
        for file in each.files
    }
    for path in borrowed:
        if path.name not in ("..", "__pycache__"):
            (packages / path.name).symlink_to(path)
    assert (packages / "factlayer/py.typed").exists()
    assert not any((packages / name).exists() for name in ("api", "fastapi", "pydantic", "simplejson"))

    example = shutil.copy(ROOT / "examples/remembered_tool.py", tmp_path)
    env = environment(FACTLAYER_URL=str(client.base_url), no_proxy="*")
    ended = subprocess.run(
        [python, "-I", "-Werror::UserWarning", example], cwd=tmp_path, env=env, capture_output=True, text=True
    )
    queried = "  (the warehouse is queried)"
    printed = [queried, "First: 12", "Again: 12", queried, "After a write: 7", queried, "After the user asks: 7"]
    assert ended.stdout.splitlines() == printed, ended.stderr
