"""Our cost for libclc, one large library. The stock backend would need 15 GB for it."""

from dataclasses import replace
from pathlib import Path

from bench.compilers import CompileError, Compiler
from bench.report import Table, median_with_range

TITLE = "libclc, as SPIR-V 1.1"
HEADER = ["Bitcode (kB)", "CPU time (s)", "Memory (MB)", "Size without names (kB)", "Valid"]


def measure(ours: Compiler, bitcode: Path, repeat: int) -> Table:
    ours = replace(ours, flags=[*ours.flags, "-mtriple=spirv64v1.1"])
    try:
        first, output = ours.inspect(bitcode)
        runs = [first, *(ours.run(bitcode) for _ in range(repeat - 1))]
        peak = ours.peak_megabytes(bitcode)
    except CompileError as error:
        return Table(TITLE, HEADER, [], errors=[str(error)])
    row = [
        f"{bitcode.stat().st_size / 1000:.0f}",
        median_with_range([run.cpu_seconds for run in runs], ".2f"),
        f"{peak:.0f}",
        f"{output.size_without_names / 1000:.0f}",
        "yes" if output.is_valid else "no",
    ]
    return Table(TITLE, HEADER, [row], errors=[] if output.is_valid else ["libclc is invalid"])
