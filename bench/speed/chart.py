"""Cost against the length of the history, as SVG. Both axes are logarithmic."""

import math
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import NamedTuple, TypeAlias

_Lines: TypeAlias = Mapping[str, Mapping[int, float]]

_PANEL_WIDTH, _HEIGHT = 460, 340
_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 280, 44, 290
_LINE_HEIGHT = 15
_OWN_COLOURS = "#0b57d0", "#00838f"
_PEER_COLOURS = "#b45309", "#8e44ad", "#5f6368"


class Panel(NamedTuple):
    title: str
    own: _Lines
    peers: _Lines


def draw(*panels: Panel) -> str:
    costs = [cost for panel in panels for line in {**panel.own, **panel.peers}.values() for cost in line.values()]
    steps = [digit * 10.0**power for power in range(-3, 6) for digit in (1, 3)]
    low, high = max(s for s in steps if s <= min(costs)), min(s for s in steps if s > max(costs))
    ticks = [step for step in steps if low <= step <= high]
    groups = [
        "\n".join([f'<g transform="translate({n * _PANEL_WIDTH})">', *_panel(panel, ticks), "</g>"])
        for n, panel in enumerate(panels)
    ]
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {len(panels) * _PANEL_WIDTH} {_HEIGHT}" role="img" '
        'font-family="sans-serif" font-size="12"><title>CPU-ms a request, by the records in the conversation</title>'
    )
    return "\n".join([opening, '<rect width="100%" height="100%" fill="white"/>', *groups, "</svg>\n"])


def spread(heights: Sequence[float], gap: float) -> list[float]:
    """Moves labels up until none overlaps the one below it. `heights` go from the bottom of the picture to its top."""
    placed: list[float] = []
    for height in heights:
        placed.append(min(height, placed[-1] - gap) if placed else height)
    return placed


def _panel(panel: Panel, ticks: Sequence[float]) -> Iterator[str]:
    lines = {**panel.own, **panel.peers}  # thin lines last, so that a thick one cannot hide them
    sizes = sorted(next(iter(lines.values())))
    colours = dict(zip(panel.own, _OWN_COLOURS, strict=False)) | dict(zip(panel.peers, _PEER_COLOURS, strict=False))

    def x(size: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * math.log(size / sizes[0], sizes[-1] / sizes[0]), 1)

    def y(cost: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * math.log(cost / ticks[0], ticks[-1] / ticks[0]), 1)

    yield _text(_LEFT, 24, f"{panel.title}: CPU-ms a request (log scale)", 'font-size="14" font-weight="bold"')
    yield _text((_LEFT + _RIGHT) / 2, _BOTTOM + 38, "records in the conversation", 'text-anchor="middle"')
    for tick in ticks:
        yield f'<path d="M{_LEFT} {y(tick)}H{_RIGHT}" stroke="#e0e0e0"/>'
        yield _text(_LEFT - 10, y(tick) + 4, f"{tick:g}", 'text-anchor="end"')
    for size in sizes:
        yield _text(x(size), _BOTTOM + 19, f"{size:,}", 'text-anchor="middle"')
    for name, line in lines.items():
        points = " ".join(f"{x(size)},{y(line[size])}" for size in sizes)
        width = 3 if name in panel.own else 1.5
        yield f'<polyline points="{points}" fill="none" stroke="{colours[name]}" stroke-width="{width}"/>'
        yield from (f'<circle cx="{x(n)}" cy="{y(line[n])}" r="3" fill="{colours[name]}"/>' for n in sizes)
    ends = sorted((line[sizes[-1]], name) for name, line in lines.items())
    for (_, name), height in zip(ends, spread([y(cost) for cost, _ in ends], _LINE_HEIGHT), strict=True):
        weight = "bold" if name in panel.own else "normal"
        yield _text(_RIGHT + 10, height + 4, name, f'fill="{colours[name]}" font-weight="{weight}"')


def _text(x: float, y: float, words: str, attributes: str) -> str:
    return f'<text x="{x:g}" y="{y:g}" {attributes}>{escape(words)}</text>'
