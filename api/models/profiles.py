"""Profiles."""

from datetime import datetime
from typing import Annotated, Any, Literal, Self

from fastapi import UploadFile
from pydantic import Field, field_validator

from api.models.base import WHOLE, AsOf, InWorkspace, Model, OfUser, Paged, UrlId
from policies.exact_json import JsonObject
from policies.memory.profiles import USER_ID, Profile, name_fault
from service.memory.profile_table import ProfileChange


class ProfileQuery(AsOf, OfUser):
    pass


class ProfilesQuery(Paged, InWorkspace):
    query: UrlId | None = None
    """Only the people whose id or values hold this text, in upper or lower case."""


class ProfileRequest(OfUser):
    fields: JsonObject
    """Any JSON values by name: up to 100 fields and 16 KB in a profile. A field set to null is removed."""
    if_version: Annotated[int, Field(strict=True, ge=0), WHOLE] | None = None
    """Refuse with 409 unless the profile is still at this `version`. Send it when you save what a person edited."""

    @field_validator("fields")
    @classmethod
    def _names_can_head_columns(cls, fields: JsonObject) -> JsonObject:
        if fault := next(filter(None, map(name_fault, fields)), None):
            raise ValueError(fault)
        return fields


class ProfileView(Model):
    user_id: str
    """Whose profile it is."""
    fields: JsonObject
    """Its fields."""
    version: int
    """Counts its changes. 0 if nothing was ever written."""
    updated_at: datetime | None
    """When it last changed. Null if nothing was ever written."""

    @classmethod
    def of(cls, user_id: str, profile: Profile | None) -> Self:
        return cls(**vars(profile)) if profile else cls(user_id=user_id, fields={}, version=0, updated_at=None)


class ProfileColumns(Model):
    columns: list[str]
    """The name of every field that a profile of the workspace has."""


class ImportRequest(InWorkspace):
    workspace_id: UrlId | None = Field(
        None, description=InWorkspace.model_fields["workspace_id"].description, examples=[""]
    )
    file: UploadFile
    """A CSV or .xlsx file with a column of user ids, and a column for each field."""
    encoding: UrlId | None = Field(None, examples=[""])
    """A CSV file's encoding, such as `big5`. It is detected if left out."""
    id_column: UrlId = USER_ID
    """The heading of the column that holds the user ids, such as `Email`."""
    language: Literal["en", "zh"] = "en"
    """The language in which a fault in the sheet is explained."""
    dry_run: bool = False
    """Store nothing, and answer with what would change."""


class ExportProfilesQuery(InWorkspace):
    format: Literal["csv", "xlsx"] = "csv"
    """Choose `xlsx` for a person with a spreadsheet: its cells stay text."""


class ChangedField(Model):
    name: str
    """The field's name."""
    old: Any
    """What it holds. Null if it is new."""
    new: Any
    """What it would hold. Null if it would be removed."""


class ChangedProfile(Model):
    user_id: str
    """Whose profile would change."""
    created: bool
    """Whether they have none yet."""
    fields: list[ChangedField]
    """The fields that would change."""

    @classmethod
    def of(cls, change: ProfileChange) -> Self:
        pairs = {name: (change.old.get(name), change.new.get(name)) for name in change.old | change.new}
        fields = [ChangedField(name=name, old=old, new=new) for name, (old, new) in pairs.items() if old != new]
        return cls(user_id=change.user_id, created=change.created, fields=fields)


class ImportReceipt(Model):
    created: int
    """How many users had no profile before."""
    updated: int
    """How many profiles changed."""
    unchanged: int
    """How many rows changed nothing."""
    fields: list[str]
    """The columns that were read as fields."""
    new_columns: list[str]
    """Those of them that no profile of the workspace had."""
    encoding: str | None
    """The encoding that a CSV file was read in."""
    changes: list[ChangedProfile] | None
    """In a dry run, the first 200 profiles that would change. Stored ones come before new ones."""
