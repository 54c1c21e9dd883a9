"""Runs each case that --spirv-structurize changes on PoCL: CASES WORK."""

import subprocess
import sys
from argparse import Namespace
from pathlib import Path

import drivers
import run_kernel

FLAG = "--spirv-structurize"


def build(test: run_kernel.KernelTest, level: str, options: Namespace) -> Path:
    return run_kernel.compile_module(test, drivers.OPENCL, level, options)


def main() -> int:
    cases, work = map(Path, sys.argv[1:])
    work.mkdir(exist_ok=True)
    plain = Namespace(work=work, timeout=120, llc=["llc"], clang=["clang"])
    structured = Namespace(
        work=work, timeout=120, llc=["llc", FLAG], clang=["clang", "-mllvm", FLAG]
    )
    failed = False
    for case in sorted(set(cases.iterdir()) - {cases / "lit.local.cfg"}):
        test = run_kernel.KernelTest(case)
        levels = test.words("LEVELS", "0 2")
        seen = {build(test, level, plain).read_bytes() for level in levels}
        for level in levels:
            module = build(test, level, structured)
            if module.read_bytes() not in seen:
                seen.add(module.read_bytes())
                command = [sys.executable, run_kernel.__file__, "--driver=pocl", str(case)]
                failed |= subprocess.call([*command, f"--modules={module}"]) != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
