import io
import zipfile
from email.message import EmailMessage

import docx
import pptx
import pytest
import xlsxwriter

from service.errors import InvalidError
from service.records.extraction import extract
from service.records.extraction.reader import read_document

PAGE = """<!doctype html><title>退貨</title><style>p { color: red }</style><script>var trackingId</script>
<form><p>七天內<b>可以</b>退貨 &amp; 換貨</p></form><table><tr><td>tea<td>19.90<tr><td>green tea<td>25</table>"""
PAGE_TEXT = "退貨\n\n七天內可以退貨 & 換貨\n\ntea | 19.90\ngreen tea | 25"


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def pages_of(content, name=None):
    return read_document(content, name, None)[0]


def word_file():
    document = docx.Document()
    paragraph = document.add_paragraph("七天內")
    paragraph.add_run("可以").bold = True
    paragraph.add_run("退貨 <order_id> ")
    paragraph.add_run("三十天").font.strike = True
    document.add_paragraph("Keep the box", style="List Number")
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ("tea", "19.90"), strict=True):
        cell.text = text
    return saved(document)


def test_a_word_file_gives_its_words_unbroken():
    assert pages_of(word_file()) == ["七天內可以退貨 <order_id> ~~三十天~~\n\n1. Keep the box\n\ntea | 19.90"]


async def test_slides_are_pages_in_the_order_that_they_are_shown():
    deck = pptx.Presentation()
    for title in "Last", "First", None:
        slide = deck.slides.add_slide(deck.slide_layouts[5 if title else 6])
        if title:
            slide.shapes.title.text = title
    deck.slides[0].notes_slide.notes_text_frame.text = "Thank them"
    listed = deck.element.sldIdLst
    listed.append(listed[0])
    read = await extract(saved(deck), "a.pptx", None)
    assert (read.pages, read.paged) == (["First", "", "Last\n\nThank them"], True)


def test_sheets_are_pages_with_their_numbers_as_shown():
    with xlsxwriter.Workbook(file := io.BytesIO()) as workbook:
        workbook.add_worksheet("價目").write_row(0, 0, ["discount", 0.15], workbook.add_format({"num_format": "0%"}))
        workbook.add_worksheet("Notes").write(0, 0, "007")
    assert pages_of(file.getvalue()) == ["價目\n\ndiscount | 15%", "Notes\n\n007"]


def test_rich_text_is_read_in_its_fonts_code_page():
    spelled = "".join(f"\\'{byte:02x}" for byte in "許功".encode("big5"))
    assert pages_of(rf"{{\rtf1\ansi{{\fonttbl{{\f0\fcharset136 Ming;}}}}\f0 {spelled}\par}}".encode()) == ["許功"]


@pytest.mark.parametrize(("name", "encoding"), [("a.html", "utf-16"), ("report.xls", "big5"), (None, "utf-8-sig")])
def test_a_web_page_gives_its_words_and_not_its_scripts(name, encoding):
    assert pages_of(PAGE.encode(encoding), name) == [PAGE_TEXT]


def test_markup_in_a_text_file_stays():
    assert pages_of(PAGE.encode(), "notes.md") == [PAGE]


def test_a_mail_gives_its_headers_its_fuller_body_and_its_attachments():
    forwarded, mail = EmailMessage(), EmailMessage()
    forwarded["Subject"] = "Order 7"
    forwarded.set_content("請退貨", charset="big5", cte="base64")
    mail["Subject"] = "轉寄"
    mail.set_content("See the page.")
    mail.add_alternative(PAGE, subtype="html", cte="quoted-printable")
    mail.add_attachment(forwarded)
    mail.add_attachment(word_file(), "application", "octet-stream", filename="policy.docx")
    mail.add_attachment(b"\x89PNG\r\n\x1a\n", "image", "png", filename="box.png")
    attached = f"[file: policy.docx]\n{pages_of(word_file())[0]}\n\n[file: box.png, not read]"
    assert pages_of(bytes(mail)) == [f"Subject: 轉寄\n\n{PAGE_TEXT}\n\nSubject: Order 7\n\n請退貨\n\n{attached}"]


@pytest.mark.parametrize("encoding", ["big5", "utf-8"])
def test_a_mail_with_raw_headers_a_bad_address_and_flowed_lines_is_read(encoding):
    head = 'Subject: 退貨政策\nTo: a@, <>, "'
    mail = f"{head}\nContent-Type: text/plain; charset={encoding}; format=flowed; delsp=yes\n\n七天內 \r\n可以退貨"
    assert pages_of(mail.encode(encoding), "a.eml") == [f"{head}\n\n七天內可以退貨"]


def test_a_mail_that_declares_the_wrong_encoding_is_read_once_the_right_one_is_named():
    mail = "Content-Type: text/plain; charset=us-ascii\n\n七天內".encode()
    with pytest.raises(InvalidError, match="us-ascii does not fit"):
        pages_of(mail, "a.eml")
    assert read_document(mail, "a.eml", "utf-8")[0] == ["七天內"]


def test_a_page_that_a_browser_saved_is_known_by_its_start():
    assert pages_of(f"<!-- saved from url=(0014)about:internet -->\n{PAGE}".encode()) == [PAGE_TEXT]


async def test_a_small_file_that_unpacks_to_too_much_is_refused():
    with zipfile.ZipFile(io.BytesIO(word_file())) as given, zipfile.ZipFile(file := io.BytesIO(), "w", 8) as swollen:
        for name in given.namelist():
            swollen.writestr(name, given.read(name).replace(b"Keep the box", b"a" * 9_000_000))
    with pytest.raises(InvalidError, match="too much text"):
        await extract(file.getvalue(), "a.docx", None)
