#!/usr/bin/env python3
"""Builds libclc for Mesa, as SPIR-V 1.1, with our clang and llc alone.

The output folder gets spirv-mesa3d-.spv and spirv64-mesa3d-.spv, and beside each the linked
bitcode that it was made from. The sources are downloaded on first use.
"""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import drivers

SOURCES = drivers.DEPS / "libclc"
# libclc's own options for these targets. Mesa inlines and optimises after it has linked.
FLAGS = ["-O0", "-finline-hint-functions", "-fno-builtin", "-nostdlib", "-cl-no-stdinc", "-w"]
FLAGS += ["-D__CLC_INTERNAL", f"-I{SOURCES}/generic/include"]
# libclc's name for each target, and the architecture in our triple.
TARGETS = {"spirv": "spirv32", "spirv64": "spirv64"}


def run(*command: str | Path) -> bytes:
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


@dataclass(frozen=True)
class Library:
    target: str
    options: argparse.Namespace

    @property
    def triple(self) -> str:
        return f"{TARGETS[self.target]}v1.1-unknown-unknown"

    def output(self, suffix: str) -> Path:
        return Path(self.options.output, f"{self.target}-mesa3d-{suffix}")

    def clang(self, *arguments: str | Path) -> bytes:
        target = [f"--target={self.triple}", f"-DCLC_{self.target.upper()}"]
        return run(*self.options.clang, *target, *FLAGS, "-x", "cl", *arguments)

    def sources(self) -> list[Path]:
        folder = SOURCES / self.target / "lib"
        return [(folder / name).resolve() for name in (folder / "SOURCES").read_text().split()]

    def compile(self, source: Path, scratch: Path) -> Path:
        bitcode = scratch / f"{source.parent.name}-{source.stem}.bc"
        self.clang("-c", "-emit-llvm", f"-I{source.parent}", source, "-o", bitcode)
        return bitcode

    def link(self, parts: list[Path]) -> None:
        """Clang is the bitcode linker: it merges the parts into an empty source file."""
        merges = [w for part in parts for w in ("-Xclang", "-mlink-bitcode-file", "-Xclang", part)]
        no_passes = ["-Xclang", "-disable-llvm-passes"]
        self.clang("-c", "-emit-llvm", *no_passes, *merges, os.devnull, "-o", self.output(".bc"))

    def front_end_fingerprint(self) -> bytes:
        """Changes with this script and with Clang's version, macros and data layout.

        The clang executable itself changes with every edit to the backend.
        """
        macros = self.clang("-E", "-dM", os.devnull)
        empty_module = self.clang("-S", "-emit-llvm", os.devnull, "-o", "-")
        return macros + empty_module + Path(__file__).read_bytes()

    def update_bitcode(self) -> None:
        stamp, fingerprint = self.output(".stamp"), self.front_end_fingerprint()
        if self.output(".bc").exists() and stamp.exists() and stamp.read_bytes() == fingerprint:
            return
        print(f"Compiling libclc for {self.triple}", flush=True)
        cores = len(os.sched_getaffinity(0))
        with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(cores) as pool:
            self.link(list(pool.map(lambda s: self.compile(s, Path(scratch)), self.sources())))
        stamp.write_bytes(fingerprint)

    def translate(self) -> None:
        module = self.output(".spv")
        flags = ["-O0", f"-mtriple={self.triple}", "-filetype=obj"]
        run(*self.options.llc, *flags, self.output(".bc"), "-o", module)
        run(self.options.spirv_val, "--target-env", "spv1.1", module)
        print(f"Made {module}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--output", type=Path, default=drivers.BUILD / "libclc", metavar="DIR")
    add("--bitcode-only", action="store_true", help="stop after linking")
    drivers.add_tool_arguments(parser, "clang", "llc", "spirv-val")
    options = parser.parse_args()

    run(drivers.UTILS / "setup/libclc.sh", drivers.DEPS)
    options.output.mkdir(parents=True, exist_ok=True)
    for target in TARGETS:
        library = Library(target, options)
        library.update_bitcode()
        if not options.bitcode_only:
            library.translate()


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"error: this failed: {shlex.join(map(str, error.cmd))}")
    except OSError as error:
        sys.exit(f"error: {error}")
