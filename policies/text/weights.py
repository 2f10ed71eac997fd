"""The weights of a linear model as plain text: a line for each feature, with a column for each output."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import islice

SCALE = 100
"""Weights are written in hundredths."""


def read_table(package: str, name: str) -> dict[str, tuple[int, ...]]:
    number = cache(int)  # so that equal weights are one object, which saves a third of the table's memory
    with files(package).joinpath("weights", name).open("r", encoding="utf-8") as lines:
        rows = (line.split("\t") for line in islice(lines, 1, None))
        return {feature: tuple(map(number, weights)) for feature, *weights in rows}


def table_text(columns: Iterable[str], rows: Mapping[str, Sequence[int]]) -> str:
    lines = [("feature", *columns), *((feature, *map(str, rows[feature])) for feature in sorted(rows))]
    return "".join("\t".join(line) + "\n" for line in lines)
