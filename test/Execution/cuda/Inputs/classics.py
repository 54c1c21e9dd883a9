"""Compares the kernels of classics.cu with numpy. Small whole numbers make most sums exact."""

import numpy as np
import pyopencl as cl
from cuda_host import Array, Module, check_modules
from numpy.testing import assert_allclose, assert_array_equal

N = 1000
random = np.random.default_rng(1)


def numbers(*shape: int, dtype: str = "float32") -> Array:
    return random.integers(1, 100, shape).astype(dtype)


def saxpy(module: Module) -> None:
    x, y = numbers(1024), numbers(1024)
    expected = np.concatenate([2.5 * x[:N] + y[:N], y[N:]])
    module.launch("saxpy", [16], [64], np.int32(N), np.float32(2.5), x, y)
    assert_array_equal(y, expected)


def multiply(module: Module) -> None:
    a, b, c = numbers(21, 21), numbers(21, 21), numbers(21, 21)
    module.launch("multiply", [3, 3], [8, 8], np.int32(21), a, b, c)
    assert_array_equal(c, a @ b)


def block_sum(module: Module) -> None:
    values, sums = numbers(N, dtype="float64"), np.zeros(8)
    module.launch("block_sum", [8], [128], np.int32(N), values, sums, cl.LocalMemory(128 * 8))
    assert_array_equal(sums, np.add.reduceat(values, np.arange(0, N, 128)))


def warp_sum(module: Module) -> None:
    values, total = numbers(N), np.zeros(1, "float32")
    module.launch("warp_sum", [3], [128], np.int32(N), values, total)
    assert_array_equal(total, [values.sum()])


def histogram(module: Module) -> None:
    data, bins = random.integers(0, 256, 20 * N).astype("uint8"), np.zeros(256, "uint32")
    module.launch("histogram", [8], [64], np.int32(data.size), data, bins)
    assert_array_equal(bins, np.bincount(data, minlength=256))


def stencil(module: Module) -> None:
    weights, values, out = numbers(5), numbers(N), numbers(N)
    module.write_variable("weights", weights)
    module.launch("stencil", [16], [64], np.int32(N), values, out)
    assert_array_equal(out, np.correlate(np.pad(values, 2, "edge"), weights))


def n_body(module: Module) -> None:
    bodies, pulls = random.random((128, 4), "float32"), numbers(128, 4)
    module.launch("n_body", [4], [32], bodies, pulls, cl.LocalMemory(32 * 16))
    apart = (bodies[None, :, :3] - bodies[:, None, :3]).astype("float64")
    scale = bodies[None, :, 3] / ((apart**2).sum(axis=2) + 0.01) ** 1.5
    assert_allclose(pulls[:, :3], (apart * scale[:, :, None]).sum(axis=1), atol=1e-3)


check_modules(saxpy, multiply, block_sum, warp_sum, histogram, stencil, n_body)
