"""Reads Clang's preprocessed opencl-c.h, and prints a caller of each function in it."""

import re
import sys

ATTRIBUTE = re.compile(r"__attribute__\s*\(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\)")
DECLARATION = re.compile(r"\s*([\w\s*]+?)\s*\b(\w+)\s*\((.*)\)\s*", re.DOTALL)
TYPE_WORDS = {"void", "const", "volatile", "unsigned", "signed", "char", "short", "int", "long"}
QUALIFIER = re.compile(
    r"\b(const|volatile|restrict|(__)?(global|local|constant|private|generic"
    r"|read_only|write_only|read_write))\b"
)


def without_name(parameter: str) -> str:
    """The type of a parameter, which may or may not have a name."""
    words = re.findall(r"\w+|\*", QUALIFIER.sub("", parameter.split("[")[0]))
    if len(words) > 1 and words[-1] != "*" and words[-1] not in TYPE_WORDS:
        parameter = re.sub(rf"\b{words[-1]}\s*(?=$|\[)", "", parameter)
    return re.sub(r"(.*)\[\d*\]", r"private \1*", parameter).strip()


def caller(index: int, result: str, name: str, parameters: str) -> str:
    types = [without_name(p) for p in parameters.split(",") if p.strip() not in {"", "void", "..."}]
    arguments = [f"a{i}" for i in range(len(types))]
    declared = ", ".join(f"{t} {a}" for t, a in zip(types, arguments, strict=True))
    if "clustered" in name:
        arguments[-1] = "4"  # The size of a cluster must be a constant.
    return (
        f"{result} call{index}({declared or 'void'}) {{ return {name}({', '.join(arguments)}); }}"
    )


def main() -> None:
    lines = sys.stdin.read().splitlines()
    print("\n".join({line for line in lines if line.endswith(": enable")}))
    text = ATTRIBUTE.sub("", "\n".join(line for line in lines if not line.startswith("#")))
    count = 0
    for statement in text.split(";"):
        if "(" in statement and not re.search(r"typedef|[{}]", statement):
            count += 1
            print(caller(count, *DECLARATION.fullmatch(statement).groups()))
    print(f"// {count} builtins")


main()
