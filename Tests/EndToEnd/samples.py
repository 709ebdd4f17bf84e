#!/usr/bin/env python3
"""Validates each operation's sample reply and each model's `samples(5)` with jsonschema, and fails below 99%.

usage: samples.py RETRIEVER SPECS [NAME ...]
RETRIEVER is the built command, with SampleProbe beside it. SPECS is a folder whose index.tsv has a `file` column.
NAME is the start of a file name.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from support import indexed_specs
from support.schemas import Spec, document

TARGET: float = 0.99
BLUEPRINT: re.Pattern[str] = re.compile(r'^\s*_MockedCall\((?:#"(.*)"#|"(.*)")\) \{', re.MULTILINE)
RECIPE: re.Pattern[str] = re.compile(r'^  \S+ (\{".*\})$', re.MULTILINE)

# What was judged, the cause of any fault, and details.
Verdict = tuple[str, str | None, str]


def unescaped(literal: str) -> str:
    def character(escape: re.Match[str]) -> str:
        code_point, letter = escape.groups()
        if code_point:
            return chr(int(code_point, 16))
        return "\n" if letter == "n" else letter

    return re.sub(r"\\(?:u\{(\w+)\}|(.))", character, literal)


def raw_unescaped(line: str) -> str:
    return re.sub(r"\\#u\{(\w+)\}", lambda escape: chr(int(escape[1], 16)), line)


def mock_source(retriever: Path, spec: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([retriever, "generate", spec, "--module", "RealAPI", "--mocks", folder, "--quiet"], check=True)
        return "".join(file.read_text() for file in Path(folder).glob("*.swift"))


def blueprints(retriever: Path, spec: Path, source: str) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """Each operation as `retriever list` gives it, with the description that its generated mock holds."""
    found = [json.loads(raw or unescaped(escaped)) for raw, escaped in BLUEPRINT.findall(source)]
    by_function = {blueprint["function"]: blueprint for blueprint in found}
    listing = subprocess.run([retriever, "list", spec, "--json"], check=True, capture_output=True).stdout
    for operation in json.loads(listing):
        yield operation, by_function[operation["function"]]


def verdict(subject: str, sample: Any, schema: Any, spec: Spec) -> Verdict:
    if error := spec.error(sample, schema):
        return subject, f"`{error.validator}` is not met", f"{error.json_path}: {error.message[-110:]}"
    return subject, None, ""


def model_verdicts(retriever: Path, spec: Spec, source: str) -> Iterator[Verdict]:
    """One for each of the five samples of each struct and union that stands for a named schema."""
    recipes = [raw_unescaped(line) for line in RECIPE.findall(source)]
    # A recipe's only key is the name of its schema.
    schemas = [(recipe, name, spec.named_schema(name)) for recipe in recipes for name in json.loads(recipe)]
    known = [(recipe, name, schema) for recipe, name, schema in schemas if schema is not None]

    lines = "".join(f"{recipe}\n" for recipe, _, _ in known).encode()
    made = subprocess.run([retriever.with_name("SampleProbe")], input=lines, check=True, stdout=subprocess.PIPE).stdout
    for (_, name, schema), line in zip(known, made.splitlines(), strict=True):
        for sample in json.loads(line):
            yield verdict(name, sample, schema, spec)


def reply_verdicts(retriever: Path, spec: Spec, source: str) -> Iterator[Verdict]:
    """One for each reply with a schema that describes JSON or text."""
    for operation, blueprint in blueprints(retriever, spec.file, source):
        reply = blueprint["replies"][0]
        if reply.get("format", "binary") == "binary":
            continue
        schema = spec.reply_schema(operation["path"], operation["method"].lower(), reply)
        if schema is None:
            continue
        if "sample" not in blueprint:
            yield operation["function"], "no sample", ""
        else:
            yield verdict(operation["function"], blueprint["sample"], schema, spec)


def report(subjects: str, counts: Counter[str | None]) -> bool:
    """Prints the share that is valid, and returns whether it meets the target."""
    total = counts.total()
    valid = counts.pop(None, 0)
    for cause, count in counts.most_common():
        print(f"{count:5} {cause}")
    print(f"samples: {valid} of {total} {subjects} are valid ({valid / max(total, 1):.2%})")
    return total > 0 and valid >= TARGET * total


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("retriever", type=Path)
    parser.add_argument("specs", type=Path)
    parser.add_argument("names", nargs="*")
    options = parser.parse_args()
    retriever = options.retriever.resolve()
    replies: Counter[str | None] = Counter()
    models: Counter[str | None] = Counter()
    for file in indexed_specs(options.specs, options.names):
        spec = Spec(file)
        source = mock_source(retriever, file)
        for counts, verdicts in ((replies, reply_verdicts), (models, model_verdicts)):
            for subject, cause, details in verdicts(retriever, spec, source):
                counts[cause] += 1
                if cause:
                    print(f"{file.name} {subject}: {cause} at {details}", flush=True)
        document.cache_clear()
    results = [report("replies", replies), report("models", models)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
