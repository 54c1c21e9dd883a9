#!/usr/bin/env python3
"""Times our llc beside LLVM's stock SPIR-V backend, on the same modules and in the same run.

Each compiler first runs once on each module, capped in time and memory, which gives its output and
its peak memory. The modules that both compiled are then timed, in turn and one at a time.
"""

import argparse
import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import corpus
from spirv_binary import InvalidModuleError, Module, Op

# A row of -time-passes: columns of "seconds (share)", of which wall time is the last, and a name.
TIMING_ROW = re.compile(r"(?:\s+([\d.]+) \(\s*[\d.]+%\))+\s+(.+?)(?: #\d+)?")


@dataclass(frozen=True)
class Limits:
    seconds: int
    megabytes: int


@dataclass(frozen=True)
class Output:
    is_valid: bool
    size: int
    bitcasts: int
    peak_megabytes: float


@dataclass(frozen=True)
class Compiler:
    name: str
    program: str
    flags: tuple[str, ...] = ()

    def command(self, source: Path, output: str | Path = os.devnull) -> list[str]:
        return [self.program, *self.flags, "-filetype=obj", str(source), "-o", str(output)]

    def inspect(self, source: Path, limits: Limits) -> Output | None:
        """Compile within `limits`, and return nothing if that fails."""
        with tempfile.TemporaryDirectory() as scratch:
            output, peak = Path(scratch, "out.spv"), Path(scratch, "peak")
            # Linux would count this script's memory in the peak of a direct child.
            measure = [corpus.require("time"), "--format=%M", f"--output={peak}"]
            cap = [
                "prlimit",
                "--core=0",
                f"--cpu={limits.seconds}",
                f"--as={limits.megabytes << 20}",
            ]
            command = [*measure, *cap, *self.command(source, output)]
            if subprocess.run(command, capture_output=True).returncode:
                return None
            size, peak_megabytes = output.stat().st_size, int(peak.read_text()) / 1024
            is_valid, bitcasts = True, 0
            try:
                module = Module(output)
                bitcasts = sum(1 for _ in module.find(Op.BITCAST))
                module.validate()
            except InvalidModuleError:
                is_valid = False
            return Output(is_valid, size, bitcasts, peak_megabytes)

    def cpu_seconds(self, source: Path) -> float:
        before = children_cpu_seconds()
        subprocess.run(self.command(source), stderr=subprocess.DEVNULL, check=True)
        return children_cpu_seconds() - before


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_in_turn(compilers: Sequence[Compiler], sources: Sequence[Path]) -> list[float]:
    """Return each compiler's total. They alternate, so that a busy spell hits them alike."""
    times = [[compiler.cpu_seconds(source) for compiler in compilers] for source in sources]
    return [sum(column) for column in zip(*times, strict=True)]


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Print a Markdown table that is also readable as it is."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    print()
    for row in (header, ["-" * width for width in widths], *rows):
        cells = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        print(f"| {' | '.join(cells)} |")


def print_comparison(
    compilers: Sequence[Compiler],
    outputs: Sequence[Mapping[Path, Output]],
    shared: Sequence[Path],
    repeats: Sequence[Sequence[float]],
) -> None:
    def row(title: str, values: Sequence[float], style: str) -> list[str]:
        ours, stock = values
        return [
            title,
            f"{ours:{style}}",
            f"{stock:{style}}",
            f"{ours / stock:.2f}" if stock else "",
        ]

    times = list(zip(*repeats, strict=True))
    ratios = [ours / stock for ours, stock in repeats]
    compared = [[each[source] for source in shared] for each in outputs]
    rows = [
        ["Compiled", *(str(len(each)) for each in outputs), ""],
        ["Valid", *(str(sum(o.is_valid for o in each.values())) for each in outputs), ""],
        row("CPU time, median (s)", [statistics.median(each) for each in times], ".2f"),
        ["CPU time, range (s)", *(f"{min(t):.2f} to {max(t):.2f}" for t in (*times, ratios))],
        row("Peak memory (MB)", [max(o.peak_megabytes for o in each) for each in compared], ".0f"),
        row("Size (kB)", [sum(o.size for o in each) / 1000 for each in compared], ".0f"),
        row("OpBitcast", [sum(o.bitcasts for o in each) for each in compared], "d"),
    ]
    print_table(["", *(compiler.name for compiler in compilers), "Ratio"], rows)


def print_pass_shares(compiler: Compiler, sources: Sequence[Path]) -> None:
    seconds: defaultdict[str, float] = defaultdict(float)
    for source in sources:
        command = [*compiler.command(source), "-time-passes"]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        for line in report.partition("Pass execution timing report")[2].splitlines():
            if match := TIMING_ROW.fullmatch(line):
                if match[2] == "Total":
                    break
                seconds[match[2]] += float(match[1])

    total = sum(seconds.values())
    if not total:
        sys.exit("error: -time-passes reported no time")
    ranked = sorted(seconds.items(), key=lambda item: -item[1])
    rows = [[name, f"{time:.3f}", f"{time / total:.1%}"] for name, time in ranked if time]
    print_table(["Pass", "Seconds", "Share of all passes"], rows)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    corpus.add_arguments(parser)
    parser.add_argument("--stock", default="llc-22", help="the llc with the stock backend")
    parser.add_argument("--repeat", type=positive, default=3, help="timed runs (default: 3)")
    parser.add_argument("--max-seconds", type=positive, default=60, help="CPU cap for one module")
    parser.add_argument("--max-megabytes", type=positive, default=4096, help="memory cap")
    parser.add_argument("--passes", action="store_true", help="also show each of our passes")
    args = parser.parse_args()

    ours = Compiler("Ours", corpus.require(args.llc))
    # -O0 is the stock backend's quickest and most reliable setting.
    stock = Compiler(f"{Path(args.stock).name} -O0", corpus.require(args.stock), ("-O0",))
    compilers = [ours, stock]
    modules = corpus.select(args)
    limits = Limits(args.max_seconds, args.max_megabytes)

    outputs: list[dict[Path, Output]] = [{} for _ in compilers]
    for compiler, results in zip(compilers, outputs, strict=True):
        print(f"Checking: {compiler.name}", file=sys.stderr)
        for name, source in modules.items():
            if output := compiler.inspect(source, limits):
                results[source] = output
            else:
                print(f"  failed, or passed a cap: {name}", file=sys.stderr)

    shared = [source for source in modules.values() if all(source in each for each in outputs)]
    print(f"{len(modules)} modules; the comparison is on the {len(shared)} that both compile.")
    if shared:
        repeats = []
        for number in range(1, args.repeat + 1):
            print(f"Timing: run {number} of {args.repeat}", file=sys.stderr)
            repeats.append(time_in_turn(compilers, shared))
        print_comparison(compilers, outputs, shared, repeats)

    if alone := [source for source in outputs[0] if source not in shared]:
        seconds = statistics.median(time_in_turn([ours], alone)[0] for _ in range(args.repeat))
        peak = max(outputs[0][source].peak_megabytes for source in alone)
        valid = sum(outputs[0][source].is_valid for source in alone)
        print(f"\nOnly we compile {len(alone)}: {valid} valid, {seconds:.2f} s, {peak:.0f} MB.")
    if not outputs[0]:
        sys.exit("error: our llc compiled none of the modules")
    if args.passes:
        print_pass_shares(ours, list(outputs[0]))


if __name__ == "__main__":
    main()
