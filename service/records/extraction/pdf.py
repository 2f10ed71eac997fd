"""Reads the text of a PDF's pages."""

import pypdfium2
from pypdfium2.raw import FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY

from service.records.extraction.limits import MAX_CHARACTERS, MAX_PAGES, TOO_LARGE, TOO_MANY_PAGES, unreadable

_BROKEN_WORD = "\ufffe"  # PDFium's mark for a hyphen at the end of a line


def pages_of(content: bytes) -> list[str]:
    pages: list[str] = []
    characters = 0
    try:
        document = pypdfium2.PdfDocument(content)
        if len(document) > MAX_PAGES:
            raise unreadable(TOO_MANY_PAGES)
        for page in document:
            pages.append(page.get_textpage().get_text_range().replace(_BROKEN_WORD, "-"))
            page.close()
            if (characters := characters + len(pages[-1])) > MAX_CHARACTERS:
                raise unreadable(TOO_LARGE)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY):
            raise unreadable("is an encrypted PDF; save a copy without the password") from error
        raise unreadable("is a broken PDF; export or download it again") from error
    if not any(page.strip() for page in pages):
        raise unreadable("is a PDF with no text, probably scanned; run OCR on it first")
    return pages
