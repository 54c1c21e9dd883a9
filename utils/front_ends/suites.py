"""Compiles the inputs of the tests of the stock backend and of the Khronos translator.

They show what IR the users of those two write. Only the IR and the flags are used, not what the
tests expect. An input counts if the peer makes a valid module of it.
"""

import json
import re
import shlex
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import drivers
from support.processes import Finished, run_process
from support.spirv_binary import Module

TIMEOUT_SECONDS = 120
# What a driver would have to supply: OpenCL C's functions, and instructions by their names.
BUILTIN = re.compile(r"_Z\d|__spirv_|__\w+_(pipe|kernel)|__translate_sampler|printf$")

Command = list[str | Path]


class Case(NamedTuple):
    """An input, the flags with which the peer made it valid, and what the peer imported."""

    name: str
    flags: list[str]
    imports: list[str]


@dataclass(frozen=True)
class Suite:
    name: str
    folder: Path
    required_share: float
    # The lists of flags to try for a test, in turn. There are none if it is not of this suite.
    find_flags: Callable[[str], list[list[str]]]
    # Each makes the commands from an input, the flags and the module to write.
    peer: Callable[[Path, list[str], Path], list[Command]]
    ours: Callable[[Path, list[str], Path], list[Command]]


def find_commands(text: str, tool: str) -> Iterator[list[str]]:
    """Yields the arguments of each use of the tool that a RUN line expects to succeed."""
    lines = "\n".join(re.findall(r"RUN:(.*)", text)).replace("\\\n", " ")
    for arguments in re.findall(rf"(?:^|\||%\{{) *{tool} ([^|\n]*)", lines, re.MULTILINE):
        yield shlex.split(re.sub(r"-mtriple +", "-mtriple=", arguments))


def find_llc_flags(text: str, *, for_shaders: bool) -> list[list[str]]:
    kept = re.compile(r"--?(mtriple|spirv-ext|spv-|avoid-spirv|translator-compat)")
    flags = list(filter(kept.match, next(find_commands(text, "llc"), [])))
    triple = " ".join(flags if "mtriple" in str(flags) else re.findall("target triple.*", text))
    if "vulkan" in triple or "hlsl.shader" in text:
        return [flags] if for_shaders else []
    return [] if for_shaders or not flags or re.search("mtriple=spirv(1|-)", triple) else [flags]


def find_translator_flags(text: str) -> list[list[str]]:
    kept = re.compile(r"--?spirv-(ext=|max-version|allow-|emit-function-ptr)")
    others = {"-r", "-s", "-to-text", "-to-binary"}
    first = next(filter(others.isdisjoint, find_commands(text, "llvm-spirv")), [])
    flags = list(filter(kept.match, first))
    # spirv-val refuses much of the translator's debug information in its default format.
    return [flags, [*flags, "--spirv-debug-info-version=nonsemantic-shader-200"], []]


def llvm_suite(folder: Path, *, for_shaders: bool) -> Suite:
    def llc(*tool: str | Path) -> Callable[[Path, list[str], Path], list[Command]]:
        return lambda source, flags, module: [
            [*tool, *flags, "-filetype=obj", source, "-o", module]
        ]

    ours = llc(drivers.BUILD / "bin/llc", "-spirv-verify")
    name, share = ("llvm-shaders", 0.97) if for_shaders else ("llvm-tests", 0.99)
    find_flags = partial(find_llc_flags, for_shaders=for_shaders)
    return Suite(name, folder / "llvm-tests", share, find_flags, llc("llc-22", "-O0"), ours)


def translator_suite(folder: Path) -> Suite:
    def translate(*tool: str | Path) -> Callable[[Path, list[str], Path], list[Command]]:
        return lambda source, flags, module: [
            ["llvm-as-19", source, "-o", module.with_suffix(".bc")],
            [*tool, *flags, module.with_suffix(".bc"), "-o", module],
        ]

    peer = translate(drivers.installed("pocl/bin/llvm-spirv-19"))
    ours = translate(drivers.BUILD / "bin/llvm-spirv", "-spirv-verify")
    name = "translator-tests"
    return Suite(name, folder / name, 0.98, find_translator_flags, peer, ours)


def run_all(commands: list[Command]) -> Finished:
    """Returns what the first command that failed left behind, or else the last."""
    for command in commands:
        done = run_process(command, timeout=TIMEOUT_SECONDS)
        if done.failure:
            break
    return done


def find_cases(suite: Suite, module: Path) -> list[Case]:
    """Returns the inputs that the peer makes valid. They are kept on disk."""
    cache = suite.folder.with_name(f"{suite.name}.json")
    if not cache.exists():
        found = []
        for source in sorted(suite.folder.rglob("*.ll")):
            for flags in suite.find_flags(source.read_text(errors="replace")):
                commands = suite.peer(source, flags, module)
                commands.append([drivers.VALIDATOR, module])
                if not run_all(commands).failure:
                    name = str(source.relative_to(suite.folder))
                    found.append(Case(name, flags, Module(module).imports()))
                    break
        cache.write_text(json.dumps(found))
    return [Case(*fields) for fields in json.loads(cache.read_text())]


def find_fault(suite: Suite, case: Case, module: Path) -> tuple[str, str]:
    """Returns the kind of fault, which is empty if there is none, and its details."""
    done = run_all(suite.ours(suite.folder / case.name, case.flags, module))
    if done.failure:
        errors = re.findall(r"error: (?:\S+\.(?:ll|bc): )?(.*)", done.stderr)
        is_refused = done.failure == "exit status 1" and errors
        return ("refused", errors[0]) if is_refused else ("crash", done.failure)
    done = run_all([[drivers.VALIDATOR, module]])
    if done.failure:
        return "invalid", done.stderr.partition("\n")[0]
    left = list(filter(BUILTIN.match, sorted(set(Module(module).imports()) - set(case.imports))))
    return ("import", " ".join(left)) if left else ("", "")


def check(suite: Suite, pattern: str) -> bool:
    """Enough inputs must be valid. The others must be refused with an error."""
    kinds = []
    with tempfile.TemporaryDirectory() as scratch:
        module = Path(scratch, "module.spv")
        for case in find_cases(suite, module):
            if re.search(pattern, case.name):
                kind, details = find_fault(suite, case, module)
                kinds.append(kind)
                if kind:
                    print(f"{case.name}: {kind}: {details}", flush=True)
    valid = kinds.count("") + kinds.count("import")
    faults = ", ".join(f"{kinds.count(k)} {k}" for k in ("refused", "crash", "invalid", "import"))
    print(f"{suite.name}: {valid} of {len(kinds)} are valid; {faults}")
    return 0 < suite.required_share * len(kinds) <= valid and set(kinds) <= {"", "refused"}
