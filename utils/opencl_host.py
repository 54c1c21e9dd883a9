"""Builds programs on the one OpenCL driver that a child of drivers.Driver.run can see."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import cast

import pyopencl as cl


def open_context() -> cl.Context:
    """Keep the result alive: on Intel's runtime a queue does not hold on to its context."""
    (platform,) = cl.get_platforms()
    return cl.Context(platform.get_devices()[:1])


def load_program(context: cl.Context, file: Path) -> cl.Program:
    return cl.Program(context, file.read_bytes() if file.suffix == ".spv" else file.read_text())


def build_program(
    context: cl.Context, files: Sequence[Path], options: Sequence[str] = ()
) -> cl.Program:
    """Builds from SPIR-V or OpenCL C. Several files are joined by clLinkProgram."""
    warnings.simplefilter("ignore", cl.CompilerWarning)
    programs = [load_program(context, file) for file in files]
    if len(programs) == 1:
        programs[0].build(options)
        return programs[0]
    objects = [program.compile(options) for program in programs]
    return cast("cl.Program", cl.link_program(context, objects))  # type: ignore[no-untyped-call]
