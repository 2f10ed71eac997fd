import asyncpg
import pytest

from service.errors import StartupError
from service.runtime.local import local_servers, postgres


def test_a_half_made_database_is_made_again(tmp_path, sql):
    draft = tmp_path / "servers" / "postgres.new"
    draft.mkdir(parents=True)
    (draft / "PG_VERSION").write_text("18\n")
    with local_servers(tmp_path) as servers:
        assert sql(servers.database_url, "SELECT 1") == 1


def test_existing_data_keeps_its_major_version_when_the_default_moves(used_folder, monkeypatch, no_network, sql):
    made_by = postgres.MAJOR_VERSION
    monkeypatch.setattr(postgres, "MAJOR_VERSION", made_by + 1)
    with local_servers(used_folder) as servers:
        assert sql(servers.database_url, "SHOW server_version").startswith(f"{made_by}.")


@pytest.mark.parametrize(("version", "message"), [("12\n", "needs PostgreSQL 12"), ("", "no valid PG_VERSION")])
def test_data_that_no_program_can_open_is_refused_untouched(tmp_path, empty_cache, no_network, version, message):
    file = tmp_path / "servers" / "postgres" / "PG_VERSION"
    file.parent.mkdir(parents=True)
    file.write_text(version)
    with pytest.raises(StartupError, match=message), local_servers(tmp_path):
        pass
    assert list(file.parent.iterdir()) == [file]


def test_a_server_that_dies_at_start_is_reported_with_its_log(tmp_path):
    with local_servers(tmp_path) as servers:
        (servers.postgres.folder / "postgresql.auto.conf").write_text("no_such_setting = 1\n")
    with pytest.raises(StartupError, match="ended as it started") as raised, local_servers(tmp_path):
        pass
    assert str(servers.postgres.log) in str(raised.value)
    assert "no_such_setting" in servers.postgres.log.read_text()


def test_the_log_does_not_quote_a_refused_row(used_folder, sql):
    with local_servers(used_folder) as servers:
        sql(servers.database_url, "CREATE TABLE secrets (word text CHECK (word = ''))")
        with pytest.raises(asyncpg.CheckViolationError):
            sql(servers.database_url, "INSERT INTO secrets VALUES ('swordfish')")
    assert "swordfish" not in servers.postgres.log.read_text()
