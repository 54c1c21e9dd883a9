"""Passes structs to the kernel of arguments.cu, one with the address of a device variable."""

import struct

import numpy as np
from cuda_host import Module, check_modules
from numpy.testing import assert_array_equal


def by_value(module: Module) -> None:
    description = np.zeros(2, "uint64")
    module.launch("__variable_table", [1], [1], description, np.uint64(0), np.uint32(2))
    empty, scaler = b"\0", struct.pack("h", 2)
    lanes, three = struct.pack("4f", 1, 2, 3, 4), struct.pack("3b", -1, -2, -3)
    view = struct.pack("Qb7x", int(description[1]), 2)
    out = np.zeros((2, 4), "int32")
    module.launch("by_value", [1], [2], out, empty, scaler, lanes, three, view)
    assert_array_equal(out, [[320, 4, -3, 7]] * 2)


check_modules(by_value)
