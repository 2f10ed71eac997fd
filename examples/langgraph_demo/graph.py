"""A LangGraph whose coordinator routes on Factlayer's decision: reuse, query or clarify.

It plays a conversation over a CSV table and a document, both of made-up data. Needs the client with its `langchain`
extra and `factlayer serve`; with keys, an admin's, since it registers its tools. No model is needed: `choose_call` and
`answer` mark the two places where yours would stand.

    python examples/langgraph_demo/graph.py
"""

import csv
import shutil
import tempfile
import uuid
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from factlayer import Conversation, Factlayer, dumps, remembered
from factlayer.types import Call, Context
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime

HERE = Path(__file__).parent

QUESTIONS = [
    "台灣 2026 年 7 月有多少筆需求？",
    "那其中完成的呢？",
    "那另一個呢？",
    "幫我整理成三點",
    REFRESH := "我剛更新資料了，再查一次最新結果",
    "2026 年哪一類需求最多？",
    "那它的定義呢？",
]
OPENING_CALLS: dict[str | None, Call] = {
    QUESTIONS[0]: {"tool": "count_requests", "arguments": {"period": "2026-07", "market": "Taiwan"}},
    QUESTIONS[5]: {"tool": "top_category", "arguments": {"year": 2026}},
}
# Enums and aliases let the service map "完成" to an argument.
COUNT_REQUESTS = {
    "name": "count_requests",
    "parameters": {
        "properties": {
            "period": {"type": "string", "description": "A month, as YYYY-MM."},
            "market": {"enum": ["Taiwan", "Hong Kong", "Japan"]},
            "status": {"enum": ["Open", "Completed", "Cancelled"]},
        }
    },
    "aliases": {
        "market": {"Taiwan": ["台灣"], "Hong Kong": ["香港"], "Japan": ["日本"]},
        "status": {"Open": ["處理中"], "Completed": ["完成"], "Cancelled": ["取消"]},
    },
}


@dataclass
class Desk:
    """The conversation, and the tools that the graph may run."""

    chat: Conversation
    table: Path

    @remembered(source="ticket_data")
    def count_requests(self, period: str, market: str, status: str | None = None) -> dict[str, int]:
        rows = [row for row in self._rows(period) if row["market"] == market and status in (None, row["status"])]
        return {"count": len(rows)}

    @remembered(source="ticket_data")
    def top_category(self, year: int) -> dict[str, Any]:
        [(category, count)] = Counter(row["category"] for row in self._rows(str(year))).most_common(1)
        return {"category": category, "count": count}

    @remembered(source="taxonomy")
    def find_definition(self, term: str) -> dict[str, Any]:
        hit = self.chat.search(f"{term} 定義", kinds=["document"], limit=1)["hits"][0]
        return {"document": hit["title"], "text": hit["text"].strip().splitlines()[-1]}

    def _rows(self, period: str) -> list[dict[str, str]]:
        with self.table.open(encoding="utf-8", newline="") as file:
            return [row for row in csv.DictReader(file) if row["date"].startswith(period)]


class State(Context, total=False):
    """The reply of `/context` is the state as it is."""

    facts: list[dict[str, Any]]
    answer: str


def coordinator(state: State, runtime: Runtime[Desk]) -> Context:
    runtime.context.chat.add_turn("user", state["current_question"] or "")
    return runtime.context.chat.context()


def reuse(state: State) -> dict[str, Any]:
    return {"facts": state["decision"]["results"]}


def query(state: State, runtime: Runtime[Desk]) -> dict[str, Any]:
    decision, desk = state["decision"], runtime.context
    calls = decision["calls"] if decision["calls"] and not decision["unresolved"] else [choose_call(state)]
    tools: dict[str, Any] = {
        each.__name__: each for each in (desk.count_requests, desk.top_category, desk.find_definition)
    }
    with desk.chat.active():
        return {"facts": [{**call, "result": tools[call["tool"]](**call["arguments"])} for call in calls]}


def choose_call(state: State) -> Call:
    """Where the service names no call, a model would choose one from `state["prompt"]`."""
    if referent := state["decision"]["referent"]:
        return {"tool": "find_definition", "arguments": {"term": referent["value"]}}
    return OPENING_CALLS[state["current_question"]]


def clarify(state: State, runtime: Runtime[Desk]) -> dict[str, Any]:
    clarification = state["decision"]["clarification"]
    assert clarification
    runtime.context.chat.add_turn("assistant", clarification["question"])
    return {"answer": clarification["question"]}


def answer(state: State, runtime: Runtime[Desk]) -> dict[str, Any]:
    """A model would word this."""
    if state["decision"]["reason"] == "presentation":
        points = [
            ", ".join(map(str, fact[part].values())) for fact in state["facts"] for part in ("arguments", "result")
        ]
        text = "\n".join(f"• {point}" for point in [*points, ", ".join(state["sources"])])
    else:
        text = "\n".join(dumps(fact["result"]) for fact in state["facts"])
    runtime.context.chat.add_turn("assistant", text)
    return {"answer": text}


def build() -> Any:
    graph = StateGraph(State, context_schema=Desk)
    for node in (coordinator, reuse, query, clarify, answer):
        graph.add_node(node)
    routes: dict[Any, str] = {"reuse": "reuse", "requery": "query", "clarify": "clarify"}
    graph.add_edge(START, "coordinator")
    graph.add_conditional_edges("coordinator", lambda state: state["decision"]["decision"], routes)
    graph.add_edge("reuse", "answer").add_edge("query", "answer").add_edge("answer", END).add_edge("clarify", END)
    return graph.compile()


def main() -> None:
    with Factlayer(workspace_id="example-graph") as factlayer, tempfile.TemporaryDirectory() as folder:
        factlayer.register_tools([COUNT_REQUESTS])
        chat = factlayer.conversation(f"analyst-{uuid.uuid4().hex[:8]}", "demo")
        chat.add_document("taxonomy.md", (HERE / "taxonomy.md").read_text(encoding="utf-8").split("\n## "))
        desk, graph = Desk(chat, Path(shutil.copy(HERE / "requests.csv", folder))), build()
        for question in QUESTIONS:
            if question == REFRESH:  # the user really has updated the data
                with desk.table.open("a", encoding="utf-8") as table:
                    table.write("R2001,2026-07-31,Taiwan,Delivery Issue,Completed\n")
            state = graph.invoke({"current_question": question}, context=desk)
            print(
                f"> {question}\n[{state['decision']['decision']}: {state['decision']['reason']}]\n{state['answer']}\n"
            )


if __name__ == "__main__":
    main()
