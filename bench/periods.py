"""How many period expressions are read exactly, and how long a question takes.

    python -m bench.periods DATA_FOLDER

DATA_FOLDER holds `periods.json`: expressions from the Recognizers-Text specs, each with its day and an exclusive end.
Each is asked as a follow-up to a call whose range is years away, and must be written into that call.
"""

import argparse
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from timeit import repeat

from policies.exact_json import JsonObject, loads
from policies.text.language import fold
from policies.text.periods import find_periods, period_slots

IN_FORCE = {"from": "1995-06-01", "to": "1995-06-30"}
TIMED = [
    "Which of them shipped late?",
    "那高雄的呢？",
    "And the month before?",
    "改看 2024 年 3 月的",
    "Try May 3 to May 9",
]


def is_exact(case: JsonObject) -> bool:
    today = date.fromisoformat(case["today"])
    [slot] = period_slots(IN_FORCE, {}, today)
    question = f"And for {case['text']}?" if case["text"].isascii() else f"改看{case['text']}的"
    written = [slot.write(mention.period) for mention in find_periods(fold(question), today, slot.period)]
    last_day = date.fromisoformat(case["end"]) - timedelta(days=1)
    return written == [{"from": case["start"], "to": last_day.isoformat()}]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    cases = loads((parser.parse_args().data / "periods.json").read_bytes())
    missed = [case["text"] for case in cases if not is_exact(case)]
    print(f"exact: {len(cases) - len(missed)} of {len(cases)}", *missed, sep="\n  missed: ")
    for question in TIMED:
        seconds = min(repeat(partial(find_periods, fold(question), date(2026, 1, 15)), number=100, repeat=9)) / 100
        print(f"{seconds * 1000:.3f} ms  {question}")


if __name__ == "__main__":
    main()
