"""The results, as Markdown."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from bench.speed.rounds import Figure


@dataclass
class Report:
    targets: list[tuple[str, ...]] = field(default_factory=list)
    details: list[str] = field(default_factory=list)
    chart: str | None = None

    def ratio(self, what: str, cost: float, against: str, other: float, most: float) -> None:
        """A cost in CPU-ms that may be at most so many times another of the same rounds."""
        compared = f"{number(cost / other)}× {against} ({number(other)})"
        self._judge(what, f"{number(cost)} CPU-ms", compared, f"at most {most:g}×", cost <= most * other)

    def limit(self, what: str, value: float, unit: str, under: float, beside: str = "") -> None:
        self._judge(what, f"{number(value)} {unit}", beside, f"under {under:g} {unit}", value < under)

    def table(self, title: str, head: Sequence[str], rows: Iterable[Sequence[str | float]]) -> None:
        self.details.append(f"### {title}\n\n{_table(head, rows)}")

    def figures(self, title: str, figures: Mapping[str, Figure]) -> None:
        rows = [
            (name, f.cpu_ms, f"{number(f.least_cpu_ms)} to {number(f.most_cpu_ms)}", f.per_second, f.p50_ms, f.p99_ms)
            for name, f in figures.items()
        ]
        self.table(title, ["", "CPU-ms", "Over the rounds", "Requests a second", "p50 ms", "p99 ms"], rows)

    def markdown(self) -> str:
        head = ["Factlayer", "Measured", "Beside", "Target", ""]
        return "\n\n".join([_table(head, self.targets), *self.details] if self.targets else self.details)

    def _judge(self, what: str, measured: str, beside: str, target: str, met: bool) -> None:
        self.targets.append((what, measured, beside, target, "met" if met else "**missed**"))


def number(value: float) -> str:
    """About three digits."""
    decimals = 0 if isinstance(value, int) or abs(value) >= 100 else 1 if abs(value) >= 10 else 2
    return f"{value:,.{decimals}f}"


def _table(head: Sequence[str], rows: Iterable[Sequence[str | float]]) -> str:
    lines = [[cell if isinstance(cell, str) else number(cell) for cell in row] for row in [head, *rows]]
    first, *rest = (f"| {' | '.join(line)} |" for line in lines)
    return "\n".join([first, "|" + "---|" * len(head), *rest])
