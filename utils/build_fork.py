#!/usr/bin/env python3
"""Builds clang, llc and opt inside llvm-project 22.1, with assertions, and checks them.

It grafts onto a copy of the source, and leaves a given checkout as it is. Run it again to go on
after an interruption, or to bring the fork up to date with this repository.
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import drivers
import graft
from fork import headers, llvm_tests

ROOT = Path(__file__).resolve().parent.parent
DEPS = ROOT / "build/deps"
PACKAGED = Path("/usr/lib/llvm-22/bin")
SOURCE_PARTS = ["LICENSE.TXT", "clang", "cmake", "libc", "llvm", "third-party"]
GENERATED_HEADERS = (
    "acc_gen analysis_gen clang-tablegen-targets intrinsics_gen omp_gen target_parser_gen vt_gen"
)
CORE_MINUTES = 80

# No optimisation, and the packaged TableGen, make the build take a fifth of the usual time.
OPTIONS = {
    "CMAKE_BUILD_TYPE": "Release",
    "CMAKE_C_COMPILER": "/usr/bin/clang-22",
    "CMAKE_C_FLAGS_RELEASE": "-O0",
    "CMAKE_CXX_COMPILER": "/usr/bin/clang++-22",
    "CMAKE_CXX_FLAGS_RELEASE": "-O0",
    "CMAKE_EXPORT_COMPILE_COMMANDS": "ON",
    "CMAKE_PREFIX_PATH": DEPS / "tools",
    "LLVM_APPEND_VC_REV": "OFF",
    "LLVM_DEFAULT_TARGET_TRIPLE": "x86_64-unknown-linux-gnu",
    "LLVM_ENABLE_ASSERTIONS": "ON",
    "LLVM_ENABLE_WARNINGS": "OFF",
    "LLVM_INCLUDE_BENCHMARKS": "OFF",
    "LLVM_INCLUDE_EXAMPLES": "OFF",
    "LLVM_TABLEGEN": PACKAGED / "llvm-tblgen",
    "LLVM_TARGETS_TO_BUILD": "SPIRV;X86",
    "LLVM_USE_LINKER": "lld",
}
CLANG_OPTIONS = {
    "CLANG_ENABLE_STATIC_ANALYZER": "OFF",
    "CLANG_TABLEGEN": PACKAGED / "clang-tblgen",
    "LLVM_ENABLE_PROJECTS": "clang",
    "LLVM_NATIVE_TOOL_DIR": PACKAGED,
    "SPIRV_DEPS_DIR": DEPS,
}
# The compiler is GCC, and CMake looks for no program in the places where a Clang is.
ALONE_OPTIONS = {
    "CMAKE_AR": "/usr/bin/ar",
    "CMAKE_C_COMPILER": "/usr/bin/gcc",
    "CMAKE_CXX_COMPILER": "/usr/bin/g++",
    "CMAKE_IGNORE_PATH": f"{PACKAGED};/usr/bin;/bin",
    "CMAKE_MAKE_PROGRAM": "/usr/bin/ninja",
    # A static library then does not wait for those that it is linked with.
    "CMAKE_OPTIMIZE_DEPENDENCIES": "ON",
    "CMAKE_RANLIB": "/usr/bin/ranlib",
    "LLVM_AS": PACKAGED / "llvm-as",
    "LLVM_INCLUDE_TESTS": "OFF",
    "LLVM_TARGETS_TO_BUILD": "SPIRV",
    "LLVM_USE_LINKER": "",
    "Python3_EXECUTABLE": sys.executable,
}


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


@dataclass(frozen=True)
class Fork:
    folder: Path
    checkout: Path | None

    @property
    def tree(self) -> Path:
        return self.folder / "llvm-project"

    @property
    def build(self) -> Path:
        return self.folder / "build"

    def configure(self, build: Path, options: dict[str, object]) -> None:
        if not (build / "build.ninja").exists():
            flags = (f"-D{name}={value}" for name, value in options.items())
            run("cmake", "-GNinja", "-S", self.tree / "llvm", "-B", build, *flags)


def get_source(fork: Fork) -> None:
    """Gets the source, and grafts this repository onto it."""
    if not fork.tree.exists():
        partial = fork.folder / "source"
        if fork.checkout:
            graft.check_tree(fork.checkout, any_version=False)
            run("git", "clone", "--shared", fork.checkout, partial)
        else:
            run(ROOT / "utils/setup/llvm_source.sh", DEPS, partial, *SOURCE_PARTS)
            author = ["-c", "user.name=build_fork.py", "-c", "user.email="]
            graft.git(partial, "init")
            graft.git(partial, "add", "--all", "--force")
            graft.git(partial, *author, "commit", "--allow-empty", "--message=LLVM 22.1")
        partial.rename(fork.tree)
    graft.regraft(fork.tree)


def build_tools(fork: Fork) -> None:
    """Builds clang, llc and opt."""
    minutes = CORE_MINUTES // len(os.sched_getaffinity(0))
    print(f"From nothing, this takes about {minutes} minutes here, and 10 GB of disk.", flush=True)
    run(ROOT / "utils/setup/fork.sh", DEPS)
    launcher = f"{ROOT / 'utils/fork/compile.sh'};{fork.folder / 'headers'}"
    fork.configure(fork.build, OPTIONS | CLANG_OPTIONS | {"CMAKE_CXX_COMPILER_LAUNCHER": launcher})
    run("ninja", "-C", fork.build, *GENERATED_HEADERS.split())
    headers.precompile(fork.tree, fork.build, fork.folder / "headers")
    run("ninja", "-C", fork.build, "clang", "llc", "opt")


def run_our_tests(fork: Fork) -> None:
    """Runs check-spirv."""
    run(ROOT / "utils/setup/drivers.sh", DEPS)
    run("ninja", "-C", fork.build, "check-spirv")


def compare_bytes(fork: Fork) -> None:
    """Compiles darktable's kernels with the fork's clang and with ours, and compares the bytes."""
    run(ROOT / "utils/setup/drivers.sh", DEPS)
    # Only a Clang without assertions discards the names by itself.
    flags = ["--target=spirv64", "-fdiscard-value-names", "-w", "-c", "-o", "-"]
    sources = sorted((DEPS / "darktable").glob("*.cl"))
    for source in sources:
        theirs, ours = (
            subprocess.check_output([build / "bin/clang", *flags, str(source)])
            for build in (fork.build, drivers.BUILD)
        )
        if theirs != ours:
            sys.exit(f"error: the two differ for {source}; are they built from the same commit?")
    print(f"{len(sources)} files give the same bytes")


def run_llvm_tests(fork: Fork) -> None:
    """Runs the tests of LLVM and Clang that mention SPIR-V."""
    # The packaged one lacks the -debug-only that a test gives it.
    run("ninja", "-C", fork.build, "clang-offload-bundler")
    if not llvm_tests.run(fork.tree, fork.build, PACKAGED):
        sys.exit("error: the tests of LLVM and Clang did not end as expected")


def build_alone(fork: Fork) -> None:
    """Builds the target's libraries in LLVM alone, with no Clang."""
    fork.configure(fork.folder / "alone", OPTIONS | ALONE_OPTIONS)
    libraries = (f"LLVMSPIRV{name}" for name in ("Binary", "CodeGen", "Desc", "Info"))
    run("ninja", "-C", fork.folder / "alone", *libraries)


STEPS: dict[str, Callable[[Fork], None]] = {
    "source": get_source,
    "tools": build_tools,
    "our-tests": run_our_tests,
    "same-bytes": compare_bytes,
    "llvm-tests": run_llvm_tests,
    "alone": build_alone,
}


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "checkout", type=Path, nargs="?", help="of llvm-project; by default, Debian's source"
    )
    parser.add_argument("--folder", type=Path, default=ROOT / "build/fork", help="where to work")
    parser.add_argument("--step", choices=STEPS, action="append", help="do only this")
    options = parser.parse_args()
    fork = Fork(options.folder.resolve(), options.checkout)
    try:
        for name in options.step or STEPS:
            print(f"==> {STEPS[name].__doc__}", flush=True)
            STEPS[name](fork)
    except (graft.RefusalError, OSError, subprocess.CalledProcessError) as error:
        return f"error: {error}"
    return None


if __name__ == "__main__":
    sys.exit(main())
