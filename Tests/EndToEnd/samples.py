#!/usr/bin/env python3
"""Validates each operation's sample reply against its schema with jsonschema, and fails below 99%.

usage: samples.py RETRIEVER SPECS [NAME ...]
RETRIEVER is the built command. SPECS is a folder whose index.tsv has a `file` column. NAME is the start of a file name.
"""

import argparse
import base64
import csv
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import yaml
from jsonschema import Draft202012Validator, FormatChecker, ValidationError
from jsonschema.exceptions import best_match

TARGET: float = 0.99
BLUEPRINT: re.Pattern[str] = re.compile(r'^\s*_MockedCall\((?:#"(.*)"#|"(.*)")\) \{', re.MULTILINE)
ONE_SCHEMA: set[str] = {"items", "additionalProperties", "not", "if", "then", "else", "contains", "propertyNames"}
SCHEMA_LISTS: set[str] = {"allOf", "anyOf", "oneOf", "prefixItems"}
SCHEMA_MAPS: set[str] = {"properties", "patternProperties", "dependentSchemas"}
CORE_SCALARS: dict[str, str] = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?[0-9]+",
    "float": r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?",
    "merge": r"<<",
}
FORMATS: FormatChecker = FormatChecker()


@FORMATS.checks("byte", raises=ValueError)
def is_base64(value: Any) -> bool:
    """OpenAPI adds this format, so jsonschema does not know it."""
    return not isinstance(value, str) or base64.b64decode(value, validate=True) is not None


def core_loader(base: Any) -> Any:
    """Reads YAML 1.2, in which dates, `on` and `no` are strings, with every key as text."""

    class Loader(base):
        yaml_implicit_resolvers: dict[str, Any] = {}

        def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[str, Any]:
            self.flatten_mapping(node)
            return {key.value: self.construct_object(value, deep=deep) for key, value in node.value}

    for tag, pattern in CORE_SCALARS.items():
        Loader.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"^(?:{pattern})$"), None)
    Loader.add_constructor("tag:yaml.org,2002:int", lambda _, node: int(node.value))
    return Loader


