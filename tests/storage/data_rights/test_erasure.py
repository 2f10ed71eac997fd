import asyncpg
import pytest

from storage.data_rights import erasure
from storage.postgres.migrations import migrate
from tests.residue import sql
from tests.support import empty_database, finish, fresh_id, serving, settings_for

REFUSED = [
    "UPDATE records SET payload = ''",
    "DELETE FROM records",
    "DELETE FROM conversations",
    "UPDATE tombstones SET digest = ''",
    "DELETE FROM tombstones",
    "TRUNCATE tombstones",
    "UPDATE erasures SET extent = ''",
    "DELETE FROM erasures",
]


@pytest.fixture(scope="module")
def owned(servers):
    """The URL of a database that was migrated by its owner, who is no superuser."""
    url, role = empty_database(servers), f"owner_{fresh_id()}"
    [[database]] = sql(url, "SELECT current_database()")
    for statement in (
        "CREATE EXTENSION vector",
        f"CREATE ROLE {role} LOGIN",
        f"ALTER DATABASE {database} OWNER TO {role}",
    ):
        sql(url, statement)
    finish(migrate(url := url.replace("//factlayer@", f"//{role}@")))
    return url


@pytest.fixture(scope="module")
def client(servers, owned):
    with serving(settings_for(servers, database_url=owned)) as client:
        yield client


def test_an_owner_that_is_no_superuser_can_erase(chat, owned):
    assert sql(owned, "SHOW is_superuser")[0][0] == "off"
    chat.post_for_user("/erasures", record_id=chat.user_says("one")["id"])
    chat.user_says("two")
    assert chat.post_for_user("/erasures")["counts"]["records"] == 1


@pytest.mark.parametrize("statement", REFUSED)
async def test_a_plain_statement_is_refused_also_after_an_erasure_on_the_same_connection(chat, owned, statement):
    chat.user_says("stays")
    connection = await asyncpg.connect(owned)
    async with connection.transaction():
        await erasure.begin(connection)
    with pytest.raises(asyncpg.RestrictViolationError):
        await connection.execute(statement)
    await connection.close()
