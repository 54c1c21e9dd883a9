"""How our time and memory grow when the input grows tenfold."""

import statistics
import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from bench import shapes
from bench.compilers import CompileError, Compiler
from bench.report import Ratio, Samples, Table

SIZES = {
    "straight": 20_000,
    "functions": 2000,
    "phis": 2000,
    "table": 5000,
    "library": 500,
    "wide": 1000,
    "inserts": 1500,
    "calls": 500,
}
VULKAN_SIZES = {"calls": 500, "loops": 500, "selects": 500}
VULKAN = "-mtriple=spirv64-unknown-vulkan1.3"
PORTABLE_SIZES = {"chain": 1000}
PORTABLE = "-mtriple=spirv32-unknown-vulkan1.1"
LINKED_MODULES = 60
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


def write_shape(shape: str, count: int, folder: Path) -> Path:
    file = folder / f"{shape}-{count}.ll"
    file.write_text(shapes.module_text(shape, count))
    return file


def write_modules(llc: Compiler, count: int, folder: Path) -> Path:
    """Return an argument for clang that names `count` modules."""
    source, listing = folder / "module.ll", folder / f"modules-{count}"
    modules = [folder / f"{number}.spv" for number in range(count)]
    for number, module in enumerate(modules):
        source.write_text("\n".join([shapes.HEADER, *shapes.linked(number)]))
        llc.run(source, module)
    listing.write_text("\n".join(f'"{module}"' for module in modules))
    return Path(f"@{listing}")


def measure_shape(
    ours: Compiler, shape: str, size: int, write: Callable[[int, Path], Path], repeat: int
) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        files = [write(count, Path(scratch)) for count in (size, FACTOR * size)]
        seconds = [time_round(ours, files[0], files[1]) for _ in range(repeat)]
        small_peak, large_peak = ([ours.peak_megabytes(file)] for file in files)
    small, large = zip(*seconds, strict=True)
    return [shape, str(size), *cells(small, large, ".3f"), *cells(small_peak, large_peak, ".0f")]


def measure(llc: Compiler, clang: str, scale: float, repeat: int) -> Table:
    targets = [
        (llc, "", SIZES),
        (replace(llc, flags=[*llc.flags, VULKAN]), ", Vulkan", VULKAN_SIZES),
        (replace(llc, flags=[*llc.flags, PORTABLE]), ", portable", PORTABLE_SIZES),
    ]
    cases = [
        (compiler, shape + suffix, size, partial(write_shape, shape))
        for compiler, suffix, sizes in targets
        for shape, size in sizes.items()
    ]
    linker = replace(llc, program=clang, flags=[])
    cases.append((linker, "linking", LINKED_MODULES, partial(write_modules, llc)))
    rows, errors = [], []
    for compiler, shape, size, write in cases:
        try:
            rows.append(measure_shape(compiler, shape, max(1, round(size * scale)), write, repeat))
        except CompileError as error:
            errors.append(str(error))
    header = ["Shape", "N", "CPU time (s)", "Ratio", "Goal", "Memory (MB)", "Ratio", "Goal"]
    return Table(f"Growth from N to {FACTOR} N", header, rows, errors=errors)
