#!/usr/bin/env python3
"""Compiles a file of HLSL in several ways, runs each module on lavapipe, and checks the values.

Comments in the file say what it is given and what it must leave. A PLACE is BINDING or SET:BINDING.

  // BIND: PLACE KIND VALUES    Repeat the line for the elements of an array.
  // PUSH: VALUES
  // CONSTANT: ID VALUES
  // GROUPS: COUNT
  // EXPECT: PLACE VALUES       The start of a buffer, or with PLACE[N], of an array's element.
  // VERTEX: VALUES             Three of these draw a triangle, with the entry points `vertex`
  // PIXEL: X Y VALUES          and `main`, in a square of 16 by 16 pixels.

KIND is storage, uniform, or texels or rwtexels with the number of lanes, as in rwtexels4. VALUES
are numbers, `0*8` for eight zeros and `1..4` for a range. A type such as f32, i16 or u64 holds
for the numbers after it. Floats need agree only in three digits.
"""

import argparse
import json
import re
import shlex
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt

import drivers
from support.processes import run_process

TIMEOUT_SECONDS = 120
PICTURE_SIZE = 16
# VkDescriptorType, and the VkFormat with one lane.
DESCRIPTORS = {"texels": 4, "rwtexels": 5, "uniform": 6, "storage": 7}
FORMATS = {"u16": 74, "i16": 75, "f16": 76, "u32": 98, "i32": 99, "f32": 100}
STAGES = {"cs": "comp", "vs": "vert", "ps": "frag"}

Values = list[npt.NDArray[np.generic]]
Command = list[str | Path]


class ShaderError(Exception):
    pass


def parse_values(text: str) -> Values:
    runs: Values = []
    for kind, bits, rest in re.findall(r"\b([fiu])(16|32|64)\b((?: +(?![fiu]\d)\S+)*)", text):
        numbers: list[float] = []
        for word in rest.split():
            number, _, count = word.partition("*")
            first, _, last = number.partition("..")
            if last:
                numbers += range(int(first), int(last) + 1)
            else:
                numbers += [float(first) if kind == "f" else int(first, 0)] * int(count or 1)
        runs.append(np.array(numbers, dtype=f"{kind}{int(bits) // 8}"))
    if not runs:
        raise ShaderError(f"no values in '{text}'")
    return runs


def compare(what: str, found: bytes, expected: Values) -> Iterator[str]:
    for run in expected:
        part, found = np.frombuffer(found, run.dtype, len(run)), found[run.nbytes :]
        if run.dtype.kind == "f":
            agree = np.allclose(part, run.astype(float), rtol=2e-3, atol=2e-4, equal_nan=True)
        else:
            agree = np.array_equal(part, run)
        if not agree:
            yield f"{what} has {part.tolist()}, not {run.tolist()}"


def run(command: Command) -> None:
    done = run_process(command, timeout=TIMEOUT_SECONDS)
    if done.failure:
        raise ShaderError(f"{shlex.join(map(str, command))}: {done.failure}\n{done.stderr}")


def compile_shader(source: Path, stage: str, way: str, flags: list[str], module: Path) -> None:
    entry = "vertex" if stage == "vs" else "main"
    dxc: Command = ["--driver-mode=dxc", "-T", f"{stage}_6_6", "-E", entry, "-spirv"]
    dxc += ["-fspv-target-env=vulkan1.3", *flags, source, "-Fo", module]
    if way == "glslang":
        glslang: Command = [drivers.installed("glslang/bin/glslang"), "-D", "-S", STAGES[stage]]
        run([*glslang, "--target-env", "vulkan1.3", "-e", entry, source, "-o", module])
        return
    if way == "stock":
        run([drivers.STOCK_CLANG, *dxc, *drivers.HLSL_HEADERS, "-Xclang", "-emit-llvm-bc"])
        run([drivers.BUILD / "bin/llc", "-spirv-verify", "-filetype=obj", module, "-o", module])
    else:
        run([drivers.BUILD / "bin/clang", *dxc, way, "-mllvm", "-spirv-verify"])
    run([drivers.VALIDATOR, "--target-env", "vulkan1.3", module])


