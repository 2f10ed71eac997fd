import hashlib

import pytest
from fpdf import FPDF

from tests.support import ok

TEXT = "# 退貨規定\n\n商品到貨後七天內，可以申請退貨；我們會在三個工作天內退款。\n"


def pdf_of(*pages, password=None):
    pdf = FPDF()
    if password:
        pdf.set_encryption(owner_password="owner", user_password=password)
    pdf.set_font("helvetica")
    for text in pages:
        pdf.add_page()
        pdf.rect(20, 40, 50, 50, "F")
        pdf.text(20, 20, text)
    return bytes(pdf.output())


def upload(chat, content, name="notes.txt", headers=None, **fields):
    return chat.client.post(
        "/documents/upload", data={**chat.user, **fields}, files={"file": (name, content)}, headers=headers
    )


def read(chat, receipt):
    return chat.get(f"/records/{receipt['id']}", chat.user)


def titles(chat):
    return [each["title"] for each in chat.get("/documents", chat.user)["items"]]


def test_a_pdf_keeps_its_bytes_and_page_numbers(chat):
    content = pdf_of("First page", "", "Third page")
    receipt = ok(upload(chat, content, "手冊.pdf"))
    assert (receipt["title"], receipt["pages"], receipt["empty_pages"]) == ("手冊.pdf", 3, [2])
    record = read(chat, receipt)
    assert (record["pages"], record["file_sha256"]) == (
        ["First page", "", "Third page"],
        hashlib.sha256(content).hexdigest(),
    )
    download = chat.client.get(f"/documents/{receipt['id']}/file", params=chat.user)
    assert (download.content, download.headers["content-disposition"]) == (
        content,
        "attachment; filename*=UTF-8''%E6%89%8B%E5%86%8A.pdf",
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "big5"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_text_reads_the_same_however_it_was_saved(chat, encoding, newline):
    assert read(chat, ok(upload(chat, TEXT.replace("\n", newline).encode(encoding))))["content"] == TEXT


def test_a_few_words_that_fit_two_encodings_ask_for_one(chat):
    content = "请假规定".encode("gb2312")
    assert upload(chat, content).json()["errors"][0]["field"] == "encoding"
    assert read(chat, ok(upload(chat, content, encoding="gb2312")))["content"] == "请假规定"


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (pdf_of("", ""), "a.pdf", "scanned"),
        (pdf_of("text", password="open"), "a.pdf", "encrypted"),
        (pdf_of("text")[:200], "a.pdf", "broken"),
        (b"<html>Please sign in</html>", "a.pdf", "is not one"),
        (b"", "a.txt", "empty"),
        (b"PK\3\4\0\0\0\0" + bytes(range(256)) * 4, "a.docx", "broken"),
        (b"<html>Please sign in</html>", "a.docx", "is not one"),
        (b"\x89PNG\r\n\x1a\n", "scan", "image"),
        (b"From a@example.com Thu Dec  3 04:27:47 2026\nSubject: Hi\n", "a.mbox", "mailbox"),
        (b"\xd0\xcf\x11\xe0", "a.msg", "Outlook"),
        (b"<html><script>run()</script></html>", "a.html", "no text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why_and_stores_nothing(chat, content, name, cause):
    reply = upload(chat, content, name)
    assert (reply.status_code, titles(chat)) == (422, [])
    assert cause in reply.json()["detail"]


def test_an_upload_past_the_limit_is_refused(chat):
    assert upload(chat, b"a" * (8 * 1024 * 1024 + 1)).status_code == 413


def test_a_retried_upload_is_stored_once(chat):
    first, second = (ok(upload(chat, b"text", headers={"Idempotency-Key": "k"})) for _ in range(2))
    assert (first, titles(chat)) == (second, ["notes.txt"])


def test_a_document_is_its_users_unless_it_is_shared(chat):
    own = chat.post_for_user("/documents", title="own", content="a")
    shared = chat.post_for_user("/documents", title="shared", content="b", shared=True)
    colleague = chat.other(user_id="colleague")
    assert (titles(chat), titles(colleague), titles(chat.other(workspace_id="elsewhere"))) == (
        ["shared", "own"],
        ["shared"],
        [],
    )
    assert read(colleague, shared)["content"] == "b"
    for path in f"/records/{own['id']}", f"/documents/{own['id']}/file":
        assert chat.client.get(path, params=colleague.user).status_code == 404


def test_a_new_edition_takes_the_place_of_the_old_which_can_still_be_read(chat):
    old = chat.post_for_user("/documents", title="v1", pages=["7 days"])
    new = chat.post_for_user("/documents", title="v2", pages=["14 days"], supersedes=old["id"])
    assert (titles(chat), read(chat, old)["pages"], read(chat, new)["supersedes"]) == (["v2"], ["7 days"], old["id"])
    assert (
        chat.send(
            "POST", "/documents", {**chat.user, "title": "v3", "content": "x", "supersedes": old["id"]}
        ).status_code
        == 422
    )


def test_a_private_document_cannot_supersede_a_shared_one(chat):
    shared = chat.post_for_user("/documents", title="shared", content="a", shared=True)
    reply = chat.send("POST", "/documents", {**chat.user, "title": "mine", "content": "b", "supersedes": shared["id"]})
    assert (reply.status_code, titles(chat)) == (404, ["shared"])
