"""Every opcode and target-independent intrinsic, with every shape of type that it takes.

A case is one function. Its operands are parameters and its result is returned, so each shape also
goes through the calling convention. LLVM's parser declares and mangles the intrinsics.
"""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fuzz import irtypes as ir


@dataclass(frozen=True)
class Case:
    operation: str
    label: str
    result: str
    parameters: str
    body: str

    def define(self, name: str) -> str:
        end = "ret void" if self.result == "void" else f"ret {self.result} %r"
        return f"define {self.result} @{name}({self.parameters}) {{\n{self.body}\n{end}\n}}\n"


def vectors(counts: Sequence[int], lanes: Sequence[ir.Scalar]) -> list[ir.Leaf]:
    return [ir.Vector(count, lane) for lane in lanes for count in counts]


INTS: list[ir.Leaf] = [
    *map(ir.Int, (1, 2, 8, 16, 24, 32, 33, 48, 64, 65, 128, 144)),
    *vectors((1, 3, 5), (ir.BOOL, ir.Int(7), ir.I32)),
    *vectors((2,), (ir.Int(24), ir.I64, ir.Int(80))),
    *vectors((4, 17), (ir.BOOL, ir.I16)),
]
FLOATS: list[ir.Leaf] = [
    *ir.FLOATS,
    *vectors((1, 3, 5), (ir.HALF, ir.FLOAT)),
    *vectors((2,), (ir.BFLOAT, ir.DOUBLE)),
    *vectors((17,), (ir.FLOAT,)),
]
POINTERS: list[ir.Leaf] = [*map(ir.Pointer, range(5)), *vectors((1, 2, 5), (ir.PRIVATE, ir.GLOBAL))]
LEAVES = INTS + FLOATS + POINTERS
INT_VECTORS = [shape for shape in INTS if isinstance(shape, ir.Vector)]
FLOAT_VECTORS = [shape for shape in FLOATS if isinstance(shape, ir.Vector)]
VECTORS = [shape for shape in LEAVES if isinstance(shape, ir.Vector)]
SCALAR_INTS = [shape for shape in INTS if isinstance(shape, ir.Int)]
AGGREGATES: list[ir.Type] = [
    ir.Struct(()),
    ir.Array(0, ir.I32),
    ir.Array(1, ir.BOOL),
    ir.Array(70, ir.Int(24)),
    ir.Struct((ir.I8, ir.Int(128), ir.GLOBAL, ir.Vector(5, ir.BOOL), ir.BFLOAT)),
    ir.Struct((ir.I8, ir.Vector(3, ir.FLOAT), ir.Int(33), ir.Vector(2, ir.LOCAL)), packed=True),
    ir.Array(2, ir.Struct((ir.Struct(()), ir.HALF, ir.Array(0, ir.I64), ir.Array(2, ir.BOOL)))),
]
EVERYTHING = [*LEAVES, *AGGREGATES]
ATOMIC_INTS: list[ir.Leaf] = [ir.I8, ir.I16, ir.I32, ir.I64]
ATOMIC_FLOATS: list[ir.Leaf] = [*ir.FLOATS, ir.Vector(2, ir.HALF), ir.Vector(2, ir.FLOAT)]
ATOMIC_SCALARS: list[ir.Leaf] = [*ATOMIC_INTS, *ir.FLOATS, ir.GLOBAL]

