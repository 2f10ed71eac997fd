"""Restores an export with its ids, times and hashes, and rebuilds what is derived from it. All or nothing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from uuid import UUID

from policies.data_rights.erasure import AuditEntry, DataSubject, ErasedCounts
from policies.data_rights.export import FORMAT, ExportedRecord, UnusableError, read_line, read_link, read_whole
from policies.data_rights.verification import Chain
from policies.exact_json import JsonObject
from policies.records.record import Document, Record, ToolResult, decode
from policies.reuse.provenance import Provenance
from policies.reuse.tools import Tool
from policies.scope import Scope, UserScope
from service.runtime import clock
from service.runtime.stores import Stores
from storage.context import summary
from storage.data_rights import erasure, importing
from storage.postgres.database import Connection
from storage.records import conversations, documents, records
from storage.records.conversations import Head
from storage.records.records import HashedRecord
from storage.reuse import actions, catalog, invalidations
from storage.reuse.invalidations import IndexedResult, name_for_index
from storage.search import passages

_RECORDS_AT_ONCE = 200
_BYTES_AT_ONCE = 1024 * 1024
_LINES_BEFORE_STATISTICS = 1000
_ERASED_WITH_A_CONVERSATION = ("memory", "memory_evidence", "memory_link", "consolidation")


@dataclass
class ImportResult:
    """Logs are conversations and user logs."""

    logs: int = 0
    records: int = 0
    logs_present: int = 0


class _Restorer:
    """Takes one log's lines. If the log holds anything already, they are only compared with it.

    But a user log gets back what it lost when the conversations that this import has `restored` were erased.
    """

    def __init__(
        self, connection: Connection, log: Scope, fields: JsonObject, present: bool, restored: Sequence[Scope]
    ) -> None:
        self.connection, self.log, self.present, self.restored = connection, log, present, restored
        self.head = Head(fields["last_seq"], bytes.fromhex(fields["last_hash"]))
        self.times = datetime.fromisoformat(fields["created_at"]), datetime.fromisoformat(fields["updated_at"])
        self.utc_offset = timedelta(minutes=fields.get("utc_offset_minutes") or 0)
        self.chain = Chain()
        self._batch: list[ExportedRecord] = []
        self._batch_bytes = self._indexed_seq = 0
        self._memories: set[UUID] = set()
        self._memories_in_file: set[UUID] = set()

    async def take(self, type: str, fields: JsonObject) -> None:
        if type in ("record", "tombstone"):
            await self._take_link(fields)
        elif not self.present:
            await self._flush()
            await self._add(type, fields)
        elif self.restored and type in _ERASED_WITH_A_CONVERSATION:
            await self._add(type, fields)
        elif await importing.lacks_row(self.connection, self.log, type, fields):
            raise self._clash()

    async def finish(self) -> None:
        self.chain.end(self.head.seq, self.head.sha256)
        self._must_be_intact()
        if not self.present:
            await self._flush()
            await importing.set_head(self.connection, self.log, self.head, *self.times)
            if self.utc_offset:
                await conversations.set_utc_offset(self.connection, self.log, self.utc_offset)
        elif self.head.seq and await importing.hash_at(self.connection, self.log, self.head.seq) != self.head.sha256:
            raise self._clash()
        elif self._memories:
            await self._must_have_been_lost()

    async def _add(self, type: str, fields: JsonObject) -> None:
        """Stores one line's row.

        A memory must not come back without a record that stays erased, since it would repeat the words.
        """
        if type == "memory":
            self._memories_in_file.add(UUID(fields["id"]))
        if await importing.add_row(self.connection, self.log, type, fields):
            if type == "memory":
                self._memories.add(UUID(fields["id"]))
        elif type == "memory_evidence":
            is_new = UUID(fields["memory_id"]) in self._memories
            if is_new and await importing.is_erased(self.connection, self.log, UUID(fields["record_id"])):
                raise self._clash()
        elif await importing.lacks_row(self.connection, self.log, type, fields):
            raise self._clash()

    async def _must_have_been_lost(self) -> None:
        """Refuses the added memories unless they went with the restored conversations and nothing replaced them."""
        record_ids = [id for log in self.restored for id in await erasure.ids_until(self.connection, log, None)]
        lost = await erasure.memories_on(self.connection, self.log.tenant, record_ids)
        newer = await importing.holds_other_memories(self.connection, self.log, self._memories_in_file)
        if newer or not self._memories <= lost:
            raise self._clash()

    async def _take_link(self, fields: JsonObject) -> None:
        link = read_link(fields)
        if self._batch and (
            link.task_id != self._batch[0].link.task_id
            or len(self._batch) >= _RECORDS_AT_ONCE
            or self._batch_bytes >= _BYTES_AT_ONCE
        ):
            await self._flush()
        self.chain.add(link)
        self._must_be_intact()
        if self.present:
            return
        if link.erased_at:
            await importing.add_tombstone(self.connection, self.log, link)
        else:
            self._batch.append(whole := read_whole(link, fields))
            self._batch_bytes += len(whole.payload) + len(whole.file or b"")

    async def _flush(self) -> None:
        """Stores and indexes the batch. The index counts tombstones as done, so that it has no gap to fill."""
        if self._indexed_seq == self.chain.seq:
            return
        scope = replace(self.log, task_id=self._batch[0].link.task_id) if self._batch else self.log
        stored = await _store(self.connection, scope, self._batch) if self._batch else []
        rows = passages.rows_of(scope, [each.record for each in stored])
        await passages.add(self.connection, scope, rows, self._indexed_seq + 1, self.chain.seq)
        self._batch, self._batch_bytes, self._indexed_seq = [], 0, self.chain.seq

    def _must_be_intact(self) -> None:
        if broken := self.chain.broken:
            raise UnusableError(
                f"In {self._name}, record {broken.seq} is {broken.damage}: check the source with GET /verify."
            )

    def _clash(self) -> UnusableError:
        return UnusableError(
            f"The database holds another state of {self._name}: erase that first, or import into another database."
        )

    @property
    def _name(self) -> str:
        log = f"conversation {self.log.conversation_id!r}" if self.log.conversation_id else "the documents and memory"
        return f"{log} of user {self.log.user_id!r} in workspace {self.log.workspace_id!r}"


async def import_lines(stores: Stores, lines: Iterable[bytes], restore_erased: bool = False) -> ImportResult:
    """Restores a file that has passed `check_complete`. Data that was erased here comes back only if so told."""
    async with stores.database.transaction() as connection:
        dispatcher = _LineDispatcher(connection)
        for number, text in enumerate(lines, 1):
            if number == _LINES_BEFORE_STATISTICS:
                await importing.refresh_statistics(connection)
            try:
                with importing.refusals_as_value_errors():
                    await dispatcher.take(*read_line(text))
            except (ValueError, LookupError, TypeError, AttributeError) as error:
                raise UnusableError(
                    f"The file cannot be stored near line {number}: an id is taken, or the line is not as exported."
                ) from error
        for scope, counts in dispatcher.added.items():
            await _account_for_erasures(connection, scope, counts, restore_erased)
    return dispatcher.imported


async def _account_for_erasures(connection: Connection, scope: UserScope, added: ErasedCounts, allowed: bool) -> None:
    """Refuses to undo an erasure, or logs that it was undone.

    The audit log does not say what an erasure took. But only erasure removes data, so after one, whatever an import
    adds to that user is taken for erased.
    """
    if not (erased := await erasure.last_of(connection, scope)):
        return
    if not allowed:
        raise UnusableError(
            f"Data of user {scope.user_id!r} was erased here on {erased.erased_at:%Y-%m-%d}, and this file would undo "
            "that. If you mean to, add --restore-erased, which the audit log records."
        )
    entry = AuditEntry(clock.new_id(), scope.workspace_id, "restored", None, clock.now(), added)
    await erasure.audit(connection, DataSubject(scope.tenant, scope.workspace_id, scope.user_id), entry)


class _LineDispatcher:
    """Hands each line to the restorer of the log that it stands under."""

    def __init__(self, connection: Connection) -> None:
        self.connection, self.imported = connection, ImportResult()
        self.added: dict[UserScope, ErasedCounts] = defaultdict(ErasedCounts)
        """By workspace."""
        self._header: JsonObject = {}
        self._restorer: _Restorer | None = None
        self._restored: list[Scope] = []

    async def take(self, type: str, fields: JsonObject) -> None:
        if type == "export":
            if fields["format"] != FORMAT:
                raise UnusableError("The file was exported by a newer Factlayer: upgrade this one.")
            self._header = fields
        elif type in ("conversation", "library", "end"):
            if self._restorer:
                await self._finish(self._restorer)
            self._restorer = None if type == "end" else await self._open(fields)
        elif self._restorer:
            await self._restorer.take(type, fields)
        else:
            raise ValueError(type)

    async def _open(self, fields: JsonObject) -> _Restorer:
        log = Scope(self._header["tenant"], fields["workspace_id"], self._header["user_id"], fields["conversation_id"])
        if not (present := await importing.holds_anything(self.connection, log)):
            await conversations.lock(self.connection, log, clock.now())  # would move the time of one that is present
            present = await importing.holds_anything(self.connection, log)
        elif self._restored and log == log.user_log:
            await erasure.lock(self.connection, log)
        return _Restorer(self.connection, log, fields, present, self._restored)

    async def _finish(self, restorer: _Restorer) -> None:
        await restorer.finish()
        if restorer.present:
            self.imported.logs_present += 1
        else:
            log, count = restorer.log, restorer.chain.records - restorer.chain.erased
            self._restored.append(log)
            self.imported.logs += 1
            self.imported.records += count
            user = UserScope(log.tenant, log.workspace_id, log.user_id)
            self.added[user] += ErasedCounts(conversations=int(bool(log.conversation_id)), records=count)


async def _store(connection: Connection, scope: Scope, batch: Sequence[ExportedRecord]) -> list[HashedRecord]:
    """Records of one task, through the writers that stored them the first time."""
    sealed = [_sealed(each) for each in batch]
    await records.append(connection, scope, sealed)
    await summary.add_remarks(connection, summary.remark_rows(scope, [each.record for each in sealed]))
    results = []
    for whole, each in zip(batch, sealed, strict=True):
        body = each.record.body
        if whole.retracted_at:
            await records.retract(connection, scope, whole.link.id, whole.retracted_at)
        if isinstance(body, Document):
            await documents.add(connection, scope, whole.link.id, body, whole.file)
        elif isinstance(body, ToolResult) and (judged := whole.standing):
            began, tool = (judged.began_at, judged.began_seq), Tool(name_for_index(body.tool))
            results.append((each, Provenance(body, tool, began, judged.writes, ran=judged.reusable, ends=())))
    if results:
        names = {origin.body.source or "" for _, origin in results}
        sources = await catalog.sources_named(connection, scope, names)
        indexed = [IndexedResult(each, origin, sources[origin.body.source or ""]) for each, origin in results]
        await invalidations.add(connection, scope, indexed)
    judged_writes = {each.link.id: each.standing.writes for each in batch if each.standing}
    tools = await catalog.all_tools(connection, scope)
    await actions.add(connection, actions.rows_of(scope, [each.record for each in sealed], tools, judged_writes))
    await actions.keep_though_retracted(connection, scope, [each.link.id for each in batch if each.still_an_action])
    return sealed


def _sealed(whole: ExportedRecord) -> HashedRecord:
    link = whole.link
    record = Record(link.id, link.seq, link.occurred_at, link.task_id, link.sha256, decode(link.kind, whole.payload))
    return HashedRecord(record, link.message_id, whole.payload, whole.salt)
