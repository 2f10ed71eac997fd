"""What the demo leaves behind, so that every view of the console has something to show."""

from datetime import timedelta

from api.cli.client import Client
from api.story import FIRST_ARGUMENTS, QUESTIONS, SOURCE, TOOL, Language, Table
from policies.exact_json import Json, JsonObject, Number
from service.runtime import clock

WORKSPACE = "demo"
USERS: dict[Language, str] = {"zh": "yating", "en": "alex"}

_SOURCES = {
    SOURCE: {"ttl_seconds": 3600},
    "inventory": {"ttl_seconds": 60},
    "orders": {"ttl_seconds": 900, "share": "user"},
    "carrier": {"ttl_seconds": 86400, "share": "workspace"},
}
_TOOLS = [
    TOOL,
    {"name": "check_stock", "source": "inventory"},
    {"name": "get_order", "source": "orders"},
    {"name": "get_shipping_fee", "source": "carrier"},
]

_WORDS: dict[Language, dict[str, Json]] = {
    "en": {
        "stock": ("How many G-200 grinders are in stock?", "We have 42, at $19.90 each."),
        "order": ("Where is order 1042?", "It is packed, and waits in Taoyuan."),
        "fee": ("How much is shipping to Kaohsiung?", "Shipping to Kaohsiung is NT$120."),
        "refund": "Please refund order 977.",
        "count": "About 330. The report is due on September 30.",
        "points": "• July 2026\n• Taiwan\n• 328 requests",
        "told": (
            "Leave test accounts out of every monthly report.",
            "The monthly report goes to the sales team.",
            "From now on the monthly report goes to the finance team.",
        ),
        "constraint": "Leave test accounts out of every monthly report",
        "versions": ("The monthly report goes to the sales team", "The monthly report goes to the finance team"),
        "subjects": ("test accounts", "report recipient", "courier"),
        "conflict": ("Invoices are sent by post", "Invoices are not sent by post"),
        "due": "Orders in Taiwan ship with Island Express",
        "rule": "Always give exact counts in monthly reports",
        "title": "Request statuses",
        "pages": [
            "Open means that a request was accepted and is not finished. The monthly report lists these by age.",
            "Completed means that a request is finished and the customer has confirmed it.",
        ],
        "profiles": {
            "alex": {"team": "Operations", "tier": "VIP", "language": "English"},
            "sam": {"team": "Finance", "tier": "Standard", "language": "English"},
        },
    },
    "zh": {
        "stock": ("G-200 磨豆機還有多少庫存？", "還有 42 台，每台 19.90 美元。"),
        "order": ("訂單 1042 到哪裡了？", "已經包裝好，在桃園等待出貨。"),
        "fee": ("寄到高雄的運費是多少？", "寄到高雄的運費是 120 元。"),
        "refund": "請幫我退訂單 977 的款。",
        "count": "大約 330 筆，月報要在 9 月 30 日前交。",
        "points": "• 2026 年 7 月\n• 台灣\n• 328 筆",
        "told": ("月報一律排除測試帳號。", "月報寄給業務部。", "以後月報寄給財務部。"),
        "constraint": "月報一律排除測試帳號",
        "versions": ("月報寄給業務部", "月報寄給財務部"),
        "subjects": ("測試帳號", "月報收件者", "物流"),
        "conflict": ("季度統計包含已取消的需求", "季度統計不包含已取消的需求"),
        "due": "台灣的訂單由島嶼快遞配送",
        "rule": "報告中一律寫出精確的數字",
        "title": "需求狀態說明",
        "pages": [
            "Open 指已受理、尚未處理完的需求，月報會依天數列出。",
            "Completed 指已處理完畢，並經客戶確認的需求。",
        ],
        "profiles": {
            "yating": {"team": "營運部", "tier": "VIP", "language": "繁體中文"},
            "chiahao": {"team": "財務部", "tier": "一般", "language": "繁體中文"},
        },
    },
}


def leave_showcase(client: Client, language: Language, conversation_id: str) -> None:
    """A new conversation each time. What is remembered across conversations is only added once."""
    user = {"workspace_id": WORKSPACE, "user_id": USERS[language]}
    if not client.send("GET", f"/documents?workspace_id={WORKSPACE}&user_id={USERS[language]}")["items"]:
        _remember(client, user, _WORDS[language])
        _time_out(client, {**user, "conversation_id": "refund"}, _WORDS[language]["refund"])
    client.send("POST", "/catalog", {"workspace_id": WORKSPACE, "sources": _SOURCES, "tools": _TOOLS})
    _converse(client, {**user, "conversation_id": conversation_id}, language)


