#!/usr/bin/env python3
"""Measures our llc beside LLVM's stock SPIR-V backend and the Khronos translator.

docs/benchmark.md describes the method. The tables are printed; --write also puts them in that page.
"""

import argparse
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import corpus
import drivers
from bench import (
    compile_cost,
    gpu_code,
    growth,
    hlsl,
    kernels,
    libclc,
    page,
    passes,
    runtime,
    source,
)
from bench.compilers import CompileError, Compiler, Limits
from bench.report import Table

SECTIONS = ("compile", "source", "growth", "libclc", "kernels", "runtime", "gpu", "hlsl")
# The translator reads no later bitcode than this front end's.
CLANG = "clang-19"
CORPUS = corpus.BUILD / f"corpus-{CLANG}"
LIBCLC = corpus.BUILD / "libclc/spirv64-mesa3d-.bc"
PAGE = corpus.UTILS.parent / "docs/benchmark.md"
TRANSLATOR = drivers.DEPS / "pocl/bin/llvm-spirv-19"


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    corpus.add_arguments(parser)
    add = parser.add_argument
    add(
        "--sections",
        nargs="+",
        choices=SECTIONS,
        help="default: all, or compile alone if projects, --level or --files narrow the corpus",
    )
    add("--write", nargs="?", type=Path, const=PAGE, metavar="PAGE", help="update the page")
    add("--stock", default="llc-22", help="the llc with the stock backend")
    add("--translator", default=TRANSLATOR, help="the translator's llvm-spirv")
    add("--earlier", metavar="CLANG", help="an earlier build of our clang, to compare modules with")
    add("--repeat", type=positive, default=3, help="timed rounds (default: 3)")
    add("--max-seconds", type=positive, default=60, help="CPU cap for one module")
    add("--max-megabytes", type=positive, default=4096, help="memory cap")
    add("--passes", action="store_true", help="also show each of our passes")
    add("--growth-scale", type=float, default=1, help="multiplies each shape's N")
    add("--libclc", type=Path, metavar="FILE", help="libclc's linked bitcode, already built")
    add("--kernel-list", type=Path, default=kernels.DEFAULT_LIST, metavar="FILE")
    add("--kernels", nargs="+", metavar="NAME", help="only these kernels of the list")
    args = parser.parse_args()
    is_narrowed = args.projects or args.level or args.files
    args.sections = args.sections or (["compile"] if is_narrowed else SECTIONS)
    for file in (args.libclc, args.kernel_list):
        if file and not file.is_file():
            parser.error(f"there is no file {file}")
    return args


def find_compilers(args: argparse.Namespace) -> list[Compiler]:
    limits = Limits(args.max_seconds, args.max_megabytes)
    choices = [
        ("Ours", args.llc, ["-filetype=obj"]),
        # -O0 is the stock backend's quickest and most reliable setting.
        (f"{Path(args.stock).name} -O0", args.stock, ["-O0", "-filetype=obj"]),
        # 1.4 is the default of the other two.
        (Path(args.translator).name, args.translator, ["--spirv-max-version=1.4"]),
    ]
    return [Compiler(name, corpus.require(path), flags, limits) for name, path, flags in choices]


def prepare_inputs(args: argparse.Namespace) -> None:
    """Build the inputs that the sections need and the command line does not name."""
    needs_modules = ("compile" in args.sections or args.passes) and not args.files
    if not args.corpus and (needs_modules or "kernels" in args.sections):
        subprocess.run([corpus.UTILS / "setup/benchmark.sh"], check=True)
        projects = corpus.PROJECTS if "kernels" in args.sections else args.projects
        corpus.build(projects or corpus.PROJECTS, CORPUS, [CLANG])
        args.corpus = CORPUS
    if not args.libclc and "libclc" in args.sections:
        script = corpus.UTILS / "build_libclc.py"
        command = [str(script), "--bitcode-only", f"--output={LIBCLC.parent}"]
        subprocess.run(command, stdout=sys.stderr, check=True)
        args.libclc = LIBCLC


def choose_kernels(args: argparse.Namespace) -> list[kernels.Kernel]:
    listed = kernels.read_list(args.kernel_list)
    if unknown := set(args.kernels or ()) - {kernel.name for kernel in listed}:
        sys.exit(f"error: {args.kernel_list} has no kernel {', '.join(sorted(unknown))}")
    chosen = [kernel for kernel in listed if not args.kernels or kernel.name in args.kernels]
    for kernel in chosen:
        if "kernels" in args.sections and not kernel.source(args.corpus).is_file():
            sys.exit(f"error: there is no file {kernel.source(args.corpus)}")
    return chosen


def measure(args: argparse.Namespace, compilers: list[Compiler]) -> Iterator[Table]:
    ours = compilers[0]
    chosen_kernels = choose_kernels(args)
    clang = str(Path(ours.program).with_name("clang"))
    if "compile" in args.sections:
        yield from compile_cost.measure(compilers, corpus.select(args), args.repeat)
    if "source" in args.sections:
        yield from source.measure(clang, args.earlier, chosen_kernels, ours.limits, args.repeat)
    if "growth" in args.sections:
        yield growth.measure(ours, clang, args.growth_scale, args.repeat)
    if "libclc" in args.sections:
        yield libclc.measure(ours, args.libclc, args.repeat)
    if "kernels" in args.sections:
        yield from kernels.measure(compilers, chosen_kernels, args.corpus, args.repeat)
    if "runtime" in args.sections:
        yield runtime.measure(args.repeat)
    if "gpu" in args.sections:
        yield gpu_code.measure()
    if "hlsl" in args.sections:
        yield hlsl.measure(ours, compilers[1], args.repeat)
    if args.passes:
        yield passes.measure(ours, list(corpus.select(args).values()))


def main() -> None:
    args = parse_arguments()
    if args.write:
        page.surroundings(args.write)  # Fail before the work, not after it.
    compilers = find_compilers(args)
    corpus.put_validator_on_path()
    prepare_inputs(args)

    tables = []
    for table in measure(args, compilers):
        print(table, flush=True)
        tables.append(table)
    if args.write:
        caps = f"{args.max_seconds} s and {args.max_megabytes} MB"
        page.update(args.write, tables, f"Rounds: {args.repeat}. Caps for one module: {caps}.")
    if errors := [error for table in tables for error in table.errors]:
        sys.exit("\n".join(f"error: {error}" for error in errors))


if __name__ == "__main__":
    try:
        main()
    except (CompileError, drivers.MissingDriverError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
