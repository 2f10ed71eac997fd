"""One short conversation that shows every kind of decision. The demo plays it, and Swagger UI's examples tell it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from policies.exact_json import JsonObject

Language: TypeAlias = Literal["zh", "en"]

SOURCE = "ticket_data"
TOOL: JsonObject = {
    "name": "count_requests",
    "description": "Counts the customer requests of a period.",
    "source": SOURCE,
    "read_only": True,
    "parameters": {
        "type": "object",
        "properties": {
            "period": {"type": "string", "description": "A month, as YYYY-MM."},
            "market": {"type": "string", "enum": ["Taiwan", "Hong Kong", "Japan"]},
            "status": {"type": "string", "enum": ["Open", "Completed", "Cancelled"]},
        },
    },
    "aliases": {
        "market": {"Taiwan": ["台灣"], "Hong Kong": ["香港", "HK"], "Japan": ["日本"]},
        "status": {"Open": ["處理中"], "Completed": ["完成", "done"], "Cancelled": ["取消"]},
    },
}
FIRST_ARGUMENTS: JsonObject = {"period": "2026-07", "market": "Taiwan"}

QUESTIONS: dict[Language, tuple[str, ...]] = {
    "zh": (
        "台灣 2026 年 7 月有多少筆需求？",
        "那其中完成的呢？",
        "那另一個呢？",
        "幫我整理成三點",
        "我剛更新資料了，再查一次最新結果",
    ),
    "en": (
        "How many requests did Taiwan have in July 2026?",
        "And how many of those were completed?",
        "What about the other one?",
        "Put that in three bullet points",
        "I just updated the data, check again for the latest",
    ),
}


@dataclass(frozen=True)
class Table:
    """The data behind the story's tool."""

    completed: int = 291
    open: int = 30
    cancelled: int = 7

    def count_requests(self, arguments: JsonObject) -> JsonObject:
        by_status = {"Completed": self.completed, "Open": self.open, "Cancelled": self.cancelled}
        return {"count": by_status[arguments["status"]] if "status" in arguments else sum(by_status.values())}
