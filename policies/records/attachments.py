"""Finds the images, sounds and files in a turn's content or a tool's result, however a runtime wrapped them.

Base64 is useless as text and costs a token for every few letters, so whatever reads a record gets a mark in its place.
"""

import re
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from policies.exact_json import Json, JsonObject, as_text, unwrap

MediaKind: TypeAlias = Literal["image", "audio", "video", "file"]

# What a block calls itself: its `type`, pydantic-ai's `kind`, or for Gemini and Bedrock its only key.
_BLOCK_NAMES = re.compile(
    r"(?:input_|output_|reasoning-|uploaded-)?(?:image|audio|video|file|document)(?:[-_](?:url|data|id|file-id|reference))?"
    r"|media|binary|resource|text-plain|computer_screenshot|container_upload|inlineData|inline_data|fileData"
)
_WRAPPERS = (
    *("source", "image", "image_url", "audio", "audio_url", "input_audio", "video", "video_url", "file", "document"),
    *("resource", "data", "inlineData", "inline_data", "fileData", "file_data", "s3Location", "extras"),
)
_DATA_KEYS = ("data", "base64", "bytes", "blob", "file_data", "image", "audio")
_URL_KEYS = ("url", "image_url", "file_url", "uri", "fileUri", "file_uri")
_ID_KEYS = ("file_id", "fileId", "reference", "providerReference")
_MEDIA_TYPE_KEYS = ("media_type", "mediaType", "mime_type", "mimeType")
_NAME_KEYS = ("filename", "title", "name", "displayName", "display_name")
# A tool's own data may be called a file or an image too. Any field but these tells it from a runtime's block.
_BLOCK_KEYS = {
    *(*_WRAPPERS, *_DATA_KEYS, *_URL_KEYS, *_ID_KEYS, *_MEDIA_TYPE_KEYS),
    *("type", "kind", "source_type", "filename", "text", "format", "detail", "index", "annotations", "_meta", "meta"),
    *("cache_control", "prompt_cache_breakpoint", "citations", "context", "providerOptions", "providerMetadata"),
    *("identifier", "vendor_metadata", "force_download", "provider_name", "metadata", "transformations"),
    *("thoughtSignature", "thought_signature", "videoMetadata", "video_metadata", "mediaResolution"),
    "media_resolution",
}
_MEDIA_TYPES = {"pdf": "application/pdf", "txt": "text/plain", "md": "text/markdown", "csv": "text/csv"}

# How these files begin in Base64.
_SIGNATURES = {
    "iVBORw0KGgo": "image/png",
    "/9j/": "image/jpeg",
    "R0lGOD": "image/gif",
    "UklGR": "image/webp",
    "JVBERi0": "application/pdf",
}
_IN_TEXT = re.compile(
    r"data:(?P<type>[\w.+-]{1,64}/[\w.+-]{1,128})(?:;[\w-]{1,32}=[^;,\s]{1,256}){0,4};base64,(?P<data>[A-Za-z0-9+/_-]+=*)"
    rf"|(?<![A-Za-z0-9+/_-])(?P<bare>(?P<signature>{'|'.join(_SIGNATURES)})[A-Za-z0-9+/]{{80,}}=*)"
)
_HINTS = ("base64", "imeType", "ediaType", "_type", '"bytes"', "9j\\/", *_SIGNATURES)
_BASE64 = re.compile(r"[A-Za-z0-9+/_\r\n-]+=*\s*")
_SHORTEST_DATA_URL = len("data:a/b;base64,AA")
_SHORTEST_LOOSE_DATA = 200
_LONGEST_LABEL = 300


@dataclass(frozen=True)
class Attachment:
    """With neither `data` nor `url`, it is a file that only its provider holds."""

    kind: MediaKind
    media_type: str | None
    data: str | None
    """Bare Base64, in the standard alphabet."""
    url: str | None
    filename: str | None
    block: JsonObject
    """As sent. Empty for Base64 that stood in text."""

    @property
    def mark(self) -> str:
        """Returns what stands for it in text: `[image]`, `[file: report.pdf]`."""
        label = " ".join(each for each in (self.filename, self.url) if each and len(each) <= _LONGEST_LABEL)
        return f"[{self.kind}: {label}]" if label else f"[{self.kind}]"


