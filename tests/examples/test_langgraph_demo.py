import json
import re

from tests.api.cli.running import ROOT


def test_the_graph_takes_the_routes_that_its_page_lists_and_answers_from_the_table_and_the_document(example):
    played = re.findall(r"> (.*)\n\[(\w+): (\w+)\]\n((?:.+\n)+)", example("langgraph_demo/graph.py"))
    listed = re.findall(r"\| (.*) \| (query|reuse|clarify) \| `(\w+)`", (ROOT / "docs/langchain.md").read_text())
    assert [(asked, route.replace("requery", "query"), reason) for asked, route, reason, _ in played] == listed

    table = (ROOT / "examples/langgraph_demo/requests.csv").read_text()
    statuses = re.findall(r"2026-07-..,Taiwan,.*,(\w+)", table)
    completed = statuses.count("Completed")
    total, done, _, points, updated, top, definition = (answer for *_, answer in played)
    assert [json.loads(each)["count"] for each in (total, done, updated)] == [len(statuses), completed, completed + 1]
    assert f"• {completed}\n" in points
    assert json.loads(definition)["text"].startswith(f"{json.loads(top)['category']} 的定義：")
