"""The keywords of JSON Schema, by what their value is, and how earlier drafts spell them."""

from memref.io.pointer import Json

REFERENCES = {"$ref", "$dynamicRef", "$recursiveRef"}
WITH_A_SCHEMA = {
    *("additionalProperties", "propertyNames", "unevaluatedProperties"),
    *("items", "contains", "unevaluatedItems"),
    *("not", "if", "then", "else"),
}
WITH_A_LIST_OF_SCHEMAS = {"allOf", "anyOf", "oneOf", "prefixItems"}
WITH_A_MAP_OF_SCHEMAS = {"properties", "patternProperties", "dependentSchemas"}
WITH_DATA = {
    *("type", "enum", "const", "examples", "default"),
    *("pattern", "format", "minLength", "maxLength"),
    *("multipleOf", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
    *("required", "dependentRequired", "minProperties", "maxProperties"),
    *("uniqueItems", "minItems", "maxItems", "minContains", "maxContains"),
}
KEPT_IN_A_BUNDLE = WITH_A_SCHEMA | WITH_A_LIST_OF_SCHEMAS | WITH_A_MAP_OF_SCHEMAS | WITH_DATA
ALL = KEPT_IN_A_BUNDLE | REFERENCES | {"$schema", "$id", "$defs", "definitions", "dependencies"}

_EXCLUSIVE_BOUNDS = {"minimum": "exclusiveMinimum", "maximum": "exclusiveMaximum"}


def modernised(schema: Json) -> Json:
    """A schema with its own keywords, but not those of its subschemas, as in draft 2020-12."""
    node = dict(schema)

    # Up to 2019-09, a list under `items` describes a tuple.
    if isinstance(node.get("items"), list):
        node["prefixItems"] = node["items"]
        node["items"] = node.get("additionalItems", True)

    # In draft 4, `exclusiveMinimum` is a flag on `minimum`.
    for bound, exclusive in _EXCLUSIVE_BOUNDS.items():
        if isinstance(node.get(exclusive), bool):
            is_exclusive = node.pop(exclusive)
            if is_exclusive and bound in node:
                node[exclusive] = node.pop(bound)

    # Up to draft 7, `dependencies` does the work of two keywords.
    if isinstance(node.get("dependencies"), dict):
        for key, needs in node["dependencies"].items():
            keyword = "dependentRequired" if isinstance(needs, list) else "dependentSchemas"
            node.setdefault(keyword, {})[key] = needs

    if not isinstance(node.get("examples", []), list):
        del node["examples"]
    return node