# The shapes, the result, the names to put for $, and the body. In a body, T is the shape, L its
# lane, and B, I and P are bools, i32s and pointers with as many lanes. PARAMETERS has the operands.
BINARY = "%r = call T @llvm.$(T %a, T %b)"
UNARY = "%r = call T @llvm.$(T %a)"
TERNARY = "%r = call T @llvm.$(T %a, T %b, T %c)"
# fmt: off
ROWS: list[tuple[Sequence[ir.Type], str, str, str]] = [
    (INTS, "T", "add sub mul udiv sdiv urem srem shl lshr ashr and or xor", "%r = $ T %a, %b"),
    (INTS, "T", "udiv srem mul shl ashr", "%r = $ T %a, ONE"),
    (INTS + POINTERS, "B", "eq ne ult sle", "%r = icmp $ T %a, %b"),
    (INTS, "T", "smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat", BINARY),
    (INTS, "T", "sshl.sat ushl.sat clmul", BINARY),
    (SCALAR_INTS, "T", "expect", BINARY),
    (INTS, "T", "bitreverse ctpop", UNARY),
    ([shape for shape in INTS if ir.lane_of(shape).bits % 16 == 0], "T", "bswap", UNARY),
    (INTS, "T", "abs ctlz cttz", "%r = call T @llvm.$(T %a, i1 false)"),
    (INTS, "T", "ctlz cttz", "%r = call T @llvm.$(T %a, i1 true)"),
    (INTS, "T", "fshl fshr", TERNARY),
    (INTS, "T", "fshl fshr", "%r = call T @llvm.$(T %a, T %a, T %b)"),
    (INTS, "{T, B}", "sadd uadd ssub usub smul umul",
     "%r = call {T, B} @llvm.$.with.overflow(T %a, T %b)"),
    (INTS, "I", "scmp ucmp", "%r = call I @llvm.$(T %a, T %b)"),
    ([shape for shape in INTS if ir.lane_of(shape).bits > 1], "T",
     "smul.fix umul.fix smul.fix.sat umul.fix.sat sdiv.fix udiv.fix sdiv.fix.sat udiv.fix.sat",
     "%r = call T @llvm.$(T %a, T %b, i32 1)"),
    (SCALAR_INTS, "T", "switch",
     "$ T %a, label %x [T 0, label %y  T 1, label %y]; x: br label %y;"
     "y: %r = phi T [%a, %0], [%a, %0], [%b, %x]"),

    (FLOATS, "T", "fadd fsub fmul fdiv frem", "%r = $ T %a, %b"),
    (FLOATS, "T", "fneg", "%r = $ T %a"),
    (FLOATS, "B", "false oeq ult ord uno true", "%r = fcmp $ T %a, %b"),
    (FLOATS, "T", "fabs canonicalize floor ceil trunc rint nearbyint round roundeven sqrt", UNARY),
    (FLOATS, "T", "exp exp2 exp10 log log2 log10 sin cos tan asin acos atan sinh cosh tanh", UNARY),
    (FLOATS, "T", "arithmetic.fence", UNARY),
    (FLOATS, "T", "copysign minnum maxnum minimum maximum minimumnum maximumnum pow atan2", BINARY),
    (FLOATS, "T", "fma fmuladd", TERNARY),
    (FLOATS, "T", "powi", "%r = call T @llvm.$(T %a, i32 %index)"),
    (FLOATS, "T", "ldexp", "%r = call T @llvm.$(T %a, I %ints)"),
    (FLOATS, "{T, T}", "sincos sincospi modf", "%r = call {T, T} @llvm.$(T %a)"),
    (FLOATS, "{T, I}", "frexp", "%r = call {T, I} @llvm.$(T %a)"),
    (FLOATS, "I", "lrint llrint lround", "%r = call I @llvm.$(T %a)"),
    (FLOATS, "T", "fadd frem pow",
     '%r = call T @llvm.experimental.constrained.$(T %a, T %b, metadata !"round.dynamic", '
     'metadata !"fpexcept.strict")'),
    (FLOATS, "B", "3 96 264 516 682", "%r = call B @llvm.is.fpclass(T %a, i32 $)"),

    (EVERYTHING, "T", "freeze", "%r = $ T %a"),
    (EVERYTHING, "T", "select", "%r = $ i1 %flag, T %a, T %b"),
    (VECTORS, "T", "select", "%r = $ B %mask, T %a, T %b"),
    (EVERYTHING, "T", "%b zeroinitializer poison",
     "br i1 %flag, label %x, label %y; x: br label %y; y: %r = phi T [%a, %0], [$, %x]"),
    (EVERYTHING, "T", "call", "%r = $ T @NAME(T %a)"),
    (EVERYTHING, "T", "alloca", "%s = $ T, i32 2; store T %a, ptr %s; %r = load T, ptr %s"),
    (EVERYTHING, "T", "load", "%r = $ volatile T, ptr addrspace(1) %p, align 1"),
    (EVERYTHING, "void", "%a zeroinitializer", "store T $, ptr addrspace(1) %p"),
    (EVERYTHING, "T", "extractvalue",
     "%s = insertvalue {i8, T} poison, T %a, 1; %r = $ {i8, T} %s, 1"),
    (EVERYTHING, "ptr addrspace(1)", "getelementptr", "%r = $ T, ptr addrspace(1) %p, i32 %index"),
    (INTS, "P", "getelementptr", "%r = $ [3 x i16], ptr addrspace(1) %p, T %a, T %b"),
    (POINTERS, "T", "getelementptr", "%r = $ {i8, float}, T %a, i32 %index, i32 1"),
    (POINTERS, "T", "ptrmask",
     "%m = ptrtoaddr T %b to ADDRESS; %r = call T @llvm.$(T %a, ADDRESS %m)"),

    (VECTORS, "L", "0 99 %index", "%r = extractelement T %a, i32 $"),
    (VECTORS, "T", "0 99 %index", "%r = insertelement T %a, L %lane, i32 $"),
    (VECTORS, "<1 x L>", "shufflevector", "%r = $ T %a, T %b, <1 x i32> <i32 1>"),
    (VECTORS, "<3 x L>", "shufflevector",
     "%r = $ T %a, T %b, <3 x i32> <i32 1, i32 poison, i32 0>"),
    (VECTORS, "<6 x L>", "shufflevector", "%r = $ T %a, T %b, <6 x i32> zeroinitializer"),
    (VECTORS, "T", "vector.reverse", UNARY),
    (VECTORS, "T", "vector.splice.left vector.splice.right",
     "%r = call T @llvm.$(T %a, T %b, i32 0)"),
    (VECTORS, "{T, T}", "interleave2",
     "%s = call TWICE @llvm.vector.$(T %a, T %b); %r = call {T, T} @llvm.vector.de$(TWICE %s)"),
    (VECTORS, "T", "insert",
     "%s = call TWICE @llvm.vector.$(TWICE zeroinitializer, T %a, i64 0);"
     "%r = call T @llvm.vector.extract(TWICE %s, i64 0)"),
    (VECTORS, "T", "experimental.vector.compress", "%r = call T @llvm.$(T %a, B %mask, T %b)"),
    (VECTORS, "L", "experimental.vector.extract.last.active",
     "%r = call L @llvm.$(T %a, B %mask, L %lane)"),
    (INT_VECTORS, "T", "vector.partial.reduce.add", BINARY),
    (VECTORS, "B", "get.active.lane.mask", "%r = call B @llvm.$(i32 %index, i32 3)"),
    (VECTORS, "i32", "experimental.cttz.elts", "%r = call i32 @llvm.$(B %mask, i1 false)"),
    (INT_VECTORS, "L", "add mul and or xor smin smax umin umax",
     "%r = call L @llvm.vector.reduce.$(T %a)"),
    (FLOAT_VECTORS, "L", "fmin fmax fminimum fmaximum", "%r = call L @llvm.vector.reduce.$(T %a)"),
    (FLOAT_VECTORS, "L", "fadd fmul", "%r = call L @llvm.vector.reduce.$(L %lane, T %a)"),
    (FLOAT_VECTORS, "L", "fadd", "%r = call reassoc L @llvm.vector.reduce.$(L %lane, T %a)"),
    (VECTORS, "T", "load expandload", "%r = call T @llvm.masked.$(ptr %private, B %mask, T %a)"),
    (VECTORS, "void", "store compressstore",
     "call void @llvm.masked.$(T %a, ptr %private, B %mask)"),
    (VECTORS, "T", "gather", "%r = call T @llvm.masked.$(P %pointers, B %mask, T %a)"),
    (VECTORS, "void", "scatter", "call void @llvm.masked.$(T %a, P %pointers, B %mask)"),

    (ATOMIC_INTS, "T",
     "add sub and nand or xor max min umax umin uinc_wrap udec_wrap usub_cond usub_sat",
     "%r = atomicrmw $ ptr addrspace(1) %p, T %a monotonic"),
    (ATOMIC_FLOATS, "T", "fadd fsub fmax fmin fmaximum fminimum",
     "%r = atomicrmw $ ptr addrspace(1) %p, T %a seq_cst"),
    (ATOMIC_SCALARS, "T", "xchg", "%r = atomicrmw $ ptr addrspace(4) %generic, T %a acq_rel"),
    ([*ATOMIC_INTS, ir.GLOBAL], "{T, i1}", "cmpxchg",
     "%r = $ weak ptr addrspace(4) %generic, T %a, T %b release acquire"),
    (ATOMIC_SCALARS + ATOMIC_FLOATS, "T", "atomic",
     "store $ T %a, ptr addrspace(1) %p release, align 8; fence seq_cst;"
     "%r = load $ T, ptr addrspace(1) %p unordered, align 8"),
    (SCALAR_INTS, "void", "memcpy memcpy.inline memmove",
     "call void @llvm.$(ptr addrspace(1) %p, ptr addrspace(4) %generic, T %a, i1 false)"),
    (SCALAR_INTS, "void", "memset memset.inline",
     "call void @llvm.$(ptr addrspace(1) %p, i8 1, T %a, i1 false)"),
]
# fmt: on
PARAMETERS = {
    "a": "T",
    "b": "T",
    "c": "T",
    "lane": "L",
    "flag": "i1",
    "mask": "B",
    "index": "i32",
    "ints": "I",
    "p": "ptr addrspace(1)",
    "private": "ptr",
    "generic": "ptr addrspace(4)",
    "pointers": "P",
}


