"""Profiles, one at a time or as a spreadsheet."""

from typing import Annotated, Any

from fastapi import Form, Query, Response
from fastapi.responses import StreamingResponse

from api.http.caller import Admin, AdminWriter, Reader, Writer
from api.http.exact import exact_router
from api.http.problems import problems
from api.models.base import InWorkspace, Page
from api.models.profiles import (
    ChangedProfile,
    ExportProfilesQuery,
    ImportReceipt,
    ImportRequest,
    ProfileColumns,
    ProfileQuery,
    ProfileRequest,
    ProfilesQuery,
    ProfileView,
)
from api.models.records import UserListQuery
from service.memory import profile_table, profiles

remembering = exact_router("Remember")

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_TABLE: dict[int | str, dict[str, Any]] = {
    200: {"description": "One row a user.", "content": {"text/csv": {}, _XLSX: {}}}
}


@remembering.put("/profile", summary="Replace a user's profile", responses=problems(409))
async def replace_profile(body: ProfileRequest, caller: Writer) -> ProfileView:
    """Call this with all that your own system knows of a user, such as tier and preferences. `{}` clears it."""
    scope = body.scope(caller.identity)
    profile = await profiles.write_profile(
        caller.stores, scope, body.fields, body.if_version, caller.attempt, merge=False
    )
    return ProfileView.of(body.user_id, profile)


@remembering.patch("/profile", summary="Change some fields of a profile", responses=problems(409))
async def merge_profile(body: ProfileRequest, caller: Writer) -> ProfileView:
    """Call this to set some fields and keep the others. A value replaces the whole field, and null removes it."""
    scope = body.scope(caller.identity)
    profile = await profiles.write_profile(
        caller.stores, scope, body.fields, body.if_version, caller.attempt, merge=True
    )
    return ProfileView.of(body.user_id, profile)


@remembering.get("/profile", summary="Read a user's profile")
async def read_profile(query: Annotated[ProfileQuery, Query()], caller: Reader) -> ProfileView:
    """Call this for the fields as they stand, or as they stood at `as_of`. A new user has an empty profile."""
    profile = await profiles.read_profile(caller.stores, query.scope(caller.identity), query.as_of)
    return ProfileView.of(query.user_id, profile)


@remembering.get("/profile/history", summary="See how a profile changed")
async def list_profile_versions(query: Annotated[UserListQuery, Query()], caller: Reader) -> Page[ProfileView]:
    """Call this to find when a field changed, or what to put back. The newest version comes first."""
    page = await profiles.list_versions(
        caller.stores, query.scope(caller.identity), query.after_number(range(1, 2**63)), query.limit
    )
    return Page(items=[ProfileView(**vars(each)) for each in page.items], next_cursor=page.next_cursor)


@remembering.get("/profiles", summary="List a workspace's profiles")
async def list_profiles(query: Annotated[ProfilesQuery, Query()], caller: Reader) -> Page[ProfileView]:
    """Call this for every profile that has a field, in the order of `user_id`."""
    scope = query.scope(caller.identity)
    page = await profiles.list_profiles(caller.stores, scope, query.query or "", query.cursor or "", query.limit)
    return Page(items=[ProfileView(**vars(each)) for each in page.items], next_cursor=page.next_cursor)


@remembering.get("/profiles/columns", summary="List the profile table's columns")
async def list_profile_columns(query: Annotated[InWorkspace, Query()], caller: Reader) -> ProfileColumns:
    """Call this to offer a person the fields that are in use, so that `Tier` is not added beside `tier`."""
    return ProfileColumns(columns=await profiles.list_columns(caller.stores, query.scope(caller.identity)))


@remembering.get("/profiles/export", summary="Download the profile table", response_class=Response, responses=_TABLE)
async def export_profiles(query: Annotated[ExportProfilesQuery, Query()], caller: Admin) -> Response:
    """Call this to edit profiles in a spreadsheet. Importing the file as it is changes nothing.

    In CSV an apostrophe is put before what would run as a formula or lose digits, and the import takes it off.
    """
    scope, disposition = query.scope(caller.identity), f'attachment; filename="profiles.{query.format}"'
    headers = {"Content-Disposition": disposition, "X-Content-Type-Options": "nosniff"}
    if query.format == "xlsx":
        return Response(await profile_table.export_xlsx(caller.stores, scope), 200, headers, _XLSX)
    return StreamingResponse(await profile_table.export_csv(caller.stores, scope), 200, headers, "text/csv")


@remembering.post("/profiles/import", summary="Load profiles from CSV or .xlsx")
async def import_profiles(
    form: Annotated[ImportRequest, Form(media_type="multipart/form-data")], caller: AdminWriter
) -> ImportReceipt:
    """Call this with a sheet of up to 10,000 users. All rows are stored or none, and an error names line and column.

    A cell sets its field and an empty cell removes it. Users and fields that the file lacks stay as they are.
    Choose a file of your own to try it.
    """
    scope, changes = form.scope(caller.identity), None
    table = await profile_table.read_table(
        caller.stores, scope, await form.file.read(), form.encoding, form.id_column, form.language
    )
    if form.dry_run:
        counts, found = await profile_table.preview_import(caller.stores, scope, table.sheet)
        changes = list(map(ChangedProfile.of, found))
    else:
        counts = await profile_table.import_table(caller.stores, scope, table.sheet, caller.attempt)
    return ImportReceipt(
        **vars(counts),
        fields=table.sheet.names,
        new_columns=table.new_columns,
        encoding=table.encoding,
        changes=changes,
    )
