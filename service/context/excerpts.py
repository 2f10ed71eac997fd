"""Lets a model read again what its prompt has shortened, under the prompt's own rule of what it may see."""

from dataclasses import dataclass, replace
from typing import cast

from policies.context.entries import Entry, result_text
from policies.context.results import why_withheld
from policies.context.shortening import withheld
from policies.records.record import Body, Document, Record, ToolResult
from policies.reuse.decision import ReuseCriteria
from policies.reuse.freshness import Moment
from policies.reuse.window import question_of
from policies.scope import UserScope
from service.errors import InvalidError, NotFoundError
from service.records.records import read_record
from service.runtime.stores import Stores
from service.runtime.threads import off_the_loop
from storage.records import records
from storage.records.records import StoredRecord
from storage.reuse import results

PAGE_CHARACTERS = 6000
"""Even in Chinese, a page then takes under half of the default budget."""


@dataclass(frozen=True)
class ExcerptRequest:
    """Who reads, where and when."""

    scope: UserScope
    conversation_id: str | None
    share_key: str | None
    moment: Moment


async def read_excerpt(stores: Stores, reading: ExcerptRequest, record_id: str, offset: int) -> tuple[str, int | None]:
    """Returns a page of a record's text, and where the next one starts."""
    stored = await read_record(stores, reading.scope, reading.moment.as_of, record_id)
    if stub := await _stub_for(stores, reading, stored):
        return stub, None
    text = await off_the_loop(stored.size, _text_of, stored.record.body)
    if offset > len(text):
        raise InvalidError("offset", f"is past the end of the text, which has {len(text)} characters")
    end = offset + PAGE_CHARACTERS
    return text[offset:end], end if end < len(text) else None


async def stub_instead(stores: Stores, reading: ExcerptRequest, record_id: str) -> str | None:
    """Returns what a model is told in place of an outdated result, or None if it may read the record."""
    return await _stub_for(stores, reading, await read_record(stores, reading.scope, reading.moment.as_of, record_id))


async def _stub_for(stores: Stores, reading: ExcerptRequest, stored: StoredRecord) -> str | None:
    if stored.retracted:
        raise NotFoundError("This record was retracted.")
    if not isinstance(stored.record.body, ToolResult):
        return None
    as_of, scope = reading.moment.as_of, reading.scope.conversation(stored.conversation_id or "")
    async with stores.database.snapshot() as connection:
        found = await results.by_ids(connection, scope, as_of, reading.share_key, [stored.record.id])
        is_here = reading.conversation_id == stored.conversation_id
        turns = await records.last_words(connection, scope, as_of) if is_here else []
    if not found:
        raise NotFoundError("This result was posted with another share_key.")
    reason = why_withheld(found[0], ReuseCriteria(question_of(None, turns), reading.moment, False, None), ())
    if reason is None:
        return None
    without_value = replace(stored.record.body, result=None, message=None)
    return withheld(Entry(cast(Record[ToolResult], replace(stored.record, body=without_value)), 0), reason).text


def _text_of(body: Body) -> str:
    if isinstance(body, Document):
        return "\n\n".join(body.pages)
    return result_text(body)[0] if isinstance(body, ToolResult) else body.text
