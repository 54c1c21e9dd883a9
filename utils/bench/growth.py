"""How our time and memory grow when the input grows tenfold."""

import statistics
import tempfile
from pathlib import Path

from bench import shapes
from bench.compilers import CompileError, Compiler
from bench.report import Ratio, Samples, Table

SIZES = {"straight": 20_000, "functions": 2000, "phis": 2000, "table": 5000, "library": 500}
FACTOR = 10
GOAL = 13


def cells(small: Samples, large: Samples, style: str) -> list[str]:
    ratio = Ratio.of(large, small)
    values = ", ".join(f"{statistics.median(each):{style}}" for each in (small, large))
    return [values, str(ratio), ratio.verdict(GOAL)]


def time_round(ours: Compiler, small: Path, large: Path) -> tuple[float, float]:
    """Give both files as much time, so that a shared machine disturbs them alike."""
    small_seconds = statistics.mean(ours.run(small).cpu_seconds for _ in range(FACTOR))
    return small_seconds, ours.run(large).cpu_seconds


def measure_shape(ours: Compiler, shape: str, size: int, repeat: int) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        files = []
        for count in (size, FACTOR * size):
            files.append(Path(scratch, f"{shape}-{count}.ll"))
            files[-1].write_text(shapes.module_text(shape, count))
        seconds = [time_round(ours, files[0], files[1]) for _ in range(repeat)]
        small_peak, large_peak = ([ours.peak_megabytes(file)] for file in files)
    small, large = zip(*seconds, strict=True)
    return [shape, str(size), *cells(small, large, ".3f"), *cells(small_peak, large_peak, ".0f")]


def measure(ours: Compiler, scale: float, repeat: int) -> Table:
    rows, errors = [], []
    for shape, size in SIZES.items():
        try:
            rows.append(measure_shape(ours, shape, max(1, round(size * scale)), repeat))
        except CompileError as error:
            errors.append(str(error))
    header = ["Shape", "N", "CPU time (s)", "Ratio", "Goal", "Memory (MB)", "Ratio", "Goal"]
    return Table(f"Growth from N to {FACTOR} N", header, rows, errors=errors)
