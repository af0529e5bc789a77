"""What a program may have been written against, and what a log may hold, as lines of text.

A later version may add lines, and must keep every one.
"""

import json
from pathlib import Path

import msgspec

from wordtrail.rules.model.events import Event

DOCS = Path(__file__).parents[2] / "docs"


def surface():
    rest, stomp = (json.loads((DOCS / f"{name}.json").read_text()) for name in ("openapi", "stomp"))
    shapes = rest["components"]["schemas"] | stomp["$defs"]
    lines, bodies = set(), set()
    for verb in ("send", "subscribe"):
        for place, schema in stomp[verb].items():
            lines.add(f"{verb} {place}")
            lines |= _lines(f"{verb} {place}", schema)
    for path, methods in rest["paths"].items():
        for method, route in methods.items():
            name = f"{method} {path}"
            lines.add(f"{name} is {route['operationId']}")
            for parameter in route.get("parameters", ()):
                lines |= _lines(f"{name} {parameter['name']}", parameter["schema"])
            bodies |= set(_kinds(_json_of(route.get("requestBody", {}))))
            lines |= _lines(f"{name} takes", _json_of(route.get("requestBody", {})))
            lines |= _lines(f"{name} gives", _json_of(route["responses"].get("200", {})))
    for name, shape in shapes.items():
        lines |= _fields(name, shape, incoming=name in bodies)
    for name, shape in msgspec.json.schema(Event)["$defs"].items():
        lines |= _fields(f"stored {name}", shape, incoming=True)
    return lines


def _fields(name, shape, *, incoming):
    """What the server reads may not come to need another field."""
    # A shape that is stored as an array has places for names.
    fields = shape.get("properties") or dict(enumerate(shape.get("prefixItems", ())))
    lines = {line for field, kind in fields.items() for line in _lines(f"{name}.{field}", kind)}
    needed = shape.get("minItems") or " ".join(shape.get("required", ())) or "nothing"
    return lines | {f"{name} needs {needed}"} if incoming else lines


def _json_of(content):
    return content.get("content", {}).get("application/json", {}).get("schema", {})


def _lines(name, schema):
    return {f"{name}: {kind}" for kind in _kinds(schema)}


def _kinds(schema):
    if "$ref" in schema:
        yield schema["$ref"].rpartition("/")[2]
    elif values := schema.get("enum") or ([schema["const"]] if "const" in schema else None):
        yield from map(json.dumps, values)
    elif "type" in schema:
        inner = list(_kinds(schema.get("items") or schema.get("additionalProperties") or {}))
        yield from [f"{schema['type']} of {kind}" for kind in inner] or [schema["type"]]
    for choice in schema.get("anyOf", ()):
        yield from _kinds(choice)
