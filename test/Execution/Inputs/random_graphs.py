"""Prints a test for run_kernel.py whose functions are random control flow graphs.

The values that it expects come from walking the graphs here. The variables are in memory, so that
`opt -passes=mem2reg` can make phis and long-lived values of them.
"""

import argparse
import random
from dataclasses import dataclass
from pathlib import Path

VARIABLES = 3
WALKS = 4
MASK = (1 << 32) - 1


@dataclass(frozen=True)
class Block:
    """Sets one variable from two, and branches on it. Without fuel, it takes the first target."""

    result: int
    sources: list[int]
    factor: int
    targets: list[int]
    selector_bits: int


def make_graph(rng: random.Random, size: int) -> list[Block]:
    """Near targets give nests and chains, far ones tangles. Block `size` is a bare return."""
    reach, backward = rng.choice((2, 3, 5, size)), rng.choice((0, 0.1, 0.3, 0.5))

    def target(source: int, *, may_go_back: bool) -> int:
        if may_go_back and rng.random() < backward:
            return max(source - rng.randrange(reach), 0)
        return size if rng.random() < 0.03 else min(source + rng.randint(1, reach), size)

    blocks = []
    for index in range(size):
        count = rng.choices((0, 1, 2, 3, 6), (0.1 if index else 0, 3, 8, 1, 0.5))[0]
        targets = [target(index, may_go_back=bool(position)) for position in range(count)]
        result, *sources = rng.choices(range(VARIABLES), k=3)
        factor, bits = rng.getrandbits(32) | 1, rng.choice((8, 32, 64))
        blocks.append(Block(result, sources, factor, targets, bits))
    return blocks


def walk(graph: list[Block], seed: int) -> int:
    values, fuel, index = [seed + each for each in range(VARIABLES)], 2 * len(graph), 0
    while index < len(graph):
        block = graph[index]
        first, second = (values[source] for source in block.sources)
        values[block.result] = mixed = (first * block.factor + second + index) & MASK
        fuel -= 1
        if not block.targets:
            return mixed
        index = block.targets[(mixed >> 16) % len(block.targets) if fuel > 0 else 0]
    return values[0]


def write_block(index: int, block: Block) -> str:
    first, *others = (f"label %b{target}" for target in block.targets or [0])
    kind, name = f"i{block.selector_bits}", f"%b{index}"
    if not block.targets:
        end = f"ret i32 {name}.mixed"
    elif not others:
        end = f"br {first}"
    elif len(others) == 1:
        end = f"{name}.is = icmp ne i32 {name}.choice, 0\n  br i1 {name}.is, {others[0]}, {first}"
    else:
        cast = {8: "trunc", 32: "bitcast", 64: "zext"}[block.selector_bits]
        cases = " ".join(f"{kind} {value}, {to}" for value, to in enumerate(others, 1))
        end = f"{name}.case = {cast} i32 {name}.choice to {kind}\n"
        end += f"  switch {kind} {name}.case, {first} [{cases}]"
    return f"""b{index}:
  {name}.first = load i32, ptr %v{block.sources[0]}
  {name}.second = load i32, ptr %v{block.sources[1]}
  {name}.product = mul i32 {name}.first, {block.factor}
  {name}.sum = add i32 {name}.product, {name}.second
  {name}.mixed = add i32 {name}.sum, {index}
  store i32 {name}.mixed, ptr %v{block.result}
  {name}.fuel = load i32, ptr %fuel
  {name}.left = sub i32 {name}.fuel, 1
  store i32 {name}.left, ptr %fuel
  {name}.goes = icmp sgt i32 {name}.left, 0
  {name}.high = lshr i32 {name}.mixed, 16
  {name}.rest = urem i32 {name}.high, {len(block.targets) or 1}
  {name}.choice = select i1 {name}.goes, i32 {name}.rest, i32 0
  {end}"""


def write_function(name: str, graph: list[Block]) -> str:
    lines = [f"define internal i32 @{name}(i32 %seed) noinline {{", "  %fuel = alloca i32"]
    for each in range(VARIABLES):
        lines += [f"  %v{each} = alloca i32", f"  %start{each} = add i32 %seed, {each}"]
        lines += [f"  store i32 %start{each}, ptr %v{each}"]
    lines += [f"  store i32 {2 * len(graph)}, ptr %fuel", "  br label %b0"]
    lines += [write_block(index, block) for index, block in enumerate(graph)]
    lines += [f"b{len(graph)}:", "  %last = load i32, ptr %v0", "  ret i32 %last", "}"]
    return "\n".join(lines)


def write_kernel(names: list[str]) -> str:
    """Each work-item walks each graph its own way."""
    lines = [
        "declare i64 @_Z13get_global_idj(i32)",
        "define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {",
        "  %id = call i64 @_Z13get_global_idj(i32 0)",
        "  %seed = trunc i64 %id to i32",
    ]
    for index, name in enumerate(names):
        place = f"getelementptr [{WALKS} x i32], ptr addrspace(1) %out, i64 {index}, i64 %id"
        lines += [f"  %{name} = call i32 @{name}(i32 %seed)", f"  %{name}.place = {place}"]
        lines += [f"  store i32 %{name}, ptr addrspace(1) %{name}.place"]
    return "\n".join([*lines, "  ret void", "}", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=64, help="the number of graphs, at most 64")
    parser.add_argument("--blocks", type=int, default=20, help="the most blocks in a graph")
    parser.add_argument("code", type=Path, help="gets the IR; the comment lines are printed")
    options = parser.parse_args()

    graphs = {}
    for seed in range(options.first, options.first + options.count):
        rng = random.Random(seed)
        graphs[f"graph{seed}"] = make_graph(rng, rng.randint(2, options.blocks))
    functions = [write_function(name, graph) for name, graph in graphs.items()]
    options.code.write_text("\n".join([*functions, write_kernel(list(graphs))]))
    print(f"; LAUNCH: 1 {WALKS}\n; LEVELS: 0\n; FLAGS: --spirv-structurize")
    for graph in graphs.values():
        print("; EXPECT:", *(walk(graph, seed) for seed in range(WALKS)))


if __name__ == "__main__":
    main()
