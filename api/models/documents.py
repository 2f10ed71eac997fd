"""Documents."""

import hashlib
from datetime import datetime
from typing import Self
from uuid import UUID

from fastapi import UploadFile
from pydantic import Field, model_validator

from api.models.base import Flag, Id, Model, OfUser, UrlId, refuse
from api.models.records import RecordHead
from policies.identity import LONGEST_ID, Identity
from policies.records.record import Document
from policies.scope import Scope
from service.records.appending import AppendReceipt
from service.records.extraction import MAX_PAGES, ExtractedText
from storage.reuse.invalidations import name_for_index

_SHARED = "Share it with every user of the workspace. Otherwise it is this user's alone."
_TRUSTED = "False for a document from outside, such as an attachment. A memory that cites it is only proposed."


class _Filing(OfUser):
    shared: bool = Field(False, description=_SHARED)
    supersedes: UUID | None = None
    """The earlier edition, of the same owner. It leaves search and context, and can still be read."""
    trusted: bool = Field(True, description=_TRUSTED)

    def owner(self, identity: Identity) -> Scope:
        return self.scope(identity).workspace_log if self.shared else self.scope(identity).user_log

    def _earlier(self) -> str | None:
        return str(self.supersedes) if self.supersedes else None


class DocumentRequest(_Filing):
    """Text as `content`, or as `pages` if hits should give a page number."""

    shared: Flag = Field(False, description=_SHARED)
    trusted: Flag = Field(True, description=_TRUSTED)
    title: Id
    """What to call it. The title is searched too."""
    content: str | None = None
    """Its text."""
    pages: list[str] | None = Field(None, min_length=1, max_length=MAX_PAGES)
    """The text of each page. The first is page 1."""

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if (self.content is None) == (self.pages is None):
            raise refuse(
                "content", "cannot stand beside `pages`" if self.pages else "is required, unless you send `pages`"
            )
        return self

    def document(self) -> Document:
        pages = self.pages or [self.content or ""]
        return Document(self.title, pages, self.pages is not None, self._earlier(), trusted=self.trusted)


class UploadRequest(_Filing):
    user_id: UrlId = Field(description=OfUser.model_fields["user_id"].description, examples=["u1"])
    workspace_id: UrlId | None = Field(None, description=OfUser.model_fields["workspace_id"].description, examples=[""])
    file: UploadFile
    """A PDF, Word, PowerPoint, Excel, OpenDocument, RTF, HTML, e-mail or text file. A form feed starts a new page."""
    title: UrlId | None = Field(None, examples=[""])
    """What to call it. Defaults to the file's name."""
    encoding: UrlId | None = Field(None, examples=[""])
    """A text file's encoding, such as `big5`. It is detected if left out."""
    supersedes: UUID | None = Field(None, description=_Filing.model_fields["supersedes"].description, examples=[""])

    def document(self, content: bytes, text: ExtractedText) -> Document:
        filename = name_for_index((self.file.filename or "")[-LONGEST_ID:]) or None
        sha256 = hashlib.sha256(content).hexdigest()
        title = self.title or filename or sha256
        return Document(title, text.pages, text.paged, self._earlier(), filename, sha256, self.trusted)


class DocumentReceipt(RecordHead):
    title: str
    """Its title."""
    pages: int | None
    """How many pages it has. Null for text without pages."""
    empty_pages: list[int]
    """The pages with no text, which search cannot find. In a PDF they may be scans."""
    encoding: str | None
    """The encoding that an uploaded text file was read in."""

    @classmethod
    def of(cls, receipt: AppendReceipt, document: Document, encoding: str | None = None) -> Self:
        return cls(
            **vars(receipt),
            title=document.title,
            pages=len(document.pages) if document.paged else None,
            empty_pages=[number for number, page in enumerate(document.pages, 1) if not page.strip()],
            encoding=encoding,
        )


class ListedDocument(Model):
    id: UUID
    """The record's id. `/records/{id}` gives its text."""
    title: str
    """Its title."""
    pages: int | None
    """How many pages it has. Null for text without pages."""
    characters: int
    """The length of its text."""
    supersedes: UUID | None
    """The edition that it replaced."""
    filename: str | None
    """The uploaded file's name."""
    shared: bool
    """Whether it is the workspace's, not this user's."""
    occurred_at: datetime
    """When it was filed."""
