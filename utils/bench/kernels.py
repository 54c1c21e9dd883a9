"""Run time of real kernels from each compiler's SPIR-V. The child's half is kernel_host.py."""

import json
import os
import sys
import tempfile
import tomllib
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from itertools import chain
from pathlib import Path
from statistics import geometric_mean, median

import drivers
from bench.compilers import CompileError, Compiler
from bench.report import Bar, Ratio, Table

DEFAULT_LIST = Path(__file__).with_name("kernels.toml")
DRIVERS = {"pocl": "PoCL", "intel": "Intel's runtime"}
# With one thread no worker spins while it waits for another, so CPU time is the kernel's own.
ONE_THREAD = {"POCL_CPU_MAX_CU_COUNT": "1", "DPCPP_CPU_NUM_CUS": "1"}
TIMEOUT_SECONDS = 300
MEAN_GOAL = 1
WORST_GOAL = 1.1


@dataclass(frozen=True)
class Kernel:
    # In the corpus, without O2/ and .bc.
    module: str
    name: str
    size: list[int]
    group: list[int]
    arguments: str

    def source(self, corpus_folder: Path) -> Path:
        return corpus_folder / "O2" / f"{self.module}.bc"


@dataclass
class Outcome:
    """What became of one compiler's version of a kernel."""

    failure: str | None = None
    # For each round, the time of each launch.
    seconds: list[list[float]] = field(default_factory=list)
    # The compilers whose version gives the same output.
    agrees_with: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return self.failure or f"{median(chain(*self.seconds)) * 1000:.2f}"

    def ratio_to(self, peer: "Outcome") -> Ratio:
        """Compare neighbouring launches, since a shared machine's speed changes over time."""
        rounds = [
            [mine / theirs for mine, theirs in zip(*pair, strict=True)]
            for pair in zip(self.seconds, peer.seconds, strict=True)
        ]
        return Ratio(median(chain(*rounds)), [median(each) for each in rounds])


def read_list(file: Path) -> list[Kernel]:
    return [Kernel(**table) for table in tomllib.loads(file.read_text())["kernel"]]


def run_round(
    driver: drivers.Driver, kernel: Kernel, modules: Mapping[str, str], result: Path
) -> dict[str, Outcome]:
    core = str(max(os.sched_getaffinity(0)))
    command = ["taskset", "-c", core, str(drivers.PYTHON), "-m", "bench.kernel_host"]
    job = {"kernel": asdict(kernel), "modules": modules, "result": str(result)}
    done = driver.run([*command, json.dumps(job)], timeout=TIMEOUT_SECONDS, environment=ONE_THREAD)
    if done.failure:
        sys.stderr.write(done.stderr)
        return {name: Outcome(f"the run ended early: {done.failure}") for name in modules}
    return {name: Outcome(**found) for name, found in json.loads(result.read_text()).items()}


def combine_rounds(rounds: Sequence[Outcome]) -> Outcome:
    return Outcome(
        next((each.failure for each in rounds if each.failure), None),
        [seconds for each in rounds for seconds in each.seconds],
        [name for name in rounds[0].agrees_with if all(name in r.agrees_with for r in rounds)],
    )


def run_kernel(
    driver: drivers.Driver, kernel: Kernel, source: Path, compilers: Sequence[Compiler], rounds: int
) -> dict[str, Outcome]:
    outcomes = {compiler.name: Outcome("does not compile") for compiler in compilers}
    with tempfile.TemporaryDirectory() as scratch:
        modules: deque[tuple[str, str]] = deque()
        for number, compiler in enumerate(compilers):
            module = Path(scratch, f"{number}.spv")
            with suppress(CompileError):
                compiler.run(source, module)
                modules.append((compiler.name, str(module)))
        # Where its code is loaded changes a kernel's time by several percent. So each round is a
        # new process, which builds another version first.
        found = []
        for _ in range(rounds):
            found.append(run_round(driver, kernel, dict(modules), Path(scratch, "result.json")))
            modules.rotate()
    return outcomes | {name: combine_rounds([each[name] for each in found]) for name, _ in modules}


def summarise(driver: str, names: Sequence[str], runs: Mapping[str, dict[str, Outcome]]) -> Table:
    """Tabulate the outcomes of each kernel. The first of `names` is ours."""
    ours, *peers = names
    rows, errors = [], []
    ratios: dict[str, list[Ratio]] = {peer: [] for peer in peers}
    for kernel, outcomes in runs.items():
        mine = outcomes[ours]
        row = [kernel, *(str(outcomes[name]) for name in names)]
        if mine.failure:
            errors.append(f"{kernel}: {mine.failure}")
        for peer in peers:
            if mine.failure or outcomes[peer].failure:
                row.append("")
            elif peer in mine.agrees_with:
                ratios[peer].append(mine.ratio_to(outcomes[peer]))
                row.append(str(ratios[peer][-1]))
            else:
                row.append("other output")
                errors.append(f"{kernel}: our output differs from that of {peer}")
        rows.append(row)

    bars = []
    for title, combine, goal in (
        ("Geometric mean", geometric_mean, MEAN_GOAL),
        ("Worst", max, WORST_GOAL),
    ):
        row = [f"**{title}**", *[""] * len(names)]
        for peer, found in ratios.items():
            if not found:
                row.append("")
                continue
            rounds = zip(*(ratio.rounds for ratio in found), strict=True)
            total = Ratio(combine(r.value for r in found), [combine(each) for each in rounds])
            row.append(f"{total} of {len(found)}; goal {total.verdict(goal)}")
            if goal == MEAN_GOAL:
                bars.append(Bar(f"Kernel run time on {driver}", peer, total))
        rows.append(row)
    header = ["Kernel", *(f"{name} (ms)" for name in names), *(f"Ratio to {p}" for p in peers)]
    return Table(f"Kernel run time on {driver}", header, rows, bars, errors)


def measure(
    compilers: Sequence[Compiler], kernels: Sequence[Kernel], corpus_folder: Path, rounds: int
) -> list[Table]:
    tables = []
    for name, title in DRIVERS.items():
        driver, runs = drivers.find(name), {}
        for kernel in kernels:
            print(f"Running on {title}: {kernel.name}", file=sys.stderr)
            label = f"{kernel.module}: `{kernel.name}`"
            runs[label] = run_kernel(
                driver, kernel, kernel.source(corpus_folder), compilers, rounds
            )
        tables.append(summarise(title, [compiler.name for compiler in compilers], runs))
    return tables