def split_attachments(value: Json) -> tuple[Json, list[Attachment]]:
    """Returns the value with a mark in place of each attachment, and the attachments. Without any, the same object.

    In a list a block becomes a text block. An attached plain text is no attachment: its words follow its mark.
    """
    found: list[Attachment] = []
    return _split(value, found, 0), found


def is_attachment(block: Json) -> bool:
    """Returns whether a block of a message's content calls itself an image, a sound or a file."""
    return isinstance(block, dict) and _name_of(block) is not None


def attachment_text(block: JsonObject) -> str:
    """Returns the mark of a block for which `is_attachment` holds, and after it the words of a plain text."""
    fields = _flattened(block)
    mark, text = _attachment(block, fields).mark, _plain_text(fields)
    return mark if text is None else f"{mark}\n{without_base64(text)}"


def attached_contents(content: Json) -> list[str]:
    """Returns what tells each attachment from any other. A link counts without its query, which may be a signature."""
    rest, found = split_attachments(
        [block for block in content if is_attachment(block)] if isinstance(content, list) else []
    )
    contents = [each.data or (each.url or as_text(each.block)).partition("?")[0] for each in found]
    return contents or [as_text(block) for block in rest]


def without_base64(text: str, mark: bool = True) -> str:
    """Returns the text with each data URL and each encoded image replaced by its mark, or by nothing."""
    if not any(hint in text for hint in (";base64,", *_SIGNATURES)):
        return text
    return _IN_TEXT.sub(lambda match: _in_text(match).mark if mark else "", text)


def _split(value: Json, found: list[Attachment], depth: int) -> Json:
    if isinstance(value, str):
        return _split_text(value, found, depth)
    if isinstance(value, dict):
        if (mark := _split_block(value, found, depth)) is not None:
            return mark
        value = _split_loose_data(value, found)
    elif not isinstance(value, list):
        return value
    changed = value
    for key, child in value.items() if isinstance(value, dict) else enumerate(value):
        may_hold_one = len(child) >= _SHORTEST_DATA_URL if isinstance(child, str) else isinstance(child, dict | list)
        if may_hold_one and (new := _split(child, found, depth + 1)) is not child:
            changed = value.copy() if changed is value else changed
            is_block = isinstance(value, list) and isinstance(child, dict) and isinstance(new, str)
            changed[key] = {"type": "text", "text": new} if is_block else new
    return changed


def _split_text(text: str, found: list[Attachment], depth: int) -> str:
    if not any(hint in text for hint in _HINTS):
        return text
    if (spelled := unwrap(text)) is not text:
        return text if (new := _split(spelled, found, depth + 1)) is spelled else as_text(new)
    inside = [_in_text(match) for match in _IN_TEXT.finditer(text)]
    found += inside
    return without_base64(text) if inside else text


def _split_block(block: JsonObject, found: list[Attachment], depth: int) -> str | None:
    """Returns an attachment's mark, or None for any other object.

    Deep in a result only a block that carries its bytes counts: a link there is the tool's own data.
    """
    if _name_of(block) is None or not all(_is_block_field(block, key) for key in block):
        return None
    fields = _flattened(block)
    if "url" in fields and not ("type" in block or "kind" in block):
        return None  # Gemini and Bedrock, whose blocks have no type, have no `url` either
    if _plain_text(fields) is not None:
        return attachment_text(block) if depth <= 1 else None
    attachment = _attachment(block, fields)
    holds_bytes = attachment.data and (attachment.media_type or len(attachment.data) >= _SHORTEST_LOOSE_DATA)
    if not (holds_bytes or (depth <= 1 and (attachment.url or any(fields.get(key) for key in _ID_KEYS)))):
        return None
    found.append(attachment)
    return attachment.mark


