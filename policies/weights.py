"""The weights of a linear model as plain text: a line for each feature, with a column for each output."""

from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files

SCALE = 100
"""Weights are written in hundredths."""


def read_table(package: str, name: str) -> dict[str, tuple[int, ...]]:
    lines = files(package).joinpath("weights", name).read_text("utf-8").splitlines()[1:]
    return {feature: tuple(map(int, weights)) for feature, *weights in (line.split("\t") for line in lines)}


def table_text(columns: Iterable[str], rows: Mapping[str, Sequence[int]]) -> str:
    lines = [("feature", *columns), *((feature, *map(str, rows[feature])) for feature in sorted(rows))]
    return "".join("\t".join(line) + "\n" for line in lines)
