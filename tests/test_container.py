"""The Dockerfile and the compose file keep up with the project. No container is run."""

import json
import subprocess
import sys
import tomllib
from urllib.parse import urlsplit

import yaml

from api.cli import build_parser
from api.cli.serve import GRACEFUL_SHUTDOWN_SECONDS
from service.llm.settings import ModelSettings
from service.runtime.local.postgres import MAJOR_VERSION
from service.runtime.settings import PREFIX, Settings
from tests.api.cli.running import ROOT, plain_settings, refusing_port
from tests.support import serving

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text("utf-8"))
APP, GATEWAY = COMPOSE["services"]["factlayer"], COMPOSE["services"]["gateway"]


def instructions(name):
    lines = (ROOT / "Dockerfile").read_text("utf-8").replace("\\\n", " ").splitlines()
    return [line.removeprefix(name).strip() for line in lines if line.startswith(f"{name} ")]


def health(port):
    [check], [exposed] = instructions("HEALTHCHECK"), instructions("EXPOSE")
    _, *arguments = json.loads(check.partition(" CMD ")[2].replace(exposed, str(port)))
    return subprocess.run([sys.executable, *arguments], capture_output=True).returncode


def test_the_build_is_given_exactly_what_the_wheel_needs():
    wheel = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = {"pyproject.toml", "LICENSE", PROJECT["project"]["readme"], *wheel["packages"], *wheel["force-include"]}
    copied = {source for line in instructions("COPY") if "--from" not in line for source in line.split()[:-1]}
    let_in = {line[1:] for line in (ROOT / ".dockerignore").read_text().splitlines() if line.startswith("!")}
    assert copied == let_in == needed


def test_both_stages_have_one_python_that_the_project_supports():
    [image] = {line.split()[0] for line in instructions("FROM")}
    assert image.removeprefix("python:") >= PROJECT["project"]["requires-python"].removeprefix(">=")


def test_the_command_serves_on_the_port_that_is_exposed():
    program, *arguments = json.loads(*instructions("ENTRYPOINT")) + json.loads(*instructions("CMD"))
    options = build_parser().parse_args(arguments)
    assert program in PROJECT["project"]["scripts"]
    assert (options.command, options.host) == ("serve", "0.0.0.0")
    assert [str(options.port)] == instructions("EXPOSE")


def test_only_the_gateway_is_published_and_it_leads_to_the_replicas():
    [mount], [published], [exposed] = GATEWAY["volumes"], GATEWAY["ports"], instructions("EXPOSE")
    configuration = (ROOT / mount.partition(":")[0]).read_text("utf-8")
    assert f"listen {published.rpartition(':')[2]};" in configuration
    assert f"server factlayer:{exposed} resolve" in configuration
    assert [name for name, service in COMPOSE["services"].items() if "ports" in service] == ["gateway"]


def test_the_health_check_passes_without_the_key_and_only_with_a_database(servers):
    with serving(plain_settings(servers, api_key="secret")) as client:
        assert health(client.base_url.port) == 0
    with refusing_port() as port:
        down = plain_settings(servers, database_url=f"postgresql://me@127.0.0.1:{port}/db")
        with serving(down) as client:
            assert health(client.base_url.port) == 1


def test_an_ordinary_user_owns_a_volume_that_holds_the_model_cache():
    [user], [volume] = instructions("USER"), instructions("VOLUME")
    uid = int(user.partition(":")[0])
    assert uid != 0
    assert any(f"--uid {uid} " in line and f"--home-dir {volume} " in line for line in instructions("RUN"))
    assert any(f"HF_HOME={volume}/" in line for line in instructions("ENV"))
    assert [each.split(":")[1] for each in APP["volumes"] if each.split(":")[0] in COMPOSE["volumes"]] == [volume]


def test_compose_passes_on_every_setting_and_requires_the_key():
    given = {name.removeprefix(PREFIX).lower() for name in APP["environment"] if name.startswith(PREFIX)}
    assert given == {*Settings.model_fields, *(f"llm_{name}" for name in ModelSettings.model_fields)}
    assert APP["environment"]["FACTLAYER_API_KEY"].startswith("${FACTLAYER_API_KEY?")


def test_compose_points_the_service_at_its_own_stores():
    urls = Settings(
        **{name: APP["environment"][PREFIX + name.upper()] for name in ("database_url", "redis_url")}
    ).urls()
    database, cache = map(urlsplit, urls)
    postgres, redis = (COMPOSE["services"][url.hostname] for url in (database, cache))
    assert postgres["image"] == f"pgvector/pgvector:pg{MAJOR_VERSION}"
    assert postgres["environment"]["POSTGRES_USER"] == database.username == database.path[1:]
    assert postgres["environment"]["POSTGRES_PASSWORD"] == APP["environment"]["PGPASSWORD"]
    assert "ports" not in {*postgres, *redis}


def test_compose_lets_requests_finish():
    assert int(APP["stop_grace_period"].removesuffix("s")) > GRACEFUL_SHUTDOWN_SECONDS
