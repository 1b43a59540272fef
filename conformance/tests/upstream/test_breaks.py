"""The search for a document that an old schema accepts and a new one rejects.

Another validator checks each answer.
"""

import json
import random
from copy import deepcopy

import jsonschema
import pytest

from memconform.tools.spec.schemas.breaks import Comparison
from memconform.tools.spec.schemas.bundle import Bundle
from memconform.tools.spec.schemas.patterns import samples
from memref.io.errors import InputError

TEXT, NUMBER = {"type": "string"}, {"type": "number"}


def record(required=(), **properties):
    return {"type": "object", "required": list(required), "properties": properties}


def tagged(tag, **properties):
    return record(["tag"], tag={"const": tag}, **properties)


# Each looser schema, then a stricter one.
TIGHTENINGS = {
    "a required field": (record(a=TEXT), record(["a"], a=TEXT)),
    "a new required field": (record(), record(["a"], a=TEXT)),
    "an enum": ({"enum": ["a", "b", "c"]}, {"enum": ["a", "c"]}),
    "an enum where there was none": (TEXT, {"enum": ["a", "", "aa"]}),
    "a type": ({"type": ["string", "null"]}, TEXT),
    "whole numbers": (NUMBER, {"type": "integer"}),
    "a maximum": (NUMBER | {"maximum": 1}, NUMBER | {"maximum": 0.999}),
    "an exclusive bound": (NUMBER | {"minimum": 0}, NUMBER | {"exclusiveMinimum": 0}),
    "a step": ({"type": "integer", "multipleOf": 5}, {"type": "integer", "multipleOf": 10}),
    "a length": (TEXT | {"maxLength": 500}, TEXT | {"maxLength": 499}),
    "a length under a pattern": (
        {"pattern": "^x-[0-9]+$"},
        {"pattern": "^x-[0-9]+$", "maxLength": 40},
    ),
    "a character": ({"pattern": "^[a-z0-9_.-]+$"}, {"pattern": "^[a-z0-9_-]+$"}),
    "a first character": ({"pattern": "^[a-z0-9]+$"}, {"pattern": "^[a-z][a-z0-9]*$"}),
    "an alternative": ({"pattern": "^(urn|tag|did):.+"}, {"pattern": "^(urn|did):.+"}),
    "a repeat": ({"pattern": "^a(/[a-z]+)*$"}, {"pattern": "^a(/[a-z]+){0,7}$"}),
    "an anchor": ({"pattern": r"^\d+\.\d+"}, {"pattern": r"^\d+\.\d+$"}),
    "a look-ahead": ({"pattern": "^[a-z]+$"}, {"pattern": "^(?!admin)[a-z]+$"}),
    "a list's length": (
        {"maxItems": 100, "uniqueItems": True},
        {"maxItems": 99, "uniqueItems": True},
    ),
    "unique items": ({"items": TEXT}, {"items": TEXT, "uniqueItems": True}),
    "a wanted item": ({"minItems": 1}, {"minItems": 1, "contains": {"const": "a"}}),
    "a closed object": (record(a=TEXT), record(a=TEXT) | {"additionalProperties": False}),
    "a field of a closed object": (
        record(a=TEXT, b=TEXT) | {"additionalProperties": False},
        record(a=TEXT) | {"additionalProperties": False},
    ),
    "the names of keys": (
        {"type": "object"},
        {"type": "object", "propertyNames": {"pattern": "^[a-z]+$"}},
    ),
    "the number of keys": ({"maxProperties": 9}, {"maxProperties": 8}),
    "a dependency": (
        record(a=TEXT, b=TEXT),
        record(a=TEXT, b=TEXT) | {"dependentRequired": {"a": ["b"]}},
    ),
    "a branch": (
        {"oneOf": [tagged("a"), tagged("b"), tagged("c")]},
        {"oneOf": [tagged("a"), tagged("c")]},
    ),
    "branches that overlap": (
        {"anyOf": [NUMBER, {"minimum": 7}]},
        {"oneOf": [NUMBER, {"minimum": 7}]},
    ),
    "a condition": (
        record(a=TEXT, b=NUMBER),
        record(a=TEXT, b=NUMBER)
        | {"if": record(["a"], a={"const": "x"}), "then": record(b={"maximum": 3})},
    ),
    "a negation": (TEXT, TEXT | {"not": {"const": "root"}}),
}
HARD_SIBLINGS = {
    "id": {"type": "string", "pattern": "^urn:[a-f0-9]{8}$"},
    "n": {"type": "integer", "minimum": 7},
}
SETTINGS = {
    "the root": lambda inner: inner,
    "a field": lambda inner: record(["id", "n"], x=record(y=inner), **HARD_SIBLINGS),
    "a list": lambda inner: {"type": "array", "minItems": 2, "items": record(x=inner)},
    "a map": lambda inner: {"additionalProperties": {"patternProperties": {"^x-": inner}}},
    "allOf": lambda inner: {"allOf": [record(["id"], **HARD_SIBLINGS), record(x=inner)]},
    "oneOf": lambda inner: {"oneOf": [tagged("a", x=TEXT), tagged("b", x=inner)]},
    "a tree": lambda inner: {
        "$defs": {
            "node": record(x=inner, next={"anyOf": [{"type": "null"}, {"$ref": "#/$defs/node"}]})
        },
        "items": {"$ref": "#/$defs/node"},
    },
}


