#!/usr/bin/env python3
"""Starts child processes on the drivers that utils/setup/drivers.sh installs.

A driver is only ever loaded in a child: each needs its own environment, and a crash or a hang in
one must not take the caller with it. The child's half is hosts/opencl_host.py.

As a command, this runs any executable on a driver.
"""

import argparse
import hashlib
import os
import platform
import shlex
import shutil
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from support.processes import Finished, run_process

UTILS = Path(__file__).resolve().parent
BUILD = Path(os.environ.get("SPIRV_BUILD", UTILS.parent / "build")).resolve()
DEPS = Path(os.environ.get("SPIRV_DEPS", UTILS.parent / "build/deps")).resolve()
PYTHON = DEPS / "pocl/bin/python"
VULKAN_NAMES = ("lavapipe", "lavapipe-1.2", "portable", "portable-exact", "portable-full")
NAMES = ("pocl", "intel", "rusticl", *VULKAN_NAMES)
# A build by plain CMake has the system's.
VALIDATOR = shutil.which(DEPS / "tools/bin/spirv-val") or "spirv-val"
# Debian's Clang has no headers for HLSL, so it gets ours.
STOCK_CLANG = "clang-22"
HLSL_HEADERS = ("-resource-dir", BUILD / "lib/clang/22")
LIBCLC = "spirv64-mesa3d-.spv"


class MissingDriverError(Exception):
    """Something that the set-up script installs is not there. This is never a reason to skip."""


@dataclass(frozen=True)
class Target:
    """How to make and validate modules for a driver."""

    triple: str
    validator_flags: tuple[str, ...] = ()
    features: str | None = None
    """For the portable profile, all that the device has."""

    @property
    def flags(self) -> list[str]:
        """For clang and llc alike."""
        return [f"-mattr={self.features}"] if self.features else []


OPENCL = Target("spirv64-unknown-unknown")


def vulkan(version: str, features: str | None = None) -> Target:
    bits = 64 if features is None else 32
    flags = ("--target-env", f"vulkan{version}")
    return Target(f"spirv{bits}-unknown-vulkan{version}", flags, features)


# The first has what cannot be emulated, and no more.
PORTABLE = vulkan("1.1", "+double,+half,+subgroups")
PORTABLE_EXACT = vulkan("1.1", f"{PORTABLE.features},+float-controls")
PORTABLE_FULL = vulkan(
    "1.3",
    "+atomics64,+double,+float-controls,+half,+int8,+int16,+int64,+memory-model,+storage8,"
    "+storage16,+subgroups",
)


@dataclass(frozen=True)
class Driver:
    name: str
    icd: Path
    libraries: Sequence[Path] = ()
    environment: Mapping[str, str] = field(default_factory=dict)
    preloads: Sequence[Path] = ()
    loader: Path | None = None
    libclc: Path | None = None
    target: Target = OPENCL

    def run(
        self,
        command: Sequence[str | Path],
        *,
        timeout: float,
        libraries: Sequence[Path] = (),
        preloads: Sequence[Path] = (),
        environment: Mapping[str, str] | None = None,
    ) -> Finished:
        """Runs an executable for which this driver is the only OpenCL platform."""
        # LD_PRELOAD cannot hold a path with a space, so these are found through the search path.
        preloaded = [*self.preloads, *preloads]
        folders = [*self.libraries, *libraries, *(file.parent for file in preloaded)]
        variables = {
            **os.environ,
            "OCL_ICD_VENDORS": str(self.icd),
            "LD_LIBRARY_PATH": os.pathsep.join(map(str, folders)),
            "LD_PRELOAD": " ".join(file.name for file in preloaded),
            "PYTHONPATH": str(UTILS),
            "PYOPENCL_NO_CACHE": "1",
            "OPENBLAS_NUM_THREADS": "1",
            **self.environment,
            **(environment or {}),
        }
        loader = [self.loader] if self.loader else []
        return run_process([*loader, *command], timeout=timeout, environment=variables)


def add_tool_arguments(parser: argparse.ArgumentParser, *names: str) -> None:
    """Adds a flag for each of clang, llc and spirv-val that is named, to use another one."""
    for name in names:
        if name == "spirv-val":
            parser.add_argument("--spirv-val", default=VALIDATOR, metavar="PATH")
        else:
            ours = [str(BUILD / "bin" / name)]
            parser.add_argument(f"--{name}", type=shlex.split, default=ours, metavar="CMD")


def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()[:24]


