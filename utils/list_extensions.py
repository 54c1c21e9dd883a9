#!/usr/bin/env python3
"""Writes the table of extensions in docs/conventions.md.

An extension is listed if the backend or its tests name it. The script fails if one of those has no
description here, so the table cannot fall behind.
"""

import argparse
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs/conventions.md"
TABLE = re.compile(r"(?<=list_extensions.py -->\n).*?(?=<!-- End -->)", re.DOTALL)
SEARCHED = [
    "llvm/lib/Target/SPIRV/**/*.cpp",
    "test/CodeGen/conventions/*",
    "test/CodeGen/extensions/*",
]

EMULATED, ERROR = "Emulated", "An error"
DESCRIPTIONS = {
    "SPV_EXT_arithmetic_fence": ("`llvm.arithmetic.fence`", EMULATED),
    "SPV_EXT_demote_to_helper_invocation": (
        "HLSL's `discard` before SPIR-V 1.6",
        "The thread ends",
    ),
    "SPV_EXT_descriptor_indexing": (
        "HLSL's arrays of resources before SPIR-V 1.5",
        "HLSL allows it",
    ),
    "SPV_EXT_optnone": ("The attribute `optnone`", "Dropped"),
    "SPV_EXT_relaxed_printf_string_address_space": (
        "A format of `printf` that is no literal",
        ERROR,
    ),
    "SPV_EXT_shader_atomic_float_add": ("Atomic addition of floats", EMULATED),
    "SPV_EXT_shader_atomic_float_min_max": ("Atomic minimum and maximum of floats", EMULATED),
    "SPV_EXT_shader_image_int64": ("HLSL's typed buffers of 64-bit integers", "HLSL allows it"),
    "SPV_INTEL_bfloat16_conversion": ("`intel_convert_*bfloat16*`", EMULATED),
    "SPV_INTEL_cache_controls": ("Cache hints in annotations and metadata", "Dropped"),
    "SPV_INTEL_fp_fast_math_mode": ("The flags `contract` and `reassoc`", "Dropped"),
    "SPV_INTEL_fp_max_error": ("The accuracy of `llvm.fpbuiltin.*`", "OpenCL's, with a warning"),
    "SPV_INTEL_function_pointers": ("Addresses of functions, and calls through them", ERROR),
    "SPV_INTEL_global_variable_decorations": ("SYCL's `device_global`", ERROR),
    "SPV_INTEL_inline_assembly": ("Inline assembly", ERROR),
    "SPV_INTEL_kernel_attributes": ("`max_work_group_size` and its like", "Dropped"),
    "SPV_INTEL_long_composites": ("Structs of more than 16,383 members", ERROR),
    "SPV_INTEL_maximum_registers": ("`RegisterAllocMode`", "A `UserSemantic` string"),
    "SPV_INTEL_media_block_io": ("`intel_sub_group_media_block_*`", ERROR),
    "SPV_INTEL_split_barrier": ("`intel_work_group_barrier_arrive` and `_wait`", ERROR),
    "SPV_INTEL_subgroups": ("`intel_sub_group_*` shuffles and block accesses", ERROR),
    "SPV_INTEL_variable_length_array": ("`alloca` of a run-time size", ERROR),
    "SPV_KHR_bfloat16": (
        "Conversions, `dot` and matrices of `bfloat`",
        "Emulated, but for matrices",
    ),
    "SPV_KHR_bit_instructions": ("`bit_reverse` and `bitfield_*`", EMULATED),
    "SPV_KHR_compute_shader_derivatives": ("Derivatives in a compute shader", "HLSL allows it"),
    "SPV_KHR_cooperative_matrix": ("Cooperative matrices", ERROR),
    "SPV_KHR_expect_assume": ("`llvm.assume`", "Dropped"),
    "SPV_KHR_float_controls": ("Floating-point execution modes before SPIR-V 1.4", ERROR),
    "SPV_KHR_float_controls2": (
        "`contract`, `reassoc` and `FPFastMathDefault`",
        "The flags are dropped",
    ),
    "SPV_KHR_fma": ("`fma` on Vulkan", EMULATED),
    "SPV_KHR_maximal_reconvergence": ("Sub-group operations on Vulkan", "The mode is left out"),
    "SPV_KHR_8bit_storage": ("The feature `storage8` on Vulkan 1.1", "The feature allows it"),
    "SPV_KHR_vulkan_memory_model": (
        "The feature `memory-model` on Vulkan 1.1",
        "The feature allows it",
    ),
    "SPV_KHR_integer_dot_product": ("Integer `dot` and `dot_acc_sat`", EMULATED),
    "SPV_KHR_linkonce_odr": ("Inline functions and templates", "A copy in each module"),
    "SPV_KHR_no_integer_wrap_decoration": ("`nsw` and `nuw` before SPIR-V 1.4", "Dropped"),
    "SPV_KHR_non_semantic_info": ("Non-semantic debug information", "Its own flag allows it"),
    "SPV_KHR_shader_clock": ("`clock_read_*`", ERROR),
    "SPV_KHR_subgroup_rotate": ("`sub_group_rotate`", EMULATED),
    "SPV_KHR_uniform_group_instructions": ("Products and bit operations of a group", ERROR),
}


def find_extensions() -> list[str]:
    texts = (path.read_text() for pattern in SEARCHED for path in ROOT.glob(pattern))
    return sorted({name for text in texts for name in re.findall(r"SPV_[A-Z]+_[a-z0-9]\w*", text)})


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if the page is out of date")
    check = parser.parse_args().check

    names = find_extensions()
    if unmatched := set(names) ^ set(DESCRIPTIONS):
        return f"error: used but not described, or the reverse: {', '.join(sorted(unmatched))}"
    rows = ["| Extension | Used for | Without it |", "|---|---|---|"]
    rows += [f"| `{name}` | {' | '.join(DESCRIPTIONS[name])} |" for name in names]
    old = PAGE.read_text()
    new = TABLE.sub("\n".join([*rows, ""]), old)
    if check:
        return None if new == old else f"error: run {Path(__file__).name} to update {PAGE.name}"
    PAGE.write_text(new)
    return None


if __name__ == "__main__":
    sys.exit(main())
