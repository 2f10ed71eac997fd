"""Turns bytes into text, or refuses where more than one reading is likely."""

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
    if certain := _unicode_encoding_of(content):
        return certain
    matches = [each for each in detect_all(content, _CANDIDATES) if each.encoding and each.confidence]
    likely = [str(each.encoding).lower() for each in matches if each.confidence > matches[0].confidence * _RIVAL_SHARE]
    if len(likely) != 1:
        cause = " or ".join(likely) or "in any of several encodings, or is not text"
        raise InvalidError("encoding", f"is needed, as this file could be {cause}. {_REMEDY}")
    return likely[0]


def _unicode_encoding_of(content: bytes) -> str | None:
    """Covers what the detector, made for web pages, does not: UTF-16 with no BOM, and UTF-8 with a stray byte."""
    text = content.decode(errors="replace")
    faults = text.count("\ufffd") - content.count("\ufffd".encode())
    if not faults and 4 * content.count(0) < len(content):
        return "utf_8"
    for encoding in ("utf_16_le", "utf_16_be") if 0 in content else ():
        if 2 * sum(map(content.decode(encoding, "replace").count, " \n")) > sum(map(content.count, b" \n")):
            return encoding
    if 0 not in content and len(text) - len(text.encode("ascii", "ignore")) >= 2 * faults:
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        raise InvalidError("encoding", f"is needed, as this file could be UTF-8 with a damaged line {line}. {_REMEDY}")
    return None