def _minutes_ago(minutes: float) -> str:
    return (clock.now() - timedelta(minutes=minutes)).isoformat()


def _converse(client: Client, scope: JsonObject, language: Language) -> None:
    """Posts an expired, an invalidated and a reused result, an answer that says too much, and an old number."""
    words = _WORDS[language]
    first, _, _, reword, _ = QUESTIONS[language]

    def say(role: str, content: str, minutes: float) -> None:
        client.send("POST", "/turns", {**scope, "role": role, "content": content, "occurred_at": _minutes_ago(minutes)})

    def exchange(minutes: float, said: tuple[str, str], call: JsonObject, result: Json) -> None:
        say("user", said[0], minutes)
        client.send("POST", "/reuse-decision", {**scope, **call})
        fetched = {"result": result, "queried_at": _minutes_ago(minutes - 0.02)}
        client.send("POST", "/tool-results", {**scope, **call, **fetched})
        say("assistant", said[1], minutes - 0.05)

    stock = {"tool": "check_stock", "arguments": {"sku": "G-200"}}
    exchange(12, words["stock"], stock, {"in_stock": 42, "price": Number("19.90")})
    order = {"tool": "get_order", "arguments": {"id": 1042}}
    exchange(10, words["order"], order, {"status": "packed", "depot": "Taoyuan"})
    client.send("POST", "/sources/orders/invalidate", {"workspace_id": WORKSPACE})
    count = {"tool": TOOL["name"], "arguments": FIRST_ARGUMENTS}
    exchange(8, (first, words["count"]), count, Table().count_requests(FIRST_ARGUMENTS))
    say("user", reword, 0)
    client.send("POST", "/context", scope)
    say("assistant", words["points"], 0)

    fee, result = {"tool": "get_shipping_fee", "arguments": {"city": "Kaohsiung"}}, {"result": {"fee": 120}}
    colleague = {**scope, "user_id": list(words["profiles"])[-1], "conversation_id": "shipping"}
    client.send("POST", "/tool-results", {**colleague, **fee, **result, "queried_at": _minutes_ago(5 * 60)})
    say("user", words["fee"][0], 0)
    client.send("POST", "/reuse-decision", {**scope, **fee})
    client.send("POST", "/tool-results", {**scope, **fee, **result})
    client.send("POST", "/context", scope)
    say("assistant", words["fee"][1], 0)


def _time_out(client: Client, scope: JsonObject, request: str) -> None:
    """Posts an action whose outcome is unknown."""
    client.send("POST", "/turns", {**scope, "role": "user", "content": request})
    failure = {"result": "TimeoutError: no answer after 30 s", "is_error": True}
    client.send("POST", "/tool-results", {**scope, "tool": "issue_refund", "arguments": {"order": 977}, **failure})


def _remember(client: Client, user: JsonObject, words: dict[str, Json]) -> None:
    """Memories with evidence and history, a conflict, a due review, a proposed rule, profiles and a document."""
    messages = [{"role": "user", "content": each} for each in words["told"]]
    told = client.send("POST", "/turns", {**user, "conversation_id": "report-setup", "messages": messages})["records"]
    texts, (accounts, recipient, courier) = (words["constraint"], *words["versions"]), words["subjects"]
    kinds, subjects = ("constraint", "fact", "fact"), (accounts, recipient, recipient)
    memories = [
        *({"kind": "fact", "text": text} for text in words["conflict"]),
        {"kind": "fact", "text": words["due"], "subject": courier, "review_at": _minutes_ago(3 * 24 * 60)},
        {"kind": "rule", "text": words["rule"], "shared": True},
        *(
            {"kind": kind, "text": text, "subject": subject, "evidence": [record["id"]]}
            for kind, text, subject, record in zip(kinds, texts, subjects, told, strict=True)
        ),
    ]
    for memory in memories:
        client.send("POST", "/memories", {**user, **memory})
    for user_id, fields in words["profiles"].items():
        client.send("PUT", "/profile", {**user, "user_id": user_id, "fields": fields})
    client.send("POST", "/documents", {**user, "title": words["title"], "pages": words["pages"]})
