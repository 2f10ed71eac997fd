"""The conventions that all requests share: ids, times, scopes, paging, and unknown fields."""

import difflib
import re
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema, model_validator
from pydantic_core import PydanticCustomError

from policies.exact_json import Json, Number
from policies.identity import LONGEST_ID, Identity, fault_of_id
from policies.scope import Scope, UserScope, WorkspaceScope
from service.errors import InvalidError
from service.runtime.settings import zone_named

DEFAULT_WORKSPACE = "default"
MAX_SECONDS = 10 * 365 * 86400

_RFC_3339 = re.compile(r"\d{4}-\d\d-\d\d[Tt ]\d\d:\d\d(:\d\d(\.\d{1,12})?)?(?P<offset>[Zz]|[+-]\d\d:?\d\d)?", re.ASCII)

T = TypeVar("T")


def refuse(field: str, message: str) -> PydanticCustomError:
    """The error for a validator of a whole model that knows the field at fault."""
    safe = {"field": ascii(field)[1:-1] if re.search("[\ud800-\udfff]", field) else field, "message": message}
    return PydanticCustomError("invalid", "{message}", safe)


def checked_id(value: Json) -> str:
    if type(value) is int or (isinstance(value, Number) and str(value).lstrip("-").isdigit()):
        value = str(value)
    if not isinstance(value, str):
        raise ValueError("must be a string or an integer")
    if fault := fault_of_id(value):
        raise ValueError(fault)
    return value


def _checked_name(value: Json) -> str:
    if not isinstance(value, str):
        raise ValueError("must be a string")
    return checked_id(value)


def _whole(value: Json) -> Json:
    """`3600.0` is an integer to JSON Schema, and is how Python writes `timedelta.total_seconds()`."""
    return int(value) if isinstance(value, Number) and -(2**63) < value < 2**63 and value == int(value) else value


def _checked_time(value: Json) -> datetime:
    match = _RFC_3339.fullmatch(value) if isinstance(value, str) else None
    if not match:
        raise ValueError("must be an RFC 3339 time such as 2026-09-01T21:30:00+08:00 (in a URL, write + as %2B)")
    if not match["offset"]:
        raise ValueError("has no UTC offset; add Z, or an offset such as +08:00")
    time = datetime.fromisoformat(value.upper())
    if not 1900 <= time.year < 3000:
        raise ValueError("must lie in the years 1900 to 2999")
    return time


_TEXT_SCHEMA = {"type": "string", "minLength": 1, "maxLength": LONGEST_ID}

Id = Annotated[str, BeforeValidator(checked_id), WithJsonSchema({"anyOf": [_TEXT_SCHEMA, {"type": "integer"}]})]
UrlId = Annotated[str, BeforeValidator(_checked_name), WithJsonSchema(_TEXT_SCHEMA)]
LocalTime = Annotated[datetime, BeforeValidator(_checked_time)]
"""Keeps the offset that it was sent with, which may be all that is known of the user's zone."""
Time = Annotated[LocalTime, AfterValidator(lambda time: time.astimezone(UTC))]
Zone = Annotated[str, BeforeValidator(_checked_name), AfterValidator(lambda name: zone_named(name).key)]
WHOLE = BeforeValidator(_whole)
Seconds = Annotated[int, Field(strict=True, ge=0, le=MAX_SECONDS), WHOLE]
Flag = Annotated[bool, Field(strict=True)]


class Model(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Request(Model):
    """Null or "" in an optional field means absent, and an unknown field is refused with the nearest known one."""

    model_config = ConfigDict(extra="forbid")

    verbatim: ClassVar[tuple[str, ...]] = ()
    """The fields in which null and "" are values."""

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            raise ValueError("must be a JSON object")
        fields = cls.model_fields
        if (unknown := next((name for name in given if name not in fields), None)) is not None:
            [nearest] = difflib.get_close_matches(unknown[:64].lower(), fields, n=1, cutoff=0)
            raise refuse(unknown[:64], f"is not a field here; the nearest is `{nearest}`")
        return {
            name: value
            for name, value in given.items()
            if value not in (None, "") or name in cls.verbatim or fields[name].is_required()
        }


_WORKSPACE = "A team, project or environment. Defaults to the credential's own, else to `default`."
_USER = "The person whom the agent works for. Opaque and case-sensitive."
_CONVERSATION = "The conversation, such as a chat or a mail thread. It needs no creating."
_TASK = "Narrows to one task, session or specialist within the conversation. Without it, all are seen."


class InWorkspace(Request):
    workspace_id: Id | None = Field(default=None, description=_WORKSPACE)

    def scope(self, identity: Identity) -> WorkspaceScope:
        """The only way from a request to a scope, so no route can skip the credential's bounds."""
        workspace_id = identity.check(self.workspace_id, self._acts_for(identity))
        return WorkspaceScope(identity.tenant, workspace_id or DEFAULT_WORKSPACE)

    def _acts_for(self, identity: Identity) -> str | None:
        return None


class UsingWorkspace(InWorkspace):
    """What any user of a workspace may do to it."""

    def _acts_for(self, identity: Identity) -> str | None:
        return identity.user_id


class OfUser(InWorkspace):
    user_id: Id = Field(description=_USER)

    def scope(self, identity: Identity) -> UserScope:
        workspace = super().scope(identity)
        return UserScope(workspace.tenant, workspace.workspace_id, self.user_id, personal=bool(identity.user_id))

    def _acts_for(self, identity: Identity) -> str | None:
        return self.user_id


class InConversation(OfUser):
    conversation_id: Id = Field(description=_CONVERSATION)
    task_id: Id | None = Field(None, description=_TASK)

    def scope(self, identity: Identity) -> Scope:
        return super().scope(identity).conversation(self.conversation_id, self.task_id)


class AsOf(Request):
    as_of: LocalTime | None = None
    """Answer as at this moment, past or future, under today's policies. What occurred later is ignored."""


class Paged(Request):
    limit: int = Field(100, ge=1, le=1000)
    """The most items to return."""
    cursor: UrlId | None = None
    """The `next_cursor` of the page before."""

    def after(self, parse: Callable[[str], T]) -> T | None:
        try:
            return parse(self.cursor) if self.cursor else None
        except ValueError:
            raise InvalidError("cursor", "must be the next_cursor of this list's page before") from None

    def after_number(self, allowed: range) -> int | None:
        """A cursor that is a `seq` or a version. `allowed` is what its column can hold."""

        def parse(cursor: str) -> int:
            if (number := int(cursor)) not in allowed:
                raise ValueError(cursor)
            return number

        return self.after(parse)


class Page(Model, Generic[T]):
    items: list[T]
    """This page's items."""
    next_cursor: str | None
    """Send this as `cursor` to get the next page. Null on the last one."""
