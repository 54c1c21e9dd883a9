"""Statements that compute on numbers and vectors. Guards keep each operand in its domain."""

from fuzz import irtypes as ir
from fuzz.builder import Builder, Value, listed
from fuzz.values import (
    constant,
    float_type,
    flushed,
    int_type,
    leaf_type,
    observe,
    operand,
    scalar_type,
    splat,
    unknown,
    vector_type,
    without_nan,
)

INT_PREDICATES = "eq ne ult ule ugt uge slt sle sgt sge"
FLOAT_PREDICATES = "oeq one olt ole ogt oge ord uno ueq une ult ule ugt uge"
# What the host can compile.
SIGN_AND_EXPONENT: dict[ir.Scalar, str] = {
    ir.HALF: "fabs copysign ldexp frexp",
    ir.BFLOAT: "fabs copysign",
    ir.FLOAT: "fabs copysign ldexp frexp modf",
    ir.DOUBLE: "fabs copysign ldexp frexp modf",
}


def ints(b: Builder) -> Value:
    return operand(b, leaf_type(b, int_type))


def floats(b: Builder) -> Value:
    return operand(b, leaf_type(b, float_type))


def like(b: Builder, value: Value) -> Value:
    return operand(b, value.type)


def bools(value: Value) -> ir.Leaf:
    return ir.with_lane(value.type, ir.BOOL)


def every_lane(value: Value, lane: object) -> Value:
    return Value(value.type, splat(value.type, lane))


def shift_amount(b: Builder, value: Value) -> Value:
    bits = ir.lane_of(value.type).bits
    if bits == 1 or b.chance(0.3):
        return every_lane(value, b.random.randrange(bits))
    low = b.keep(
        value.type, f"and {like(b, value)}, {splat(value.type, (1 << (bits - 1).bit_length()) - 1)}"
    )
    return b.keep(value.type, f"call {value.type} @llvm.umin({low}, {every_lane(value, bits - 1)})")


def divisor_for(b: Builder, value: Value) -> Value:
    """Neither 0 nor -1, which needs two bits."""
    if b.chance(0.3):
        bits = ir.lane_of(value.type).bits
        return every_lane(value, b.random.choice((1, 2, 1 << b.random.randrange(bits), -2)))
    given = like(b, value)
    raised = b.keep(value.type, f"add {given}, {splat(value.type, 1)}")
    is_safe = b.keep(bools(value), f"icmp ugt {raised}, {splat(value.type, 1)}")
    return b.keep(value.type, f"select {is_safe}, {given}, {every_lane(value, 1)}")


def integer_operation(b: Builder) -> None:
    value = ints(b)
    # A chain, since what is in the spare bits of one result matters only to the next.
    for _ in range(b.random.randint(1, 3)):
        opcode = b.pick("add sub mul and or xor shl lshr ashr")
        right = shift_amount(b, value) if "sh" in opcode else like(b, value)
        value = b.emit(value.type, f"{opcode} {value}, {right.name}")
    observe(b, value)


def division(b: Builder) -> None:
    value = ints(b)
    if ir.lane_of(value.type).bits == 1:
        value = b.resize(value, ir.with_lane(value.type, ir.Int(2)), "sext")
    opcode = b.pick("udiv sdiv urem srem")
    observe(b, b.emit(value.type, f"{opcode} {value}, {divisor_for(b, value).name}"))


def comparison(b: Builder) -> None:
    left = operand(b, leaf_type(b))
    lane = ir.lane_of(left.type)
    opcode = f"icmp {b.pick(INT_PREDICATES)}"
    if isinstance(lane, ir.Float):
        opcode = f"fcmp {b.pick(FLOAT_PREDICATES)}"
    elif isinstance(lane, ir.Pointer):
        b.note("pointers: compared")
    result = b.emit(bools(left), f"{opcode} {left}, {like(b, left).name}")
    observe(b, b.emit(left.type, f"select {result}, {like(b, left)}, {left}"))
    observe(b, result)


def integer_intrinsic(b: Builder) -> None:
    value = ints(b)
    same, bits = value.type, ir.lane_of(value.type).bits
    kind = b.random.choice(
        (
            "overflow",
            "saturation",
            "bit counts",
            "funnel shifts",
            "min and max",
            "three-way compare",
        )
    )
    b.note(f"intrinsics: {kind}")
    if kind == "overflow":
        name = b.pick("sadd uadd ssub usub smul umul") + ".with.overflow"
        result = b.call(ir.Struct((same, bools(value))), name, value, like(b, value))
    elif kind == "saturation":
        name = b.pick("sadd uadd ssub usub sshl ushl") + ".sat"
        result = b.call(
            same, name, value, shift_amount(b, value) if "shl" in name else like(b, value)
        )
    elif kind == "bit counts":
        name = b.pick("ctlz cttz ctpop bitreverse" + " bswap" * 3 * (bits % 16 == 0))
        result = b.call(same, name, value, *["i1 false"] * (name in ("ctlz", "cttz")))
    elif kind == "funnel shifts":
        low = value if b.chance(0.3) else like(b, value)
        # The host cannot take the remainder of a wider amount.
        amount = like(b, value) if bits <= 128 or bits.bit_count() == 1 else constant(b, same)
        result = b.call(same, b.pick("fshl fshr"), value, low, amount)
    elif kind == "min and max":
        name = b.pick("smin smax umin umax abs")
        result = b.call(same, name, value, "i1 false" if name == "abs" else like(b, value))
    else:
        order = ir.with_lane(same, ir.Int(b.random.choice((2, 8, 9, 32, 70))))
        result = b.call(order, b.pick("scmp ucmp"), value, like(b, value))
    observe(b, result)


