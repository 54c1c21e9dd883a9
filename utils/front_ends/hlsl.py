"""Compiles the sources of Clang's tests of HLSL for Vulkan, with our compiler and the stock one.

Only the sources and their language flags are used. Each that has an entry point, and that the front
end accepts, is compiled at -O0 and at -O3.
"""

import re
import tempfile
from collections import Counter
from pathlib import Path

import drivers
from front_ends.suites import Command, run_all

LANGUAGE_FLAGS = re.compile(
    r"-(?:fnative-\S+-type|std=hlsl\S+|fspv-(?!target)\S+|hlsl-entry \w+|D[A-Z_]+(?:=\w+)?)(?= )"
)
ENTRY_POINT = re.compile(r"\[shader\(|\bmain *\(|-hlsl-entry")


def find_flags(text: str) -> list[str]:
    """Returns those of the first command for Vulkan, or else of the first for DirectX."""
    commands = re.findall(r"RUN: %clang.*", re.sub(r"\\\n// *RUN:", " ", text))
    command = next((each for each in commands if "spirv" in each), "".join(commands[:1])) + " "
    named = re.search(r"-(compute|pixel|vertex|library)\b|-T ?(cs|ps|vs)_", command)
    short = {"cs": "compute", "ps": "pixel", "vs": "vertex"}
    stage = (named[1] or short[named[2]]) if named else "library"
    flags = " ".join(LANGUAGE_FLAGS.findall(command)).split()
    if "-enable-16bit-types" in command:
        flags += ["-fnative-half-type", "-fnative-int16-type"]
    return ["-triple", f"spirv1.6-unknown-vulkan1.3-{stage}", *flags]


def compile_source(clang: Command, flags: Command, module: Path) -> tuple[str, str]:
    """Returns "valid", or else the kind of fault and its details."""
    done = run_all([[*clang, *flags, "-emit-obj", "-mllvm", "-spirv-ext=all", "-o", module]])
    if done.failure:
        errors = re.findall(r"error: (.*)", done.stderr)
        is_refused = done.failure == "exit status 1" and errors
        return ("refused", errors[0]) if is_refused else ("crash", done.failure)
    # A library may import and export, which Vulkan itself does not take.
    is_library = str(flags[1]).endswith("library")
    environment = "spv1.6" if is_library else "vulkan1.3"
    done = run_all([[drivers.VALIDATOR, "--target-env", environment, module]])
    return ("invalid", done.stderr.partition("\n")[0]) if done.failure else ("valid", "")


def check(folder: Path, pattern: str) -> bool:
    """Ours must be valid wherever stock's is and for half of the rest, and refuse the others."""
    stock: Command = [drivers.STOCK_CLANG, "-cc1", *drivers.HLSL_HEADERS]
    ours: Command = [drivers.BUILD / "bin/clang", "-cc1", "-mllvm", "-spirv-verify"]
    counts: Counter[tuple[bool, str]] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        module = Path(scratch, "module.spv")
        for source in sorted(folder.rglob("*.hlsl")):
            name, text = str(source.relative_to(folder)), source.read_text()
            if not ENTRY_POINT.search(text) or not re.search(pattern, name):
                continue
            flags: Command = [*find_flags(text), "-finclude-default-header", "-w", source]
            front = run_all([[*stock, *flags, "-emit-llvm", "-disable-llvm-passes", "-o", "-"]])
            if front.failure or "hlsl.shader" not in front.stdout:
                continue
            for level in ("-O0", "-O3"):
                is_stock_valid = compile_source(stock, [*flags, level], module)[0] == "valid"
                kind, details = compile_source(ours, [*flags, level], module)
                counts[is_stock_valid, kind] += 1
                if kind != "valid":
                    peer = "valid" if is_stock_valid else "not valid"
                    print(f"{name} {level}: {kind}: {details} (stock's is {peer})", flush=True)

    def total(*, is_stock_valid: bool) -> int:
        return sum(count for (peer, _), count in counts.items() if peer == is_stock_valid)

    shared, rest = total(is_stock_valid=True), total(is_stock_valid=False)
    print(
        f"hlsl-tests: {counts[True, 'valid']} of the {shared} that stock makes valid are valid, "
        f"and {counts[False, 'valid']} of the other {rest}"
    )
    is_clean = all(kind in {"valid", "refused"} for _, kind in +counts)
    return is_clean and 0 < shared == counts[True, "valid"] and 2 * counts[False, "valid"] >= rest