def placeholders(shape: ir.Type, pointer_bits: int) -> dict[str, object]:
    if isinstance(shape, ir.Aggregate):
        return {"T": shape}
    lane = ir.lane_of(shape)
    return {
        "T": shape,
        "L": lane,
        "B": ir.with_lane(shape, ir.BOOL),
        "I": ir.with_lane(shape, ir.I32),
        "P": ir.with_lane(shape, ir.GLOBAL),
        "ADDRESS": ir.with_lane(shape, ir.Int(pointer_bits)),
        "TWICE": ir.Vector(2 * ir.lane_count(shape), lane),
        "ONE": f"splat ({lane} 1)" if isinstance(shape, ir.Vector) else "1",
    }


def instantiate(result: str, template: str, values: dict[str, object]) -> Case:
    def fill(text: str) -> str:
        return re.sub(r"\b[A-Z]+\b", lambda found: str(values.get(found[0], found[0])), text)

    used = [name for name in PARAMETERS if re.search(rf"%{name}\b", template)]
    parameters = ", ".join(f"{PARAMETERS[name]} %{name}" for name in used)
    body = fill(template).replace(";", "\n")
    return Case(template, str(values["T"]), fill(result), fill(parameters), body)


def casts_between(source: ir.Leaf, target: ir.Leaf) -> list[str]:
    old, new = ir.lane_of(source), ir.lane_of(target)
    found = []
    if source.bits == target.bits and ir.Pointer not in (type(old), type(new)):
        found.append("bitcast")
    if ir.with_lane(source, new) != target:
        return found
    match old, new:
        case ir.Int(), ir.Int() if old != new:
            found += ["zext", "sext"] if old.bits < new.bits else ["trunc"]
        case ir.Float(), ir.Float() if old.bits != new.bits:
            found += ["fpext"] if old.bits < new.bits else ["fptrunc"]
        case ir.Int(), ir.Float():
            found += ["sitofp", "uitofp"]
        case ir.Float(), ir.Int():
            found += ["fptosi", "fptoui", "fptosi.sat", "fptoui.sat"]
        case ir.Int(), ir.Pointer():
            found += ["inttoptr"]
        case ir.Pointer(), ir.Int():
            found += ["ptrtoint"]
        case ir.Pointer(), ir.Pointer() if old != new:
            found += ["addrspacecast"]
    return found