@pytest.fixture
def compare(tmp_path):
    def compare(old, new):
        for name, schema in (("old", old), ("new", new)):
            (tmp_path / f"{name}.json").write_text(json.dumps(schema))
        comparison = Comparison(Bundle(tmp_path / "old.json"), Bundle(tmp_path / "new.json"))
        for one in comparison.breaks:
            assert (is_valid(old, one.witness), is_valid(new, one.witness)) == (True, False)
        return comparison

    return compare


def is_valid(schema, document):
    return jsonschema.validators.validator_for(schema, jsonschema.Draft202012Validator)(
        schema
    ).is_valid(document)


@pytest.mark.parametrize("change", TIGHTENINGS)
def test_a_tightening_breaks_at_any_depth_and_its_reverse_does_not(change, compare):
    for name, setting in SETTINGS.items():
        loose, strict = map(setting, TIGHTENINGS[change])
        assert compare(loose, strict).breaks, name
        reverse = compare(strict, loose)
        assert (reverse.breaks, reverse.suspicions) == ([], []), name


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_a_new_optional_field_breaks_nothing_and_hides_nothing(setting, compare):
    old, added = record(z={"maxLength": 9}), record(["b"], b=TEXT)
    comparison = compare(setting(old), setting(record(a=added, z={"maxLength": 9})))
    assert (comparison.breaks, comparison.suspicions) == ([], [])
    assert [field.place[-1] for field in comparison.new_fields] == ["a"]
    (found,) = compare(setting(old), setting(record(a=added, z={"maxLength": 8}))).breaks
    assert '"a":' not in json.dumps(found.witness).replace('{"a": {"x-', "")


def test_a_field_is_new_to_a_branch_though_another_has_it(compare):
    old = {"oneOf": [tagged("a", x=TEXT), tagged("b")]}
    assert compare(old, {"oneOf": [tagged("a", x=TEXT), tagged("b", x=TEXT)]}).breaks == []


def test_a_new_field_of_a_typed_map_breaks_it(compare):
    old = {"additionalProperties": TEXT}
    assert compare(old, old | {"properties": {"size": NUMBER}}).breaks


def test_each_tightening_is_named_with_a_smallest_witness(compare):
    old = record(["id"], a={"maximum": 5}, b={"items": {"enum": [1, 2]}}, **HARD_SIBLINGS)
    new = record(["id"], a={"maximum": 4}, b={"items": {"enum": [1]}}, **HARD_SIBLINGS)
    found = {one.violation.rule.place: one.witness for one in compare(old, new).breaks}
    assert found == {
        ("properties", "a", "maximum"): {"id": "urn:aaaaaaaa", "a": 5},
        ("properties", "b", "items", "enum"): {"id": "urn:aaaaaaaa", "b": [2]},
    }


def test_a_format_is_asserted(compare, tmp_path):
    compare(TEXT, TEXT)
    (tmp_path / "new.json").write_text(json.dumps(TEXT | {"format": "date-time"}))
    assert Comparison(Bundle(tmp_path / "old.json"), Bundle(tmp_path / "new.json")).breaks


def test_a_tightening_that_no_document_reaches_is_only_suspected(compare):
    unbuildable = {"type": "string", "pattern": r"^(\w{40})-\1$"}
    old, new = (record(["id"], id=unbuildable, n={"maximum": bound}) for bound in (5, 4))
    comparison = compare(old, new)
    assert (comparison.breaks, [one.keyword for one in comparison.suspicions]) == ([], ["maximum"])


def test_earlier_drafts_are_read_by_their_own_rules(compare):
    draft = {"$schema": "http://json-schema.org/draft-04/schema#"}
    old = draft | {"items": [{"$ref": "#/definitions/n"}], "definitions": {"n": {"minimum": 0}}}
    assert compare(
        old, old | {"definitions": {"n": {"minimum": 0, "exclusiveMinimum": True}}}
    ).breaks[0].witness == [0]
    assert compare(old, old | {"items": [{"$ref": "#/definitions/n", "maximum": 1}]}).breaks == []


