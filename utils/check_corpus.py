#!/usr/bin/env python3
"""Compiles the corpus with our llc, and checks each module.

A module passes if it is valid, imports no OpenCL builtin, and comes out the same a second time.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import corpus
from spirv_binary import InvalidModuleError, Module

# In OpenCL C only overloads are mangled, and the builtins that are not have reserved names.
BUILTIN = re.compile(r"_Z|__(?!clang_ocl_kern_imp_)|llvm\.|printf$")
# Vendor builtins with no counterpart in SPIR-V, which hashcat calls.
VENDOR_BUILTIN = re.compile(r"_Z\d+amd_")


class CheckError(Exception):
    """A module did not pass."""


def compile_module(llc: Sequence[str], source: Path, output: Path, timeout: float) -> Module:
    command = [*llc, "-filetype=obj", str(source), "-o", str(output)]
    try:
        result = subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=timeout
        )
    except subprocess.TimeoutExpired:
        raise CheckError(f"llc took more than {timeout:g} s") from None
    if result.returncode < 0:
        raise CheckError(f"llc crashed with signal {-result.returncode}")
    if result.returncode:
        raise CheckError(result.stderr.strip() or f"llc failed with status {result.returncode}")
    return Module(output)


def check(llc: Sequence[str], source: Path, timeout: float) -> str | None:
    """Return what is wrong with the module made from `source`, if anything is."""
    with tempfile.TemporaryDirectory() as scratch:
        try:
            module = compile_module(llc, source, Path(scratch, "first.spv"), timeout)
            module.validate()
            again = compile_module(llc, source, Path(scratch, "second.spv"), timeout)
        except (CheckError, InvalidModuleError) as error:
            return str(error).splitlines()[0]

    builtins = [
        name for name in module.imports() if BUILTIN.match(name) and not VENDOR_BUILTIN.match(name)
    ]
    if builtins:
        return f"builtins left as imports: {', '.join(sorted(builtins))}"
    if module.words != again.words:
        return "a second run gave other bytes"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    corpus.add_arguments(parser)
    parser.add_argument("--flags", default="", help="more for llc: --flags=-mtriple=spirv64v1.0")
    parser.add_argument("--timeout", type=float, default=120, help="seconds for one module")
    args = parser.parse_args()
    llc = [corpus.require(args.llc), *shlex.split(args.flags)]
    modules = corpus.select(args)

    failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        problems = pool.map(lambda path: check(llc, path, args.timeout), modules.values())
        for name, problem in zip(modules, problems, strict=True):
            if problem:
                failed += 1
                print(f"{name}: {problem}", flush=True)
    print(f"{len(modules) - failed} passed, {failed} failed")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
