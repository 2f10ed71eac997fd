"""The results, as Markdown."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Report(NamedTuple):
    table: str
    chart: str | None = None


def table(head: Sequence[str], rows: Iterable[Sequence[str | float]]) -> str:
    lines = [[cell if isinstance(cell, str) else _number(cell) for cell in row] for row in [head, *rows]]
    first, *rest = (f"| {' | '.join(line)} |" for line in lines)
    return "\n".join([first, "|" + "---|" * len(head), *rest])


def with_figures(page: str, figures: str) -> str:
    """Returns the page with new text between its two markers."""
    before, opening, rest = page.partition("<!-- figures -->\n")
    _, closing, after = rest.partition("<!-- end -->")
    if not closing:
        raise ValueError("the page has lost its markers")
    return before + opening + figures + "\n" + closing + after


def _number(value: float) -> str:
    return f"{value:,.0f}" if isinstance(value, int) or value >= 100 else f"{value:.1f}"
