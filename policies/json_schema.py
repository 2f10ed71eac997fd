"""Reading a tool's JSON Schema, any part of which may be missing or of an unexpected type."""

from policies.exact_json import Json, JsonObject


def as_object(value: Json) -> JsonObject:
    return value if isinstance(value, dict) else {}


def as_array(value: Json) -> list[Json]:
    return value if isinstance(value, list) else []


def without_null(schema: Json) -> JsonObject:
    """Returns a property's schema, merged with its first alternative that is not null if it is optional."""
    schema = as_object(schema)
    options = map(as_object, as_array(schema.get("anyOf") or schema.get("oneOf")))
    merged: JsonObject = next((option for option in options if option.get("type") != "null"), {}) | schema
    if isinstance(merged.get("type"), list):
        merged["type"] = next((kind for kind in merged["type"] if kind != "null"), None)
    return merged