def casts() -> Iterator[Case]:
    same_bits = [ir.Int(shape.bits) for shape in VECTORS]
    shapes = dict.fromkeys(LEAVES)
    pairs = [*itertools.product(shapes, shapes), *zip(VECTORS, same_bits, strict=True)]
    for source, target in dict.fromkeys([*pairs, *zip(same_bits, VECTORS, strict=True)]):
        for cast in casts_between(source, target):
            body = f"%r = {cast} {source} %a to {target}"
            if "." in cast:
                body = f"%r = call {target} @llvm.{cast}({source} %a)"
            yield Case(cast, f"{source} to {target}", str(target), f"{source} %a", body)


def cases(pointer_bits: int) -> dict[str, list[Case]]:
    """The cases of each operation."""
    found = [
        instantiate(result, body.replace("$", name), placeholders(shape, pointer_bits))
        for shapes, result, names, body in ROWS
        for name in names.split()
        for shape in dict.fromkeys(shapes)
    ]
    grouped: dict[str, list[Case]] = {}
    for case in [*found, *casts()]:
        grouped.setdefault(case.operation, []).append(case)
    return grouped


def module(chosen: Sequence[Case]) -> str:
    """A case that needs a callee calls NAME, which is imported."""
    text = ""
    for number, case in enumerate(chosen):
        text += case.define(f"case{number}").replace("NAME", f"import{number}")
        if "NAME" in case.body:
            text += f"declare {case.result} @import{number}({case.parameters})\n"
    return text
