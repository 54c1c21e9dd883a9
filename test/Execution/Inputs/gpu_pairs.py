"""Runs a folder's modules of utils/gpu/pairs, and compares their results with NumPy's."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyopencl as cl

from gpu import kernel_pairs
from hosts import opencl_host
from hosts.opencl_host import READ_WRITE_COPY, exit_at_once

Array = np.ndarray[Any, Any]
random = np.random.default_rng(1)


@dataclass
class Case:
    size: tuple[int, ...]
    arguments: list[Any]
    """The first is the buffer of the result."""
    expected: Array
    tolerance: float = 0


CASES: dict[str, Callable[[], Case]] = {}


def case(make: Callable[[], Case]) -> Callable[[], Case]:
    CASES[make.__name__.rstrip("_")] = make
    return make


def whole(*shape: int) -> Array:
    """Small whole numbers make every sum exact, in any order and fused or not."""
    return random.integers(-9, 10, shape).astype(np.float32)


def real(*shape: int) -> Array:
    return random.uniform(-2, 2, shape).astype(np.float32)


@case
def activation() -> Case:
    values = real(512, 4)
    x = values.astype(float) * 1.5
    expected = x / (1 + np.exp(-x)) + np.tanh(x) * np.sin(x)
    # Relaxed sin may be off by 2**-11.
    return Case((512,), [real(512, 4), values, np.float32(1.5)], expected, 5e-4)


@case
def blocked_fma() -> Case:
    a, b = whole(16, 64), whole(16, 64)
    return Case((16, 16), [whole(64, 64), a, b, np.uint32(16)], a.T @ b)


@case
def color() -> Case:
    pixels = random.integers(0, 256, (256, 4), np.uint8)
    expected = np.clip(pixels[:, [2, 1, 0, 3]] * 1.5 - 16, 0, 255).astype(np.uint8)
    return Case((256,), [np.zeros_like(pixels), pixels, np.float32(1.5)], expected)


@case
def dequantize() -> Case:
    quantized = random.integers(-128, 128, (16, 32), np.int8)
    scales = (whole(16, 2) / 4).astype(np.float16)
    expected = quantized * scales[:, :1].astype(float) + scales[:, 1:]
    return Case((128,), [np.zeros((16, 32), np.float16), quantized, scales], expected)


@case
def filter_() -> Case:
    width, height, radius = 37, 21, 2
    image, weights = whole(height, width), whole(2 * radius + 1, 2 * radius + 1)
    padded = np.pad(image, radius, mode="edge")
    windows = np.lib.stride_tricks.sliding_window_view(padded, weights.shape)
    numbers = map(np.int32, (width, height, radius))
    expected = (windows * weights).sum(axis=(2, 3))
    return Case((48, 32), [whole(height, width), image, weights, *numbers], expected)


@case
def histogram() -> Case:
    words = random.integers(0, 2**32, 5000, np.uint32)
    expected = np.bincount(words.view(np.uint8), minlength=256)
    return Case((1024,), [np.zeros(256, np.uint32), words, np.uint32(words.size)], expected)


@case
def mandelbrot() -> Case:
    # So few steps from points on a coarse grid are not changed by rounding.
    left, top, step, limit = -2.0625, -1.0625, 0.125, 8
    y, x = np.mgrid[:16, :24]
    c = left + x * step + 1j * (top + y * step)
    z, expected = np.zeros_like(c), np.zeros(c.shape, np.uint32)
    for _ in range(limit):
        is_inside = abs(z) < 2
        z = np.where(is_inside, z * z + c, z)
        expected += is_inside
    numbers = [*map(np.float32, (left, top, step)), np.uint32(24), np.uint32(limit)]
    return Case((24, 16), [np.zeros_like(expected), *numbers], expected)


@case
def matmul() -> Case:
    a, b = whole(48, 48), whole(48, 48)
    return Case((48, 48), [whole(48, 48), a, b, np.uint32(48)], a @ b)


@case
def nbody() -> Case:
    bodies = real(128, 4)
    apart = bodies[None, :, :3].astype(float) - bodies[:, None, :3]
    pull = bodies[:, 3] * ((apart**2).sum(axis=2) + 0.5) ** -1.5
    expected = np.pad((apart * pull[..., None]).sum(axis=1), ((0, 0), (0, 1)))
    return Case((128,), [real(128, 4), bodies, np.uint32(128), np.float32(0.5)], expected, 5e-5)


@case
def reduce() -> Case:
    values = whole(5000)
    groups = np.arange(values.size) // 256 % 3
    return Case((768,), [whole(3), values, np.uint32(values.size)], np.bincount(groups, values))


@case
def saxpy() -> Case:
    y, x = whole(512), whole(512)
    expected = np.where(np.arange(512) < 500, y + 3 * x, y)
    return Case((512,), [y, x, np.float32(3), np.uint32(500)], expected)


@case
def scan() -> Case:
    words = random.integers(0, 2**32, (3, 256), np.uint32)
    return Case((768,), [words], words.cumsum(axis=1, dtype=np.uint32))


@case
def softmax() -> Case:
    rows = real(128, 19)
    powers = np.exp(rows.astype(float))
    expected = powers / powers.sum(axis=1, keepdims=True)
    return Case((128,), [real(128, 19), rows, np.uint32(19)], expected, 1e-6)


@case
def sparse() -> Case:
    matrix, x = whole(128, 50) * (random.random((128, 50)) < 0.05), whole(50)
    rows, columns = matrix.nonzero()
    starts = np.searchsorted(rows, np.arange(129)).astype(np.uint32)
    entries = np.column_stack([columns.astype(np.uint32), matrix[rows, columns].view(np.uint32)])
    return Case((128,), [whole(128), starts, entries, x], matrix @ x)


@case
def stencil() -> Case:
    now, border = whole(18, 34), whole(18, 34)
    around = now[1:-1, :-2] + now[1:-1, 2:] + now[:-2, 1:-1] + now[2:, 1:-1]
    expected = border.copy()
    expected[1:-1, 1:-1] = now[1:-1, 1:-1] + 0.125 * (around - 4 * now[1:-1, 1:-1])
    return Case((32, 16), [border, now, np.int32(34), np.float32(0.125)], expected)


@case
def transpose() -> Case:
    matrix = real(32, 48)
    return Case((48, 32), [real(48, 32), matrix, np.uint32(48), np.uint32(32)], matrix.T)


def count_wrong(context: cl.Context, source: Path, folder: Path) -> int:
    test = CASES[source.stem]()
    group = tuple(map(int, kernel_pairs.read_comment(source, "GROUP")))[: len(test.size)]
    arguments = [
        cl.Buffer(context, READ_WRITE_COPY, hostbuf=each) if isinstance(each, np.ndarray) else each
        for each in test.arguments
    ]
    queue = cl.CommandQueue(context)
    program = opencl_host.build_program(context, [folder / f"{source.stem}.spv"])
    cl.Kernel(program, "run")(queue, test.size, group, *arguments)
    result = np.empty_like(test.arguments[0])
    cl.enqueue_copy(queue, result, arguments[0])
    queue.finish()
    wrong = np.count_nonzero(~np.isclose(result, test.expected, rtol=0, atol=test.tolerance))
    print(f"{source.stem}: {wrong} of {result.size} values are wrong", flush=True)
    return wrong


def main() -> None:
    context = opencl_host.open_context()
    if sum(count_wrong(context, source, Path(sys.argv[1])) for source in kernel_pairs.SOURCES):
        sys.exit("error: wrong values")
    exit_at_once()


if __name__ == "__main__":
    main()
