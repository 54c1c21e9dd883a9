#!/usr/bin/env python3
# Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
# See https://llvm.org/LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Turn the JSON grammar of SPIRV-Headers into C++ tables and TableGen records."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Entry = dict[str, Any]

QUANTIFIERS = {None: "One", "?": "Optional", "*": "Many"}

# Extensions that add no instruction or enumerant, or that SPIRV-Headers does not have yet.
UNLISTED_EXTENSIONS = {
    "SPV_EXT_image_raw10_raw12",
    "SPV_EXT_relaxed_printf_string_address_space",
    "SPV_INTEL_16bit_atomics",
    "SPV_INTEL_bfloat16_arithmetic",
    "SPV_INTEL_joint_matrix",
    "SPV_INTEL_predicated_io",
    "SPV_KHR_non_semantic_info",
}

# What DPC++ writes and SPIRV-Headers does not have: the first forms of two of Intel's extensions.
OLD_GLOBALS = {"version": "None", "capabilities": ["GlobalVariableDecorationsINTEL"]}
INTEGER, STRING = {"kind": "LiteralInteger"}, {"kind": "LiteralString"}
UNLISTED_ENUMERANTS: dict[str, list[Entry]] = {
    "Capability": [
        {
            "enumerant": "GlobalVariableDecorationsINTEL",
            "value": 6146,
            "version": "None",
            "extensions": ["SPV_INTEL_global_variable_decorations"],
        }
    ],
    "Decoration": [
        {"enumerant": "OldHostAccessINTEL", "value": 6147, "parameters": [INTEGER, STRING]}
        | OLD_GLOBALS,
        {"enumerant": "OldInitModeINTEL", "value": 6148, "parameters": [INTEGER]} | OLD_GLOBALS,
        {"enumerant": "ImplementInCSRINTEL", "value": 6149, "parameters": [INTEGER]} | OLD_GLOBALS,
    ],
}
OLDER_EXTENSION_NAMES = {"SPV_EXT_arithmetic_fence": "SPV_INTEL_arithmetic_fence"}

# The extended instruction sets: the C++ namespace of each, and its grammar.
EXTENDED_SETS = {
    "OpenCLStd": "opencl.std.100",
    "GLSL": "glsl.std.450",
    "Clspv": "nonsemantic.clspvreflection",
    "OpenCLDebug": "opencl.debuginfo.100",
    "ShaderDebug": "nonsemantic.shader.debuginfo.100",
}

# What code generation must know of an instruction, and the grammar does not say.
PURE_CLASSES = {
    "Arithmetic",
    "Bit",
    "Composite",
    "Constant-Creation",
    "Conversion",
    "Relational_and_Logical",
}
PURE_ENDINGS = ("AccessChain", "Undef", "ConstantFunctionPointerINTEL")
BRANCHES = {"OpBranch", "OpBranchConditional", "OpSwitch"}
RETURNS = {"OpReturn", "OpReturnValue"}


def identifier(name: str, prefix: str = "") -> str:
    """Return `name` as a C++ identifier."""
    name = "".join(filter(lambda char: char.isalnum() or char == "_", name))
    return prefix + name if name[0].isdigit() else name


def value_of(enumerant: Entry) -> int:
    return int(str(enumerant["value"]), 0)


class Pool:
    """One C++ array, of which each table row holds a slice."""

    def __init__(self, element: str, name: str) -> None:
        self.element = element
        self.name = name
        self.items: list[str] = []
        self.starts: dict[tuple[str, ...], int] = {}

    def slice(self, items: list[str]) -> str:
        if not items:
            return "{}"
        if tuple(items) not in self.starts:
            self.starts[tuple(items)] = len(self.items)
            self.items += items
        return f"{{{self.name} + {self.starts[tuple(items)]}, {len(items)}}}"

    def definition(self) -> str:
        return array(self.element, self.name, self.items)


def array(element: str, name: str, items: list[str]) -> str:
    rows = "".join(f"  {item},\n" for item in items)
    return f"static constexpr {element} {name}[] = {{\n{rows}}};"


class Grammar:
    """The core grammar and the extended instruction sets, sorted for searching."""

    def __init__(self, folder: Path) -> None:
        def read(name: str) -> Entry:
            content: Entry = json.loads((folder / f"{name}.grammar.json").read_bytes())
            content["instructions"].sort(key=lambda instruction: instruction["opname"])
            return content

        core = read("spirv.core")
        sets = {name: read(f"extinst.{file}") for name, file in EXTENDED_SETS.items()}
        self.instructions: list[Entry] = core["instructions"]
        self.extended: dict[str, list[Entry]] = {
            name: content["instructions"] for name, content in sets.items()
        }
        self.kinds: list[Entry] = core["operand_kinds"] + sets["OpenCLDebug"]["operand_kinds"]
        for kind in self.kinds:
            kind.get("enumerants", []).extend(UNLISTED_ENUMERANTS.get(kind["kind"], []))
        enumerants = [e for kind in self.kinds for e in kind.get("enumerants", [])]
        for names in (entry.get("extensions", []) for entry in enumerants):
            names += [older for name, older in OLDER_EXTENSION_NAMES.items() if name in names]
        self.aliases: dict[str, str] = {
            alias: entry.get("opname") or entry["enumerant"]
            for entry in self.instructions + enumerants
            for alias in entry.get("aliases", [])
        }
        listed = (entry.get("extensions", []) for entry in self.instructions + enumerants)
        self.extensions: list[str] = sorted(UNLISTED_EXTENSIONS.union(*listed))


