import asyncpg

from service.runtime.local import attached_or_started
from tests.api.cli.running import Service, refusal, run
from tests.service.search.embedding.endpoint import running_endpoint
from tests.support import Chat


async def sql(folder, statement):
    with attached_or_started(folder) as servers:
        connection = await asyncpg.connect(servers.database_url)
        value = await connection.fetchval(statement)
        await connection.close()
    return value


async def test_the_index_is_rebuilt_beside_a_running_service_and_without_one(tmp_path):
    with Service(tmp_path) as service:
        chat = Chat(service.client)
        chat.user_says("Always feed the walrus")
        await sql(tmp_path, "DELETE FROM remarks")
        await sql(tmp_path, "UPDATE passages SET terms = '{}'")
        assert not chat.search("walrus")
        ended = run("reindex", "--data-dir", tmp_path)
        assert (ended.returncode, ended.stdout) == (0, "The index is rebuilt.\n"), ended.stderr
        assert "100%" in ended.stderr
        assert chat.search("walrus")
        assert await sql(tmp_path, "SELECT count(*) FROM remarks") == 1
    with running_endpoint() as endpoint:
        assert run("reindex", "--data-dir", tmp_path, FACTLAYER_EMBEDDER=endpoint.setting()).returncode == 0
    assert await sql(tmp_path, "SELECT count(*) FROM embeddings") == 1


def test_a_mistyped_folder_is_not_created(tmp_path):
    assert "There is no data in" in refusal(run("reindex", "--data-dir", tmp_path / "typo"))
    assert not (tmp_path / "typo").exists()


def test_an_endpoint_without_a_model_is_refused():
    assert "FACTLAYER_EMBEDDER: must end with #" in refusal(run("reindex", FACTLAYER_EMBEDDER="http://127.0.0.1/v1"))