def _is_block_field(block: JsonObject, key: str) -> bool:
    if key == "id":
        return str(block[key] or "lc_").startswith("lc_") or "base64" in block  # LangChain numbers its blocks
    if key == "title":
        return block.get("type") in ("document", "text-plain") and "url" not in block
    return key in _BLOCK_KEYS or block[key] is None


def _split_loose_data(fields: JsonObject, found: list[Attachment]) -> JsonObject:
    """Takes the Base64 out of a tool's own object that names a media type, and keeps the other fields."""
    if fields.keys().isdisjoint(_MEDIA_TYPE_KEYS):
        return fields
    for key in _DATA_KEYS:
        if isinstance(data := fields.get(key), str) and len(data) >= _SHORTEST_LOOSE_DATA and _BASE64.fullmatch(data):
            found.append(_attachment(fields, {**fields, "data": data}))
            return {**fields, key: found[-1].mark}
    return fields


def _name_of(block: JsonObject) -> str | None:
    name = block.get("type") or block.get("kind")
    if name is None and not block.keys().isdisjoint(_WRAPPERS):
        name = next((key for key in _WRAPPERS if isinstance(block.get(key), dict) and _BLOCK_NAMES.fullmatch(key)), "")
    return name if isinstance(name, str) and _BLOCK_NAMES.fullmatch(name) else None


def _flattened(block: JsonObject) -> JsonObject:
    """Returns the block's fields together with those of the objects that runtimes nest its bytes in."""
    fields = dict(block)
    for key in _WRAPPERS:
        if isinstance(inner := block.get(key), dict):
            fields |= {name: value for name, value in _flattened(inner).items() if value is not None}
    return fields


def _plain_text(fields: JsonObject) -> str | None:
    if isinstance(blocks := fields.get("content"), list):
        return "\n".join(filter(None, (_first(each, ("text",)) for each in blocks if isinstance(each, dict))))
    return _first(fields, ("text", "data", "content") if fields.get("type") in ("text", "content") else ("text",))


def _attachment(block: JsonObject, fields: JsonObject) -> Attachment:
    name, filename = _name_of(block) or "", _first(fields, _NAME_KEYS)
    source = _first(fields, (*_DATA_KEYS, *_URL_KEYS)) or ""
    if source.startswith("data:") and (match := _IN_TEXT.match(source)):
        return replace(_in_text(match), filename=filename, block=block)
    is_data = source == _first(fields, _DATA_KEYS) and _BASE64.fullmatch(source) and _plain_text(fields) is None
    data = _standard(source) if is_data else None
    media_type = _first(fields, _MEDIA_TYPE_KEYS) or _media_type(name, _first(fields, ("format",)), data)
    url = source if "://" in source[:16] and not source.startswith("data:") else None
    return Attachment(_kind_of(f"{name} {media_type}"), media_type, data, url, filename, block)


def _in_text(match: re.Match[str]) -> Attachment:
    media_type = match["type"] or _media_type("", None, match["bare"])
    return Attachment(_kind_of(media_type or ""), media_type, _standard(match["data"] or match["bare"]), None, None, {})


def _media_type(name: str, format: str | None, data: str | None) -> str | None:
    if format:
        return _MEDIA_TYPES.get(format) if (kind := _kind_of(name)) == "file" else f"{kind}/{format}"
    if data and data.startswith("UklGR") and data[12:16] == "QVZF":  # WebP and WAV are both RIFF files
        return "audio/wav"
    return next((each for start, each in _SIGNATURES.items() if data and data.startswith(start)), None)


def _kind_of(words: str) -> MediaKind:
    kinds: tuple[MediaKind, ...] = ("image", "audio", "video")
    return next((kind for kind in kinds if kind in words), "image" if "screenshot" in words else "file")


def _standard(data: str) -> str:
    """Returns Base64 in the standard alphabet.

    Pydantic, and so Google's SDK, writes bytes in the alphabet for URLs, which providers refuse.
    """
    return "".join(data.split()).replace("-", "+").replace("_", "/")


def _first(fields: JsonObject, keys: tuple[str, ...]) -> str | None:
    return next((value for key in keys if isinstance(value := fields.get(key), str) and value), None)
