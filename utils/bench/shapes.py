"""LLVM IR modules of several shapes and any size, to measure how compile cost grows.

To print one: python3 utils/bench/shapes.py SHAPE N
"""

import argparse
from collections.abc import Callable, Iterator

PTR = "ptr addrspace(1)"
HEADER = (
    'target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256'
    '-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"\n'
    'target triple = "spirv64-unknown-unknown"\n'
)
KERNEL_START = (
    f"define spir_kernel void @test({PTR} %out, {PTR} %in) {{\n"
    "entry:\n"
    f"  %v0 = load i32, {PTR} %in, align 4"
)


def kernel_end(value: str) -> str:
    return f"  store i32 {value}, {PTR} %out, align 4\n  ret void\n}}"


def straight(size: int) -> Iterator[str]:
    """One block of `size` arithmetic instructions, each using two earlier results."""
    operations = ("add", "mul", "xor", "sub")
    yield KERNEL_START
    for i in range(size):
        yield f"  %v{i + 1} = {operations[i % len(operations)]} i32 %v{i}, %v{i // 2}"
    yield kernel_end(f"%v{size}")


def functions(size: int) -> Iterator[str]:
    """`size` small functions that take a pointer, each called once by the kernel."""
    for i in range(size):
        yield f"define internal spir_func i32 @f{i}({PTR} %base, i32 %x) noinline {{"
        yield f"  %p = getelementptr inbounds i32, {PTR} %base, i64 {i % 64}"
        yield f"  %v = load i32, {PTR} %p, align 4"
        yield "  %scaled = mul i32 %x, 31"
        yield "  %r = add i32 %scaled, %v"
        yield "  ret i32 %r\n}"
    yield KERNEL_START
    for i in range(size):
        yield f"  %v{i + 1} = call spir_func i32 @f{i}({PTR} %in, i32 %v{i})"
    yield kernel_end(f"%v{size}")


def phis(size: int) -> Iterator[str]:
    """A chain of `size` conditional steps (two blocks each), each ending in a pointer phi."""
    yield KERNEL_START
    yield f"  %p0 = getelementptr inbounds i32, {PTR} %in, i32 %v0"
    yield "  br label %join0\njoin0:"
    for i in range(size):
        yield f"  %x{i} = load i32, {PTR} %p{i}, align 4"
        yield f"  %c{i} = icmp ult i32 %x{i}, {i % 60 + 1}"
        yield f"  br i1 %c{i}, label %step{i}, label %join{i + 1}"
        yield f"step{i}:"
        yield f"  %q{i} = getelementptr inbounds i8, {PTR} %p{i}, i64 4"
        yield f"  br label %join{i + 1}"
        yield f"join{i + 1}:"
        yield f"  %p{i + 1} = phi {PTR} [ %p{i}, %join{i} ], [ %q{i}, %step{i} ]"
    yield f"  %r = load i32, {PTR} %p{size}, align 4"
    yield kernel_end("%r")


def table(size: int) -> Iterator[str]:
    """A constant table of `size` distinct words, read at a run-time index."""
    words = ", ".join(f"i32 {i * 2654435761 % 2**31}" for i in range(size))
    yield f"@table = internal addrspace(2) constant [{size} x i32] [{words}], align 4"
    yield KERNEL_START
    yield f"  %index = urem i32 %v0, {size}"
    yield "  %p = getelementptr inbounds i32, ptr addrspace(2) @table, i32 %index"
    yield "  %r = load i32, ptr addrspace(2) %p, align 4"
    yield kernel_end("%r")


def library(size: int) -> Iterator[str]:
    """`size` exported functions, each reading its own 16-word table, like a math library."""
    for i in range(size):
        words = ", ".join(f"i32 {i * 16 + j}" for j in range(16))
        yield f"@t{i} = internal addrspace(2) constant [16 x i32] [{words}], align 4"
        yield f"define spir_func i32 @f{i}(i32 %x) {{"
        yield f"  %p = getelementptr inbounds i32, ptr addrspace(2) @t{i}, i32 %x"
        yield "  %r = load i32, ptr addrspace(2) %p, align 4"
        yield "  ret i32 %r\n}"
    yield KERNEL_START
    yield "  %r = call spir_func i32 @f0(i32 %v0)"
    yield kernel_end("%r")


def wide(size: int) -> Iterator[str]:
    """`size` operations that each use the same 128-bit integer."""
    yield KERNEL_START
    yield f"  %w0 = load i128, {PTR} %in, align 16"
    for i in range(size):
        yield f"  %w{i + 1} = {('add', 'xor')[i % 2]} i128 %w{i}, %w0"
    yield f"  store i128 %w{size}, {PTR} %out, align 16"
    yield "  ret void\n}"


