"""Compares the kernels of math.cu with the host's C library and with Python's."""

import ctypes
import ctypes.util
import math
from statistics import NormalDist

import numpy as np
from cuda_host import Module, check_modules

UNARY = """acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp10 exp2 expm1 fabs
floor j0 j1 lgamma log log10 log1p log2 logb nearbyint rint round sin sinh sqrt tan tanh tgamma
trunc y0 y1"""
BINARY = "atan2 copysign fdim fmax fmin fmod hypot pow remainder"
# Each is exact as a float. They lie on both sides of every change of method.
POINTS = [2.0**-60, 2.0**-12, 0.25, 0.5, 0.625, 1 - 2.0**-20, 1.75, 2.5, 6.5, 12.25, 24.5, 25.5]
POINTS += [-0.375, -0.875, -1.5, -8.25]
libm = ctypes.CDLL(ctypes.util.find_library("m"))


def c(name: str, *arguments: float) -> float:
    function = libm[name]
    function.restype = ctypes.c_double
    return float(function(*(a if isinstance(a, int) else ctypes.c_double(a) for a in arguments)))


def quantile(p: float) -> float:
    return NormalDist().inv_cdf(p) if 0 < p < 1 else math.nan


def erfinv(x: float) -> float:
    if abs(x) < 2.0**-10:
        return math.sqrt(math.pi) / 2 * (x + math.pi / 12 * x**3 + 7 * math.pi**2 / 480 * x**5)
    return quantile((1 + x) / 2) / math.sqrt(2)


def bessel_i(order: int, x: float) -> float:
    factorial = math.factorial
    return math.fsum(
        (x / 2) ** (2 * k + order) / factorial(k) / factorial(k + order) for k in range(80)
    )


def expected(x: float, y: float) -> dict[str, float]:
    turns = math.remainder(x, 1)
    sign = -1 if round(x) % 2 else 1
    return {
        **{name: c(name, x) for name in UNARY.split()},
        **{name: c(name, x, y) for name in BINARY.split()},
        "jn": c("jn", 7, x),
        "yn": c("yn", 7, x),
        "ldexp": 8 * x,
        "scalbln": x / 4,
        "frexp": math.frexp(x)[0],
        "frexp's exponent": math.frexp(x)[1],
        "ilogb": math.frexp(y)[1] - 1,
        "modf": math.modf(x)[0],
        "modf's whole": math.modf(x)[1],
        "remquo": math.remainder(x, y),
        "remquo's quotient": math.fmod(round(x / y), 8),
        "sinpi": sign * math.sin(math.pi * turns),
        "cospi": sign * math.sin(math.pi * (0.5 - abs(turns))),
        "llround": c("round", x),
        "rsqrt": 1 / c("sqrt", x),
        "rcbrt": 1 / c("cbrt", x),
        "rnorm3d": 1 / math.hypot(x, y, 1),
        "fma": x * y + 1,
        "erfcx": math.exp(x * x) * math.erfc(x),
        "erfinv": erfinv(x),
        "erfcinv": -quantile(x / 2) / math.sqrt(2),
        "normcdf": math.erfc(-x / math.sqrt(2)) / 2,
        "normcdfinv": quantile(x),
        "cyl_bessel_i0": bessel_i(0, x),
        "cyl_bessel_i1": bessel_i(1, x),
        "__expf": math.exp(y),
        "__saturatef": min(max(y, 0), 1),
    }


def check(module: Module, name: str, dtype: str, tolerance: float) -> None:
    pairs = np.array([(x, (0.75, -3, 1.25)[i % 3]) for i, x in enumerate(POINTS)], dtype)
    rows = [expected(x, y) for x, y in pairs.tolist()]
    out = np.zeros((len(rows), len(rows[0])), dtype)
    module.launch(f"{name}_math", [len(rows)], [1], pairs, out)
    np.seterr(all="ignore")
    wrong = [
        f"{name} {function} at {pair} is {got!r}, not {want!r}"
        for pair, row, results in zip(pairs.tolist(), rows, out, strict=True)
        for (function, want), got in zip(row.items(), results, strict=True)
        if not np.isclose(
            got,
            out.dtype.type(want),
            rtol=2e-6 if function.startswith("__") else tolerance,
            atol=np.finfo(dtype).tiny,
            equal_nan=True,
        )
    ]
    if wrong:
        raise AssertionError("\n".join(wrong))


def both_precisions(module: Module) -> None:
    check(module, "float", "float32", 2e-6)
    check(module, "double", "float64", 2e-14)


check_modules(both_precisions)
