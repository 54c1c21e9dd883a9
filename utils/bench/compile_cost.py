"""Compile time, memory, validity and size on the corpus, beside each peer."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bench.compilers import CompileError, Compiler, Output, Run
from bench.report import Bar, Ratio, Samples, Table, median_with_range

LARGE_BYTES = 50_000
# The most that we should need, as a share of a peer's figure.
LARGE_TIME_GOALS = (0.25, 0.7)  # The stock backend, the translator.
TIME_GOAL = 0.5
MEMORY_GOAL = 0.5
SIZE_GOAL = 1


@dataclass
class Results:
    """What one compiler did with the modules that it compiles."""

    compiler: Compiler
    outputs: dict[Path, Output] = field(default_factory=dict)
    runs: dict[Path, list[Run]] = field(default_factory=dict)

    def first_run(self, source: Path) -> None:
        try:
            run, self.outputs[source] = self.compiler.inspect(source)
            self.runs[source] = [run]
        except CompileError as error:
            print(f"  {error}", file=sys.stderr)

    def run_again(self, source: Path) -> None:
        if source in self.runs:
            try:
                self.runs[source].append(self.compiler.run(source))
            except CompileError as error:
                print(f"  {error}", file=sys.stderr)
                del self.runs[source], self.outputs[source]

    def rounds(self, sources: Sequence[Path]) -> Iterator[Sequence[Run]]:
        return zip(*(self.runs[source] for source in sources), strict=True)

    def seconds(self, sources: Sequence[Path]) -> Samples:
        return [sum(run.cpu_seconds for run in runs) for runs in self.rounds(sources)]

    def highest_peak(self, sources: Sequence[Path]) -> Samples:
        return [
            max(run.peak_megabytes or 0 for run in runs)
            or max(map(self.compiler.peak_megabytes, sources))
            for runs in self.rounds(sources)
        ]

    def kilobytes(self, sources: Sequence[Path]) -> Samples:
        return [sum(self.outputs[source].size_without_names for source in sources) / 1000]

    def bitcasts(self, sources: Sequence[Path]) -> Samples:
        return [sum(self.outputs[source].bitcasts for source in sources)]


def count_table(results: Sequence[Results], total: int) -> Table:
    valid = [sum(output.is_valid for output in each.outputs.values()) for each in results]
    rows = [
        [each.compiler.name, str(total), str(len(each.outputs)), str(count)]
        for each, count in zip(results, valid, strict=True)
    ]
    errors = [] if results[0].outputs else ["our llc compiled none of the modules"]
    return Table("Valid modules", ["Compiler", "Modules", "Compiled", "Valid"], rows, (), errors)


def comparison_table(ours: Results, peer: Results, large_time_goal: float) -> Table:
    shared = [source for source in ours.outputs if source in peer.outputs]
    large = [source for source in shared if source.stat().st_size >= LARGE_BYTES]
    optimised = [source for source in shared if "O2" in source.parts]
    figures = [
        ("CPU time, modules of 50 kB and more", "s", large, Results.seconds, large_time_goal),
        ("CPU time, all modules", "s", shared, Results.seconds, TIME_GOAL),
        ("Highest peak of memory", "MB", shared, Results.highest_peak, MEMORY_GOAL),
        ("Size without names, -O2", "kB", optimised, Results.kilobytes, SIZE_GOAL),
        ("Size without names, all modules", "kB", shared, Results.kilobytes, None),
        ("OpBitcast, -O2", "", optimised, Results.bitcasts, None),
        ("OpBitcast, all modules", "", shared, Results.bitcasts, None),
    ]
    rows, bars = [], []
    for figure, unit, sources, samples_of, goal in figures:
        if not sources:
            continue
        both = [samples_of(each, sources) for each in (ours, peer)]
        values = [median_with_range(each, ".2f" if unit == "s" else ".0f") for each in both]
        ratio = Ratio.of(both[0], both[1]) if all(both[1]) else None
        judged = [str(ratio), ratio.verdict(goal)] if ratio else ["", ""]
        rows.append([f"{figure} ({unit})" if unit else figure, str(len(sources)), *values, *judged])
        if ratio and goal:
            bars.append(Bar(figure, peer.compiler.name, ratio))
    header = ["Figure", "Modules", ours.compiler.name, peer.compiler.name, "Ratio", "Goal"]
    title = f"Beside {peer.compiler.name}, on the {len(shared)} modules that both compile"
    return Table(title, header, rows, bars)


def measure(compilers: Sequence[Compiler], modules: Mapping[str, Path], repeat: int) -> list[Table]:
    """`compilers` are ours, the stock backend and the translator."""
    results = [Results(compiler) for compiler in compilers]
    for number in range(repeat):
        print(f"Compiling: round {number + 1} of {repeat}", file=sys.stderr)
        # They alternate, so that a busy spell hits them alike.
        for source in modules.values():
            for each in results:
                (each.run_again if number else each.first_run)(source)
    ours, *peers = results
    pairs = zip(peers, LARGE_TIME_GOALS, strict=True)
    comparisons = [comparison_table(ours, peer, goal) for peer, goal in pairs]
    return [count_table(results, len(modules)), *comparisons]
