"""Running the memory tool, and looking at what it has written."""

from policies.exact_json import Json
from policies.memory.memory_files.commands import Command, Refusal, read_command, read_path
from policies.memory.memory_files.running import CommandResult, run
from policies.scope import UserScope
from service.errors import InvalidError, NotFoundError
from service.paging import CursorPage, page_of
from service.records.idempotency import IdempotentRequest, write_once
from service.runtime import clock
from service.runtime.stores import Stores
from storage.memory import memory_files
from storage.memory.memory_files import FileChange, FileRow, FileVersionRow
from storage.postgres.database import Connection
from storage.records import conversations


async def run_command(
    stores: Stores, scope: UserScope, given: Json, attempt: IdempotentRequest | None
) -> CommandResult | Refusal:
    """Runs one command of the memory tool.

    A reply quotes the file, so it is not stored: a repeat works it out again from the version that the first saw.
    """
    command = read_command(given)
    if isinstance(command, Refusal):
        return command
    outcome: CommandResult | Refusal | None = None

    async def write(connection: Connection) -> int:
        nonlocal outcome
        if command.name != "view":
            await conversations.lock(connection, scope.user_log, clock.now())
        version = await memory_files.latest_version(connection, scope)
        outcome = await _outcome(connection, scope, command, version)
        stamp = FileChange(version + 1, command.name, clock.now())
        if isinstance(outcome, CommandResult) and outcome.text is not None:
            await memory_files.write(connection, scope, stamp, command.path, outcome.text)
        if isinstance(outcome, CommandResult) and outcome.gone:
            await memory_files.remove(connection, scope, stamp, outcome.gone)
        return version

    seen = await write_once(stores.database, scope, attempt, int, write)
    if outcome is not None:
        return outcome
    async with stores.database.connection() as connection:
        return await _outcome(connection, scope, command, seen)


async def list_files(stores: Stores, scope: UserScope, after: str, limit: int) -> CursorPage[FileRow]:
    async with stores.database.connection() as connection:
        files = await memory_files.files(connection, scope, await memory_files.latest_version(connection, scope))
    return page_of([file for file in files if file.path > after], limit, lambda file: file.path)


async def list_versions(
    stores: Stores, scope: UserScope, given: str, before: int | None, limit: int
) -> CursorPage[FileVersionRow]:
    path = read_path(given)
    if isinstance(path, Refusal):
        raise InvalidError("path", "must be a file's path below /memories, as GET /memory-files gives it")
    async with stores.database.connection() as connection:
        found = await memory_files.history(connection, scope, path, before, limit + 1)
    if not found and before is None:
        raise NotFoundError("This user never had a memory file at this path. Check user_id and workspace_id.")
    return page_of(found, limit, lambda each: str(each.version))


async def _outcome(connection: Connection, scope: UserScope, command: Command, version: int) -> CommandResult | Refusal:
    sizes = {file.path: file.size for file in await memory_files.files(connection, scope, version)}
    return run(command, sizes, await memory_files.text(connection, scope, version, command.path))
