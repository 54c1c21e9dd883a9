#!/usr/bin/env python3
"""Gives our modules to compilers for GPUs, and to the tools that Apple's devices use.

None of it needs a GPU. docs/vulkan.md has the results.
"""

import argparse
import os
import sys
import tempfile
import tomllib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import drivers
from gpu import tools
from suites import kernel_tests

Job = tuple[str, Callable[[], object]]
NOT_IN_GLSL = drivers.UTILS / "suites/not_in_glsl.toml"


def compile_darktable(target: drivers.Target, work: Path) -> Iterator[Path]:
    flags = ["-mcpu=gpu"] if "vulkan" in target.triple else []
    for source in sorted(drivers.installed("darktable").glob("*.cl")):
        module = work / f"{source.stem}.{target.triple}.spv"
        yield module if module.exists() else tools.compile_kernels(source, target, module, *flags)


def radv(work: Path) -> Iterator[Job]:
    """RADV builds a pipeline for each kernel of darktable, in both profiles."""
    for name, target in tools.PROFILES.items():
        for module in compile_darktable(target, work):
            reflection = tools.reflect(module)
            for kernel in reflection["kernels"]:
                descriptors = tools.list_descriptors(reflection, kernel)
                build = partial(tools.build_on_radv, module, kernel["name"], "8,8,1", descriptors)
                yield f"{kernel['name']}, {name}", build


def translate(work: Path, *flags: str) -> Iterator[Job]:
    for module in compile_darktable(tools.PROFILES["Portable"], work):
        for kernel in tools.reflect(module)["kernels"]:
            yield kernel["name"], partial(tools.spirv_cross, module, kernel["name"], *flags)


def msl(work: Path) -> Iterator[Job]:
    """SPIRV-Cross turns darktable's portable kernels into Metal's language."""
    return translate(work, "--msl", "--msl-version", "20100")


def hlsl(work: Path) -> Iterator[Job]:
    """SPIRV-Cross turns darktable's portable kernels into HLSL."""
    return translate(work, "--hlsl", "--shader-model", "67")


def ocloc(work: Path) -> Iterator[Job]:
    """Intel's compiler builds each module of darktable, for OpenCL."""
    for module in compile_darktable(drivers.OPENCL, work):
        flags = ["-spirv_input", "-device", "dg2", "-file", str(module), "-out_dir", str(work)]
        yield module.name, partial(tools.run_unpacked, "ocloc", "usr/bin/ocloc", *flags)


def sgemm(work: Path) -> Iterator[Job]:
    """CLBlast's SGEMM gives the right product in the portable profile."""
    parts = ["common", *(f"level3/xgemm_part{number}" for number in range(1, 5))]
    texts = (drivers.installed(f"clblast/{part}.opencl").read_text() for part in parts)
    source = work / "xgemm.cl"
    # Each file is a raw string of C++.
    source.write_text("".join(texts).replace('R"(', "").replace(')"', ""))
    for vectors, tiles in ((1, 0), (4, 1)):
        tuning = "PRECISION=32 MWG=32 NWG=32 KWG=16 KWI=2 MDIMC=8 NDIMC=8 MDIMA=8 NDIMB=8"
        tuning += f" VWM={vectors} VWN={vectors} SA={tiles} SB={tiles}"
        module = work / f"xgemm{vectors}.spv"
        flags = (f"-D{each}" for each in tuning.split())
        tools.compile_kernels(source, tools.PROFILES["Portable"], module, *flags)
        host = [drivers.PYTHON, drivers.UTILS / "hosts/sgemm.py", module]
        yield tuning, partial(tools.run, drivers.UTILS / "drivers.py", "portable", *host)


def round_trip(_: Path) -> Iterator[Job]:
    """The execution tests give the same values after SPIRV-Cross and glslang."""
    listed = tomllib.loads(NOT_IN_GLSL.read_text())
    for driver in ("lavapipe", "portable"):
        for test in kernel_tests.find(driver):
            if test.name not in listed.get(driver, {}) | listed["both"]:
                command = [drivers.UTILS / "run_kernel.py", test]
                flags = ["--round-trip", "-O2", f"--driver={driver}"]
                yield f"{test.name} on {driver}", partial(tools.run, *command, *flags)


CHECKS = {
    check.__name__.replace("_", "-"): check for check in (radv, msl, hlsl, ocloc, sgemm, round_trip)
}


def passes(job: Job) -> bool:
    try:
        job[1]()
    except tools.ToolError as error:
        print(f"  {job[0]}: {error}", flush=True)
        return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--only", choices=CHECKS, action="append", help="default: all")
    options = parser.parse_args()
    tools.install()
    failed = 0
    with tempfile.TemporaryDirectory() as work, ThreadPoolExecutor(options.jobs) as pool:
        for name in options.only or CHECKS:
            print(CHECKS[name].__doc__, flush=True)
            results = list(pool.map(passes, CHECKS[name](Path(work))))
            print(f"  {sum(results)} of {len(results)}", flush=True)
            failed += results.count(False)
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (tools.ToolError, drivers.MissingDriverError) as error:
        sys.exit(f"error: {error}")
