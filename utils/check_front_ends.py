#!/usr/bin/env python3
"""Tries the compiler under other people's front ends, and on other people's tests.

What it needs is installed into build/front-ends first. docs/front-ends.md describes each part.
"""

import argparse
import shlex
import subprocess
import sys
from collections.abc import Callable

import drivers
from front_ends import examples, hlsl, suites, sycl

FOLDER = drivers.BUILD / "front-ends"
PARTS: dict[str, Callable[[argparse.Namespace], bool]] = {
    "sycl": lambda options: sycl.check(FOLDER, options.only, options.icpx_flags),
    "mlir": lambda _: examples.check_mlir(),
    "rust": lambda _: examples.check_rust(FOLDER),
    "llvm": lambda options: suites.check(
        suites.llvm_suite(FOLDER, for_shaders=False), options.only
    ),
    "shaders": lambda options: suites.check(
        suites.llvm_suite(FOLDER, for_shaders=True), options.only
    ),
    "hlsl": lambda options: hlsl.check(FOLDER / "hlsl-tests", options.only),
    "translator": lambda options: suites.check(suites.translator_suite(FOLDER), options.only),
}


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} [all]")
    parser.add_argument("--only", default="", metavar="REGEX", help="the programs and tests to try")
    parser.add_argument("--icpx-flags", type=shlex.split, default=[], help="such as '-O0 -g'")
    options = parser.parse_args()
    parts = options.parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"unknown part: {', '.join(sorted(unknown))}")

    setup = drivers.UTILS / "setup/front_ends.sh"
    if subprocess.run([setup, FOLDER, *parts], check=False).returncode:
        return "error: the set-up failed"
    try:
        failed = [part for part in parts if not PARTS[part](options)]
    except drivers.MissingDriverError as error:
        return f"error: {error}"
    return f"error: failed: {', '.join(failed)}" if failed else None


if __name__ == "__main__":
    sys.exit(main())
