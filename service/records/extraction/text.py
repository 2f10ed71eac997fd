"""Turns bytes into text, or refuses where more than one reading is likely."""

from contextlib import suppress

from turbohtml.detect import Detection, detect_all

from service.errors import InvalidError
from service.records.extraction.limits import unreadable

# Japanese, Korean and Cyrillic are candidates so that they are not mistaken for one of the others.
_CANDIDATES = Detection(
    allowed=frozenset(("UTF-16LE", "UTF-16BE", "Big5", "GBK", "windows-1252", "Shift_JIS", "EUC-KR", "windows-1251"))
)
# A reading that scores this share of the best one's is a rival. Fitted to generated lists of names and phrases.
_RIVAL_SHARE = 0.85
# What people mean by these names is Windows' superset, which Python has under another.
_SUPERSETS = {"big5": "whatwg-big5", "gb2312": "gb18030", "gbk": "gb18030"}
_REMEDY = "Name its `encoding`, or save it as UTF-8"


def decode(content: bytes, encoding: str | None) -> tuple[str, str]:
    """Returns the text, and the encoding that it was read in."""
    encoding = encoding or _encoding_of(content)
    try:
        text = content.decode(codec := _SUPERSETS.get(encoding.lower(), encoding)).removeprefix("\ufeff")
    except (LookupError, ValueError):
        text = None
    if text is None or (codec.startswith("whatwg") and "\ufffd" in text):
        raise InvalidError("encoding", f"{encoding[:32]} does not fit this file; try utf-8, utf-16, big5 or gbk")
    if "\0" in text:
        raise unreadable(f"is not text, or holds NUL. {_REMEDY}")
    return text, encoding


def _encoding_of(content: bytes) -> str:
    # These prove themselves: UTF-8 by being valid, and UTF-16 by its spaces and line breaks, which have a NUL.
    for encoding in ("utf_16_le", "utf_16_be") if b"\0" in content else ("utf_8",):
        with suppress(UnicodeDecodeError):
            if (text := content.decode(encoding)) and (encoding == "utf_8" or " " in text or "\n" in text):
                return encoding
    patched = content.decode(errors="replace")
    if (
        len(patched) - len(patched.encode("ascii", "ignore")) >= 2 * patched.count("\ufffd") > 0
        and b"\0" not in content
    ):
        line = patched.count("\n", 0, patched.index("\ufffd")) + 1
        raise InvalidError("encoding", f"is needed, as this file could be UTF-8 with a damaged line {line}. {_REMEDY}")
    matches = [each for each in detect_all(content, _CANDIDATES) if each.encoding and each.confidence]
    likely = [str(each.encoding).lower() for each in matches if each.confidence > matches[0].confidence * _RIVAL_SHARE]
    if len(likely) != 1:
        cause = f"could be {' or '.join(likely)}" if likely else "could be in any of several encodings, or is not text"
        raise InvalidError("encoding", f"is needed, as this file {cause}. {_REMEDY}")
    return likely[0]
