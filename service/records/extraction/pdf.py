"""A script: reads a PDF on standard input, and prints as JSON its pages' text, or why it cannot be read."""

import json
import sys

import pypdfium2
from pypdfium2.raw import FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY

_BROKEN_WORD = "\ufffe"  # PDFium's mark for a hyphen at the end of a line


def pages_or_refusal(content: bytes, max_pages: int, max_characters: int) -> list[str] | str:
    pages: list[str] = []
    try:
        document = pypdfium2.PdfDocument(content)
        if len(document) > max_pages:
            return f"has more than {max_pages} pages; split it"
        for page in document:
            pages.append(page.get_textpage().get_text_range().replace(_BROKEN_WORD, "-"))
            page.close()
            if (max_characters := max_characters - len(pages[-1])) < 0:
                return "holds too much text; split it"
    except pypdfium2.PdfiumError as error:
        if error.err_code in (FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY):
            return "is an encrypted PDF; save a copy without the password"
        return "is a broken PDF; export or download it again"
    if not any(page.strip() for page in pages):
        return "is a PDF with no text, probably scanned; run OCR on it first"
    return pages


if __name__ == "__main__":
    json.dump(pages_or_refusal(sys.stdin.buffer.read(), *map(int, sys.argv[1:])), sys.stdout)