def enums(grammar: Grammar) -> Iterator[str]:
    def scoped(name: str, members: list[str]) -> str:
        return f"enum class {name} : uint8_t {{ {', '.join(members)} }};"

    def words(name: str, members: list[tuple[str, int]]) -> str:
        rows = "".join(f"  {identifier(member, name)} = {value},\n" for member, value in members)
        return f"namespace {name} {{\nenum Kind : Word {{\n{rows}}};\n}}"

    classes = {identifier(instruction["class"]) for instruction in grammar.instructions}
    yield scoped("InstructionClass", sorted(classes))
    yield scoped("OperandKind", [kind["kind"] for kind in grammar.kinds])
    yield scoped("Extension", grammar.extensions)
    yield f"constexpr unsigned NumExtensions = {len(grammar.extensions)};"
    yield f"constexpr unsigned NumInstructions = {len(grammar.instructions)};"
    yield words("Op", [(i["opname"].removeprefix("Op"), i["opcode"]) for i in grammar.instructions])
    for name, instructions in grammar.extended.items():
        yield words(name, [(i["opname"], i["opcode"]) for i in instructions])
    for kind in grammar.kinds:
        members = [
            (name, value_of(enumerant))
            for enumerant in kind.get("enumerants", [])
            for name in (enumerant["enumerant"], *enumerant.get("aliases", []))
        ]
        if members:
            yield words(kind["kind"], members)


def tables(grammar: Grammar) -> Iterator[str]:
    capabilities = Pool("Capability::Kind", "CapabilityPool")
    extensions = Pool("Extension", "ExtensionPool")
    operands = Pool("OperandInfo", "OperandPool")
    enumerants = Pool("EnumerantInfo", "EnumerantPool")

    def availability(entry: Entry) -> str:
        version = entry.get("version", "1.0")
        any_capability = [f"Capability::{name}" for name in entry.get("capabilities", [])]
        any_extension = [f"Extension::{name}" for name in entry.get("extensions", [])]
        since = "NoVersion" if version == "None" else f"makeVersion({version.replace('.', ', ')})"
        return (
            f"{{{since}, {capabilities.slice(any_capability)}, {extensions.slice(any_extension)}}}"
        )

    def operand_list(entries: list[Entry]) -> str:
        return operands.slice(
            [
                f"{{OperandKind::{e['kind']}, Quantifier::{QUANTIFIERS[e.get('quantifier')]}}}"
                for e in entries
            ]
        )

    def instruction_row(entry: Entry) -> str:
        return (
            f'{{"{entry["opname"]}", {entry["opcode"]}, '
            f"InstructionClass::{identifier(entry.get('class', 'Extension'))}, "
            f"{operand_list(entry.get('operands', []))}, {availability(entry)}}}"
        )

    def kind_row(kind: Entry) -> str:
        rows = [
            f'{{"{e["enumerant"]}", {value_of(e)}U, '
            f"{operand_list(e.get('parameters', []))}, {availability(e)}}}"
            for e in sorted(kind.get("enumerants", []), key=value_of)
        ]
        parts = operand_list([{"kind": base} for base in kind.get("bases", [])])
        return f"{{OperandCategory::{kind['category']}, {enumerants.slice(rows)}, {parts}}}"

    users = [
        array("InstructionInfo", "Instructions", list(map(instruction_row, grammar.instructions))),
        *(
            array("InstructionInfo", f"{name}Instructions", list(map(instruction_row, entries)))
            for name, entries in grammar.extended.items()
        ),
        array("OperandKindInfo", "OperandKinds", list(map(kind_row, grammar.kinds))),
        array("StringLiteral", "ExtensionNames", [f'"{name}"' for name in grammar.extensions]),
        array(
            "std::pair<StringLiteral, StringLiteral>",
            "Aliases",
            [f'{{"{alias}", "{name}"}}' for alias, name in grammar.aliases.items()],
        ),
    ]
    yield from (pool.definition() for pool in (capabilities, extensions, operands, enumerants))
    yield from users


def records(grammar: Grammar) -> Iterator[str]:
    """One TableGen record for each instruction. A result's type stays with its register."""
    for index, instruction in enumerate(grammar.instructions):
        name = instruction["opname"]
        operands = instruction.get("operands", [])
        outs = "ID:$result" if any(o["kind"] == "IdResult" for o in operands) else ""
        required = [
            o for o in operands if "quantifier" not in o and not o["kind"].startswith("IdResult")
        ]
        ins = [
            f"{'id' if o['kind'].startswith('Id') else 'literal'}:$operand{position}"
            for position, o in enumerate(required)
        ]
        if instruction["class"] in PURE_CLASSES or name.endswith(PURE_ENDINGS):
            base = "PureInst"
        elif name in BRANCHES:
            base = "BranchInst"
        elif name in RETURNS:
            base = "ReturnInst"
        else:
            base = "TerminatorInst" if name in {"OpKill", "OpUnreachable"} else "GrammarInst"
        inputs = ", ".join([*ins, "variable_ops"])
        yield f"def {name} : {base}<{index}, (outs {outs}), (ins {inputs})>;"


def opcodes(grammar: Grammar) -> Iterator[str]:
    """The machine opcode of each instruction, in the order of the tables."""
    return (f"{instruction['opname']}," for instruction in grammar.instructions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grammar", type=Path, help="the folder of spirv.core.grammar.json")
    parser.add_argument("output", type=Path, help="the folder to write to")
    args = parser.parse_args()
    grammar = Grammar(args.grammar)
    for name, generate in {
        "SPIRVGrammarEnums.inc": enums,
        "SPIRVGrammarTables.inc": tables,
        "SPIRVGrammarOpcodes.inc": opcodes,
        "SPIRVGrammarInstrs.td": records,
    }.items():
        lines = ["// Generated from the SPIR-V grammar. Do not edit.", *generate(grammar), ""]
        (args.output / name).write_text("\n".join(lines))


if __name__ == "__main__":
    main()