class Launch:
    """The script for the host of utils/shaders, and the files that it names."""

    def __init__(self, source: Path, folder: Path) -> None:
        self.text = source.read_text()
        self.folder = folder
        self.lines: list[list[object]] = []
        self.buffers: dict[str, list[Path]] = defaultdict(list)
        for place, kind, lanes, values in self.find(r"BIND: (\S+) ([a-z]+)(\d?) (.*)"):
            self.bind(place, kind, lanes, values)
        for values in self.find(r"PUSH: (.*)"):
            self.lines.append(["push", self.write(values)])
        for number, values in self.find(r"CONSTANT: (\d+) (.*)"):
            self.lines.append(["constant", number, self.write(values)])

    def find(self, pattern: str) -> list[Any]:
        return re.findall(f"// {pattern}", self.text)

    def write(self, values: str) -> Path:
        file = self.folder / f"{len(self.lines)}.bin"
        file.write_bytes(b"".join(part.tobytes() for part in parse_values(values)))
        return file

    def bind(self, place: str, kind: str, lanes: str, values: str) -> None:
        texel = 0
        if lanes:
            lane = values.split()[0]
            texel = FORMATS[lane] + (int(lanes) - 1) * (7 if lane.endswith("16") else 3)
        numbers = place.split(":") if ":" in place else ["0", place]
        self.buffers[place].append(self.write(values))
        self.lines.append(["buffer", *numbers, DESCRIPTORS[kind], texel, self.buffers[place][-1]])

    def run(self, *last: object) -> None:
        def spell(word: object) -> str:
            is_path = isinstance(word, Path)
            return json.dumps(str(word), ensure_ascii=False) if is_path else str(word)

        script = self.folder / "script"
        script.write_text("\n".join(" ".join(map(spell, line)) for line in [*self.lines, last]))
        host = drivers.installed("vulkan/bin/shader-host")
        done = drivers.find("lavapipe").run([host, script], timeout=TIMEOUT_SECONDS)
        if done.failure:
            raise ShaderError(f"{done.failure}\n{done.stderr}")


def find_faults(source: Path, way: str, flags: list[str], folder: Path) -> Iterator[str]:
    launch = Launch(source, folder)
    modules = {stage: folder / f"{stage}.spv" for stage in STAGES}
    pixels = folder / "pixels.bin"
    vertices = " ".join(launch.find(r"VERTEX: (.*)"))
    for stage in ("vs", "ps") if vertices else ("cs",):
        compile_shader(source, stage, way, flags, modules[stage])
    if vertices:
        triangle = launch.write(vertices)
        launch.run("draw", modules["vs"], modules["ps"], PICTURE_SIZE, triangle, pixels)
    else:
        launch.run("dispatch", modules["cs"], *(launch.find(r"GROUPS: (\d+)") or [1]))

    if not launch.find("EXPECT:") and not launch.find("PIXEL:"):
        yield "the file expects nothing"
    # A buffer's values may go on over several lines.
    expected: dict[tuple[str, int], Values] = defaultdict(list)
    for place, element, values in launch.find(r"EXPECT: ([\d:]+)(?:\[(\d+)])? (.*)"):
        expected[place, int(element or 0)] += parse_values(values)
    for (place, index), runs in expected.items():
        yield from compare(f"{place}[{index}]", launch.buffers[place][index].read_bytes(), runs)
    for x, y, values in launch.find(r"PIXEL: (\d+) (\d+) (.*)"):
        start = 16 * (int(y) * PICTURE_SIZE + int(x))
        yield from compare(f"pixel {x}, {y}", pixels.read_bytes()[start:], parse_values(values))


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("source", type=Path)
    parser.add_argument("--flags", type=shlex.split, default=[], help="for Clang")
    parser.add_argument("--glslang", action="store_true", help="run its module too")
    parser.add_argument("--no-stock", action="store_true", help="skip stock Clang with our llc")
    options = parser.parse_args()
    ways = ["-Od", "-O2", *["stock"] * (not options.no_stock), *["glslang"] * options.glslang]
    failed = False
    for way in ways:
        with tempfile.TemporaryDirectory() as scratch:
            try:
                faults = list(find_faults(options.source, way, options.flags, Path(scratch)))
            except (ShaderError, drivers.MissingDriverError) as error:
                faults = [str(error)]
        for fault in faults:
            print(f"{options.source}: {way}: {fault}")
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