def fixed_point_product(b: Builder) -> None:
    """The direction of rounding is not defined, so one factor is a whole number."""
    b.note("intrinsics: fixed point")
    value = operand(b, leaf_type(b, lambda b: ir.Int(b.random.randint(2, 64))))
    scale = b.random.randrange(ir.lane_of(value.type).bits)
    whole = b.keep(value.type, f"shl {like(b, value)}, {splat(value.type, scale)}")
    name = b.pick("smul.fix.sat umul.fix.sat")
    observe(b, b.call(value.type, name, value, whole, f"i32 {scale}"))


def float_operation(b: Builder) -> None:
    value = floats(b)
    if ir.lane_of(value.type).bits > 16 and b.chance(0.2):
        return observe(b, b.call(value.type, "fma", value, like(b, value), like(b, value)))
    opcode = b.pick("fadd fsub fmul fdiv frem fneg")
    right = "" if opcode == "fneg" else f", {like(b, value).name}"
    return observe(b, b.emit(value.type, f"{opcode} {value}{right}"))


def unsigned_zero(b: Builder, value: Value) -> Value:
    """For an operation that may give either zero."""
    return b.keep(value.type, f"fadd {value}, zeroinitializer")


def quiet(b: Builder, value: Value) -> Value:
    """For an operation that may treat a signalling NaN in either of two ways."""
    is_nan = b.keep(bools(value), f"fcmp uno {value}, zeroinitializer")
    return b.keep(
        value.type, f"select {is_nan}, {every_lane(value, '0x7FF8000000000000')}, {value}"
    )


def float_intrinsic(b: Builder) -> None:
    value = floats(b)
    same = value.type
    kind = b.random.choice(("float min and max", "rounding", "classification", "sign and exponent"))
    b.note(f"intrinsics: {kind}")
    if kind == "float min and max":
        name = b.pick("minnum maxnum minimum maximum minimumnum maximumnum")
        if name in ("minnum", "maxnum"):
            result = unsigned_zero(b, b.call(same, name, quiet(b, value), quiet(b, like(b, value))))
        else:
            result = b.call(same, name, value, like(b, value))
    elif kind == "rounding":
        result = b.call(same, b.pick("floor ceil trunc rint nearbyint round roundeven"), value)
    elif kind == "classification":
        classes = b.random.getrandbits(8) << 2 | b.random.choice((0, 3))
        result = b.call(bools(value), "is.fpclass", value, f"i32 {classes}")
    elif (name := b.pick(SIGN_AND_EXPONENT[ir.lane_of(same)])) == "fabs":
        result = b.call(same, name, value)
    elif name == "copysign":
        result = b.call(same, name, value, without_nan(b, like(b, value)))
    elif name == "ldexp":
        small = operand(b, ir.with_lane(same, ir.Int(b.random.choice((4, 9)))))
        result = b.call(same, name, value, b.resize(small, ir.with_lane(same, ir.I32), "sext"))
    elif name == "frexp":
        parts = ir.Struct((same, ir.with_lane(same, ir.I32)))
        result = b.call(parts, name, within(b, value, "olt", "0x7FF0000000000000"))
    else:
        result = b.call(ir.Struct((same, same)), name, value)
    observe(b, result)


def within(b: Builder, value: Value, predicate: str, limit: str) -> Value:
    """Zero in place of a number that is too large."""
    size = b.keep(value.type, f"call {value.type} @llvm.fabs({value})")
    fits = b.keep(bools(value), f"fcmp {predicate} {size}, {splat(value.type, limit)}")
    return b.keep(value.type, f"select {fits}, {value}, {value.type} zeroinitializer")


def float_to_integer(b: Builder, value: Value, result: ir.Leaf) -> Value:
    opcode = b.pick("fptosi fptoui")
    # The host cannot saturate to more than 128 bits.
    if b.chance(0.5) and ir.lane_of(result).bits <= 128:
        b.note("intrinsics: saturation")
        return b.call(result, f"{opcode}.sat", value)
    power = min(ir.lane_of(result).bits - 1, 15 if ir.lane_of(value.type) == ir.HALF else 127)
    value = within(b, value, "olt", f"{1 << power}.0")
    if opcode == "fptoui":
        value = b.keep(value.type, f"call {value.type} @llvm.fabs({value})")
    return b.cast(opcode, value, result)


