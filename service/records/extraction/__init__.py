"""The text of an uploaded file, page by page."""

import asyncio
import codecs
import json
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from service.errors import InvalidError

MAX_PAGES = 5000
MAX_CHARACTERS = 8_000_000
PDF_TIMEOUT_SECONDS = 60

_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be"]
_LEGACY_ENCODINGS = ["cp950", "big5hkscs", "gbk", "cp1252"]
_PDF_HEADER_WITHIN = 1024
_NOT_TEXT = "is neither a PDF nor text in a known encoding. Save it as PDF, or as UTF-8 text or Markdown"


@dataclass(frozen=True)
class Extracted:
    pages: list[str]
    paged: bool
    encoding: str | None = None


async def extract(content: bytes, filename: str | None, encoding: str | None) -> Extracted:
    if not content:
        raise InvalidError("file", "is empty")
    named_pdf = (filename or "").lower().endswith(".pdf")
    if content.startswith(b"%PDF-") or (named_pdf and b"%PDF-" in content[:_PDF_HEADER_WITHIN]):
        return Extracted(await _pdf_pages(content), paged=True)
    if named_pdf:
        raise InvalidError("file", "is named as a PDF but is not one; it may be a saved error page. Download it again")
    text, encoding = await asyncio.to_thread(decode, content, encoding)
    if not text.strip():
        raise InvalidError("file", "holds no text")
    pages = _with_plain_newlines(text).removesuffix("\f").split("\f")
    if len(pages) > MAX_PAGES:
        raise InvalidError("file", f"has more than {MAX_PAGES} pages; split it")
    return Extracted(pages, len(pages) > 1, encoding)


def decode(content: bytes, encoding: str | None, not_text: str = _NOT_TEXT) -> tuple[str, str]:
    """The text, and the encoding that it was read in. `not_text` is the refusal of a file that holds none."""
    encoding = encoding or _detect(content, not_text)
    try:
        text = content.decode(encoding).removeprefix("\ufeff")
    except (LookupError, ValueError) as error:
        raise InvalidError("encoding", "does not fit this file; try utf-8, utf-16 or big5, or leave it out") from error
    if "\0" in text:
        raise InvalidError("file", not_text)
    return text, encoding


def _detect(content: bytes, not_text: str) -> str:
    """Almost any bytes can be read as UTF-16, so it needs a sign: a BOM, or the NUL of a space or a newline."""
    wide = b"\0" in content or content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if not wide:
        with suppress(UnicodeDecodeError):
            content.decode()
            return "utf_8"  # bytes are not valid UTF-8 by chance, however odd the text looks
        # The detector takes samples, and would miss the few names in a file that is mostly ASCII.
        content = b"\n".join(line for line in content.splitlines() if not line.isascii())
    from charset_normalizer import from_bytes  # few files need it

    matches = from_bytes(content, cp_isolation=_WIDE_ENCODINGS if wide else _LEGACY_ENCODINGS)
    best = matches.best()
    if best is None:
        raise InvalidError("file", f"{not_text}, or name its `encoding`")
    if not best.coherence and {"cp950", "gbk"} <= {name for each in matches for name in each.could_be_from_charset}:
        raise InvalidError("encoding", "is needed, as this file could be `big5` or `gbk`")
    return best.encoding


async def _pdf_pages(content: bytes) -> list[str]:
    """In a process of its own, so that a file that hangs or crashes the parser costs one request."""
    script = Path(__file__).with_name("pdf.py")
    limits = str(MAX_PAGES), str(MAX_CHARACTERS)
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", script, *limits, stdin=pipe, stdout=pipe, stderr=asyncio.subprocess.DEVNULL
    )
    try:
        output, _ = await asyncio.wait_for(process.communicate(content), PDF_TIMEOUT_SECONDS)
    except TimeoutError:
        raise InvalidError("file", f"took over {PDF_TIMEOUT_SECONDS} seconds to read; split it") from None
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    answer = json.loads(output) if process.returncode == 0 else "is a PDF that broke the reader; export it again"
    if isinstance(answer, str):
        raise InvalidError("file", answer)
    return [_with_plain_newlines(page) for page in answer]


def _with_plain_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
