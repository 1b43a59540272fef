"""The YAML reader is true to 1.2, and a hostile text cannot crash it or fill the memory."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memref.io import limits, yaml12, yaml_values
from memref.io.errors import InputError, LimitError
from memref.io.yaml_outline import Outline
from support import CORPUS, needs_corpus


def corpus(*, valid):
    lines = (CORPUS / "yaml" / "cases.jsonl").read_text("utf-8").rstrip("\n").split("\n")
    return [case for case in map(json.loads, lines) if case["valid"] == valid]


@needs_corpus
def test_every_invalid_file_of_the_yaml_test_suite_is_refused():
    cases = corpus(valid=False)
    assert len(cases) == 94
    for case in cases:
        with pytest.raises(InputError):
            yaml12.parse(case["yaml"])


@needs_corpus
def test_the_valid_files_of_the_yaml_test_suite_are_read_right():
    """Front matter must have a JSON form (MIF §2.1), so a tag that JSON lacks may be refused."""
    refused = []
    for case in corpus(valid=True):
        try:
            data = yaml12.parse(case["yaml"]).data
        except InputError as error:
            refused.append(error.cause)
        else:
            assert data == case["json"], case["id"]
    assert set(refused) == {"has a YAML tag that JSON cannot express"}
    assert len(refused) <= 13


def test_an_emoji_may_be_written_as_json_writes_it():
    parsed = yaml12.parse(f"a: {json.dumps('😀')}\nb:\n  c: no\n")
    assert parsed.data == {"a": "😀", "b": {"c": "no"}}
    assert [(quirk.place, quirk.line) for quirk in parsed.quirks] == [(("b", "c"), 3)]


@pytest.mark.parametrize(
    ("text", "value"),
    [("-0x1F", "-0x1F"), ("1.5_0", "1.5_0"), ("0:30.5", "0:30.5"), ("-.5", -0.5), ("0b1", "0b1")],
)
def test_numbers_on_which_the_versions_differ(text, value):
    parsed = yaml12.parse(f"a: [{text}]")
    assert parsed.data == {"a": [value]}
    assert [quirk.kind for quirk in parsed.quirks] == ["yaml-1.1"]


def test_keys_and_chosen_values_stay_as_they_are_written():
    parsed = yaml12.parse("id: 20260101\n007: a\ntrue: b\n~: c\nn: 7\n", text_keys=["id"])
    assert parsed.data == {"id": "20260101", "007": "a", "true": "b", "~": "c", "n": 7}


@pytest.mark.parametrize("text", ["a: x\0y\nb: 1", "a: x\x7f", "1: a\n1.0: b", 'a: "b"# c'])
def test_nothing_is_dropped_in_silence(text):
    with pytest.raises(InputError):
        yaml12.parse(text)


WORDS = st.text("01789_.:+-exboXnfiyNa", min_size=1, max_size=7) | st.sampled_from(["no", ".inf"])


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(WORDS, st.sampled_from(["a: {}", "a: [{}]", "a:\n- {} # c", "{}: a", "a: {{b: {}}}"]))
def test_the_short_cut_for_ordinary_texts_changes_nothing(word, layout):
    text = layout.format(word)
    try:
        parsed = yaml12.parse(text)
    except InputError:
        return
    outline = Outline(text, 1)
    converter = yaml_values.Converter(outline, None, ())
    in_full = converter.convert(parsed.data, outline.root)
    assert (repr(in_full), converter.quirks) == (repr(parsed.data), parsed.quirks)


def test_the_limits_are_exact():
    with limits.applied(limits.Limits(depth=3, alias_nodes=4)):
        assert yaml12.parse("a: &a [[1]]\nb: 2").data["a"] == [[1]]
        assert yaml12.parse("a: &a [1]\nb: [*a, *a]").data["b"] == [[1], [1]]
        with pytest.raises(LimitError, match="--max-depth"):
            yaml12.parse("a: [[[]]]")
        with pytest.raises(LimitError, match="--max-alias-nodes"):
            yaml12.parse("a: &a [1]\nb: [*a, *a, *a]")


HOSTILE = [
    "'- ' * 200_000 + 'a'",
    "'[' * 200_000",
    "'a: &a ' + '[' * 200_000 + '*a'",
    "''.join(' ' * n + 'a:\\n' for n in range(4000))",
    "''.join(' ' * n + 'a:\\n' + ' ' * n + '-\\n' for n in range(1990))",
    "'a: &a ' + 'x' * 4_000_000 + '\\nb: [' + '*a, ' * 50_000 + ']'",
    "'a: &a ' + 'x' * 4_000_000 + '\\nb: [:x, ' + '*a, ' * 50_000 + ']'",
    "'a0: &a0 [x, x]\\n' + ''.join(f'a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\\n' for n in range(60))",
]


@pytest.mark.parametrize("expression", HOSTILE)
def test_a_hostile_text_is_refused_under_a_cap_on_memory(expression):
    script = f"""
import resource
resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
from memref.io import yaml12
from memref.io.errors import LimitError
try:
    yaml12.parse({expression})
except LimitError:
    print("refused")
"""
    ran = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=False
    )
    assert ran.stdout == "refused\n", ran.stderr[-500:]


def test_a_text_that_1_1_cannot_read_is_still_not_misread():
    twice = "a: &x {b: 1}\nc: &x {b: 2}\n"  # PyYAML refuses an anchor that is set again
    assert yaml12.parse(twice + "d: {<<: *x}").data["d"] == {"b": 2}
    with pytest.raises(InputError, match="`id` that needs quotes"):
        yaml12.parse(twice + "id: 007", text_keys=["id"])


def test_an_alias_may_name_an_anchor_that_holds_aliases():
    text = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(80))
    assert repr(yaml12.parse(text).data["a80"]) == "[" * 81 + "'x'" + "]" * 81


LAYOUTS = [
    "a: 1\nb:\n- x\n- y: |\n    - z\n    b: 2\n- w\nc:\n  - p\n  # - q\n  - - r\n    - s\n  - t\n",
    "# b: 0\nb: [x, y]\na:b: 1\nc:\n-\n  k: v\n- z\nb:\n\n  - u\n\n  - v\n'a': 2\n",
]


@pytest.mark.parametrize("text", LAYOUTS)
def test_scanning_a_short_text_gives_the_lines_of_its_outline(text):
    short = yaml12.parse(text)
    long = yaml12.parse(text + "#" * 5000)
    for key in "abcd":
        for place in [(key,), *((key, index) for index in range(4))]:
            assert short.line_of(place) == long.line_of(place), place


@pytest.mark.parametrize("quote", ["'", '"'])
@pytest.mark.parametrize(("start", "margin"), [("a: ", ""), ("a:\n  b: ", "  "), ("- a: ", "  ")])
def test_a_quoted_value_goes_on_one_space_further_in_than_its_key(start, margin, quote):
    assert "'x y'" in repr(yaml12.parse(f"{start}{quote}x\n{margin} y{quote}\n").data)
    with pytest.raises(InputError, match="indentation"):
        yaml12.parse(f"{start}{quote}x\n{margin}y{quote}\n")
