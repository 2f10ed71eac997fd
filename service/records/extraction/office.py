"""Reads Word, PowerPoint, Excel, OpenDocument and RTF files with anydoc.

Its Markdown would put asterisks and backslashes inside words, so the text is written here from its blocks.
"""

import io
import re
import zipfile
from collections.abc import Iterable

import anydoc
from anydoc import Block, Inline

from service.records.extraction.kinds import READABLE
from service.records.extraction.limits import TOO_LARGE, unreadable

_SLIDE_END = "\ue000end of slide\ue000"
_SLIDE_END_SHAPE = f"<p:sp><p:txBody><a:p><a:r><a:t>{_SLIDE_END}</a:t></a:r></a:p></p:txBody></p:sp>"
_SCHEMAS = "http://schemas.openxmlformats.org"
_SLIDE_END_PART = (
    f'<p:sld xmlns:p="{_SCHEMAS}/presentationml/2006/main" xmlns:a="{_SCHEMAS}/drawingml/2006/main">'
    f"<p:cSld><p:spTree>{_SLIDE_END_SHAPE}</p:spTree></p:cSld></p:sld>"
)
_SLIDE_END_LINK = f'<Relationship Id="end" Type="{_SCHEMAS}/officeDocument/2006/relationships/slide" Target="end.xml"/>'
_SLIDE_LISTED = re.compile(rb'(<(?:\w+:)?sldId\s[^<>]*?:id=")[^"]*("[^<>]*/>)')


def pages_of(content: bytes) -> tuple[list[str], bool]:
    """Returns the text, and whether its pages are slides or sheets."""
    if not content.startswith(b"PK"):
        content = content.removeprefix(b"\xef\xbb\xbf").lstrip()
    format = anydoc.format_from_bytes(content)
    try:
        document = anydoc.to_document(_with_slide_ends(content) if format == "pptx" else content, format)
    except anydoc.EncryptedError as error:
        raise unreadable("is encrypted; save a copy without the password") from error
    except anydoc.ResourceLimitError as error:
        raise unreadable(TOO_LARGE) from error
    except anydoc.UnsupportedError as error:
        raise unreadable(f"is an archive, a broken file, or of a kind that cannot be read. {READABLE}") from error
    except (anydoc.ConvertError, zipfile.BadZipFile) as error:
        raise unreadable("is broken; save or download it again") from error
    if format in ("xlsx", "ods"):
        return _sheets(document.blocks), True
    notes = [f"[{note.id}] {_blocks(note.blocks)}" for note in document.notes]
    pages = "\n\n".join([_blocks(document.blocks), *notes]).removesuffix(_SLIDE_END).split(_SLIDE_END)
    return [page.strip() for page in pages], format == "pptx"


def _with_slide_ends(content: bytes) -> bytes:
    """Returns the deck with a marker slide after each slide, since anydoc runs slides together."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as given, zipfile.ZipFile(copy, "w") as marked:
        for name in dict.fromkeys(given.namelist()):
            part = given.read(name) if name.endswith((".xml", ".rels")) else b""
            if name == "ppt/presentation.xml":
                part = _SLIDE_LISTED.sub(rb"\g<0>\1end\2", part)
            elif name == "ppt/_rels/presentation.xml.rels":
                part = part.replace(b"</Relationships>", f"{_SLIDE_END_LINK}</Relationships>".encode())
            marked.writestr(name, part)
        marked.writestr("ppt/end.xml", _SLIDE_END_PART)
    return copy.getvalue()


def _sheets(blocks: list[Block]) -> list[str]:
    """Returns each sheet's text. A sheet is a heading and a table, or only a table if it is alone."""
    sheets: list[list[Block]] = []
    for block in blocks:
        if block.kind == "heading" or not sheets:
            sheets.append([])
        sheets[-1].append(block)
    return [_blocks(sheet).replace("_x000D_", "") for sheet in sheets]  # Excel's spelling of a carriage return


def _blocks(blocks: Iterable[Block], between: str = "\n\n") -> str:
    return between.join(filter(None, (_block(block).strip("\n") for block in blocks)))


def _block(block: Block) -> str:
    if table := block.table:
        rows = ([_blocks(slot.cell.blocks, " ") if slot.cell else "" for slot in row] for row in table.grid)
        return "\n".join(" | ".join(row).rstrip(" |") for row in rows if any(row))
    if listed := block.list:
        return "\n".join(
            f"{item.marker_label or _marker(listed.marker, number)} " + _blocks(item.blocks, "\n")
            for number, item in enumerate(listed.items, listed.start)
        )
    return block.text or _inlines(block.content or []) or _blocks(block.blocks or [])


def _marker(style: str, number: int) -> str:
    if style.endswith("alpha") and 1 <= number <= 26:
        return f"{chr(ord('a' if style.startswith('lower') else 'A') + number - 1)}."
    return "-" if style == "bullet" else f"{number}."


def _inlines(inlines: Iterable[Inline]) -> str:
    return "".join(map(_inline, inlines))


def _inline(inline: Inline) -> str:
    """Returns a run's text. What is struck out keeps Markdown's mark, or it would read as still true."""
    if text := inline.text:
        return f"~~{text}~~" if inline.style and inline.style.strike else text
    marks = {"line_break": "\n", "note_ref": f"[{inline.note_id}]", "checkbox": "[x] " if inline.checked else "[ ] "}
    return marks.get(inline.kind) or _inlines(inline.content or [])
