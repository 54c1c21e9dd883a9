"""Collects the text of one program, and knows which values its next instruction may use.

A program is well defined whatever its free values (%v1) hold, so the reducer may put zero in their
place. It must keep the others (%k1): guards, addresses and counters. It must also keep the lines
that initialise a memory object (mem1) for as long as the object is there.
"""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from fuzz import irtypes as ir

# Every function can write the output and read the input.
SHARED = "ptr addrspace(1) %out", "ptr addrspace(1) %in"
INITIALISES = ", !initialises !{}"
# Every pointer that is handled as data points into this.
DATA = "ptr addrspace(1) @data"
DATA_BYTES = 64
# The input starts with as many zeros, which no compiler can know, and goes on with random bytes.
ZEROS = 256
INPUT_BYTES = 1024


@dataclass(frozen=True)
class Value:
    type: ir.Type
    name: str

    def __str__(self) -> str:
        return f"{self.type} {self.name}"


@dataclass
class Function:
    blocks: list[list[str]] = field(default_factory=lambda: [["entry:"]])
    # The values that dominate the next instruction.
    visible: list[Value] = field(default_factory=list)


def kinds_of(whole: ir.Type) -> Iterator[str]:
    if isinstance(whole, ir.Aggregate):
        if not whole.members:
            yield "aggregates: empty or of zero length"
        if isinstance(whole, ir.Struct) and whole.packed:
            yield "aggregates: packed"
        for member in set(whole.members):
            if isinstance(member, ir.Aggregate):
                yield "aggregates: nested"
            yield from kinds_of(member)
        return
    lane = ir.lane_of(whole)
    is_odd = lane.bits not in (1, 8, 16, 32, 64)
    if isinstance(lane, ir.Float):
        yield f"numbers: {lane}"
    elif is_odd:
        yield "numbers: over 64 bits" if lane.bits > 64 else "numbers: odd widths"
    if isinstance(whole, ir.Vector):
        holds = {
            "one lane": whole.count == 1,
            "odd lengths": whole.count < 16 and whole.count not in (1, 2, 3, 4, 8),
            "over 16 lanes": whole.count > 16,
            "bools": lane == ir.BOOL,
            "odd widths": is_odd,
            "pointers": isinstance(lane, ir.Pointer),
        }
        yield from (f"vectors: {kind}" for kind, found in holds.items() if found)


@dataclass(frozen=True)
class Device:
    subnormals: bool
    """Whether it is bound to keep them. Vulkan's is not."""


class Builder:
    def __init__(self, seed: int, device: Device) -> None:
        self.seed = seed
        self.device = device
        self.random = random.Random(seed)
        self.name = f"program{seed}"
        self.function = Function()
        self.definitions: list[str] = []
        self.kinds: set[str] = set()
        self.output_bytes = 0
        self.depth = 0
        self._names = 0

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, words: str) -> str:
        return self.random.choice(words.split())

    def note(self, kind: str) -> None:
        self.kinds.add(kind)

    def fresh(self, prefix: str) -> str:
        self._names += 1
        return f"{prefix}{self._names}"

    def symbol(self, prefix: str) -> str:
        return f"@{self.name}.{self.fresh(prefix)}"

    def do(self, line: str) -> None:
        self.function.blocks[-1].append(f"  {line}")

    def initialise(self, line: str) -> None:
        self.do(line + INITIALISES)

    def name_value(self, result: ir.Type, *, kept: bool = False) -> Value:
        self.kinds.update(kinds_of(result))
        return Value(result, self.fresh("%k" if kept or ir.holds_pointer(result) else "%v"))

    def emit(self, result: ir.Type, text: str, *, kept: bool = False) -> Value:
        value = self.name_value(result, kept=kept)
        self.do(f"{value.name} = {text}")
        return value

    def keep(self, result: ir.Type, text: str) -> Value:
        return self.emit(result, text, kept=True)

    def call(self, result: ir.Type, intrinsic: str, *arguments: object) -> Value:
        return self.emit(result, f"call {result} @llvm.{intrinsic}({listed(arguments)})")

    def cast(self, opcode: str, value: Value, result: ir.Type) -> Value:
        return value if value.type == result else self.emit(result, f"{opcode} {value} to {result}")

    def resize(self, value: Value, result: ir.Type, extension: str = "zext") -> Value:
        grows = ir.bits_of(result) > ir.bits_of(value.type)
        return self.cast(extension if grows else "trunc", value, result)

    def offset(self, pointer: Value, count: int) -> Value:
        return self.emit(pointer.type, f"getelementptr i8, {pointer}, i32 {count}")

    def define_variable(self, space: ir.Pointer, contents: str, prefix: str = "g") -> Value:
        name = self.symbol(prefix)
        self.definitions.append(f"{name} = internal addrspace({space.space}) {contents}")
        return Value(space, name)

    @property
    def label(self) -> str:
        return "%" + self.function.blocks[-1][0].removesuffix(":")

    def start_block(self, label: str) -> None:
        self.function.blocks.append([label.removeprefix("%") + ":"])

    @contextmanager
    def scope(self) -> Iterator[None]:
        """For code that does not dominate what follows."""
        outer = list(self.function.visible)
        self.depth += 1
        yield
        self.depth -= 1
        self.function.visible = outer

    @contextmanager
    def define(self, result: object, name: str, parameters: Sequence[object]) -> Iterator[None]:
        """The parameters must include SHARED."""
        caller, self.function = self.function, Function()
        with self.scope():
            yield
        entry, *rest = self.function.blocks
        if len(rest) > 1:
            self.note("control flow: blocks in any order")
            self.random.shuffle(rest)
        body = "\n".join(line for block in (entry, *rest) for line in block)
        self.definitions.append(
            f"define internal {result} {name}({listed(parameters)}) noinline {{\n{body}\n}}"
        )
        self.function = caller

    def reserve_output(self, count: int) -> Value:
        self.output_bytes += count
        return self.offset(Value(ir.GLOBAL, "%out"), self.output_bytes - count)


def listed(items: Sequence[object]) -> str:
    return ", ".join(map(str, items))
