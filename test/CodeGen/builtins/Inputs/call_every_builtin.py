"""Reads Clang's preprocessed opencl-c.h, and prints a caller of each function in it.

With --numeric, the callers are kernels, and only of the builtins on numbers.
"""

import re
import sys

ATTRIBUTE = re.compile(r"__attribute__\s*\(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\)")
DECLARATION = re.compile(r"\s*([\w\s*]+?)\s*\b(\w+)\s*\((.*)\)\s*", re.DOTALL)
TYPE_WORDS = {"void", "const", "volatile", "unsigned", "signed", "char", "short", "int", "long"}
QUALIFIER = re.compile(
    r"\b(const|volatile|restrict|(__)?(global|local|constant|private|generic"
    r"|read_only|write_only|read_write))\b"
)
NOT_NUMERIC = re.compile(
    r"atom|group|image|fence|barrier|printf|event|enqueue|ndrange|^(get|is|clock|intel|amd|arm)_"
)
CALLS_PER_KERNEL = 200


def without_name(parameter: str) -> str:
    """The type of a parameter, which may or may not have a name."""
    words = re.findall(r"\w+|\*", QUALIFIER.sub("", parameter.split("[")[0]))
    if len(words) > 1 and words[-1] != "*" and words[-1] not in TYPE_WORDS:
        parameter = re.sub(rf"\b{words[-1]}\s*(?=$|\[)", "", parameter)
    return re.sub(r"(.*)\[\d*\]", r"private \1*", parameter).strip()


def parameter_types(parameters: str) -> list[str]:
    return [without_name(p) for p in parameters.split(",") if p.strip() not in {"", "void", "..."}]


def caller(index: int, result: str, name: str, parameters: str) -> str:
    types = parameter_types(parameters)
    arguments = [f"a{i}" for i in range(len(types))]
    declared = ", ".join(f"{t} {a}" for t, a in zip(types, arguments, strict=True))
    if "clustered" in name:
        arguments[-1] = "4"  # The size of a cluster must be a constant.
    return (
        f"{result} call{index}({declared or 'void'}) {{ return {name}({', '.join(arguments)}); }}"
    )


def statement(result: str, name: str, parameters: str) -> str:
    """A call whose operands and result are in the memory of a kernel."""

    def operand(index: int, kind: str) -> str:
        if "*" not in kind:
            return f"((global {kind} *)in)[{index}]"
        spaces = (space for space in ("global", "local", "constant") if space in kind)
        return f"({kind}){next(spaces, 'private')}_memory"

    operands = (operand(*pair) for pair in enumerate(parameter_types(parameters)))
    call = f"{name}({', '.join(operands)});"
    return call if result == "void" else f"*(global {result} *)out++ = {call}"


def kernel(index: int, statements: list[str]) -> str:
    return "\n  ".join(
        [
            f"kernel void call{index}(global ulong16 *out, global ulong16 *in,",
            "  global void *global_memory, constant void *constant_memory) {",
            "local ulong16 local_memory[4];",
            "ulong16 private_memory[4];",
            *statements,
            "}",
        ]
    )


def main() -> None:
    lines = sys.stdin.read().splitlines()
    print("\n".join({line for line in lines if line.endswith(": enable")}))
    text = ATTRIBUTE.sub("", "\n".join(line for line in lines if not line.startswith("#")))
    builtins = [
        DECLARATION.fullmatch(declaration).groups()
        for declaration in text.split(";")
        if "(" in declaration and not re.search(r"typedef|[{}]", declaration)
    ]
    if sys.argv[1:] == ["--numeric"]:
        builtins = [builtin for builtin in builtins if not NOT_NUMERIC.search(builtin[1])]
        for first in range(0, len(builtins), CALLS_PER_KERNEL):
            print(kernel(first, [statement(*b) for b in builtins[first:][:CALLS_PER_KERNEL]]))
    else:
        for index, builtin in enumerate(builtins, 1):
            print(caller(index, *builtin))
    print(f"// {len(builtins)} builtins")


main()
