"""Prints what clGetKernelArgInfo says of the kernel `k` in a module."""

import sys
from pathlib import Path

import pyopencl as cl

context = cl.Context(cl.get_platforms()[0].get_devices())
program = cl.Program(context, Path(sys.argv[1]).read_bytes()).build("-cl-kernel-arg-info")
kernel = cl.Kernel(program, "k")
info = cl.kernel_arg_info
for index in range(kernel.num_args):
    space = cl.kernel_arg_address_qualifier.to_string(
        kernel.get_arg_info(index, info.ADDRESS_QUALIFIER)
    )
    print(space, kernel.get_arg_info(index, info.TYPE_NAME), kernel.get_arg_info(index, info.NAME))