def integer_to_float(b: Builder, value: Value, result: ir.Leaf) -> Value:
    opcode, shift = b.random.choice((("sitofp", "ashr"), ("uitofp", "lshr")))
    # The host does not overflow to infinity from more than 128 bits.
    if (excess := ir.lane_of(value.type).bits - 128) > 0 and ir.lane_of(result) != ir.DOUBLE:
        value = b.keep(value.type, f"{shift} {value}, {splat(value.type, excess)}")
    return b.cast(opcode, value, result)


def conversion(b: Builder) -> None:
    value = ints(b) if b.chance(0.5) else floats(b)
    old, new = ir.lane_of(value.type), int_type(b) if b.chance(0.5) else float_type(b)
    result = ir.with_lane(value.type, new)
    if isinstance(old, ir.Int) and isinstance(new, ir.Int):
        observe(b, b.resize(value, result, b.pick("zext sext")))
    elif isinstance(new, ir.Int):
        observe(b, float_to_integer(b, value, result))
    elif isinstance(old, ir.Int):
        observe(b, integer_to_float(b, value, result))
    elif old.bits != new.bits:
        observe(b, b.cast("fpext" if new.bits > old.bits else "fptrunc", value, result))


def bitcast(b: Builder) -> None:
    b.note("vectors: bitcasts")
    value = without_nan(b, ints(b) if b.chance(0.7) else floats(b))
    bits = ir.bits_of(value.type)
    lanes: list[ir.Scalar] = [*map(ir.Int, range(1, bits + 1)), *ir.FLOATS]
    lane = b.random.choice(
        [each for each in lanes if bits % each.bits == 0 and bits <= 40 * each.bits]
    )
    is_scalar = lane.bits == bits and b.chance(0.7)
    observe(b, b.cast("bitcast", value, lane if is_scalar else ir.Vector(bits // lane.bits, lane)))


def lanes(b: Builder) -> None:
    shape = vector_type(b, scalar_type(b))
    value = operand(b, shape)
    if b.chance(0.4):
        b.note("vectors: shuffles")
        count = vector_type(b, shape.lane).count
        mask = listed([f"i32 {b.random.randrange(2 * shape.count)}" for _ in range(count)])
        shuffle = f"shufflevector {value}, {like(b, value)}, <{count} x i32> <{mask}>"
        return observe(b, b.emit(ir.Vector(count, shape.lane), shuffle))
    position = b.random.randrange(shape.count)
    index = Value(ir.Int(b.random.choice((5, 8, 32, 64, 70))), str(position))
    if b.chance(0.7):
        b.note("vectors: dynamic indices")
        index = unknown(b, ir.Int(ir.bits_of(index.type)), position)
    if b.chance(0.5):
        return observe(b, b.emit(shape.lane, f"extractelement {value}, {index}"))
    return observe(b, b.emit(shape, f"insertelement {value}, {operand(b, shape.lane)}, {index}"))


def reduction(b: Builder) -> None:
    b.note("vectors: reductions")
    lane = int_type(b) if b.chance(0.65) else float_type(b)
    value = operand(b, vector_type(b, lane))
    name = b.pick("add mul and or xor smin smax umin umax")
    if isinstance(lane, ir.Float):
        name = b.pick("fadd fmul fmin fmax fminimum fmaximum")
    start = [flushed(b, constant(b, lane))] if name in ("fadd", "fmul") else []
    if name in ("fmin", "fmax"):
        result = unsigned_zero(b, b.call(lane, f"vector.reduce.{name}", quiet(b, value)))
    else:
        result = b.call(lane, f"vector.reduce.{name}", *start, value)
    observe(b, result)


def freeze(b: Builder) -> None:
    """Whatever an undefined value freezes to, it equals itself."""
    b.note("intrinsics: freeze")
    value = ints(b)
    frozen = b.keep(value.type, f"freeze {value.type} {b.pick('undef poison')}")
    mixed = b.keep(value.type, f"xor {b.emit(value.type, f'freeze {value}')}, {frozen.name}")
    observe(b, b.keep(value.type, f"xor {mixed}, {frozen.name}"))


def hints(b: Builder) -> None:
    b.note("intrinsics: hints")
    value = operand(b, int_type(b))
    b.do(f"call void @llvm.assume({unknown(b, ir.BOOL, 1)})")
    b.do("call void @llvm.prefetch(ptr addrspace(1) %in, i32 0, i32 3, i32 1)")
    observe(b, b.call(value.type, "expect", value, constant(b, value.type)))
