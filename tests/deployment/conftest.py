import signal
from contextlib import suppress

import asyncpg
import pytest

from service.runtime.local.account import working_folder
from tests.api.cli.running import eventually, free_port
from tests.deployment.programs import fetched, listening, make_certificate, run_in, server_folder
from tests.support import finish

SETUP = ("CREATE EXTENSION vector", "CREATE ROLE app LOGIN PASSWORD 'p@ss'", "GRANT CREATE ON SCHEMA public TO app")


@pytest.fixture(scope="session")
def managed(tmp_path_factory):
    """The URL, without parameters, of a role that may only create tables, and only over TLS; and the certificate."""

    async def set_up():
        with suppress(asyncpg.CannotConnectNowError):
            connection = await asyncpg.connect(host="127.0.0.1", port=port, user="admin", database="postgres")
            await connection.execute(";".join(SETUP))
            await connection.close()
            return True

    programs = fetched("postgresql-16-any-pgvector", "postgresql 16.*", "pgvector >=0.7")
    folder, port = server_folder(tmp_path_factory.mktemp("postgres")), free_port()
    run_in(folder, programs / "initdb", "-D", working_folder(), "-U", "admin", "--encoding=UTF8", "--no-sync")
    certificate = make_certificate(folder)
    (folder / "pg_hba.conf").write_text(
        "host all admin 127.0.0.1/32 trust\nhostssl all app 127.0.0.1/32 scram-sha-256\n"
    )
    options = f"--port={port}", "--listen_addresses=127.0.0.1", "--unix_socket_directories=", "--ssl=on"
    with listening(port, folder, programs / "postgres", "-D", working_folder(), *options) as process:
        eventually(lambda: finish(set_up()))
        yield f"postgres://app:p%40ss@127.0.0.1:{port}/postgres", certificate
        process.send_signal(signal.SIGINT)
