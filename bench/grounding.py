"""What grounding says of real assistant turns, and how often a made-up number gets past it.

    python -m bench.grounding DATA_FOLDER [--sample 60] [--seed 1]

DATA_FOLDER holds `tau.json`: recorded tau-bench airline runs. Each assistant turn is checked against the tool results,
their arguments and the user turns before it. Then each number that passed is changed, and checked again.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import date
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import process_time
from typing import NamedTuple
from uuid import UUID

from policies.exact_json import JsonObject, dumps, loads
from policies.grounding import Claim, Evidence, Facts, check
from policies.grounding.quotations import own_words
from policies.records.parts import looks_failed

TODAY = date(2024, 5, 15)  # the day on which these runs take place
STATUSES = ("supported", "approximate", "derived", "unsupported")


class Turn(NamedTuple):
    run: int
    text: str
    evidence: list[Evidence]


def turns_of(run: int, messages: list[JsonObject]) -> Iterator[Turn]:
    evidence: list[Evidence] = []
    arguments: dict[str, str] = {}
    texts = own_words([(each["role"], each["content"] or "") for each in messages], TODAY)
    for position, (message, content) in enumerate(zip(messages, texts, strict=True)):
        record = UUID(int=position)
        arguments |= {call["id"]: call["function"]["arguments"] for call in message.get("tool_calls") or []}
        if message["role"] == "user":
            evidence.insert(0, Evidence(record, "/content", content))
        elif message["role"] == "tool" and not looks_failed(content):
            called_with = Evidence(record, "/arguments", arguments[message["tool_call_id"]])
            evidence[:0] = [Evidence(record, "/result", content), called_with]
        elif message["role"] == "assistant" and content:
            yield Turn(run, content, list(evidence))


def nearby(number: int, random: Random) -> int:
    """Returns a number that is up to 30% off, and at least 1."""
    return number + random.choice((-1, 1)) * random.randint(1, max(1, number * 3 // 10))


def round_nearby(number: int, random: Random) -> int:
    return round(nearby(number, random), -1)


def report_corrupted(turns: list[Turn], random: Random) -> None:
    kinds: list[tuple[str, range, Callable[[int, Random], int], str]] = [
        ("1 to 9", range(1, 10), nearby, ""),
        ("10 to 99", range(10, 100), nearby, ""),
        ("100 and up", range(100, 10**6), nearby, ""),
        ("100 and up, round", range(100, 10**6), round_nearby, ""),
        ('100 and up, "about"', range(100, 10**6), round_nearby, "about "),
    ]
    counts: dict[str, Counter[str]] = {name: Counter() for name, *_ in kinds}
    for turn in turns:
        facts = Facts(turn.evidence, TODAY)
        for claim in check(turn.text, facts):
            digits = claim.text.replace(",", "")
            if claim.status == "unsupported" or not digits.isdecimal():
                continue
            number = int(digits)
            for name, sizes, corrupt, hedge in kinds:
                rounding = 10 if corrupt is round_nearby else 0  # a rounding of the true number is not made up
                if number in sizes and abs((wrong := corrupt(number, random)) - number) > rounding:
                    counts[name].update(restated(turn.text, claim, hedge, wrong, facts))
    print(f"\n{'made-up numbers':<22}{'tried':>7}", *(f"{status:>12}" for status in STATUSES))
    for name, count in counts.items():
        print(f"{name:<22}{count.total():>7}", *(f"{count[status] / count.total():>12.1%}" for status in STATUSES))


def restated(text: str, claim: Claim, hedge: str, wrong: int, facts: Facts) -> list[str]:
    """Returns the status of a claim with another number in its place."""
    before = text[: claim.start].removesuffix("$")
    opening = before + hedge + text[len(before) : claim.start]
    claims = check(f"{opening}{wrong}{text[claim.end :]}", facts)
    return [each.status for each in claims if each.start == len(opening)]


def report_percentages(random: Random) -> None:
    """Prints how often a made-up percentage passes. The runs hold hardly any, so its neighbours are made up too."""
    for size in (2, 5, 20):
        passed = 0
        for _ in range(1_000):
            numbers = [random.randint(50, 1_000) for _ in range(size)]
            text = f"{'; '.join(map(str, numbers))}. That is {random.randint(1, 99)}%."
            facts = Facts([Evidence(UUID(int=0), "/result", numbers)], TODAY)
            passed += check(text, facts)[-1].status != "unsupported"
        print(f"a made-up percentage beside {size} real numbers passes: {passed / 1_000:.1%}")


def report_limits() -> None:
    rows = [{"id": f"R{n}", "amount": n * 7, "note": f"Paid {n} on time"} for n in range(85_000)]
    large = {
        "5 MB of rows": rows,
        "5 MB of rows in a string": dumps(rows).decode(),
        "5 MB of pages": ["On 3 May the 12 offices paid $4,100 in all. " * 115] * 1_000,
    }
    texts = {
        "one sentence": "It was $987,654,321 on June 9.",
        "100 KB": " ".join(f"${n * 13}.5," for n in range(10_000)),
    }
    print()
    for name, value in large.items():
        for size, text in texts.items():
            started = process_time()
            check(text, Facts([Evidence(UUID(int=0), "/result", value)], TODAY))
            print(f"{(process_time() - started) * 1000:6.0f} ms  {size} against {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sample", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    runs = loads((options.data / "tau.json").read_bytes())
    turns = [turn for run, messages in enumerate(runs) for turn in turns_of(run, messages)]
    checked: list[tuple[Turn, Claim]] = []
    milliseconds: list[float] = []
    for turn in turns:
        started = process_time()
        claims = check(turn.text, Facts(turn.evidence, TODAY))
        milliseconds.append((process_time() - started) * 1000)
        checked += [(turn, claim) for claim in claims]
    statuses = Counter(claim.status for _, claim in checked)
    print(f"{len(turns)} turns, {len(checked)} claims:", ", ".join(f"{statuses[each]} {each}" for each in STATUSES))
    print(f"a turn: median {median(milliseconds):.2f} ms, 95% {quantiles(milliseconds, n=20)[-1]:.2f} ms")
    report_corrupted(turns, Random(options.seed))
    report_percentages(Random(options.seed))
    report_limits()
    flagged = [(turn, claim) for turn, claim in checked if claim.status == "unsupported"]
    print()
    for turn, claim in Random(options.seed).sample(flagged, min(options.sample, len(flagged))):
        before, after = turn.text[max(0, claim.start - 110) : claim.start], turn.text[claim.end : claim.end + 50]
        print(f"run {turn.run}:", *f"{before}⟦{claim.text}⟧{after}".split())


if __name__ == "__main__":
    main()
