"""Seeded dialogues about support tickets, in OpenAI's chat shape."""

import json
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from string import Formatter
from typing import Any, TypeAlias

TOOL = "count_tickets"
MESSAGE_CHARACTERS = 200
RECORDS_A_ROUND = 4
CHINESE_ONE_IN = 5

_SYLLABLES = [consonant + vowel for consonant in "bdfghklmnprstvz" for vowel in "aeiou"]

Message: TypeAlias = dict[str, Any]


@cache
def _languages() -> dict[str, Any]:
    languages = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))
    for language in languages.values():
        language["words"] = {slot: words.split() for slot, words in language["words"].items()}
    return languages


def catalog(ttl_seconds: int) -> dict[str, Any]:
    english, chinese = (_languages()[code]["markets"] + _languages()[code]["other_markets"] for code in ("en", "zh"))
    tool = {
        "name": TOOL,
        "description": "Counts the support tickets of a market in a month.",
        "parameters": {"type": "object", "properties": {"market": {"enum": english}, "month": {"type": "string"}}},
        "source": "tickets",
        "read_only": True,
        "aliases": {"market": {name: [alias] for name, alias in zip(english, chinese, strict=True)}},
    }
    return {"sources": {"tickets": {"ttl_seconds": ttl_seconds}}, "tools": [tool]}


def writes_chinese(number: int) -> bool:
    return number % CHINESE_ONE_IN == CHINESE_ONE_IN - 1


class Author:
    """Writes one conversation."""

    def __init__(self, seed: str, chinese: bool = False) -> None:
        self.random = Random(seed)
        self._language = _languages()["zh" if chinese else "en"]

    def line(self, kind: str, **given: object) -> str:
        parts = Formatter().parse(self.random.choice(self._language[kind]))
        return "".join(text + (str(given.get(slot) or self._word(slot)) if slot else "") for text, slot, _, _ in parts)

    def text(self, opening: str = "") -> str:
        text = opening or self.line("sentences")
        while len(text) < MESSAGE_CHARACTERS:
            text += self._language["joiner"] + self.line("sentences")
        return text[:MESSAGE_CHARACTERS]

    def turns(self, count: int) -> list[Message]:
        return [{"role": "assistant" if n % 2 else "user", "content": self.text()} for n in range(count)]

    def arguments(self) -> dict[str, str]:
        month = f"{self.random.randint(2016, 2025)}-{self.random.randint(1, 12):02}"
        return {"market": self.random.choice(_languages()["en"]["markets"]), "month": month}

    def result(self, rows: int = 2) -> dict[str, Any]:
        """About 100 bytes a row."""
        tickets = [{"id": self._word("code"), "note": self.line("sentences")} for _ in range(rows)]
        return {"total": self.random.randint(100, 9999), "tickets": tickets}

    def follow_up(self) -> tuple[str, str]:
        """A question that changes the market to one that no round asks about, and that market."""
        market = self.random.choice(_languages()["en"]["other_markets"])
        return self.line("follow_ups", market=self._spoken(market)), market

    def round(self, arguments: dict[str, str], result: dict[str, Any]) -> list[Message]:
        """A question, the assistant's call, its result, and the answer."""
        spoken = {"market": self._spoken(arguments["market"]), "month": arguments["month"]}
        call_id = f"call_{self.random.getrandbits(64):x}"
        call = {"id": call_id, "type": "function", "function": {"name": TOOL, "arguments": json.dumps(arguments)}}
        return [
            {"role": "user", "content": self.text(self.line("asks", **spoken))},
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "tool_call_id": call_id, "content": json.dumps(result, ensure_ascii=False)},
            {"role": "assistant", "content": self.text(self.line("answers", total=result["total"], **spoken))},
        ]

    def transcript(self, records: int) -> Iterator[Message]:
        for _ in range(records // RECORDS_A_ROUND):
            yield from self.round(self.arguments(), self.result())

    def _spoken(self, market: str) -> str:
        english, own = (each["markets"] + each["other_markets"] for each in (_languages()["en"], self._language))
        return str(own[english.index(market)])

    def _word(self, slot: str) -> str:
        match slot:
            case "name":
                return "".join(self.random.choices(_SYLLABLES, k=3)).title()
            case "code":
                return f"T-{self.random.randrange(10**5):05}"
            case "n":
                return str(self.random.randint(2, 500))
        words: list[str] = self._language["words"][slot]
        return words[int(len(words) * self.random.random() ** 2)]
