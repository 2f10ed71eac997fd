"""Whether what a person said in passing reaches a later prompt, through a running service with its defaults.

    python -m bench.people [FILE ...] [--url http://127.0.0.1:8000] [--max-tokens 1000] [--misses]

A JSON FILE is a list of people, each with a `language`, `sessions` and `probes`. A session has `at`, `turns` as
[role, text], and `filler: true` if nothing in it lasts. A probe has a `question`, the strings that its prompt `must`
hold, and the `stale` ones that must not stand without them.

A YAML FILE, such as `data/people_held_out.yaml`, has for each language `people`, `filler` and lines that are `not_own`.
A person's line reads `what is said, with [the fact] marked | a later question`, or `old > new | question` for a change.

With no FILE, it measures the changes of mind in `data/changes.yaml`. The files in `data/` are model-written
and model-labelled.
"""

import argparse
import json
import re
from collections import defaultdict
from pathlib import Path
from uuid import uuid4

import httpx
import yaml

from bench.memory import Check, User, report
from policies.exact_json import JsonObject


def people_in(file: Path) -> list[JsonObject]:
    if file.suffix == ".json":
        return list(json.loads(file.read_bytes()))
    languages = yaml.safe_load(file.read_text("utf-8"))
    return [
        {"language": language, **_person(lines, cases)}
        for language, cases in languages.items()
        for lines in cases["people"].values()
    ]


def _person(lines: str, cases: JsonObject) -> JsonObject:
    """Returns a person who says each line in a conversation of its own, and all the filler of their language."""
    sessions, probes = [], []
    for line in lines.splitlines():
        said, question = line.split(" | ")
        for month, text in enumerate(said.split(" > "), 1):
            sessions.append({"at": f"2026-0{month}-10T09:00:00Z", "turns": [["user", re.sub(r"[][]", "", text)]]})
        *stale, must = re.findall(r"\[(.+?)]", said)
        probes.append({"question": question, "must": [must], "stale": stale})
    for label in "filler", "not_own":
        at = "2026-03-10T09:00:00Z"
        sessions += [{"at": at, "turns": [["user", text]], label: True} for text in cases[label].splitlines()]
    return {"sessions": sessions, "probes": probes}


def live(user: User, sessions: list[JsonObject]) -> None:
    for number, session in enumerate(sessions):
        messages = [{"role": role, "content": text} for role, text in session["turns"]]
        user.post("/turns", conversation_id=f"s{number}", messages=messages, occurred_at=session["at"])
    user.wait_for_capture()


def prompt_for(user: User, question: str, max_tokens: int) -> str:
    asked = {"conversation_id": uuid4().hex, "question": question, "max_tokens": max_tokens, "format": "text"}
    return str(user.post("/context", **asked)["prompt"]["text"])


def measure(person: JsonObject, user: User, max_tokens: int, checks: dict[str, list[Check]]) -> None:
    live(user, person["sessions"])
    listed, tentative = user.memories(), user.memories(status="tentative")
    for probe in person["probes"]:
        prompt, question = prompt_for(user, probe["question"], max_tokens), probe["question"]
        found = all(part in prompt for part in probe["must"])
        checks[f"fact in the prompt, {person['language']}"].append((found, f"{probe['must'][0]}: {question}"))
        checks["fact listed"].append((any(probe["must"][0] in each["text"] for each in listed), probe["must"][0]))
        if probe["stale"]:
            checks["old value not alone"].append((found or not any(old in prompt for old in probe["stale"]), question))
    for label in "filler", "not_own":
        texts = [text for session in person["sessions"] if session.get(label) for _, text in session["turns"]]
        for name, memories in (f"{label} not listed", listed), (f"{label} not tentative", tentative):
            checks[name] += [(not any(_overlap(text, each["text"]) for each in memories), text) for text in texts]


def _overlap(turn: str, memory: str) -> bool:
    """A turn as short as "ok" is found inside other texts by chance."""
    return memory in turn or (len(turn) > 12 and turn in memory)


def changes(cases: JsonObject, user: User, max_tokens: int) -> dict[str, list[Check]]:
    """One person says all the old values, and months later the new ones and the additions."""
    months = {
        "2026-01-10T09:00:00Z": [old for old, _, _ in cases["changes"]],
        "2026-06-10T09:00:00Z": [*(new for _, new, _ in cases["changes"]), *cases["additions"]],
    }
    live(user, [{"at": at, "turns": [["user", text]]} for at, texts in months.items() for text in texts])
    links = {each["text"]: each["links"] for each in user.memories()}
    checks: dict[str, list[Check]] = defaultdict(list)
    for old, new, question in cases["changes"]:
        prompt = prompt_for(user, question, max_tokens)
        checks["new value in the prompt"].append((new in prompt, new))
        checks["old value not alone"].append((new in prompt or old not in prompt, old))
        is_marked = any(old in line and ", older]" in line for line in prompt.splitlines())
        checks["old value gone or marked"].append((is_marked or old not in prompt, old))
    for text in cases["additions"]:
        is_linked = any(link["relation"] == "conflict" for link in links.get(text, ()))
        checks["an addition is no conflict"].append((not is_linked, text))
    return checks


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure capture, and which memories reach a prompt.")
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    parser.add_argument("--max-tokens", type=int, default=1000)
    parser.add_argument("--misses", action="store_true", help="name each case that came out wrong")
    options, workspace = parser.parse_args(), f"bench-{uuid4().hex}"
    results: dict[str, dict[str, list[Check]]] = {}
    with httpx.Client(base_url=options.url, timeout=60, trust_env=False) as client:
        for file in options.files:
            results[file.name] = defaultdict(list)
            for person in people_in(file):
                measure(person, User(client, workspace), options.max_tokens, results[file.name])
        if not options.files:
            languages = yaml.safe_load((Path(__file__).with_name("data") / "changes.yaml").read_text("utf-8"))
            for language, cases in languages.items():
                results[language] = changes(cases, User(client, workspace), options.max_tokens)
    for title, checks in results.items():
        print(title)
        for name in sorted(name for name in checks if checks[name]):
            report(name, checks[name], options.misses)


if __name__ == "__main__":
    main()
