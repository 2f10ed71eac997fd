"""The text of a message's content, in any runtime's blocks."""

import re

from policies.exact_json import Json, JsonObject, as_text
from policies.records.attachments import attachment_text, is_attachment, without_base64

_TEXT_TYPES = (None, "text", "input_text", "output_text", "refusal")
_WRAPPERS = ("guardContent", "citationsContent", "audioTranscription", "audio_transcription")  # Bedrock's and Gemini's
_THINKING_TAGS = "think|thinking|thought"
# Code comes first, so that an answer which shows these tags keeps them.
_CODE_OR_THINKING = re.compile(
    rf"```.*?(?:```|\Z)|`[^`\n]*`|<(?P<tag>{_THINKING_TAGS})>.*?(?:(?P<closed></(?P=tag)>)\s*|\Z)", re.DOTALL
)


def text_of(content: Json) -> str:
    """Returns what a person would read: text blocks, and a mark for each attachment. No thinking, calls or results."""
    return _joined(content, marks=True)


def words_of(content: Json) -> str:
    """Returns the speaker's own words: the text without attachments or their marks."""
    return _joined(content, marks=False)


def without_thinking(text: str) -> str:
    """Removes the reasoning that open models write into their answer as `<think>…</think>`."""
    if "<th" not in text and "</think>" not in text:
        return text
    before, closing, after = text.partition("\n</think>")
    if closing and "<think>" not in before and before.count("```") % 2 == 0:
        text = after.lstrip()  # the model's chat template had opened the tag

    def kept(match: re.Match[str]) -> str:
        is_thinking = match["tag"] and (match["closed"] or not text[: match.start()].strip())
        return "" if is_thinking else match[0]

    return _CODE_OR_THINKING.sub(kept, text).strip()


def block_text(block: Json, marks: bool = True) -> str | None:
    """Returns one block's text, or None for a block of any other kind."""
    if not isinstance(block, dict):
        return block if isinstance(block, str) else None
    if is_attachment(block):
        return attachment_text(block) if marks else None
    if isinstance(found := block if block.get("type") == "search_result" else block.get("searchResult"), dict):
        return f"[search result: {found.get('title')}]\n{text_of(found.get('content'))}" if marks else ""
    if wrapper := next((key for key in _WRAPPERS if isinstance(block.get(key), dict)), None):
        held = block[wrapper].get("content", block[wrapper].get("text"))
        return _joined(held if isinstance(held, list) else [held], marks=marks)
    if block.get("type") in _TEXT_TYPES and not block.get("thought"):
        return next((text for key in ("text", "refusal") if isinstance(text := block.get(key), str)), None)
    return None


def _joined(content: Json, *, marks: bool) -> str:
    if not isinstance(content, list):
        return "" if content is None else without_base64(as_text(content), marks)
    pieces: list[str] = []
    after_citation = False
    for block in content:
        if text := block_text(block, marks):
            # A provider cuts a sentence into blocks where a citation begins and ends.
            cited = isinstance(block, dict) and _is_cited(block)
            pieces += [text] if cited or after_citation or not pieces else ["\n", text]
            after_citation = cited
    return without_base64("".join(pieces), marks)


def _is_cited(block: JsonObject) -> bool:
    return "citationsContent" in block or ("text" in block and bool(block.get("citations") or block.get("annotations")))
