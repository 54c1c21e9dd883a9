"""Makes random compute shaders in the HLSL that both Clang and glslang read.

They mix wave operations, every kind of control flow and every kind of memory. No two threads write
one place, so the values are defined.
"""

import random

PRELUDE = """
struct Item { uint4 q; uint2 p; uint k[2]; };
struct Row { uint3 u; uint t; };
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;
[[vk::binding(2)]] RWStructuredBuffer<Item> Items;
[[vk::binding(3)]] RWBuffer<uint> T;
[[vk::binding(4)]] RWStructuredBuffer<uint> U;
[[vk::binding(5)]] RWStructuredBuffer<uint> W;
[[vk::binding(6)]] cbuffer Constants { uint4 lanes; Row rows[2]; uint number; uint spaced[3]; }
groupshared uint Shared[8][3];
static uint Kept = 5u;
static const uint Table[4] = {3u, 1u, 4u, 1u};
static uint Large[20] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19};

Item flip(Item x) { x.p = x.p.yx; x.k[0] += x.q.x; return x; }
void bump(inout uint x, out uint y) { y = x; if (x & 1u) x += WaveActiveSum(x); }

[numthreads(8, 1, 1)] void main(uint3 thread : SV_DispatchThreadID) {
uint id = thread.x, a = id, b = In[id], c = 1u, own[5] = {1u, 2u, 3u, 4u, 5u};
uint4 v = uint4(a, b, c, 4u);
Item s = Items[id];
Shared[id][0] = 0u; Shared[id][1] = 1u; Shared[id][2] = 2u;
"""
RESULTS = (
    "a",
    "b",
    "c",
    "v.x + 3u * v.y + 5u * v.z + 7u * v.w",
    "own[0] + 3u * own[1] + 5u * own[2] + 7u * own[3] + 9u * own[4]",
    "s.p.x + 3u * s.p.y + 5u * s.k[0] + 7u * s.k[1] + Kept",
    "Shared[id][0] + 3u * Shared[id][1] + 5u * Shared[id][2] + Large[a % 20u]",
)
# Each binding's kind, and its number of words.
BUFFERS = (
    ("storage", 64),
    ("storage", 8),
    ("storage", 64),
    ("rwtexels1", 8),
    ("storage", 8),
    ("storage", 8),
    ("uniform", 32),
)
# In these, #N stands for an index below N.
PLACES = (
    *("a", "b", "c", "v.y", "v[#4]", "own[#5]", "s.k[#2]", "s.p.x", "Kept", "Large[#20]"),
    *("Items[id].k[#2]", "Items[id].q.z", "Shared[id][#3]", "T[id]", "U[id]", "W[id]"),
)
CONSTANTS = ("spaced[#3]", "lanes[#4]", "rows[#2].t", "rows[#2].u.y", "Table[#4]", "In[#8]")
COPIES = (
    *("s = Items[id];", "Items[id] = s;", "v = v.wxyz + Items[id].q;", "Items[id].q.zw = v.xy;"),
    *("v.yz = s.p;", "s = flip(s);", "bump(a, b);", "bump(own[1], c);"),
)


class Writer:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.loops = 0

    def element(self, choices: tuple[str, ...], depth: int) -> str:
        before, _, rest = self.pick(choices).partition("#")
        if not rest:
            return before
        count, _, after = rest.partition("]")
        indices = [f"{self.value(depth - 1)} % {count}u", str(self.random.randrange(int(count)))]
        return f"{before}{self.pick(indices)}]{after}"

    def value(self, depth: int) -> str:
        if depth <= 0:
            return self.pick(["a", "b", "c", "id", "3u", "0u", "number", "In[id]"])
        left, right = self.value(depth - 1), self.value(depth - 1)
        return self.pick(
            [
                *(f"({left} {operator} {right})" for operator in "+-*^&"),
                f"({left} {self.pick(['<<', '>>'])} {self.random.randrange(1, 9)}u)",
                f"{self.pick(['min', 'max'])}({left}, {right})",
                f"({self.condition(depth - 1)} ? {self.value(0)} : {self.value(0)})",
                f"({left} / ({right} | 1u))",
                self.element(CONSTANTS, depth),
                *[self.element(PLACES, depth)] * 3,
            ]
        )

    def condition(self, depth: int) -> str:
        comparison = f"{self.pick(['==', '!=', '<', '>'])} {self.random.randrange(3)}u"
        return f"(({self.value(depth)} & {self.pick([1, 3, 7])}u) {comparison})"

    def simple_statement(self, *, in_loop: bool) -> str:
        wave = f"WaveActive{self.pick(['Sum', 'Max', 'Min'])}({self.value(1)})"
        jump = self.pick(["break;", "continue;"]) if in_loop else ""
        leave = self.pick(["", "", "Out[id * 8u + 7u] = a ^ b; return;"])
        place, condition = self.element(PLACES, 2), self.condition(1)
        return self.pick(
            [
                *[f"{{ uint t = {self.value(2)}; {place} {self.pick(['=', '+='])} t; }}"] * 3,
                *[f"{self.pick('abc')} += {wave} + WaveActiveCountBits(true);"] * 3,
                self.pick(COPIES),
                f"if ({condition}) {{ a += WaveActiveSum(id + 1u); {jump} }}",
                f"if ({condition} && {self.condition(1)}) {{ b += WaveActiveSum(id); {leave} }}",
                f"if ({condition}) {self.pick('TUW')}[id] = a; else {self.pick('TUW')}[id] = b;",
            ]
        )

    def statement(self, depth: int, *, in_loop: bool) -> str:
        kind = self.pick(["simple"] * 10 + ["if", "else", "for", "for", "exit", "do", "switch"])
        if not depth or kind == "simple":
            return self.simple_statement(in_loop=in_loop)
        if kind == "switch":
            labels = ("case 0", "case 2", "default")
            cases = (f"{each}: {self.block(depth - 1, in_loop=False)} break;" for each in labels)
            return f"switch ({self.value(1)} & 3u) {{ {' '.join(cases)} }}"
        body = self.block(depth - 1, in_loop=in_loop or kind in {"for", "do"})
        self.loops += 1
        i, end = f"i{self.loops}", f"end{self.loops}"
        if kind == "for":
            start = f"uint {i} = 0u, {end} = {self.value(1)} % 5u"
            return f"for ({start}; {i} < {end}; {i}++) {{ c += {i}; {body} }}"
        if kind == "do":
            test = f"{i} < 3u && {self.condition(0)}"
            return f"{{ uint {i} = 0u; do {{ {i}++; {body} }} while ({test}); }}"
        if kind == "exit" and in_loop:
            body = f"{{ {body} break; }}"
        other = f" else {self.block(depth - 1, in_loop=in_loop)}" if kind == "else" else ""
        return f"if ({self.condition(2)}) {body}{other}"

    def block(self, depth: int, *, in_loop: bool) -> str:
        count = self.random.randint(1, 4)
        return "\n".join(
            ["{", *(self.statement(depth, in_loop=in_loop) for _ in range(count)), "}"]
        )

    def shader(self) -> str:
        """With its buffers, as run_shader.py reads them."""
        lines = []
        for binding, (kind, count) in enumerate(BUFFERS):
            words = " ".join(str(self.random.randrange(50)) for _ in range(count))
            lines.append(f"// BIND: {binding} {kind} u32 {words}")
        lines += [PRELUDE, self.block(3, in_loop=False), self.block(3, in_loop=False)]
        lines += [f"Out[id * 8u + {index}u] = {each};" for index, each in enumerate(RESULTS)]
        return "\n".join([*lines, "}\n"])
