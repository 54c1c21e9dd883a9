"""Ratios with their spread, and the Markdown tables that hold them."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass

# One value for each round of the benchmark.
Samples = Sequence[float]


@dataclass(frozen=True)
class Ratio:
    value: float
    rounds: Samples

    @staticmethod
    def of(top: Samples, bottom: Samples) -> "Ratio":
        value = statistics.median(top) / statistics.median(bottom)
        return Ratio(value, [a / b for a, b in zip(top, bottom, strict=True)])

    def __str__(self) -> str:
        return with_range(self.value, self.rounds, ".3f" if self.value < 2 else ".1f")

    def verdict(self, goal: float | None) -> str:
        if goal is None:
            return ""
        return f"{goal:g}: {'met' if self.value <= goal else '**missed**'}"


def with_range(value: float, samples: Samples, style: str) -> str:
    low, high = f"{min(value, *samples):{style}}", f"{max(value, *samples):{style}}"
    return f"{value:{style}}" + (f" ({low} to {high})" if low != high else "")


def median_with_range(samples: Samples, style: str) -> str:
    return with_range(statistics.median(samples), samples, style)


@dataclass(frozen=True)
class Bar:
    """A ratio of ours to a peer's that belongs in the plot."""

    figure: str
    peer: str
    ratio: Ratio


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    bars: Sequence[Bar] = ()
    # Faults of ours, or of the measurement. A missed goal is not one.
    errors: Sequence[str] = ()

    def __str__(self) -> str:
        """Return Markdown that is also readable as it is."""
        widths = [max(map(len, column)) for column in zip(self.header, *self.rows, strict=True)]
        lines = [f"### {self.title}", ""]
        for row in (self.header, ["-" * width for width in widths], *self.rows):
            cells = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
            lines.append(f"| {' | '.join(cells)} |")
        return "\n".join([*lines, *(f"\n**Error:** {error}" for error in self.errors), ""])
