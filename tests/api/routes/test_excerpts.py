import pytest

from tests.support import ok

STOCK = "get_stock", {"sku": "A1"}


def read(chat, record, **query):
    fields = {**chat.user, "conversation_id": chat.ids["conversation_id"], **query}
    return chat.client.get(f"/records/{record['id']}/excerpt", params=fields)


def text(chat, record, **query):
    return ok(read(chat, record, **query))["text"]


def test_the_pages_make_up_the_whole_text(chat):
    whole, pages, offset = "庫存 stock\n" * 2000, [], 0
    record = chat.tool_returns(*STOCK, whole)
    while offset is not None:
        page = ok(read(chat, record, offset=offset))
        pages, offset = [*pages, page["text"]], page["next_offset"]
    assert ("".join(pages), len(pages)) == (whole, 3)
    assert "past the end" in read(chat, record, offset=10**6).text


def test_an_outdated_result_can_be_read_only_within_its_own_round(chat):
    chat.user_says("How many are left?")
    record = chat.tool_returns(*STOCK, "4471 units")
    chat.invalidate("get_stock")
    assert text(chat, record) == "4471 units"
    assert "is left out" in text(chat, record, conversation_id="another")
    chat.user_says("And now?")
    assert ("4471" in text(chat, record), "is left out" in text(chat, record)) == (False, True)


def test_a_receipt_outlives_any_ttl(chat):
    later = {"as_of": "2999-01-01T00:00:00Z"}
    receipt, result = chat.tool_returns("issue_refund", {}, "R-1"), chat.tool_returns(*STOCK, "4471 units")
    assert ("expired" in text(chat, result, **later), text(chat, receipt, **later)) == (True, "R-1")


def test_an_image_is_a_mark(chat):
    image = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "AAAA" * 500}}
    assert text(chat, chat.tool_returns(*STOCK, [{"type": "text", "text": "A chart"}, image])) == "A chart\n[image]"


@pytest.mark.parametrize("query", [{"user_id": "another"}, {"share_key": "staff"}])
def test_another_users_or_share_keys_result_is_not_found(chat, query):
    record = chat.tool_returns(*STOCK, "4471 units", share_key="managers")
    assert text(chat, record, share_key="managers") == "4471 units"
    assert read(chat, record, **{"share_key": "managers", **query}).status_code == 404


def test_a_retracted_record_is_not_found(chat):
    chat.retract(said := chat.user_says("Hello"))
    assert read(chat, said).status_code == 404
