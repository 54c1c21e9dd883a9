"""LLVM's first-class types. Each prints as IR spells it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Int:
    bits: int

    def __str__(self) -> str:
        return f"i{self.bits}"


@dataclass(frozen=True)
class Float:
    name: str
    bits: int
    fraction_bits: int

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Pointer:
    space: int
    bits: int = 64

    def __str__(self) -> str:
        return f"ptr addrspace({self.space})" if self.space else "ptr"


Scalar = Int | Float | Pointer


@dataclass(frozen=True)
class Vector:
    count: int
    lane: Scalar

    @property
    def bits(self) -> int:
        return self.count * self.lane.bits

    def __str__(self) -> str:
        return f"<{self.count} x {self.lane}>"


@dataclass(frozen=True)
class Array:
    count: int
    element: "Type"

    @property
    def members(self) -> tuple["Type", ...]:
        return (self.element,) * self.count

    def __str__(self) -> str:
        return f"[{self.count} x {self.element}]"


@dataclass(frozen=True)
class Struct:
    members: tuple["Type", ...]
    packed: bool = False

    def __str__(self) -> str:
        body = "{" + ", ".join(map(str, self.members)) + "}"
        return f"<{body}>" if self.packed else body


Leaf = Scalar | Vector
Aggregate = Array | Struct
Type = Leaf | Aggregate

BOOL, I8, I16, I32, I64 = map(Int, (1, 8, 16, 32, 64))
HALF, BFLOAT = Float("half", 16, 10), Float("bfloat", 16, 7)
FLOAT, DOUBLE = Float("float", 32, 23), Float("double", 64, 52)
FLOATS = (HALF, BFLOAT, FLOAT, DOUBLE)
PRIVATE, GLOBAL, CONSTANT, LOCAL, GENERIC = map(Pointer, range(5))


def lane_of(leaf: Type) -> Scalar:
    assert not isinstance(leaf, Aggregate)
    return leaf.lane if isinstance(leaf, Vector) else leaf


def lane_count(leaf: Type) -> int:
    return leaf.count if isinstance(leaf, Vector) else 1


def bits_of(leaf: Type) -> int:
    return lane_count(leaf) * lane_of(leaf).bits


def with_lane(leaf: Type, lane: Scalar) -> Leaf:
    return Vector(leaf.count, lane) if isinstance(leaf, Vector) else lane


def leaves(whole: Type) -> list[tuple[list[int], Leaf]]:
    """Each scalar or vector in a type, with the indices that lead to it."""
    if not isinstance(whole, Aggregate):
        return [([], whole)]
    return [
        ([index, *path], leaf)
        for index, member in enumerate(whole.members)
        for path, leaf in leaves(member)
    ]


def holds_pointer(whole: Type) -> bool:
    return any(isinstance(lane_of(leaf), Pointer) for _, leaf in leaves(whole))
