"""Statements that use memory: pointers, memory intrinsics, masked accesses, atomics and globals.

Only types without padding are stored at one type and loaded at another: padding is undefined, and
the host lays some aggregates out differently.
"""

from fuzz import irtypes as ir
from fuzz.builder import INPUT_BYTES, ZEROS, Builder, Value, listed
from fuzz.values import (
    aggregate_type,
    any_type,
    compose,
    constant,
    leaf_type,
    observe,
    operand,
    scalar_type,
    unknown,
    vector_type,
    without_nan,
)

OBJECT_BYTES = 96


def may_be_flat(b: Builder) -> bool:
    """One escaping global in address space 0 changes a whole module, so few batches have any."""
    return b.seed // 100 % 4 == 0


def allocate(b: Builder, held: ir.Type, *, escapes: bool = True) -> Value:
    space = b.random.choice((ir.PRIVATE, ir.PRIVATE, ir.GLOBAL, ir.LOCAL))
    if b.chance(0.15) and (may_be_flat(b) or not escapes):
        b.note("globals: the default address space")
        return b.define_variable(ir.PRIVATE, f"global {held} zeroinitializer, align 16", "mem")
    if space != ir.PRIVATE:
        initial = "poison" if space == ir.LOCAL else "zeroinitializer"
        return b.define_variable(space, f"global {held} {initial}, align 16", "mem")
    if b.label != "%entry":
        b.note("control flow: allocas outside the entry block")
    name = b.fresh("%mem")
    b.do(f"{name} = alloca {held}, align 16")
    return Value(space, name)