def installed(path: str) -> Path:
    """Returns a path in the dependency folder, which must exist."""
    if not (DEPS / path).exists():
        raise MissingDriverError(f"{DEPS / path} is missing; run utils/setup/drivers.sh {DEPS}")
    return DEPS / path


def pocl() -> Driver:
    cache = {"POCL_CACHE_DIR": str(DEPS / "cache/pocl")}
    return Driver("pocl", installed("pocl/etc/OpenCL/vendors/pocl.icd"), [DEPS / "pocl/lib"], cache)


def intel() -> Driver:
    icd = installed("intel/etc/OpenCL/vendors/intel-ocl-cpu.icd")
    # The ICD loader, libOpenCL.so, is in PoCL's environment.
    return Driver("intel", icd, [DEPS / "intel/lib", installed("pocl/lib")])


def rusticl(libclc_folder: Path | None = None) -> Driver:
    """Mesa's driver, with the libclc in the given folder or else the one packaged with it."""
    libraries = installed(f"rusticl/usr/lib/{platform.machine()}-linux-gnu")
    libclc = (libclc_folder or installed("rusticl/usr/lib/clc")).resolve() / LIBCLC
    if not libclc.exists():
        raise MissingDriverError(f"{libclc} is missing; build the target 'libclc'")
    return Driver(
        "rusticl",
        installed("rusticl/etc/OpenCL/vendors/rusticl.icd"),
        [libraries],
        {
            "RUSTICL_ENABLE": "llvmpipe",
            "LIBCLC_FOLDER": str(libclc.parent),
            # Kernels that Mesa has cached hold code from the libclc that they were built with.
            "MESA_SHADER_CACHE_DIR": str(DEPS / f"cache/mesa-{digest(libclc)}"),
        },
        preloads=[installed("preload/redirect_libclc.so")],
        # It is built for a newer C library than the system's, and brings that along.
        loader=next(libraries.glob("ld-linux*")),
        libclc=libclc,
    )


def lavapipe(name: str, target: Target) -> Driver:
    """Mesa's Vulkan driver, under the validation layer and the OpenCL face of utils/vulkan."""
    manifests = installed("vulkan/share/vulkan")
    return Driver(
        name,
        installed("vulkan/lib/libvulkan-host.so"),
        [DEPS / "vulkan/lib", installed("pocl/lib")],
        {
            "VULKAN_HOST_VERSION": target.triple.rpartition("vulkan")[2],
            **({} if target.features is None else {"VULKAN_HOST_FEATURES": target.features}),
            "VK_DRIVER_FILES": str(manifests / "icd.d"),
            "VK_LAYER_PATH": str(manifests / "explicit_layer.d"),
            "VK_LOADER_LAYERS_DISABLE": "~implicit~",
            "VK_LAYER_CHECK_SHADERS_CACHING": "0",
            "MESA_SHADER_CACHE_DIR": str(DEPS / "cache/lavapipe"),
            # The size of a sub-group would otherwise depend on the processor.
            "LP_NATIVE_VECTOR_WIDTH": "256",
        },
        target=target,
    )


def find(name: str, libclc_folder: Path | None = None) -> Driver:
    """Returns the driver with one of NAMES. Only rusticl uses libclc."""
    makers: dict[str, Callable[[], Driver]] = {
        "pocl": pocl,
        "intel": intel,
        "rusticl": lambda: rusticl(libclc_folder),
        "lavapipe": lambda: lavapipe(name, vulkan("1.3")),
        "lavapipe-1.2": lambda: lavapipe(name, vulkan("1.2")),
        "portable": lambda: lavapipe(name, PORTABLE),
        "portable-exact": lambda: lavapipe(name, PORTABLE_EXACT),
        "portable-full": lambda: lavapipe(name, PORTABLE_FULL),
    }
    driver = makers[name]()
    (DEPS / "cache").mkdir(exist_ok=True)
    return driver


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--libclc", type=Path, metavar="DIR", help="the libclc for rusticl")
    parser.add_argument("--timeout", type=float, default=600, help="seconds")
    parser.add_argument("driver", choices=NAMES)
    parser.add_argument("executable")
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    try:
        driver = find(options.driver, options.libclc)
    except MissingDriverError as error:
        return f"error: {error}"
    done = driver.run([options.executable, *options.arguments], timeout=options.timeout)
    sys.stdout.write(done.stdout)
    sys.stderr.write(done.stderr)
    return done.failure


if __name__ == "__main__":
    sys.exit(main())
