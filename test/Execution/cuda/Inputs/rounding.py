"""Compares the kernels of rounding.cu with exact arithmetic on fractions."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

import numpy as np
from cuda_host import Array, Module, check_modules

MODES: dict[str, Callable[[Fraction], int]] = {
    "rn": round,
    "rz": math.trunc,
    "ru": math.ceil,
    "rd": math.floor,
}
random = np.random.default_rng(1)
np.seterr(all="ignore")


@dataclass(frozen=True)
class Format:
    digits: int
    top: int

    def round(self, value: Fraction | float, mode: str) -> float:
        if not isinstance(value, Fraction):
            if not value or not math.isfinite(value):
                return value
            value = Fraction(value)
        exponent = value.numerator.bit_length() - value.denominator.bit_length()
        exponent -= abs(value) < Fraction(2) ** exponent
        step = Fraction(2) ** (max(exponent, 1 - self.top) + 1 - self.digits)
        size = abs(MODES[mode](value / step) * step)
        largest = 2 ** (self.top + 1) - Fraction(2) ** (self.top + 1 - self.digits)
        overflows = mode in ("rn", "ru" if value > 0 else "rd")
        result = math.inf if size > largest and overflows else float(min(size, largest))
        return -result if value < 0 else result


HALF, BRAIN, FLOAT, DOUBLE = Format(11, 15), Format(8, 127), Format(24, 127), Format(53, 1023)


def fused(a: float, b: float, c: float, mode: str) -> Fraction | float:
    if not (math.isfinite(a) and math.isfinite(b)):
        return a * b + c
    if not math.isfinite(c):
        return c
    signs = math.copysign(1, a) * math.copysign(1, b), math.copysign(1, c)
    zero = 0.0 * (min(signs) if mode == "rd" else max(signs))
    return Fraction(a) * Fraction(b) + Fraction(c) or zero


def quotient(a: float, b: float) -> Fraction | float:
    is_ordinary = a and b and math.isfinite(a) and math.isfinite(b)
    return Fraction(a) / Fraction(b) if is_ordinary else float(np.float64(a) / b)


def root(a: float) -> Fraction | float:
    """Exact, or else within the same gap between doubles as the exact root."""
    if not 0 < a < math.inf:
        return float(np.sqrt(a))
    scaled = int(Fraction(a) * 4**700)
    whole = math.isqrt(scaled)
    return Fraction(2 * whole + (whole * whole != scaled), 2**701)


def exact_results(a: float, b: float, c: float, mode: str) -> list[Fraction | float]:
    zero_product = math.copysign(0, a) * math.copysign(1, b)
    sums = [fused(a, 1, b, mode), fused(a, 1, -b, mode), fused(a, b, zero_product, mode)]
    return [*sums, quotient(a, b), fused(a, b, c, mode), quotient(1, a), root(a)]


def operands(dtype: str) -> Array:
    """Triples of edge values, of any bits, of like sizes, and whose fused sum cancels."""
    limits = np.finfo(dtype)
    edges = [0.0, -0.0, 1, -1, 4, np.inf, np.nan, limits.max, -limits.smallest_subnormal]
    pairs = [(a, b, edges[i % 7]) for i, (a, b) in enumerate(product(edges, edges))]
    bits = np.frombuffer(random.bytes(300 * limits.bits // 8), dtype).reshape(-1, 3)
    near = random.normal(size=(200, 3)).astype(dtype)
    near[100:, 2] = -near[100:, 0] * near[100:, 1]
    tiny = (near[:50] * [limits.tiny, 1, limits.tiny]).astype(dtype)
    return np.concatenate([np.array(pairs, dtype), bits, near, tiny])


def compare(inputs: object, actual: Array, expected: Iterable[float]) -> None:
    for index, (got, want) in enumerate(zip(actual.tolist(), expected, strict=True)):
        if got.hex() != float(want).hex():
            raise AssertionError(f"result {index} for {inputs} is {got!r}, not {want!r}")


def check_arithmetic(
    module: Module, name: str, form: Format, modes: Sequence[str], operations: int
) -> None:
    triples = operands(name.replace("float", "single"))
    out = np.zeros((len(triples), operations * len(modes)), triples.dtype)
    module.launch(f"{name}_arithmetic", [len(triples)], [1], triples, out)
    for (a, b, c), row in zip(triples.tolist(), out, strict=True):
        exact = {mode: exact_results(a, b, c, mode) for mode in modes}
        expected = (form.round(exact[m][i], m) for i in range(operations) for m in modes)
        compare((name, a, b, c), row, expected)


def arithmetic(module: Module) -> None:
    check_arithmetic(module, "float", FLOAT, list(MODES), 7)
    check_arithmetic(module, "double", DOUBLE, list(MODES), 7)
    check_arithmetic(module, "half", HALF, ["rn"], 5)


def to_integer(value: float, mode: str, dtype: str) -> float:
    if math.isnan(value):
        return 0
    limits = np.iinfo(dtype)
    return MODES[mode](Fraction(min(max(value, limits.min), limits.max)))


def converted(x: float, n: int, mode: str) -> list[float]:
    single = float(np.float32(x))

    def whole(form: Format, dtype: str) -> float:
        return form.round(Fraction(int(np.int64(n).astype(dtype))) or 0.0, mode)

    return [
        *(FLOAT.round(x, mode), HALF.round(single, mode), BRAIN.round(single, mode)),
        *(to_integer(single, mode, "int32"), to_integer(single, mode, "uint32")),
        *(to_integer(x, mode, "int32"), to_integer(x, mode, "int64")),
        *(whole(FLOAT, "int32"), whole(FLOAT, "uint64")),
        *(whole(DOUBLE, "int64"), whole(DOUBLE, "uint64"), whole(HALF, "int16")),
    ]


def conversions(module: Module) -> None:
    edges = [0.0, -0.0, 2.5, -2.5, -0.5, 2049, 65520, 2**31, 2**31 - 0.5, 1e300, -np.inf, np.nan]
    scales = 2.0 ** np.concatenate([np.arange(-155, 130), np.arange(-30, 70)])
    reals = np.concatenate([edges, random.normal(size=scales.size) * scales])
    wholes = random.integers(-(2**63), 2**63, reals.size) >> random.integers(0, 64, reals.size)
    wholes[:3] = -(2**63), 2**63 - 1, 2**24 + 1
    out = np.zeros((reals.size, 48))
    module.launch("conversions", [reals.size], [1], reals, wholes, out)
    for x, n, row in zip(reals.tolist(), wholes.tolist(), out, strict=True):
        by_mode = [converted(x, n, mode) for mode in MODES]
        compare((x, n), row, np.array(by_mode, "float64").T.flat)


check_modules(arithmetic, conversions)
