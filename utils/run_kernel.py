#!/usr/bin/env python3
"""Compiles a test kernel, validates it, runs it on drivers and compares the values.

The file (.ll, .cl, .clcpp, .cu or .hip) defines a kernel `test(uint *out, const uint *in)`, which
runs with in[i] = i + 1 and out zeroed: 256 words each, in global memory. Comment lines say more,
and lines of the same name add up:

  EXPECT: 7 -1 0xff 1.5f  the first words of out
  PRINTS: text            one line of what printf prints; all of it must be listed, in order
  FLAGS: -cl-std=CL3.0    more options for the compiler
  LAUNCH: 2 32            the number of work-groups and their size [1 1]
  DRIVERS: intel          where to run [pocl intel lavapipe; with --from-source or --modules,
                          pocl intel]
  LEVELS: 2               the optimisation levels [0 2]
  KERNELS: fill test      the kernels to run in turn, all with the same arguments [test]
  ARGS: local pipe        arguments after `in`: local, sampler, pipe, queue, or an image such as
                          image2d:float (RGBA, 4 texels a side, channels counting from 0).
                          With the word memrefs, `out` and `in` are passed as MLIR does
"""

import argparse
import itertools
import re
import shlex
import struct
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import drivers
from gpu import tools
from support.processes import Finished, run_process

LANGUAGE_FLAGS = {
    ".cl": ["-cl-std=CL2.0"],
    ".clcpp": ["-cl-std=CLC++"],
    ".cu": ["-x", "cuda"],
    ".hip": ["-x", "hip"],
}
# By itself, SPIRV-Cross keeps the push constants of other kernels, and omits this extension.
TO_GLSL = [
    "--vulkan-semantics",
    "--remove-unused-variables",
    *("--extension", "GL_EXT_shader_atomic_int64"),
]


class TestFailureError(Exception):
    pass


class KernelTest:
    """A test file and what its comment lines ask for."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = path.read_text()
        self.expected = [parse_word(word) for word in self.words("EXPECT")]
        self.flags = [*LANGUAGE_FLAGS.get(path.suffix, []), *self.words("FLAGS")]

    def lines(self, name: str) -> list[str]:
        return re.findall(rf"(?:;|//) *{name}: ?(.*)$", self.text, re.MULTILINE)

    def words(self, name: str, default: str = "") -> list[str]:
        return (" ".join(self.lines(name)) or default).split()


def parse_word(word: str) -> int:
    try:
        if "." in word:
            return int.from_bytes(struct.pack("<f", float(word.removesuffix("f"))), "little")
        return int(word, 0) & 0xFFFFFFFF
    except (ValueError, OverflowError):
        raise TestFailureError(f"EXPECT: '{word}' is not a number like -1, 0xff or 1.5f") from None


def require_success(stage: str, done: Finished) -> None:
    if done.failure:
        raise TestFailureError(f"{stage}: {done.failure}\n{done.stdout}{done.stderr}".strip())


def compile_module(
    test: KernelTest, target: drivers.Target, level: str, options: argparse.Namespace
) -> Path:
    environment = "" if target == drivers.OPENCL else f".{target.triple.replace('-unknown', '')}"
    module = Path(options.work, f"{test.path.stem}{environment}.O{level}.spv")
    if test.path.suffix == ".ll":
        compiler = [*options.llc, f"-mtriple={target.triple}", "-filetype=obj", "-spirv-verify"]
    else:
        compiler = [*options.clang, f"--target={target.triple}", "-c", "-mllvm", "-spirv-verify"]
    command = [
        *compiler,
        *target.flags,
        f"-O{level}",
        *test.flags,
        str(test.path),
        "-o",
        str(module),
    ]
    require_success(shlex.join(command), run_process(command, timeout=options.timeout))
    return module


def validate(module: Path, target: drivers.Target, options: argparse.Namespace) -> None:
    command = [options.spirv_val, *target.validator_flags, module]
    done = run_process(command, timeout=options.timeout)
    require_success(f"spirv-val {module.name}", done)


def programs(
    test: KernelTest, target: drivers.Target, options: argparse.Namespace
) -> Iterator[list[Path]]:
    """Yields the files of each program to run, leaving out modules that are the same."""
    if options.from_source:
        yield [test.path]
    elif options.modules:
        for module in options.modules:
            validate(module, target, options)
        yield options.modules
    else:
        levels = options.levels or test.words("LEVELS", "0 2")
        modules = [compile_module(test, target, level, options) for level in levels]
        for module in {drivers.digest(module): module for module in modules}.values():
            validate(module, target, options)
            yield [module]


def compare(expected: Sequence[int], actual: Sequence[int]) -> None:
    if len(expected) > len(actual):
        raise TestFailureError(f"EXPECT lists more than the {len(actual)} words of out")
    wrong = [
        f"  out[{index}]: expected {want} ({want:#x}), got {got} ({got:#x})"
        for index, (want, got) in enumerate(zip(expected, actual, strict=False))
        if want != got
    ]
    if wrong:
        raise TestFailureError("\n".join(["wrong values", *wrong]))


def pass_through_glsl(module: Path, target: drivers.Target) -> dict[str, str]:
    """Returns the environment in which our Vulkan host runs the result in the module's place."""
    try:
        for name in (kernel["name"] for kernel in tools.reflect(module)["kernels"]):
            source = module.with_name(f"{name}.comp")
            source.write_text(tools.spirv_cross(module, name, *TO_GLSL))
            # For Vulkan 1.3, glslang would state the group's size in a way that needs a feature.
            version = min(target.validator_flags[-1], "vulkan1.2")
            tools.glslang(source, source.with_suffix(".spv"), version)
    except tools.ToolError as error:
        raise TestFailureError(f"round trip: {error}") from None
    environment = {"VULKAN_HOST_REPLACEMENTS": str(module.parent)}
    if target.features and "+double" in target.features:
        # SPIRV-Cross spells an infinite double as a 64-bit integer.
        environment["VULKAN_HOST_FEATURES"] = f"{target.features},+int64"
    return environment


