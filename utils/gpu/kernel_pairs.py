"""The kernels that are written both in OpenCL C and in GLSL.

`python -m gpu.kernel_pairs PROFILE FOLDER` makes the modules that the benchmark measures.
"""

import re
import sys
from pathlib import Path

import drivers
from gpu import tools

SOURCES = sorted(Path(__file__).with_name("pairs").glob("*.cl"))


def read_comment(source: Path, name: str) -> list[str]:
    """Returns the words of a line such as `// GROUP: 8 8 1`, if there is one."""
    return " ".join(re.findall(rf"^// {name}: (.*)", source.read_text(), re.MULTILINE)).split()


def compile_for_gpu(source: Path, target: drivers.Target, module: Path) -> Path:
    flags = read_comment(source, "FLAGS")
    return tools.compile_kernels(source, target, module, "-mcpu=gpu", *flags)


if __name__ == "__main__":
    for each in SOURCES:
        compile_for_gpu(each, tools.PROFILES[sys.argv[1]], Path(sys.argv[2], f"{each.stem}.spv"))
