"""The lit suite. docs/building.md lists its substitutions."""

import os
import shlex
from pathlib import Path

import lit.formats

if "paths" not in lit_config.params:
    lit_config.fatal("run the tests through build/bin/lit, which knows where the tools are")
lit_config.load_config(config, lit_config.params["paths"])

if "assertions" in lit_config.params:
    config.bin_dir = str(Path(config.bin_dir).parent / "assertions/bin")
    config.available_features.add("assertions")

tests = Path(__file__).parent
utils = tests.parent / "utils"

config.name = "spirv-gisel"
config.test_format = lit.formats.ShTest()
config.test_source_root = str(tests)
config.suffixes = [".cl", ".clcpp", ".cpp", ".cu", ".hip", ".hlsl", ".ll", ".mir", ".spvasm"]
config.suffixes += [".test"]
config.excludes = ["Inputs"]

# Ours come first: packaged LLVM has a clang, an llc and an opt too.
config.environment["PATH"] = os.pathsep.join(
    [config.bin_dir, config.spirv_tools_dir, config.llvm_tools_dir, config.environment["PATH"]]
)
# The scripts take the tools from this build folder, never from the PATH.
config.environment["SPIRV_BUILD"] = str(Path(config.bin_dir).parent)
config.environment["SPIRV_DEPS"] = config.deps_dir
config.environment["SPIRV_HEADER_CACHE"] = str(Path(config.test_exec_root, "header-cache"))
if "HOME" in os.environ:
    config.environment["HOME"] = os.environ["HOME"]


def quote(*words: str | Path) -> str:
    return shlex.join(map(str, words))


config.substitutions += [
    ("%check-spirv", quote(config.build_python, utils / "check_spirv.py")),
    ("%dxc", "clang --driver-mode=dxc -spirv -fspv-target-env=vulkan1.3 -mllvm -spirv-verify"),
    ("%python", quote(Path(config.deps_dir, "pocl/bin/python"))),
    ("%utils", quote(utils)),
    ("%deps", quote(config.deps_dir)),
    ("%host-cc", quote(Path(config.llvm_tools_dir, "clang"))),
    ("%backend", quote(config.backend_dir)),
    ("%root", quote(tests.parent)),
    ("%bin", quote(config.bin_dir)),
]
