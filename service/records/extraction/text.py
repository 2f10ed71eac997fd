"""Turns bytes into text, or refuses where more than one reading is likely."""

from turbohtml.detect import Detection, detect_all

from service.errors import InvalidError

# Japanese, Korean and Cyrillic are candidates so that they are not mistaken for one of the others.
_UNICODE = ("UTF-8", "UTF-8-SIG", "UTF-16LE", "UTF-16BE")
_CANDIDATES = Detection(
    allowed=frozenset((*_UNICODE, "Big5", "GBK", "windows-1252", "Shift_JIS", "EUC-KR", "windows-1251"))
)
# A reading that scores this share of the best one's is a rival. Fitted to generated lists of names and phrases.
_RIVAL_SHARE = 0.85
# What people mean by these names is Windows' superset, which Python has under another.
_SUPERSETS = {"big5": "whatwg-big5", "gb2312": "gb18030", "gbk": "gb18030", "shift_jis": "cp932", "euc-kr": "cp949"}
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
        raise InvalidError("encoding", f"is needed, as this file holds NUL: it is utf-16-le, or not text. {_REMEDY}")
    return text, encoding


def _encoding_of(content: bytes) -> str:
    matches = [each for each in detect_all(content, _CANDIDATES) if each.encoding and each.confidence]
    likely = [str(each.encoding).lower() for each in matches if each.confidence > matches[0].confidence * _RIVAL_SHARE]
    if len(likely) != 1:
        cause = " or ".join(likely) or "damaged, in any of several encodings, or not text"
        raise InvalidError("encoding", f"is needed, as this file could be {cause}. {_REMEDY}")
    return likely[0]