@pytest.mark.parametrize(
    "reference",
    [
        "parts/tag.json#/$defs/tag",
        "https://example.com/v1/parts/tag.json#tag",
        "urn:tags#/$defs/tag",
    ],
)
def test_a_reference_is_followed_into_another_file(reference, tmp_path):
    for name, length in (("old", 9), ("new", 8)):
        (tmp_path / name / "parts").mkdir(parents=True)
        main = {"$id": "https://example.com/v1/main.json", "items": {"$ref": reference}}
        part = {"$id": "urn:tags", "$defs": {"tag": {"$anchor": "tag", "maxLength": length}}}
        (tmp_path / name / "main.json").write_text(json.dumps(main))
        (tmp_path / name / "parts" / "tag.json").write_text(json.dumps(part))
    (found,) = Comparison(
        Bundle(tmp_path / "old" / "main.json"), Bundle(tmp_path / "new" / "main.json")
    ).breaks
    assert (found.witness, found.violation.rule.path) == (
        ["a" * 9],
        tmp_path / "new" / "parts" / "tag.json",
    )


@pytest.mark.parametrize(
    "schema",
    [
        {"$ref": "urn:nowhere"},
        {"$ref": "#/$defs/none"},
        {"type": "text"},
        {"items": 3},
        {"pattern": "("},
        {"enum": 1},
    ],
)
def test_a_faulty_schema_is_refused(schema, compare):
    with pytest.raises(InputError, match=r"new\.json"):
        compare({}, schema)


def random_schema(dice, depth):
    def inner():
        return random_schema(dice, depth - 1)

    leaves = [
        lambda: {
            "type": dice.sample(
                ["string", "integer", "object", "array", "null"], dice.randint(1, 3)
            )
        },
        lambda: {"enum": dice.sample([0, 1, 2, "", "a", None], 3)},
        lambda: {
            dice.choice(
                ["minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"]
            ): dice.randint(0, 2)
        },
        lambda: {"required": [dice.choice("ab")]},
    ]
    branches = [
        lambda: {"properties": {"a": inner(), "b": inner()}},
        lambda: {dice.choice(["items", "contains", "additionalProperties", "not"]): inner()},
        lambda: {dice.choice(["allOf", "anyOf", "oneOf"]): [inner(), inner()]},
        lambda: {"if": inner(), "then": inner()},
    ]
    return (
        dice.choice(leaves + branches * 2 * (depth > 0))()
        | dice.choice(leaves + branches * (depth > 0))()
    )


def mutated(dice, schema):
    copy = deepcopy(schema)
    nodes = [copy]
    for node in nodes:
        for key, value in node.items():
            if key == "properties":
                inside = list(value.values())
            elif isinstance(value, list):
                inside = value
            else:
                inside = [value]
            nodes += [one for one in inside if isinstance(one, dict)]
    dice.choice(nodes).update(random_schema(dice, 0))
    return copy


def small_documents():
    scalars = [0, 1, 2, 3, -1, "", "a", "aa", "aaa", None]
    parts = [*scalars, {}, [], *([one] for one in scalars[::3]), *({key: 1} for key in "ab")]
    pairs = [(one, other) for one in parts[::2] for other in parts[::2]]
    wholes = [whole for one in parts for whole in ([one], {"a": one}, {"b": one}, {"c": one})]
    return [*parts, *wholes, *map(list, pairs), *({"a": one, "b": other} for one, other in pairs)]


def test_the_search_finds_a_break_wherever_brute_force_does(compare):
    dice, documents, broken = random.Random(11), small_documents(), 0
    for _ in range(80):
        old = random_schema(dice, 2)
        new = mutated(dice, old)
        comparison = compare(old, new)
        if witness := [one for one in documents if comparison.is_witness(one)]:
            broken += 1
            assert comparison.breaks, (old, new, witness[0])
    assert broken > 15


def test_a_broken_file_that_a_reference_names_is_blamed_itself(compare, tmp_path):
    (tmp_path / "part.json").write_text("{")
    with pytest.raises(InputError, match=r"part\.json"):
        compare({}, {"items": {"$ref": "part.json"}})


def test_a_reference_is_resolved_against_the_nearest_id(compare):
    def schema(length):
        inner = {"$id": "inner/", "items": {"$ref": "#/$defs/x"}, "$defs": {"x": length}}
        return {"$id": "https://example.com/", "items": inner, "$defs": {"x": {"maxLength": 0}}}

    (found,) = compare(schema({"maxLength": 3}), schema({"maxLength": 2})).breaks
    assert found.witness == [["aaa"]]


def test_a_reference_may_lead_to_true_or_false(compare):
    old, new = ({"items": {"$ref": "#/$defs/x"}, "$defs": {"x": x}} for x in (True, False))
    assert [one.witness for one in compare(old, new).breaks] == [["a"]]


@pytest.mark.parametrize(
    ("pattern", "wanted"),
    [
        (r"^(?<scheme>urn|did):[\s\S]$", {"urn:a", "did:a", "urn:\n"}),
        (r"^[\u0400-\u04ff]{2,3}?$", {"\u0400" * 2, "\u0400" * 3, "\u04ff" * 2}),
        (r"^\p{Lu}\.(?:x|)$", {"A.x", "Z.x", "A."}),
        (r"^[\]\r]+$", {"]", "\r", "]]"}),
    ],
)
def test_samples_use_each_part_of_an_ecmascript_pattern(pattern, wanted):
    assert wanted <= set(samples(pattern))