@cache
def document(file: Path) -> Any:
    text: str = file.read_text(encoding="utf-8-sig")
    if file.suffix == ".json":
        return json.loads(text)
    try:
        return yaml.load(text, core_loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    except yaml.YAMLError:
        # The fast parser refuses some valid flow scalars.
        return yaml.load(text, core_loader(yaml.SafeLoader))


def target(reference: str, file: Path) -> tuple[Any, Path]:
    name, _, pointer = reference.partition("#")
    file = (file.parent / name).resolve() if name else file
    value: Any = document(file)
    for step in pointer.split("/")[1:]:
        key: str = unquote(step).replace("~1", "/").replace("~0", "~")
        value = value[int(key)] if isinstance(value, list) else value[key]
    return value, file


def followed(value: Any, file: Path) -> tuple[Any, Path]:
    while "$ref" in value:
        value, file = target(value["$ref"], file)
    return value, file


class Spec:
    """A spec whose schemas are restated in JSON Schema 2020-12, with every reference made local."""

    def __init__(self, file: Path) -> None:
        self.file: Path = file.resolve()
        self.is_legacy: bool = str(document(self.file).get("openapi", "3.0")).startswith("3.0")
        self.names: dict[int, str] = {}
        self.definitions: dict[str, Any] = {}

    def reply_schema(self, path: str, method: str, reply: dict[str, Any]) -> Any:
        """None where the spec gives the reply no schema."""
        paths: dict[str, Any] = document(self.file)["paths"]
        keys: list[str] = [path] if path in paths else [key for key in paths if re.split("[?#]", key)[0] == path]
        item, file = next(found for key in keys if method in (found := followed(paths[key], self.file))[0])
        responses: dict[str, Any] = item[method].get("responses", {})
        status: str = str(reply["status"])
        key: str = next(key for key in (status, f"{status[0]}XX", f"{status[0]}xx", "default") if key in responses)
        response, file = followed(responses[key], file)
        content, file = followed(response.get("content", {}).get(reply["mediaType"], response), file)
        schema: Any = content.get("itemSchema", content.get("schema"))
        if schema is not None and reply["format"] == "events":
            # The sample is an event's data, and the schema may describe the event around it.
            event, event_file = followed(schema, file)
            if data := event.get("properties", {}).get("data", {}).get("contentSchema"):
                return self.restated(data, event_file)
        return None if schema is None else self.restated(schema, file)

    def error(self, sample: Any, schema: Any) -> ValidationError | None:
        root: dict[str, Any] = {"allOf": [schema], "$defs": self.definitions}
        validator: Draft202012Validator = Draft202012Validator(root, format_checker=FORMATS)
        return best_match(validator.iter_errors(sample))

    def restated(self, schema: Any, file: Path) -> Any:
        if not isinstance(schema, dict):
            return schema
        result: dict[str, Any] = {}
        for key, value in schema.items():
            if key == "$ref":
                result[key] = self.local_reference(value, file)
            elif key in SCHEMA_LISTS or (key == "items" and isinstance(value, list)):
                result["prefixItems" if key == "items" else key] = [self.restated(part, file) for part in value]
            elif key in ONE_SCHEMA:
                result[key] = self.restated(value, file)
            elif key in SCHEMA_MAPS:
                result[key] = {name: self.restated(part, file) for name, part in value.items()}
            elif key not in ("$id", "$schema") and not (key == "required" and isinstance(value, bool)):
                result[key] = value
        for bound, exclusive in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
            if isinstance(result.get(exclusive), bool) and result.pop(exclusive) and bound in result:
                result[exclusive] = result.pop(bound)
        if result.get("type") == "file":
            result["type"] = "string"
        if self.is_legacy and (schema.get("nullable") is True or schema.get("x-nullable") is True):
            return {"if": {"type": "null"}, "else": result}
        return result

    def local_reference(self, reference: str, file: Path) -> str:
        schema, file = target(reference, file)
        if id(schema) not in self.names:
            name: str = self.names.setdefault(id(schema), f"schema{len(self.names)}")
            self.definitions[name] = self.restated(schema, file)
        return f"#/$defs/{self.names[id(schema)]}"


def unescaped(literal: str) -> str:
    def character(escape: re.Match[str]) -> str:
        return chr(int(escape[1], 16)) if escape[1] else "\n" if escape[2] == "n" else escape[2]

    return re.sub(r"\\(?:u\{(\w+)\}|(.))", character, literal)


def blueprints(retriever: Path, spec: Path) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """Each operation as `retriever list` gives it, with the description that its generated mock holds."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([retriever, "generate", spec, "--module", "RealAPI", "--mocks", folder, "--quiet"], check=True)
        source: str = "".join(file.read_text() for file in Path(folder).glob("*.swift"))
    found: list[dict[str, Any]] = [json.loads(raw or unescaped(escaped)) for raw, escaped in BLUEPRINT.findall(source)]
    by_function: dict[str, dict[str, Any]] = {blueprint["function"]: blueprint for blueprint in found}
    listing: bytes = subprocess.run([retriever, "list", spec, "--json"], check=True, capture_output=True).stdout
    for operation in json.loads(listing):
        yield operation, by_function[operation["function"]]


def verdicts(retriever: Path, file: Path) -> Iterator[tuple[str, str | None, str]]:
    """For each reply with a schema that describes JSON or text: its function, the cause of any fault, and details."""
    spec: Spec = Spec(file)
    for operation, blueprint in blueprints(retriever, file):
        reply: dict[str, Any] = blueprint["replies"][0]
        if reply.get("format", "binary") == "binary":
            continue
        schema: Any = spec.reply_schema(operation["path"], operation["method"].lower(), reply)
        if schema is None:
            continue
        if "sample" not in blueprint:
            yield operation["function"], "no sample", ""
        elif error := spec.error(blueprint["sample"], schema):
            yield operation["function"], f"`{error.validator}` is not met", f"{error.json_path}: {error.message[-110:]}"
        else:
            yield operation["function"], None, ""


def main() -> int:
    parser: argparse.ArgumentParser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("retriever", type=Path)
    parser.add_argument("specs", type=Path)
    parser.add_argument("names", nargs="*")
    options: argparse.Namespace = parser.parse_args()
    counts: Counter[str | None] = Counter()
    for row in csv.DictReader((options.specs / "index.tsv").read_text().splitlines(), delimiter="\t"):
        if not row["file"].startswith(tuple(options.names) or ""):
            continue
        for function, cause, details in verdicts(options.retriever.resolve(), options.specs / row["file"]):
            counts[cause] += 1
            if cause:
                print(f"{row['file']} {function}: {cause} at {details}", flush=True)
        document.cache_clear()
    total: int = counts.total()
    valid: int = counts.pop(None, 0)
    for cause, count in counts.most_common():
        print(f"{count:5} {cause}")
    print(f"samples: {valid} of {total} replies are valid ({valid / max(total, 1):.2%})")
    return 0 if total and valid >= TARGET * total else 1


if __name__ == "__main__":
    sys.exit(main())
