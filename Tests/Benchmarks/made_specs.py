"""Specs of a chosen size, which show how the generator's time grows."""

import json
import re
from pathlib import Path


def multiplied(source: Path, copies: int, destination: Path) -> Path:
    """Writes a spec with renamed copies of every operation and component."""
    text = source.read_text()
    whole = json.loads(text)
    for number in range(1, copies):
        copy = json.loads(re.sub(r'("#/components/[^"]+|"operationId": "[^"]+)"', rf'\1Copy{number}"', text))
        whole["paths"].update({f"/copy{number}{path}": item for path, item in copy["paths"].items()})
        for kind, members in copy["components"].items():
            whole["components"][kind].update({f"{name}Copy{number}": item for name, item in members.items()})
    destination.write_text(json.dumps(whole, indent=2))
    return destination


def intersected_enums(values: list[str], destination: Path) -> Path:
    """Writes a spec whose one schema is an `allOf` of two enums, with the same values in opposite orders."""
    schema = {"allOf": [{"type": "string", "enum": values}, {"type": "string", "enum": values[::-1]}]}
    reply = {"description": "", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Code"}}}}
    spec = {
        "openapi": "3.1.0",
        "info": {"title": "Codes", "version": "1"},
        "paths": {"/code": {"get": {"operationId": "getCode", "responses": {"200": reply}}}},
        "components": {"schemas": {"Code": schema}},
    }
    destination.write_text(json.dumps(spec, indent=2))
    return destination
