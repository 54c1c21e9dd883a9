"""Runs the kernel of Random123's kat_cuda.cu. The first argument is the file kat_vectors."""

import sys
from pathlib import Path

import numpy as np
from cuda_host import Module, check_modules

# As rngNxW.h numbers them. The others need a CPU's AES instructions, and CUDA leaves them out.
GENERATORS = [
    f"{name}{lanes}x{bits}"
    for bits in (32, 64)
    for name in ("philox", "threefry")
    for lanes in (2, 4)
]
# A kat_instance has the generator and the rounds, then counter, key, expected and computed.
HEADER_BYTES, INSTANCE_BYTES = 8, 136

lines = [line.split() for line in Path(sys.argv.pop(1)).read_text().splitlines()]
vectors = [line for line in lines if line and line[0] in GENERATORS]


def known_answers(module: Module) -> None:
    instances = np.zeros((len(vectors) + 1, INSTANCE_BYTES), "uint8")
    instances[-1].view("uint32")[0] = len(GENERATORS)
    answers = []
    for instance, (name, rounds, *words) in zip(instances, vectors, strict=False):
        lanes, bits = int(name[-4]), name[-2:]
        values = [int(word, 16) for word in words]
        instance.view("uint32")[:2] = GENERATORS.index(name), int(rounds)
        fields = instance[HEADER_BYTES:].view(f"uint{bits}")
        fields[: len(values) - lanes] = values[:-lanes]
        answers.append((fields[len(values) : len(values) + lanes], values[-lanes:]))
    module.launch("_Z17dev_execute_testsP12kat_instance", [1], [1], instances)
    for vector, (computed, expected) in zip(vectors, answers, strict=True):
        if computed.tolist() != expected:
            raise AssertionError(f"{' '.join(vector)} gave {computed}")
    print(f"{len(vectors)} vectors are right", flush=True)


check_modules(known_answers)
