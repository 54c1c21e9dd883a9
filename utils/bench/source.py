"""What it costs to compile from source, with clang and with the library."""

import contextlib
import ctypes
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import corpus
from bench import kernels
from bench.compilers import NOWHERE, Compiler, Limits, Run
from bench.report import Ratio, Samples, Table

STOCK_GOAL = 0.4
VULKAN_GOAL = 1.2
CUDA_GOAL = 6
LIBRARY_GOAL = 0.333
VULKAN = "--target=spirv64-unknown-vulkan1.3"
SAXPY = corpus.UTILS.parent / "test/Examples/saxpy.cl"
ONE_LINE = {
    "cl": "kernel void twice(global float *x) { x[get_global_id(0)] *= 2; }\n",
    "cu": "__global__ void twice(float *x) { x[threadIdx.x] *= 2; }\n",
}
ONE_LINE["hip"] = ONE_LINE["cu"]
# How often a small kernel is compiled in a round.
TURNS = 10
HEADER = ["Figure", "Ours", "Compared with", "Its", "Ratio", "Goal"]


@dataclass(frozen=True)
class CorpusClang(Compiler):
    """Compiles to SPIR-V the source that a bitcode file of the corpus would be made from."""

    jobs: Mapping[Path, corpus.Job] = field(default_factory=dict)

    def command(self, source: Path, output: Path = NOWHERE) -> list[str]:
        flags = [flag for flag in self.jobs[source].command[1:] if flag != "-emit-llvm"]
        return [self.program, *flags, *self.flags, "-o", str(output)]

    def run(self, source: Path, output: Path = NOWHERE) -> Run:
        with contextlib.chdir(self.jobs[source].folder):
            return super().run(source, output)


def plan(projects: set[str]) -> dict[Path, corpus.Job]:
    groups = [group for group in corpus.GROUPS if group.project in projects]
    jobs = (job for group in groups for job in corpus.plan(group, corpus.DEFAULT_FOLDER, [""]))
    return {job.output: job for job in jobs if "-O2" in job.command}


def row(
    figure: str, ours: Samples, peer: str, theirs: Samples, goal: float | None = None
) -> list[str]:
    ratio = Ratio.of(ours, theirs)
    mine, its = (f"{statistics.median(each):.4g}" for each in (ours, theirs))
    return [figure, mine, peer, its, str(ratio), ratio.verdict(goal)]


def take_turns(steps: Sequence[Sequence[Callable[[], float]]], rounds: int) -> list[Samples]:
    """Add up each column of `steps` in each round. They alternate, so noise hits them alike."""
    sums = [
        [sum(column) for column in zip(*([run() for run in step] for step in steps), strict=True)]
        for _ in range(rounds)
    ]
    return list(zip(*sums, strict=True))


def milliseconds(compiler: Compiler, source: Path) -> float:
    return 1000 * compiler.run(source).cpu_seconds


def darktable_rows(
    ours: CorpusClang, stock: CorpusClang, earlier: CorpusClang | None, rounds: int
) -> Iterator[list[str]]:
    sources = [source for source in ours.jobs if "darktable" in source.parts]
    vulkan = replace(ours, flags=[VULKAN])
    steps = [[partial(milliseconds, c, file) for c in (ours, stock, vulkan)] for file in sources]
    opencl, theirs, shaders = take_turns(steps, rounds)
    yield row("darktable (ms)", opencl, stock.name, theirs, STOCK_GOAL)
    yield row("darktable for Vulkan (ms)", shaders, "For OpenCL", opencl, VULKAN_GOAL)

    def kilobytes(compiler: Compiler) -> Samples:
        return [sum(compiler.inspect(file)[1].size_without_names for file in sources) / 1000]

    if earlier:
        yield row("darktable (kB)", kilobytes(ours), earlier.name, kilobytes(earlier), 1)
        before = kilobytes(replace(earlier, flags=[VULKAN]))
        yield row("darktable for Vulkan (kB)", kilobytes(vulkan), earlier.name, before, 1)


def one_line_rows(clang: Compiler, scratch: Path, rounds: int) -> Iterator[list[str]]:
    files = [scratch / f"twice.{suffix}" for suffix in ONE_LINE]
    os.environ["SPIRV_HEADER_CACHE"] = str(scratch)
    first = []
    for file, text in zip(files, ONE_LINE.values(), strict=True):
        file.write_text(text)
        first.append(milliseconds(clang, file))
    steps = [[partial(milliseconds, clang, file) for file in files]] * TURNS
    opencl, cuda, hip = ([t / TURNS for t in each] for each in take_turns(steps, rounds))
    yield row("One line of CUDA (ms)", cuda, "OpenCL C", opencl, CUDA_GOAL)
    yield row("One line of HIP (ms)", hip, "OpenCL C", opencl, CUDA_GOAL)
    typical = [statistics.median(opencl)]
    yield row("One line of CUDA, with an empty cache (ms)", first[1:2], "OpenCL C", typical)
    del os.environ["SPIRV_HEADER_CACHE"]


def library_row(clang: Compiler, rounds: int) -> list[str]:
    library = ctypes.CDLL(str(Path(clang.program).parent.parent / "lib/libspirv-gisel-clang.so"))
    library.spirvGiselCompileSource.restype = ctypes.c_void_p
    text, zero = SAXPY.read_bytes(), ctypes.c_size_t(0)
    arguments = (text, ctypes.c_size_t(len(text)), b"saxpy.cl", None, zero, None, zero)

    def call() -> float:
        start = time.process_time()
        result = ctypes.c_void_p(library.spirvGiselCompileSource(*arguments))
        if library.spirvGiselGetStatus(result):
            raise clang.failure(SAXPY)
        library.spirvGiselDispose(result)
        return 1000 * (time.process_time() - start)

    call()
    # Each in a row, as a process that is started in between leaves the library cold.
    steps = [
        [
            lambda: statistics.mean(call() for _ in range(5 * TURNS)),
            lambda: statistics.mean(milliseconds(clang, SAXPY) for _ in range(TURNS)),
        ]
    ]
    warm, started = take_turns(steps, rounds)
    return row("saxpy in the library (ms)", warm, "Starting `clang`", started, LIBRARY_GOAL)


def measure(
    clang: str,
    earlier: str | None,
    timed: Sequence[kernels.Kernel],
    limits: Limits,
    rounds: int,
) -> Iterator[Table]:
    """`earlier` is another build of our clang, whose modules are compared with those of `clang`."""
    jobs = plan({"darktable", *(kernel.module.split("/")[0] for kernel in timed if earlier)})
    ours = CorpusClang("Ours", clang, [], limits, jobs)
    stock = replace(ours, name=corpus.DEFAULT_CLANG, program=corpus.require(corpus.DEFAULT_CLANG))
    before = replace(ours, name="Earlier", program=corpus.require(earlier)) if earlier else None
    plain = Compiler("Our clang", clang, ["-c"], limits)
    with tempfile.TemporaryDirectory() as scratch:
        rows = [
            *darktable_rows(ours, stock, before, rounds),
            *one_line_rows(plain, Path(scratch), rounds),
            library_row(plain, rounds),
        ]
    yield Table("From source", HEADER, rows)
    if before:
        for table in kernels.measure([ours, before], timed, corpus.DEFAULT_FOLDER, rounds):
            yield replace(table, title=f"{table.title}, from source", bars=())
