"""A person searches a user's records, and opens a hit."""

from playwright.async_api import expect


async def test_a_hit_leads_to_its_page_of_the_original(console, chat):
    chat.post_for_user("/documents", title="Handbook", pages=["Welcome.", "Refunds take nine days."])
    await console.open("search", chat)
    await console.page.keyboard.type("refunds\n")
    await console.press("Open the original")
    await console.shows("Page 2 of 2", "Refunds take nine days.")


async def test_a_chinese_hit_is_highlighted_and_opens_where_it_lies_in_a_long_result(console, chat):
    rows = [{"row": number, "note": "nothing to report"} for number in range(800)]
    chat.tool_returns("list_notes", {}, [*rows, {"note": "退款需要九個工作天"}, *rows])
    await console.open("search", chat, query="退款需要多久？")
    await expect(console.main.locator(".hit mark")).to_have_text("退款需要")
    await console.press("Open the original")
    await expect(console.main.locator(".passage mark")).to_be_in_viewport()


async def test_search_says_when_there_may_be_more_hits(console, chat):
    chat.transcript(*({"role": "user", "content": f"parcel {n}"} for n in range(35)))
    await console.open("search", chat, query="parcel", exact="on")
    await console.shows("Only the first 30 hits")
    await console.press("Show more", console.main.get_by_role("status"))
    await console.shows("35 hits")
