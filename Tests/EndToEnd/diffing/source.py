"""Judges "source" by compiling, against the new SDK, a use of each old declaration whose text has changed."""

import re
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from support import write
from support.surface import Declaration, declared_in

READING: re.Pattern[str] = re.compile(r'(\S+) = try json\.take\w*\("(.*?)"')
TYPE_NAME: re.Pattern[str] = re.compile(r"(?<![\w.])[A-Z]\w*")
STRUCT: re.Pattern[str] = re.compile(r"public init\(_json.*?\n *\}", re.DOTALL)


def exact(expression: str, kind: str) -> str:
    """Statements that compile only if the expression has just that type."""
    return f"var value = {expression}; func take(_: inout {kind}) {{}}; take(&value)"


def call_use(declaration: Declaration, owner: str, name: str) -> tuple[str, str]:
    """Calls it with all its arguments, and with the fewest."""
    numbered = list(enumerate(declaration.parameters))
    parameters = ", ".join(f"_ a{index}: {each.type}" for index, each in numbered)
    fewest = [(index, each) for index, each in numbered if not each.has_default]
    callee = owner if name == "init" else f"{'Self' if owner.endswith('Servers') else 'it'}.{name}"

    calls = []
    for passed in (numbered, fewest):
        arguments = ", ".join(f"a{index}" if each.label == "_" else f"{each.label}: a{index}" for index, each in passed)
        calls.append(f"try await {callee}({arguments})")
    result = declaration.type.partition("→")[2].strip()
    return parameters, f"_ = {calls[0]}; " + (exact(calls[1], result) if result else f"_ = {calls[1]}")


def use(declaration: Declaration, number: int, is_call: bool, is_static: bool) -> str:
    """A line of Swift that compiles only while the declaration can be used as before."""
    owner, _, name = declaration.name.rpartition(".")
    kind = declaration.type
    if kind == "type":
        return f"typealias Use{number} = {declaration.name}"
    if kind == "conformance":
        return f"let use{number}: any {name}.Type = {owner}.self"
    if kind.startswith("= ") and not owner:
        return f"let use{number}: {name}.Type = ({kind[2:]}).self"

    parameters = ""
    if kind.startswith("= "):
        body = f"let _: {name}.Type = ({kind[2:]}).self"
    elif kind == "case":
        body = f"let _: Self = Self.{name}"
    elif kind.startswith("case("):
        body = f"if case .{name}(let held) = it {{ {exact('held', kind[5:-1])} }}"
    elif is_call:
        parameters, body = call_use(declaration, owner, name)
    else:
        body = exact(f"{'Self' if is_static else 'it'}.{name}", kind)
    signature = ", ".join(filter(None, ["it: Self", parameters]))
    return f"extension {owner} {{ static func use{number}({signature}) async throws {{ {body} }} }}"


def usable_declarations(text: str) -> Iterator[Declaration]:
    """Adds the conformance that sends nulls, and lists a shared `Failure` or `Headers` under each alias of it."""
    found = list(declared_in(text))
    for declaration in found:
        if declaration.name.endswith("._nullable"):
            yield Declaration(declaration.name.replace("._nullable", ".NullableModel"), "conformance")
        if not declaration.type.startswith("= Requests._"):
            yield declaration
            continue
        yield replace(declaration, type="type")
        prefix = declaration.type.removeprefix("= ") + "."
        for member in found:
            if member.name.startswith(prefix):
                yield replace(member, name=f"{declaration.name}.{member.name.removeprefix(prefix)}")


def qualified(declaration: Declaration, types: set[str]) -> Declaration:
    """Names its types in full, since a new nested type can give the same text another meaning."""
    steps = declaration.name.split(".")[:-1]

    def in_full(match: re.Match[str]) -> str:
        names = (".".join([*steps[:depth], match[0]]) for depth in range(len(steps), -1, -1))
        return next((f"API.{name}" for name in names if name in types), match[0])

    parameters = tuple(replace(each, type=TYPE_NAME.sub(in_full, each.type)) for each in declaration.parameters)
    return replace(declaration, type=TYPE_NAME.sub(in_full, declaration.type), parameters=parameters)


class SDK:
    def __init__(self, folder: Path) -> None:
        self.folder: Path = folder
        self.files: list[Path] = sorted(folder.glob("*.swift"))
        self.text: str = "\n".join(file.read_text() for file in self.files)
        usable = [each for each in usable_declarations(self.text) if each.is_for_users()]
        types = {each.name for each in usable if each.type == "type" or each.type.startswith("= ")}
        self.declarations: list[Declaration] = [qualified(each, types) for each in usable]

    def uses(self, declarations: Iterable[Declaration]) -> str:
        static = set(re.findall(r"static (?:let|var) (\w+)", self.text))
        lines = []
        for number, each in enumerate(declarations):
            name = each.name.rpartition(".")[2]
            is_call = name == "init" or bool(each.parameters) or "async" in each.type
            lines.append(
                use(each, number, is_call, is_static=name in static and f"public var {name}:" not in self.text)
            )
        return "import Foundation\nimport RetrieverRuntime\n" + "\n".join(lines) + "\n"

    def errors(self, program: str, flags: Sequence[str]) -> list[str]:
        """Only the program is checked, and of the SDK what it needs, which takes a fraction of a second."""
        file = write(self.folder.with_name("Uses.swift"), program)
        command = ["swiftc", "-frontend", "-typecheck", "-parse-as-library", "-module-name", "API", *flags]
        result = subprocess.run([*command, "-primary-file", file, *self.files], capture_output=True, text=True)
        lines = [line for line in result.stderr.splitlines() if ": error: " in line]
        return (lines or [result.stderr]) if result.returncode else []

    def keys_by_name(self) -> list[dict[str, str]]:
        """For each struct, the JSON key that each property is read from."""
        return [dict(READING.findall(reader)) for reader in STRUCT.findall(self.text)]

    def break_in(self, new: "SDK", flags: Sequence[str]) -> str | None:
        unchanged = set(new.declarations)
        affected = [each for each in self.declarations if each not in unchanged]
        errors = new.errors(self.uses(affected), flags) if affected else []
        return errors[0] if errors else self.rebinding_in(new)

    def rebinding_in(self, new: "SDK") -> str | None:
        """A name that compiles, but reads another key although its own is still there."""
        before = self.keys_by_name()
        after = new.keys_by_name()
        for old_keys in [keys for keys in before if keys not in after]:
            for new_keys in [keys for keys in after if keys not in before]:
                for name, key in old_keys.items():
                    if new_keys.get(name, key) != key and key in new_keys.values():
                        return f"{name} now reads {new_keys[name]}"
        return None
