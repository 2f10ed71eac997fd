"""The export file: one JSON object a line, closed by a checksum of all the lines before."""

import base64
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from uuid import UUID

from policies.exact_json import Json, JsonObject, dumps, loads
from policies.records.record import ChainLink, digest_of

FORMAT = 1

# No string can hold this, since a quote within one is escaped.
_BODY = b',"body":'


class UnusableError(Exception):
    """The file cannot be imported. The message is one line, and names the remedy."""


@dataclass(frozen=True)
class ResultFacts:
    """What was judged of a tool result when it was stored, from tools and decisions that may be gone by now."""

    began_at: datetime
    began_seq: int
    writes: bool
    reusable: bool


@dataclass(frozen=True)
class ExportedRecord:
    """A record, with all that it takes to store it again."""

    link: ChainLink
    salt: bytes
    payload: bytes
    retracted_at: datetime | None
    standing: ResultFacts | None
    file: bytes | None
    still_an_action: bool
    """It was retracted by an edit, which undoes no action."""


def line(type: str, fields: JsonObject) -> bytes:
    """Bytes, which here are hashes and salts, are written in hexadecimal."""
    spelled = {name: value.hex() if isinstance(value, bytes) else value for name, value in fields.items()}
    return dumps({"type": type, **spelled}, default=_plain) + b"\n"


def record_line(whole: ExportedRecord) -> bytes:
    """Returns a record's line. The payload goes in byte for byte, since its hash is of those bytes."""
    fields = {
        **{name: value for name, value in vars(whole.link).items() if name not in ("digest", "erased_at")},
        "salt": whole.salt,
        "retracted_at": whole.retracted_at,
        **({"still_an_action": True} if whole.still_an_action else {}),
        **({"standing": vars(whole.standing)} if whole.standing else {}),
        **({} if whole.file is None else {"file": base64.b64encode(whole.file).decode()}),
    }
    return line("record", fields).removesuffix(b"}\n") + _BODY + whole.payload + b"}\n"


def end_line(sha256: str) -> bytes:
    return line("end", {"sha256": sha256})


def check_complete(lines: Iterable[bytes]) -> None:
    checksum, last = hashlib.sha256(), b""
    for each in lines:
        if not last and not each.startswith(b'{"type":"export",'):
            raise UnusableError("This is not a Factlayer export: pass a file from GET /export.")
        checksum.update(last)
        last = each
    if not (last.startswith(b'{"type":"end",') and last.rstrip().endswith(b"}")):
        raise UnusableError("The file does not end with its checksum, so it was cut off or added to: export it again.")
    if last.strip() != end_line(checksum.hexdigest()).strip():
        raise UnusableError("The file does not match its checksum, so it was damaged or edited: export it again.")


def read_line(text: bytes) -> tuple[str, JsonObject]:
    """Returns a line's type and fields. A record's `body` stays bytes."""
    if text.startswith(b'{"type":"record",'):
        head, _, body = text.partition(_BODY)
        fields = {**loads(head + b"}"), "body": body.removesuffix(b"}\n")}
    else:
        fields = loads(text)
    return fields.pop("type"), fields


def read_link(fields: JsonObject) -> ChainLink:
    """Returns the chain's link from the line of a record or a tombstone."""
    is_record = "body" in fields
    digest = digest_of(bytes.fromhex(fields["salt"]), fields["body"]) if is_record else bytes.fromhex(fields["digest"])
    return ChainLink(
        id=UUID(fields["id"]),
        seq=fields["seq"],
        kind=fields["kind"],
        occurred_at=datetime.fromisoformat(fields["occurred_at"]),
        task_id=fields["task_id"],
        message_id=fields["message_id"],
        digest=digest,
        sha256=bytes.fromhex(fields["sha256"]),
        erased_at=None if is_record else datetime.fromisoformat(fields["erased_at"]),
    )


def read_whole(link: ChainLink, fields: JsonObject) -> ExportedRecord:
    standing, retracted_at = fields.get("standing"), fields["retracted_at"]
    return ExportedRecord(
        link,
        bytes.fromhex(fields["salt"]),
        fields["body"],
        datetime.fromisoformat(retracted_at) if retracted_at else None,
        ResultFacts(**{**standing, "began_at": datetime.fromisoformat(standing["began_at"])}) if standing else None,
        base64.b64decode(fields["file"]) if "file" in fields else None,
        fields.get("still_an_action", False),
    )


def _plain(value: object) -> Json:
    if isinstance(value, datetime):
        return value.astimezone(UTC).isoformat().replace("+00:00", "Z")
    return str(value)
