"""A profile: a plain table of fields about one user."""

import re
from dataclasses import dataclass
from datetime import datetime

from policies.exact_json import JsonObject, dumps

MAX_BYTES = 16 * 1024
MAX_FIELDS = 100
MAX_NAME_LENGTH = 128

USER_ID = "user_id"
UPDATED_AT = "updated_at"


@dataclass(frozen=True)
class Profile:
    user_id: str
    version: int
    fields: JsonObject
    updated_at: datetime


def merged(fields: JsonObject, changes: JsonObject) -> JsonObject:
    """Returns the fields after the changes. A value replaces the whole field, and null removes it."""
    return {name: value for name, value in (fields | changes).items() if value is not None}


def bare_name(name: str) -> str:
    """Returns a column's name without case, spaces or dashes, so that `User ID` equals `user_id`."""
    return re.sub(r"[\s_-]", "", name).lower()


def own_column(name: str) -> str | None:
    """Returns the column of the table itself that a name spells, as `User ID` does."""
    return {"userid": USER_ID, "updatedat": UPDATED_AT}.get(bare_name(name))


def name_fault(name: str) -> str | None:
    """Returns why a field's name cannot head a column, or None."""
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        return f"a field's name must have 1 to {MAX_NAME_LENGTH} characters"
    if name != name.strip() or re.search("[\0-\x1f\ud800-\udfff]", name):
        return "a field's name must not hold a control character or half an emoji, nor start or end with a space"
    if column := own_column(name):
        return f"`{column}` is kept by Factlayer; give the field another name"
    return None


def size_fault(fields: JsonObject) -> str | None:
    if len(fields) > MAX_FIELDS:
        return f"the profile would have more than {MAX_FIELDS} fields; remove some"
    if len(dumps(fields)) > MAX_BYTES:
        return f"the profile would be larger than {MAX_BYTES // 1024} KB; file long text as a document"
    return None
