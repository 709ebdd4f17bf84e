#!/usr/bin/env python3
"""Decodes and re-encodes each example that jsonschema finds valid, and fails if one is refused or loses a field.

usage, from the project's root: examples.py SPECS [NAME ...]
SPECS is a folder whose index.tsv has a `file` column. NAME is the start of a file name.

Each spec gets a few added schemas whose properties refer to the schemas that have examples, so the models under test
are the ones that the unedited spec gives.
"""

import argparse
import csv
import json
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from samples import ONE_SCHEMA, SCHEMA_LISTS, SCHEMA_MAPS, Spec, document, followed

GROUP_SIZE: int = 100
RUNTIME: Path = Path("Sources/RetrieverRuntime")
DRIVER: str = """
func roundTrip<Model: JSONConvertible>(_ type: Model.Type, _ line: String) -> String {
  do { return String(decoding: try Model(jsonData: Data(line.utf8)).jsonData(), as: UTF8.self) } catch { return "! \\(error)" }
}

@main enum Driver {
  static func main() {
    let types: [any JSONConvertible.Type] = [%s]
    while let group = readLine().flatMap({ Int($0) }), let line = readLine() { print(roundTrip(types[group], line)) }
  }
}
"""


def examples(node: Any, pointer: str, file: Path, is_schema: bool = False) -> Iterator[tuple[str, Any]]:
    """Each example with the pointer of its schema."""
    if isinstance(node, list) and not is_schema:
        node = {str(index): item for index, item in enumerate(node)}
    if not isinstance(node, dict):
        return
    media_type: str = unquote(pointer.rsplit("/", 1)[-1])
    if is_schema or ("schema" in node and ("~1" not in media_type or "json" in media_type or "~1" in media_type[:2])):
        listed: Any = node.get("examples") or []
        if isinstance(listed, dict) and not is_schema:
            entries = [(key, followed(entry, file)[0] if isinstance(entry, dict) else entry) for key, entry in listed.items()]
            listed = [entry if "/json" in key else entry["value"] for key, entry in entries if "/json" in key or "value" in entry]
        for value in ([node["example"]] if "example" in node else []) + (listed if isinstance(listed, list) else []):
            yield (pointer if is_schema else pointer + "/schema"), value
    for key, child in node.items():
        below: str = f"{pointer}/{step(key)}"
        if key in (SCHEMA_MAPS | SCHEMA_LISTS if is_schema else {"schemas", "definitions"}) and isinstance(child, (dict, list)):
            for name, part in child.items() if isinstance(child, dict) else enumerate(child):
                yield from examples(part, f"{below}/{step(str(name))}", file, True)
        elif key in (ONE_SCHEMA - {"not", "if"} if is_schema else {"schema"}):
            yield from examples(child, below, file, True)
        elif not is_schema and key not in ("example", "examples") and not key.startswith("x-"):
            yield from examples(child, below, file)


def step(key: str) -> str:
    return quote(key.replace("~", "~0").replace("/", "~1"))


def applicable(spec: Spec, schema: Any, value: Any) -> Iterator[dict[str, Any]]:
    """The schema and all that it leads to which the value also meets."""
    if not isinstance(schema, dict):
        return
    yield schema
    if "$ref" in schema:
        yield from applicable(spec, spec.definitions[schema["$ref"].rsplit("/", 1)[1]], value)
    for part in schema.get("allOf", []) + ([schema["else"]] if schema.get("if") == {"type": "null"} else []):
        yield from applicable(spec, part, value)
    for part in schema.get("oneOf", []) + schema.get("anyOf", []):
        if spec.error(value, part) is None:
            yield from applicable(spec, part, value)


def is_same_scalar(given: Any, written: Any) -> bool:
    """Dates are written in UTC, UUIDs in lower case and URLs percent-encoded, and a Double has 17 digits."""
    if not isinstance(given, str) or not isinstance(written, str):
        is_number: bool = {type(given), type(written)} <= {int, float}
        return float(given) == float(written) if is_number else given == written and type(given) is type(written)
    try:
        return datetime.fromisoformat(given).timestamp() == datetime.fromisoformat(written).timestamp()
    except ValueError:
        return unquote(given) == unquote(written) or (len(given) == 36 and given.lower() == written)


def losses(spec: Spec, schemas: list[Any], given: Any, written: Any, path: str) -> Iterator[str]:
    parts: list[dict[str, Any]] = [part for schema in schemas for part in applicable(spec, schema, given)]
    if isinstance(given, dict) and isinstance(written, dict):
        for key, value in given.items():
            declared: list[Any] = [part["properties"][key] for part in parts if key in part.get("properties", {})]
            declared = declared or [rest for part in parts if (rest := part.get("additionalProperties", False)) is not False]
            # In a reply, an optional null reads as nil, which is written by leaving the key out.
            if key in written or (declared and value is not None):
                yield from losses(spec, declared, value, written.get(key), f"{path}.{key}")
    elif isinstance(given, list) and isinstance(written, list) and len(given) == len(written):
        for index, (left, right) in enumerate(zip(given, written)):
            yield from losses(spec, [part["items"] for part in parts if "items" in part], left, right, f"{path}[{index}]")
    elif not is_same_scalar(given, written):
        yield f"{path}: {json.dumps(given)[:60]} became {json.dumps(written)[:60]}"


