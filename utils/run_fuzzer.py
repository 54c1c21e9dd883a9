#!/usr/bin/env python3
"""Runs random programs on the host and through our SPIR-V on a driver, and compares the values.

Each seed makes one well-defined program. Those that fail are kept, as IR.
"""

import argparse
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import drivers
from fuzz import tools
from fuzz.builder import Device
from fuzz.execute import Runner, describe_difference
from fuzz.program import Program, batch, generate
from fuzz.shrink import shrink


def find_failures(programs: Sequence[Program], runner: Runner) -> Iterator[tuple[Program, str]]:
    """Runs the programs as one module. If a step fails, it tries each half."""
    text, size = batch(programs), sum(program.output_bytes for program in programs)
    try:
        expected, actual = runner.on_host(text, size), runner.on_driver(text, size)
    except tools.ToolError as error:
        middle = len(programs) // 2
        halves = (programs[:middle], programs[middle:]) if middle else ()
        found = [failure for half in halves for failure in find_failures(half, runner)]
        yield from found or [(program, tools.summary(error)) for program in programs]
        return
    start = 0
    for program in programs:
        end = None if program is programs[-1] else start + program.output_bytes
        if problem := describe_difference(expected[start:end], actual[start:end]):
            yield program, problem
        start += program.output_bytes


def report(program: Program, problem: str, runner: Runner, options: argparse.Namespace) -> None:
    options.failures.mkdir(parents=True, exist_ok=True)
    kept = options.failures / f"{program.name}.ll"
    kept.write_text(batch([program]))
    if options.reduce:
        kept = shrink(kept, program.output_bytes, problem, runner)
    print(f"seed {program.seed}: {problem} ({kept})", flush=True)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--first", type=int, default=0, help="the first seed")
    add("--count", type=int, default=1000, help="the number of programs")
    add("--batch", type=int, default=50, help="programs in one module")
    add("--driver", choices=("intel", "pocl", *drivers.VULKAN_NAMES), default="intel")
    add("--optimize", action="store_true", help="compile what `opt -O2` makes of each program")
    add("--reduce", action="store_true", help="shrink each failure with llvm-reduce")
    add("--kinds", action="store_true", help="count the passing programs that hold each kind")
    add("--failures", type=Path, default=drivers.BUILD / "fuzz", metavar="DIR")
    add("--timeout", type=float, default=120, help="seconds for each step")
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    seeds = range(options.first, options.first + options.count)
    target = drivers.find(options.driver).target
    device = Device(subnormals=target == drivers.OPENCL)
    kinds: Counter[str] = Counter()
    failed: set[int] = set()
    for start in range(0, len(seeds), options.batch):
        programs = [generate(seed, device) for seed in seeds[start : start + options.batch]]
        with tempfile.TemporaryDirectory() as scratch:
            runner = Runner(options.driver, options.optimize, Path(scratch), options.timeout)
            for program, problem in find_failures(programs, runner):
                failed.add(program.seed)
                report(program, problem, runner, options)
        kinds.update(kind for each in programs if each.seed not in failed for kind in each.kinds)
    if options.kinds:
        for kind, count in sorted(kinds.items()):
            print(f"{count:6} {kind}")
    print(f"{len(seeds) - len(failed)} agree, {len(failed)} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except drivers.MissingDriverError as error:
        sys.exit(f"error: {error}")
