"""How well tools are classed, and how well the classes' starting TTLs agree with people.

    python -m bench.auto_ttl DATA_FOLDER

`data/tools_*.tsv` hold a label, a name and a description on each line. They are model-written and model-labelled.
DATA_FOLDER holds `tictoc.json`: conversations from TicToc, each with whether people would query again. The replay
uses the writes and the TTLs alone, not the wording of the question.
"""

import argparse
from collections import Counter
from datetime import datetime
from pathlib import Path
from statistics import mean
from timeit import timeit

from policies.exact_json import JsonObject, loads
from policies.records.calls import Call, read_arguments
from policies.reuse.auto_ttl import LIFETIMES, Repeat, auto_ttl, volatility_of
from policies.reuse.tools import Tool
from policies.reuse.writes import effect_of, writes

LABELS = (*LIFETIMES, "write")


def report_classes(path: Path) -> None:
    counts: Counter[tuple[str, str]] = Counter()
    for line in path.read_text("utf-8").splitlines():
        label, name, description = line.split("\t")
        tool = Tool(name, description)
        counts[label, "write" if writes(tool, {}) else volatility_of(tool)] += 1
    right = sum(counts[label, label] for label in LABELS)
    print(f"{path.name}: {right} of {counts.total()} right ({right / counts.total():.3f})")
    print(f"{'classed as':>14}", *(f"{label:>10}" for label in LABELS))
    for label in LABELS:
        print(f"{label:>14}", *(f"{counts[label, got]:>10}" for got in LABELS))


def report_effects(path: Path) -> None:
    rows = [line.split("\t") for line in path.read_text("utf-8").splitlines()]
    for known, described in ("names alone", False), ("with descriptions", True):
        counts = Counter(
            ("writes" if label == "write" else "reads", effect_of(Tool(name, description if described else ""), {}))
            for label, name, description in rows
        )
        print(f"  {known}:", ", ".join(f"{count} {kind} as {got}" for (kind, got), count in sorted(counts.items())))


def queries_again(sample: JsonObject) -> bool:
    functions = (tool["function"] for tool in sample["tools"])
    tools = {function["name"]: Tool(function["name"], function["description"]) for function in functions}
    asked = Call(sample["last_call"]["tool"], read_arguments(sample["last_call"]["arguments"]))
    calls: dict[str, Call] = {}
    queried_at = None
    for entry in sample["messages"]:
        message = entry["message"]
        for made in message.get("tool_calls") or []:
            calls[made["id"]] = Call(made["function"]["name"], read_arguments(made["function"]["arguments"]))
        if call := calls.get(message.get("tool_call_id")):
            if writes(tools.get(call.tool, Tool(call.tool)), call.arguments):
                queried_at = None
            elif call == asked:
                queried_at = datetime.fromisoformat(entry["at"])
    if queried_at is None or effect_of(tools.get(asked.tool, Tool(asked.tool)), asked.arguments) != "reads":
        return True
    age = datetime.fromisoformat(sample["at"]) - queried_at
    return age.total_seconds() >= auto_ttl(tools.get(asked.tool, Tool(asked.tool)), [])


def report_tictoc(path: Path) -> None:
    judged = [(sample["requery"], queries_again(sample)) for sample in loads(path.read_bytes())]
    requery, reuse = (mean(got == side for wanted, got in judged if wanted == side) for side in (True, False))
    print(f"{path.name}: balanced accuracy {(requery + reuse) / 2:.3f} on {len(judged)} conversations")
    print(f"  re-queries found {requery:.3f}, reuses found {reuse:.3f}")


def report_speed() -> None:
    tool = Tool("query_database")
    select = "SELECT status, count(*) FROM orders WHERE note = 'update' GROUP BY status;"
    script = select * (1_000_000 // len(select))
    repeats = [Repeat(60.0 * n, changed=n % 2 == 0) for n in range(50)]
    for name, runs, work in (
        ("writes, three arguments", 2000, lambda: writes(tool, {"market": "Taiwan", "status": "open", "year": 2026})),
        ("writes, one SELECT", 2000, lambda: writes(tool, {"sql": select})),
        ("writes, 1 MB of SQL", 2, lambda: writes(tool, {"sql": script})),
        ("auto_ttl, 50 repeats", 200, lambda: auto_ttl(tool, repeats)),
    ):
        timeit(work, number=1)  # fills the caches
        print(f"{name}: {timeit(work, number=runs) / runs * 1e6:,.0f} µs")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the write rules and the automatic TTLs.")
    parser.add_argument("data_folder", type=Path, help="holds tictoc.json")
    folder = parser.parse_args().data_folder
    for path in sorted(Path(__file__).with_name("data").glob("tools_*.tsv")):
        report_classes(path)
        report_effects(path)
    report_tictoc(folder / "tictoc.json")
    report_speed()


if __name__ == "__main__":
    main()
