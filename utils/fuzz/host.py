"""Turns a module into a program for lli that runs its kernel and prints the output.

The x86 backend has faults of its own, which the rewrites here go round; docs/testing.md lists them.
"""

import re

from fuzz.program import INPUT

MAIN = """
@input = global [{input_bytes} x i8] c"{input}", align 128
@output = global [{output_bytes} x i8] zeroinitializer, align 128
declare i64 @write(i32, ptr, i64)
define i32 @main() {{
  call void @test(ptr addrspace(1) addrspacecast (ptr @output to ptr addrspace(1)),
                  ptr addrspace(1) addrspacecast (ptr @input to ptr addrspace(1)))
  call i64 @write(i32 1, ptr @output, i64 {output_bytes})
  ret i32 0
}}
"""
SHAPE = r"(<\d+ x \w+>|\w+)"
BITCAST = re.compile(rf"(%\w+) = bitcast {SHAPE} (.*) to {SHAPE}$", re.MULTILINE)
PACKED = r"(<(\d+) x i(\d+)>)"
LOAD = re.compile(rf"(%\w+) = (load(?: volatile)?) {PACKED}(,.*)")
STORE = re.compile(rf"(store(?: volatile)?) {PACKED} (.*?)(, ptr .*)")
FLOAT_BITS = {"half": 16, "bfloat": 16, "float": 32, "double": 64}


def split(shape: str) -> tuple[int, int]:
    """The number of lanes, and the bits of each."""
    count, _, lane = shape.strip("<>").rpartition(" x ")
    return int(count or 1), FLOAT_BITS.get(lane) or int(lane[1:])


def spell_out_bitcast(found: re.Match[str]) -> str:
    """The same cast by shifts of one integer."""
    name, source, value, target = found.groups()
    if "<" not in source + target:
        return found[0]
    lines: list[str] = []

    def emit(text: str) -> str:
        lines.append(f"{name}.{len(lines)} = {text}")
        return lines[-1].partition(" ")[0]

    count, bits = split(source)
    # One bit more, so that every lane is narrower.
    whole, joined = f"i{count * bits + 1}", "0"
    vector = f"<{count} x i{bits}>"
    lanes = emit(f"bitcast {source} {value} to {vector}")
    for lane in range(count):
        part = emit(f"extractelement {vector} {lanes}, i32 {lane}")
        wide = emit(f"zext i{bits} {part} to {whole}")
        placed = emit(f"shl {whole} {wide}, {lane * bits}")
        joined = emit(f"or {whole} {placed}, {joined}")
    count, bits = split(target)
    vector, lanes = f"<{count} x i{bits}>", "poison"
    for lane in range(count):
        lowered = emit(f"lshr {whole} {joined}, {lane * bits}")
        part = emit(f"trunc {whole} {lowered} to i{bits}")
        lanes = emit(f"insertelement {vector} {lanes}, i{bits} {part}, i32 {lane}")
    return "\n".join([*lines, f"{name} = bitcast {vector} {lanes} to {target}"])


def load_as_integer(found: re.Match[str]) -> str:
    name, load, shape, count, bits, rest = found.groups()
    if int(bits) % 8 == 0:
        return found[0]
    whole = f"i{int(count) * int(bits)}"
    return f"{name}_bits = {load} {whole}{rest}\n{name} = bitcast {whole} {name}_bits to {shape}"


def store_as_integer(found: re.Match[str]) -> str:
    store, shape, count, bits, value, rest = found.groups()
    if int(bits) % 8 == 0:
        return found[0]
    name, whole = f"%bits{found.start()}", f"i{int(count) * int(bits)}"
    return f"{name} = bitcast {shape} {value} to {whole}\n{store} {whole} {name}{rest}"


def host_program(text: str, output_bytes: int) -> str:
    text = STORE.sub(store_as_integer, LOAD.sub(load_as_integer, text))
    text = BITCAST.sub(spell_out_bitcast, text.replace("spir_kernel ", ""))
    given = "".join(f"\\{byte:02X}" for byte in INPUT)
    return text + MAIN.format(input_bytes=len(INPUT), input=given, output_bytes=output_bytes)
