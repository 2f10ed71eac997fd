"""Profiles."""

from datetime import datetime
from typing import Annotated, Self

from fastapi import UploadFile
from pydantic import Field, field_validator

from api.models.base import WHOLE, AsOf, InWorkspace, Model, OfUser, Paged, UrlId
from policies.exact_json import JsonObject
from policies.memory.profiles import Profile, name_fault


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
    """A CSV file with a `user_id` column, and a column for each field."""
    encoding: UrlId | None = Field(None, examples=[""])
    """The file's encoding, such as `big5`. It is detected if left out."""


class ImportReceipt(Model):
    created: int
    """How many users had no profile before."""
    updated: int
    """How many profiles changed."""
    unchanged: int
    """How many rows changed nothing."""
    fields: list[str]
    """The columns that were read as fields."""
    encoding: str
    """The encoding that the file was read in."""
