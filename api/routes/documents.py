"""Filing and listing documents."""

from typing import Annotated, Any
from urllib.parse import quote
from uuid import UUID

from fastapi import Form, Path, Query, Response

from api.http.caller import Reader, Writer
from api.http.exact import exact_router
from api.http.problems import problems
from api.models.base import OfUser, Page
from api.models.documents import DocumentReceipt, DocumentRequest, ListedDocument, UploadRequest
from api.models.records import UserListQuery
from policies.reuse.freshness import Moment
from service.records import documents
from service.records.extraction import extract
from service.runtime import clock

recording = exact_router("Record")
inspecting = exact_router("Inspect")

_BYTES = "application/octet-stream"
_FILE: dict[int | str, dict[str, Any]] = {200: {"description": "The file.", "content": {_BYTES: {}}}, **problems(404)}


@recording.post("/documents", summary="File a document", status_code=201, responses=problems(404))
async def post_document(body: DocumentRequest, caller: Writer) -> DocumentReceipt:
    """Call this for text that the agent should be able to look up word for word, such as a policy or a glossary."""
    owner, document = body.owner(caller.identity), body.document()
    receipt = await documents.add_document(caller.stores, owner, document, None, Moment(clock.now()), caller.attempt)
    return DocumentReceipt.of(receipt, document)


@recording.post("/documents/upload", summary="Upload a document", status_code=201, responses=problems(404))
async def upload_document(
    form: Annotated[UploadRequest, Form(media_type="multipart/form-data")], caller: Writer
) -> DocumentReceipt:
    """Call this with a PDF, office, HTML, e-mail or text file of up to 8 MB. The bytes and page numbers are kept.

    Choose a file of your own to try it. One that is scanned, encrypted or broken is refused, with the reason.
    """
    content = await form.file.read()
    text = await extract(content, form.file.filename, form.encoding)
    owner, document = form.owner(caller.identity), form.document(content, text)
    receipt = await documents.add_document(caller.stores, owner, document, content, Moment(clock.now()), caller.attempt)
    return DocumentReceipt.of(receipt, document, text.encoding)


@inspecting.get("/documents", summary="List the documents that a user can see")
async def list_documents(query: Annotated[UserListQuery, Query()], caller: Reader) -> Page[ListedDocument]:
    """Call this to find the current edition of a document: the user's own and the workspace's, newest first."""
    page = await documents.list_documents(caller.stores, query.scope(caller.identity), query.after(UUID), query.limit)
    return Page(items=[ListedDocument(**vars(each)) for each in page.items], next_cursor=page.next_cursor)


@inspecting.get("/documents/{id}/file", summary="Download a document", response_class=Response, responses=_FILE)
async def read_document_file(
    id: Annotated[str, Path(description="The document's id.")], query: Annotated[OfUser, Query()], caller: Reader
) -> Response:
    """Call this for the uploaded bytes. A document that was posted as JSON comes as UTF-8 text."""
    name, content = await documents.read_file(caller.stores, query.scope(caller.identity), id)
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, 200, {"Content-Disposition": disposition, "X-Content-Type-Options": "nosniff"}, _BYTES)