def inserts(size: int) -> Iterator[str]:
    """An array of `size` words, built by one insertvalue for each."""
    array = f"[{size} x i32]"
    yield KERNEL_START
    for i in range(size):
        yield f"  %v{i + 1} = mul i32 %v{i}, %v0"
        so_far = f"%a{i}" if i else "poison"
        yield f"  %a{i + 1} = insertvalue {array} {so_far}, i32 %v{i + 1}, {i}"
    yield f"  store {array} %a{size}, {PTR} %out, align 4"
    yield "  ret void\n}"


def calls(size: int) -> Iterator[str]:
    """`size` kernels that share one chain of `size` calls, which ends at a built-in variable."""
    yield "declare spir_func i64 @_Z13get_global_idj(i32)"
    for i in range(size):
        yield f"define internal spir_func i64 @f{i}() noinline {{"
        yield f"  %v = call spir_func i64 {f'@f{i - 1}()' if i else '@_Z13get_global_idj(i32 0)'}"
        yield "  %r = mul i64 %v, 31\n  ret i64 %r\n}"
    for i in range(size):
        yield f"define spir_kernel void @k{i}({PTR} %out) {{"
        yield f"  %v = call spir_func i64 @f{size - 1}()"
        yield f"  store i64 %v, {PTR} %out, align 8\n  ret void\n}}"


def chain(size: int) -> Iterator[str]:
    """A chain of `size` calls that hand on a buffer, so the portable profile inlines them."""
    for i in range(size):
        yield f"define internal spir_func void @f{i}({PTR} %p) noinline {{"
        if i:
            yield f"  call spir_func void @f{i - 1}({PTR} %p)"
        yield f"  %v = load volatile i32, {PTR} %p, align 4"
        yield f"  %r = add i32 %v, {i}"
        yield f"  store i32 %r, {PTR} %p, align 4\n  ret void\n}}"
    yield KERNEL_START
    yield f"  call spir_func void @f{size - 1}({PTR} %out)\n  ret void\n}}"


def loops(size: int) -> Iterator[str]:
    """`size` counted loops, each inside the last."""
    yield KERNEL_START
    yield "  br label %head0"
    for i in range(size):
        outside = f"%head{i - 1}" if i else "%entry"
        yield f"head{i}:"
        yield f"  %i{i} = phi i32 [ 0, {outside} ], [ %next{i}, %latch{i} ]"
        yield f"  store i32 %i{i}, {PTR} %out, align 4"
        yield f"  br label %{f'head{i + 1}' if i + 1 < size else f'latch{i}'}"
    for i in reversed(range(size)):
        yield f"latch{i}:"
        yield f"  %next{i} = add i32 %i{i}, 1"
        yield f"  %more{i} = icmp ult i32 %next{i}, %v0"
        yield f"  br i1 %more{i}, label %head{i}, label %{f'latch{i - 1}' if i else 'done'}"
    yield "done:\n  ret void\n}"


def selects(size: int) -> Iterator[str]:
    """A pointer that a chain of `size` selects chooses among as many private variables."""
    yield KERNEL_START
    yield "  %p0 = alloca i32, align 4"
    for i in range(size):
        yield f"  %a{i} = alloca i32, align 4"
    for i in range(size):
        yield f"  store i32 {i}, ptr %a{i}, align 4"
        yield f"  %c{i} = icmp eq i32 %v0, {i}"
        yield f"  %p{i + 1} = select i1 %c{i}, ptr %a{i}, ptr %p{i}"
    yield f"  %r = load i32, ptr %p{size}, align 4"
    yield kernel_end("%r")


def linked(number: int) -> Iterator[str]:
    """One of many modules to link: a table, a function and a kernel that calls another's."""
    other = number // 2
    yield f"@t{number} = addrspace(2) constant [2 x i32] [i32 {number}, i32 1], align 4"
    yield "declare spir_func i64 @_Z13get_global_idj(i32)"
    if other != number:
        yield f"declare spir_func i32 @f{other}(i64)"
    yield f"define spir_func i32 @f{number}(i64 %x) {{"
    yield f"  %p = getelementptr inbounds i32, ptr addrspace(2) @t{number}, i64 %x"
    yield "  %r = load i32, ptr addrspace(2) %p, align 4\n  ret i32 %r\n}"
    yield f"define spir_kernel void @k{number}({PTR} %out) {{"
    yield "  %id = call spir_func i64 @_Z13get_global_idj(i32 0)"
    yield f"  %r = call spir_func i32 @f{other}(i64 %id)"
    yield kernel_end("%r")


SHAPES: dict[str, Callable[[int], Iterator[str]]] = {
    shape.__name__: shape
    for shape in (
        straight,
        functions,
        phis,
        table,
        library,
        wide,
        inserts,
        calls,
        chain,
        loops,
        selects,
    )
}


def module_text(shape: str, size: int) -> str:
    return "\n".join([HEADER, *SHAPES[shape](size), ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shape", choices=SHAPES)
    parser.add_argument("size", type=int, metavar="N")
    options = parser.parse_args()
    if options.size < 1:
        parser.error("N must be at least 1")
    print(module_text(options.shape, options.size), end="")


if __name__ == "__main__":
    main()
