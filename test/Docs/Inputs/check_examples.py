"""Compiles the fenced examples in Markdown files. docs/contributing.md describes the tags."""

import argparse
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

NOT_CODE = {"", "console", "sh", "text"}
KERNEL_SUFFIXES = {"llvm": "ll", "opencl": "cl", "clcpp": "clcpp", "cuda": "cu", "hip": "hip"}
LIBRARIES = Path(shutil.which("llc") or os.curdir).parent.parent / "lib"
FENCED_BLOCK = re.compile(r"^ *```(.*)\n((?:.*\n)*?) *```$", re.MULTILINE)


class ExampleError(Exception):
    pass


@dataclass(frozen=True)
class Example:
    place: str
    language: str
    flags: list[str]
    code: str


def find_examples(page: Path) -> Iterator[Example]:
    text = page.read_text()
    for block in FENCED_BLOCK.finditer(text):
        language, *flags = block[1].split() or [""]
        if language not in NOT_CODE:
            line = text.count("\n", 0, block.start()) + 1
            yield Example(f"{page}:{line}", language, flags, block[2])


def run(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise ExampleError(f"{command[0]} failed\n{done.stderr}")


def check_quotation(example: Example, root: Path, source: str) -> None:
    if " ".join(example.code.split()) not in " ".join((root / source).read_text().split()):
        raise ExampleError(f"{source} does not have these lines")


def check_tour(example: Example, last_pass: str) -> None:
    """The lines are in what llc makes of tour.ll, less the memory operands."""
    flags = [f"-stop-after={last_pass}"] if last_pass else []
    command = ["llc", Path(__file__).with_name("tour.ll"), *flags, "-o", "-"]
    printed = re.sub(r" :: \(.*", "", subprocess.check_output(command, text=True))
    if " ".join(example.code.split()) not in " ".join(printed.split()):
        raise ExampleError(f"llc does not print these lines, but\n{printed}")


def check_kernel(example: Example, options: argparse.Namespace) -> None:
    source = options.work / f"example.{KERNEL_SUFFIXES[example.language]}"
    source.write_text(example.code)
    compiler = ["llc", "-filetype=obj"] if example.language == "llvm" else ["clang", "-c"]
    run(*compiler, *example.flags, source, "-o", options.work / "example.spv")
    run("spirv-val", options.work / "example.spv")


def check_client(example: Example, options: argparse.Namespace) -> None:
    source, program = options.work / "example.c", options.work / "example"
    source.write_text(example.code)
    headers = options.root / "llvm/tools/libspirv-gisel"
    link = [f"-L{LIBRARIES}", f"-Wl,-rpath,{LIBRARIES}", "-lspirv-gisel-clang"]
    run(options.cc, "-Wall", "-Werror", f"-I{headers}", source, "-o", program, *link)
    run(program)


def check_script(example: Example, options: argparse.Namespace) -> None:
    on_pocl: list[str | Path] = [sys.executable, options.root / "utils/drivers.py", "pocl"]
    run(*on_pocl, "env", f"LD_LIBRARY_PATH={LIBRARIES}", sys.executable, "-c", example.code)


def check(example: Example, options: argparse.Namespace) -> None:
    if example.flags and example.flags[0].startswith("from="):
        check_quotation(example, options.root, example.flags[0].removeprefix("from="))
    elif example.flags and example.flags[0].startswith("tour"):
        check_tour(example, example.flags[0].partition("=")[2])
    elif example.language in KERNEL_SUFFIXES:
        check_kernel(example, options)
    elif example.language == "c":
        check_client(example, options)
    elif example.language == "python":
        check_script(example, options)
    else:
        raise ExampleError(f"no way to check a block of {example.language}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the repository")
    parser.add_argument("work", type=Path, help="a folder for the files")
    parser.add_argument("cc", help="the host's C compiler")
    parser.add_argument("pages", type=Path, nargs="+")
    options = parser.parse_args()
    options.work.mkdir(exist_ok=True)

    examples = [example for page in options.pages for example in find_examples(page)]
    failures = 0
    for example in examples:
        try:
            check(example, options)
        except (ExampleError, OSError) as error:
            print(f"FAIL {example.place}: {error}")
            failures += 1
    print(f"{len(examples)} examples, {failures} failed")
    return int(failures > 0 or not examples)


if __name__ == "__main__":
    sys.exit(main())
