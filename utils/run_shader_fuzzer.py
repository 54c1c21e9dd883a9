#!/usr/bin/env python3
"""Runs random shaders of HLSL on lavapipe, and compares our values with those of glslang's module.

A shader that differs or does not compile is kept as SEED.hlsl.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from fuzz.shader import Writer
from run_shader import Launch, ShaderError, compile_shader


def find_values(source: Path, way: str) -> list[bytes]:
    launch, module = Launch(source, source.parent), source.with_suffix(".spv")
    compile_shader(source, "cs", way, [], module)
    launch.run("dispatch", module, 1)
    return [files[0].read_bytes() for files in launch.buffers.values()]


def find_fault(source: Path) -> str | None:
    try:
        expected = find_values(source, "glslang")
        wrong = [way for way in ("-Od", "-O2") if find_values(source, way) != expected]
    except ShaderError as error:
        return str(error)
    return f"other values at {' and '.join(wrong)}" if wrong else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--failures", type=Path, default=Path(), metavar="FOLDER")
    options = parser.parse_args()
    agreed = 0
    for seed in range(options.first, options.first + options.count):
        text = Writer(seed).shader()
        with tempfile.TemporaryDirectory() as scratch:
            source = Path(scratch, "shader.hlsl")
            source.write_text(text)
            fault = find_fault(source)
        if fault:
            print(f"{seed}: {fault}", flush=True)
            options.failures.mkdir(parents=True, exist_ok=True)
            (options.failures / f"{seed}.hlsl").write_text(text)
        agreed += not fault
    print(f"{agreed} of {options.count} agree")
    return int(agreed != options.count)


if __name__ == "__main__":
    sys.exit(main())