def build(file: Path, pointers: list[str], products: Path, folder: Path) -> Path:
    """A program that round-trips objects whose key `eN` holds a value for the Nth pointer."""
    shutil.copytree(file.parent, folder / "spec", copy_function=shutil.copyfile, ignore=lambda *_: [file.name])
    root: dict[str, Any] = json.loads(json.dumps(document(file)))
    groups: dict[str, Any] = {}
    for index, pointer in enumerate(pointers):
        group: Any = groups.setdefault(f"group{index // GROUP_SIZE}", {"type": "object", "properties": {}})
        group["properties"][f"e{index}"] = {"type": "array", "items": {"$ref": pointer}}
    body: dict[str, Any] = {"schema": {"type": "object", "properties": groups}}
    reply: dict[str, Any] = body if "swagger" in root else {"content": {"application/json": body}}
    root["paths"]["/examples"] = {"get": {"operationId": "allExamples", "responses": {"200": reply}}}
    (folder / "spec").chmod(0o755)
    (folder / "spec" / file.name).write_text(json.dumps(root))
    (folder / "retriever.json").write_text(json.dumps({"include": {"operations": ["allExamples"]}}))
    generate: list[Any] = [products / "retriever", "generate", folder / "spec" / file.name, "--module", "RealAPI", "--quiet"]
    subprocess.run([*generate, "--config", folder / "retriever.json", "--output", folder], check=True)
    types: str = ", ".join(f"Requests.AllExamples.Response.{name.title()}.self" for name in groups)
    (folder / "Driver.swift").write_text(DRIVER % types)
    runtime: list[Path] = [products / "RetrieverRuntime.build" / f"{source.name}.o" for source in RUNTIME.rglob("*.swift")]
    compile_all: list[Any] = ["swiftc", "-wmo", "-module-name", "RealAPI", "-I", products / "Modules"]
    for inputs, output in (([*folder.glob("*.swift"), "-c"], "driver.o"), ([folder / "driver.o", *runtime], "driver")):
        if subprocess.run([*compile_all, *inputs, "-o", folder / output]).returncode:
            sys.exit(f"the models of {file.name} do not build")
    return folder / "driver"


def check(file: Path, products: Path, counts: Counter[str]) -> None:
    spec: Spec = Spec(file)
    valid: list[tuple[str, Any, Any]] = []
    for source in sorted(file.parent.rglob("*.yaml")) if len(list(file.parent.glob("*.tsv"))) == 0 else [file]:
        prefix: str = "#" if source == file else f"{source.relative_to(file.parent)}#"
        for pointer, value in examples(document(source.resolve()), prefix, source.resolve()):
            schema: Any = spec.restated({"$ref": pointer}, spec.file)
            if spec.error(value, schema) is None:
                valid.append((pointer, schema, value))
            else:
                counts["invalid by jsonschema"] += 1
    if not valid:
        return
    numbers: dict[str, int] = {pointer: index for index, pointer in enumerate(dict.fromkeys(entry[0] for entry in valid))}
    lines: str = "".join(f"{numbers[at] // GROUP_SIZE}\n{json.dumps({f'e{numbers[at]}': [value]})}\n" for at, _, value in valid)
    with tempfile.TemporaryDirectory() as folder:
        driver: Path = build(spec.file, list(numbers), products, Path(folder))
        output: str = subprocess.run([driver], input=lines, capture_output=True, text=True, check=True).stdout
    for (pointer, schema, value), line in zip(valid, output.rstrip("\n").split("\n"), strict=True):
        is_refused: bool = line.startswith("!")
        faults: list[str] = [line] if is_refused else list(losses(spec, [schema], value, json.loads(line).popitem()[1][0], "$"))
        counts["refused" if is_refused else "changed" if faults else "whole"] += 1
        if faults:
            print(f"{file.name} {unquote(pointer)}: {faults[0]}", flush=True)


def main() -> int:
    parser: argparse.ArgumentParser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("specs", type=Path)
    parser.add_argument("names", nargs="*")
    options: argparse.Namespace = parser.parse_args()
    for target in (["--product", "retriever"], ["--target", "RetrieverRuntime"]):
        subprocess.run(["swift", "build", *target], check=True, capture_output=True)
    counts: Counter[str] = Counter()
    for row in csv.DictReader((options.specs / "index.tsv").read_text().splitlines(), delimiter="\t"):
        if row["file"].startswith(tuple(options.names) or ""):
            check(options.specs / row["file"], Path(".build/debug").resolve(), counts)
    print("examples: " + ", ".join(f"{count} {verdict}" for verdict, count in counts.most_common()))
    return 0 if counts["whole"] and not counts["refused"] + counts["changed"] else 1


if __name__ == "__main__":
    sys.exit(main())