def filled_object(b: Builder) -> Value:
    """OBJECT_BYTES random bytes, declared as some other type."""
    head = b.random.choice((ir.I8, ir.I32, ir.FLOAT, ir.Vector(4, ir.I16), aggregate_type(b)))
    held: ir.Type = ir.Struct((head, ir.Array(OBJECT_BYTES, ir.I8)))
    if not isinstance(head, ir.Aggregate):
        held = ir.Array(OBJECT_BYTES * 8 // head.bits, head)
    memory = allocate(b, held)
    source = b.offset(
        Value(ir.GLOBAL, "%in"), b.random.randrange(ZEROS, INPUT_BYTES - OBJECT_BYTES)
    )
    b.initialise(f"call void @llvm.memcpy({memory}, {source}, i64 {OBJECT_BYTES}, i1 false)")
    return memory


def dump(b: Builder, memory: Value) -> None:
    target = b.reserve_output(OBJECT_BYTES)
    b.do(f"call void @llvm.memcpy({target}, {memory}, i32 {OBJECT_BYTES}, i1 false)")


def address(b: Builder, memory: Value, offset: int) -> Value:
    """The byte at an offset, by one of the ways to spell it."""
    if b.chance(0.4):
        return b.offset(memory, offset)
    size = b.random.choice((1, 2, 3, 4, 8, 12))
    element = ir.Array(size, ir.I8) if size in (3, 12) else ir.Int(8 * size)
    steps = b.random.randint(-1, offset // size)
    index = unknown(b, ir.Int(b.random.choice((8, 17, 32, 64))), steps)
    near = b.emit(memory.type, f"getelementptr {element}, {memory}, {index}")
    return b.offset(near, offset - steps * size)


def disguise(b: Builder, pointer: Value) -> Value:
    """The same address, after a detour."""
    same = pointer.type
    way = b.pick("none none select integer generic stored")
    if way == "select":
        b.note("pointers: merged by phi or select")
        other = b.emit(same, f"getelementptr {scalar_type(b)}, {pointer}, i32 1")
        return b.emit(same, f"select {unknown(b, ir.BOOL, 0)}, {other}, {pointer}")
    if way == "integer":
        b.note("pointers: cast to integers")
        wide = ir.Int(b.random.choice((64, 64, 72, 128)))
        return b.cast("inttoptr", b.keep(wide, f"ptrtoint {pointer} to {wide}"), same)
    if way == "generic":
        b.note("pointers: address space casts")
        generic = b.cast("addrspacecast", pointer, ir.GENERIC)
        return generic if b.chance(0.6) else b.cast("addrspacecast", generic, same)
    # SPIR-V cannot keep the address of memory that a loop allocates.
    if way == "stored" and b.label == "%entry":
        b.note("pointers: stored in memory")
        slot = allocate(b, same, escapes=False)
        b.initialise(f"store {pointer}, {slot}, align 8")
        return b.emit(same, f"load volatile {same}, {slot}, align 8")
    return pointer


def place(b: Builder, memory: Value, size: int) -> tuple[Value, int]:
    """Somewhere in the object with room for `size` bytes, and its alignment."""
    alignment = b.random.choice((1, 2, 4, 8, 16))
    offset = b.random.randrange(0, OBJECT_BYTES - size + 1, alignment)
    return disguise(b, address(b, memory, offset)), alignment


def plain_lane(b: Builder) -> ir.Scalar:
    lane = scalar_type(b)
    return ir.Int(lane.bits + -lane.bits % 8) if not isinstance(lane, ir.Float) else lane


def plain_type(b: Builder) -> ir.Leaf:
    """Whole bytes, and no pointers."""
    if b.chance(0.15):
        return ir.Vector(8, ir.Int(b.random.choice((1, 1, 3, 4, 12))))
    return leaf_type(b, plain_lane)


def punning(b: Builder) -> None:
    b.note("pointers: used at several types")
    memory = filled_object(b)
    for _ in range(b.random.randint(2, 3)):
        kind = plain_type(b)
        pointer, alignment = place(b, memory, kind.bits // 8)
        if b.chance(0.5):
            observe(b, b.emit(kind, f"load {kind}, {pointer}, align {alignment}"))
        else:
            b.do(f"store {without_nan(b, operand(b, kind))}, {pointer}, align {alignment}")
    dump(b, memory)


def round_trip(b: Builder) -> None:
    """Any type is stored, changed in one member, and loaded again."""
    whole = any_type(b)
    if b.chance(0.03):
        whole = ir.Array(b.random.randint(65, 70), ir.Int(b.random.randint(1, 33)))
    memory = allocate(b, whole, escapes=False)
    b.initialise(f"store {operand(b, whole)}, {memory}, align 16")
    if isinstance(whole, ir.Aggregate) and ir.leaves(whole):
        b.note("aggregates: in memory")
        path, leaf = b.random.choice(ir.leaves(whole))
        indices = listed([f"i32 {index}" for index in (0, *path)])
        member = b.emit(memory.type, f"getelementptr inbounds {whole}, {memory}, {indices}")
        observe(b, b.emit(leaf, f"load volatile {leaf}, {member}, align 1"))
        b.do(f"store volatile {operand(b, leaf)}, {member}, align 1")
    observe(b, b.emit(whole, f"load volatile {whole}, {memory}, align 16"))


def memory_intrinsic(b: Builder) -> None:
    b.note("intrinsics: memory")
    name = b.pick("memcpy memmove memmove memset")
    memory, size = filled_object(b), b.random.randrange(60)
    length = Value(b.random.choice((ir.I32, ir.I64)), str(size))
    if b.chance(0.5):
        length = unknown(b, ir.Int(ir.bits_of(length.type)), size)
    if name == "memset":
        source = operand(b, ir.I8)
    else:
        source, _ = place(b, memory if name == "memmove" else filled_object(b), size)
    target, alignment = place(b, memory, size)
    aligned = f"{target.type} align {alignment} {target.name}"
    b.do(f"call void @llvm.{name}({aligned}, {source}, {length}, i1 false)")
    dump(b, memory)


def masked_access(b: Builder) -> None:
    lane = b.random.choice((ir.I8, ir.I16, ir.I32, ir.I64, *ir.FLOATS))
    shape = vector_type(b, lane)
    memory, value = filled_object(b), without_nan(b, operand(b, shape))
    mask = operand(b, ir.with_lane(shape, ir.BOOL))
    name = b.pick("load store gather scatter")
    if name in ("gather", "scatter"):
        b.note("vectors: gathers and scatters")
        small = operand(b, ir.with_lane(shape, ir.Int(3)))
        indices = b.resize(small, ir.with_lane(shape, ir.Int(b.random.choice((9, 32, 64)))))
        assert isinstance(memory.type, ir.Pointer)
        pointer = b.emit(
            ir.with_lane(shape, memory.type), f"getelementptr {lane}, {memory}, {indices}"
        )
    else:
        b.note("vectors: masked loads and stores")
        pointer, _ = place(b, memory, shape.bits // 8)
        if pointer.type == ir.PRIVATE and b.chance(0.5):
            name = {"load": "expandload", "store": "compressstore"}[name]
    aligned = f"{pointer.type} align 1 {pointer.name}"
    if name in ("load", "gather", "expandload"):
        observe(b, b.call(shape, f"masked.{name}", aligned, mask, value))
    else:
        b.do(f"call void @llvm.masked.{name}({value}, {aligned}, {mask})")
        dump(b, memory)


def atomic(b: Builder) -> None:
    kind = b.random.choice((*(ir.I8, ir.I16, ir.I32, ir.I64) * 2, *ir.FLOATS, ir.GLOBAL))
    size, memory = kind.bits // 8, filled_object(b)
    pointer = disguise(b, address(b, memory, b.random.randrange(0, OBJECT_BYTES, size)))
    order = b.pick('syncscope("singlethread") syncscope("workgroup") _').strip("_")
    order += " " + b.pick("monotonic seq_cst")
    if size < 4:
        b.note("atomics: 8 and 16 bits")

    # Tame floats make no NaN, whose bits would be in the dump, and no tie between zeros.
    def argument() -> Value:
        return constant(b, kind, tame=True) if isinstance(kind, ir.Float) else operand(b, kind)

    first = argument()
    b.initialise(f"store atomic {first}, {pointer} {order}, align {size}")
    if not isinstance(kind, ir.Float) and b.chance(0.3):
        b.note("atomics: cmpxchg")
        expected = first if b.chance(0.5) else argument()
        exchange = f"cmpxchg {pointer}, {expected}, {argument()} {order} monotonic, align {size}"
        observe(b, b.emit(ir.Struct((kind, ir.BOOL)), exchange))
    else:
        family, names = {
            ir.Int: ("integers", "add sub and nand or xor max min umax umin "
                     "uinc_wrap udec_wrap usub_cond usub_sat"),
            ir.Float: ("floats", "fadd fsub fmax fmin fmaximum fminimum"),
            ir.Pointer: ("pointers", ""),
        }[type(kind)]  # fmt: skip
        b.note(f"atomics: atomicrmw on {family}")
        update = f"atomicrmw {b.pick('xchg ' + names)} {pointer}, {argument()} {order}"
        observe(b, b.emit(kind, f"{update}, align {size}"))
    observe(b, b.emit(kind, f"load atomic {kind}, {pointer} {order}, align {size}"))
    if kind != ir.GLOBAL:
        dump(b, memory)


def linked_globals(b: Builder) -> None:
    """Nodes of a recursive type that point to each other, and a walk along them."""
    b.note("pointers: recursive types")
    space = ir.PRIVATE if may_be_flat(b) and b.chance(0.5) else ir.GLOBAL
    payload = leaf_type(b)
    node = ir.Struct((payload, space))
    names = [b.symbol("node") for _ in range(b.random.randint(1, 3))]
    b.note("globals: references to themselves and each other")
    for name in names:
        link = Value(space, b.random.choice(names))
        contents = compose(node, [constant(b, payload), link])
        b.definitions.append(
            f"{name} = internal addrspace({space.space}) global {contents}, align 8"
        )
    here = Value(space, names[0])
    if b.chance(0.5):
        b.note("globals: aliases")
        alias = b.symbol("alias")
        b.definitions.append(f"{alias} = internal alias {node}, {here}")
        here = Value(space, alias)
    for _ in range(b.random.randint(1, 3)):
        member = b.emit(space, f"getelementptr {node}, {here}, i32 0, i32 1")
        here = b.emit(space, f"load {space}, {member}, align 8")
    observe(b, b.emit(payload, f"load {payload}, {here}, align 8"))


def long_table(b: Builder) -> None:
    b.note("globals: tables longer than an instruction")
    count = b.random.randint(65_533, 66_000)
    text = "".join(f"\\{byte:02X}" for byte in b.random.randbytes(count))
    space = b.random.choice((ir.PRIVATE, ir.GLOBAL, ir.CONSTANT))
    table = b.define_variable(space, f'constant [{count} x i8] c"{text}"')
    for index in (b.random.randrange(count), 65_531, 65_532, count - 1):
        entry = b.emit(space, f"getelementptr i8, {table}, {unknown(b, ir.I32, index)}")
        observe(b, b.emit(ir.I8, f"load i8, {entry}"))
