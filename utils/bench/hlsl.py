"""Compile time on large shaders of HLSL, beside the stock backend."""

import subprocess
import tempfile
from pathlib import Path

import drivers
from bench.compilers import CompileError, Compiler
from bench.report import Ratio, Table, median_with_range

PROFILES = {"lighting": "ps_6_0", "sort": "cs_6_0", "terrain": "cs_6_0"}
GOAL = 0.5


def make_bitcode(name: str, bitcode: Path) -> None:
    """With stock Clang, so that the stock backend gets the IR that it is made for."""
    source = Path(__file__).with_name("shaders") / f"{name}.hlsl"
    flags = ["--driver-mode=dxc", "-spirv", "-T", PROFILES[name], "-Xclang", "-emit-llvm-bc"]
    command = [drivers.STOCK_CLANG, *flags, *drivers.HLSL_HEADERS, source, "-Fo", bitcode]
    subprocess.run(list(map(str, command)), capture_output=True, check=True)


def measure_shader(ours: Compiler, stock: Compiler, bitcode: Path, repeat: int) -> list[str]:
    if not ours.inspect(bitcode)[1].is_valid:
        raise CompileError(f"our module of {bitcode.stem} is not valid")
    rounds = [[each.run(bitcode).cpu_seconds for each in (ours, stock)] for _ in range(repeat)]
    own, peer = zip(*rounds, strict=True)
    ratio = Ratio.of(own, peer)
    times = [median_with_range(each, ".3f") for each in (own, peer)]
    kilobytes = f"{bitcode.stat().st_size / 1000:.0f}"
    return [bitcode.stem, kilobytes, *times, str(ratio), ratio.verdict(GOAL)]


def measure(ours: Compiler, stock: Compiler, repeat: int) -> Table:
    rows, errors = [], []
    with tempfile.TemporaryDirectory() as scratch:
        for name in PROFILES:
            bitcode = Path(scratch, f"{name}.bc")
            make_bitcode(name, bitcode)
            try:
                rows.append(measure_shader(ours, stock, bitcode, repeat))
            except CompileError as error:
                errors.append(str(error))
    header = ["Shader", "Bitcode (kB)", f"{ours.name} (s)", f"{stock.name} (s)", "Ratio", "Goal"]
    return Table("Shaders", header, rows, errors=errors)
