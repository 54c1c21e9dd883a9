"""Draws our ratios to the peers as an SVG bar chart."""

import math
from collections.abc import Iterator, Sequence
from html import escape

from bench.report import Bar

COLOURS = ("#0072b2", "#e69f00")
LEFT, TOP, AXIS_WIDTH, RIGHT = 270, 56, 440, 50
BAR_HEIGHT, GAP = 16, 12


def text(x: float, y: float, content: str, anchor: str = "start") -> str:
    return f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}">{escape(content)}</text>'


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y}" width="{width:.1f}" height="{height}" fill="{colour}"/>'


def elements(bars: Sequence[Bar]) -> Iterator[str]:
    figures = list(dict.fromkeys(bar.figure for bar in bars))
    peers = list(dict.fromkeys(bar.peer for bar in bars))
    highest = max(1, *(value for bar in bars for value in (bar.ratio.value, *bar.ratio.rounds)))
    scale = AXIS_WIDTH / (math.ceil(highest * 4) / 4)
    row_height = len(peers) * BAR_HEIGHT + GAP
    width, bottom = LEFT + AXIS_WIDTH + RIGHT, TOP + len(figures) * row_height

    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom + 28}"'
        ' font-family="sans-serif" font-size="13">'
    )
    yield box(0, 0, width, bottom + 28, "white")
    yield text(LEFT, 18, "Ours as a share of the peer's; shorter is better")
    for number, peer in enumerate(peers):
        yield box(LEFT + 150 * number, 28, 12, 12, COLOURS[number])
        yield text(LEFT + 150 * number + 18, 39, peer)
    for tick in (0, 0.5, 1):
        yield box(LEFT + tick * scale, TOP - 6, 1, bottom - TOP + 6, "#bbb")
        yield text(LEFT + tick * scale, bottom + 16, f"{tick:g}", "middle")
    for number, figure in enumerate(figures):
        yield text(LEFT - 8, TOP + (number + 0.5) * row_height - 2, figure, "end")
    for bar in bars:
        y = TOP + figures.index(bar.figure) * row_height + peers.index(bar.peer) * BAR_HEIGHT
        value, low, high = bar.ratio.value, min(bar.ratio.rounds), max(bar.ratio.rounds)
        yield box(LEFT, y, value * scale, BAR_HEIGHT - 2, COLOURS[peers.index(bar.peer)])
        yield box(LEFT + low * scale, y + 6, (high - low) * scale, 2, "black")
        yield text(LEFT + max(value, high) * scale + 5, y + 12, f"{value:.2f}")
    yield "</svg>\n"


def draw(bars: Sequence[Bar]) -> str:
    return "\n".join(elements(bars))
