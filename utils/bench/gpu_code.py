"""Counts a GPU's instructions and registers for our Vulkan code, beside the same kernel in GLSL."""

import statistics
import tempfile
from pathlib import Path

from bench.report import Table
from gpu import kernel_pairs, tools

FIGURES = {"instructions": "Instructions", "registers": "VGPRs"}
BUFFERS = [f"0,{binding},{tools.DESCRIPTOR_TYPES['StorageBuffer']}" for binding in range(4)]


def count(source: Path, module: Path) -> list[dict[str, int]]:
    """Returns the figures of GLSL, and then those of each profile."""
    group = ",".join(kernel_pairs.read_comment(source, "GROUP"))
    tools.glslang(source.with_suffix(".comp"), module)
    found = [tools.build_on_radv(module, "main", group, BUFFERS)]
    for target in tools.PROFILES.values():
        kernel_pairs.compile_for_gpu(source, target, module)
        found.append(tools.build_on_radv(module, "run", group, BUFFERS))
    return found


def measure() -> Table:
    tools.install()
    with tempfile.TemporaryDirectory() as scratch:
        module = Path(scratch, "module.spv")
        counts = {source.stem: count(source, module) for source in kernel_pairs.SOURCES}
    names = ["GLSL", *tools.PROFILES]
    columns = [(index, figure) for figure in FIGURES for index in range(len(names))]
    rows = [
        [kernel, *(str(found[index][FIGURES[figure]]) for index, figure in columns)]
        for kernel, found in counts.items()
    ]
    means = (
        statistics.geometric_mean(
            found[index][FIGURES[figure]] / found[0][FIGURES[figure]] for found in counts.values()
        )
        for index, figure in columns
    )
    rows.append(["Mean ratio to GLSL", *(f"{mean:.2f}" for mean in means)])
    header = ["Kernel", *(f"{names[index]} {figure}" for index, figure in columns)]
    return Table("Vulkan code on AMD's GPU compiler", header, rows)