def check_program(
    test: KernelTest, files: Sequence[Path], driver: drivers.Driver, options: argparse.Namespace
) -> None:
    result = Path(options.work, "result.txt")
    result.unlink(missing_ok=True)
    command: list[str | Path] = [drivers.PYTHON, drivers.UTILS / "hosts/launch_kernel.py", *files]
    command += ["--result", result, "--launch", *test.words("LAUNCH", "1 1")]
    command += ["--kernels", *test.words("KERNELS", "test"), "--args", *test.words("ARGS")]
    if options.from_source:
        # The drivers offer the features of OpenCL C 2.0 as options of 3.0.
        command += [f"--build-option={flag.replace('CL2.0', 'CL3.0')}" for flag in test.flags]
    replaced = pass_through_glsl(files[0], driver.target) if options.round_trip else {}
    done = driver.run(command, timeout=options.timeout, environment=replaced)
    require_success("execution", done)
    if not result.exists():
        raise TestFailureError(f"the driver ended the process without a result\n{done.stderr}")
    compare(test.expected, [int(word) for word in result.read_text().split()])
    prints = test.lines("PRINTS")
    if prints and done.stdout.splitlines() != prints:
        raise TestFailureError("\n".join(["expected output:", *prints, "got:", done.stdout]))


def check(test: KernelTest, options: argparse.Namespace) -> bool:
    """Tries every program on every driver, since where a fault shows is a clue to its cause."""
    if not test.expected and not test.lines("PRINTS"):
        raise TestFailureError(f"{test.path} has no EXPECT or PRINTS line")
    usual = "pocl intel" if options.from_source or options.modules else "pocl intel lavapipe"
    names = options.drivers or test.words("DRIVERS", usual)
    chosen = [drivers.find(name, options.libclc) for name in names]
    passed = True
    for target in dict.fromkeys(driver.target for driver in chosen):
        its_drivers = [driver for driver in chosen if driver.target == target]
        for files, driver in itertools.product(programs(test, target, options), its_drivers):
            label = f"{' + '.join(file.name for file in files)} on {driver.name}"
            try:
                check_program(test, files, driver, options)
                print(f"PASS {label}")
            except TestFailureError as failure:
                print(f"FAIL {label}: {failure}")
                passed = False
    return passed


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("test", type=Path)
    add("--driver", dest="drivers", action="append", choices=drivers.NAMES, help="replaces DRIVERS")
    add("-O", dest="levels", action="append", choices=list("0123sz"), help="replaces LEVELS")
    add("--from-source", action="store_true", help="let the driver compile, to check the test")
    add("--modules", type=Path, nargs="+", metavar="SPV", help="run these, linked by the driver")
    add("--round-trip", action="store_true", help="on Vulkan, go through SPIRV-Cross and glslang")
    add("--libclc", type=Path, metavar="DIR", help="give rusticl the libclc in this folder")
    add("--work", type=Path, metavar="DIR", help="keep the modules in this folder")
    add("--timeout", type=float, default=120, help="seconds for each step")
    drivers.add_tool_arguments(parser, "clang", "llc", "spirv-val")
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    with tempfile.TemporaryDirectory() as scratch:
        options.work = options.work or Path(scratch)
        options.work.mkdir(parents=True, exist_ok=True)
        try:
            return 0 if check(KernelTest(options.test), options) else 1
        except (TestFailureError, drivers.MissingDriverError, OSError, UnicodeError) as error:
            sys.exit(f"error: {error}")


if __name__ == "__main__":
    sys.exit(main())
