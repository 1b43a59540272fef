"""The readers that every format stands on."""

import json

import frontmatter
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from memref.io import front_matter, strict_json, times, yaml12
from memref.io.errors import InputError

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)

LOOKALIKES = st.sampled_from(
    ["no", "1:30", "010", "0o7", "1e3", "~", "<<", "---", "2026-03-01", " a", "a\n", "\x85"]
)
TEXT = st.text() | LOOKALIKES
SCALARS = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | TEXT
)
DATA = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner), max_leaves=8
)


@SEEDED
@given(st.dictionaries(TEXT, DATA))
def test_written_yaml_means_the_same_in_both_versions(data):
    text = yaml12.dump(data)
    parsed = yaml12.parse(text)
    assert (repr(parsed.data), repr(yaml.safe_load(text)), parsed.quirks) == (
        repr(data),
        repr(data),
        [],
    )


@SEEDED
@given(st.dictionaries(st.sampled_from(["title", "tags", "x"]), DATA, min_size=1))
def test_an_ordinary_reader_gets_our_front_matter_back(fields):
    post = frontmatter.loads(front_matter.dump(fields, "Nine.\n\n---\n\nTen."))
    assert (post.metadata, post.content) == (fields, "Nine.\n\n---\n\nTen.")


@pytest.mark.parametrize(
    ("text", "value", "differs"),
    [
        ("no", "no", True),
        ("1:30", "1:30", True),
        ("010", 10, True),
        ("1e3", 1000.0, True),
        ("1_000", "1_000", True),
        ("'no'", "no", False),
        ("0x1F", 31, False),
        ("2026-02-30", "2026-02-30", False),
        ("!!str 7", "7", False),
    ],
)
def test_yaml_scalars_are_read_as_1_2(text, value, differs):
    parsed = yaml12.parse(f"a: {text}")
    assert (parsed.data, bool(parsed.quirks)) == ({"a": value}, differs)


@pytest.mark.parametrize("character", ["\x85", "\u2028", "\u2029"], ids=ascii)
def test_a_line_break_of_yaml_1_1_may_stand_in_plain_text(character):
    parsed = yaml12.parse(f"a: one{character}two\nb: 2\n")
    assert parsed.data == {"a": f"one{character}two", "b": 2}
    assert [(quirk.kind, quirk.place) for quirk in parsed.quirks] == [("yaml-1.1", ("a",))]


def test_yaml_lines_merges_and_repeats():
    parsed = yaml12.parse("a: &a {b: 1}\nc:\n  - x\n  - <<: *a\n    d: 2\n    d: 3\n", first_line=2)
    assert parsed.data["c"][1] == {"b": 1, "d": 3}
    assert [parsed.line_of(place) for place in [("c",), ("c", 1), ("c", 0, "absent")]] == [3, 5, 4]
    assert [
        (quirk.place, quirk.line) for quirk in parsed.quirks if quirk.kind == "duplicate-key"
    ] == [(("c", 1, "d"), 7)]


@pytest.mark.parametrize(
    "text", ["a: !!python/name:os.getcwd ''", "a: &a [*a]", "{a: b}: c", "a: 1\n---\nb: 2"]
)
def test_yaml_that_json_cannot_express_is_refused(text):
    with pytest.raises(InputError):
        yaml12.parse(text)


@SEEDED
@given(DATA, DATA)
def test_json_lines_are_found_past_any_value(before, inside):
    text = json.dumps({"a": before, "b": [inside, {"needle-in-hay": 1}]}, indent=1)
    line = strict_json.parse(text.encode()).line_of(("b", 1, "needle-in-hay"))
    assert text.split("\n")[line - 1].strip() == '"needle-in-hay": 1'


def test_json_repeats_and_constants_are_seen():
    quirks = strict_json.parse(b'{"a": [{"b": 1, "b": 2}]}').quirks
    assert [(quirk.kind, quirk.place) for quirk in quirks] == [("duplicate-key", ("a", 0, "b"))]
    with pytest.raises(InputError, match="2: is not JSON: NaN"):
        strict_json.parse(b'{"NaN": "NaN",\n"a": NaN}')


@pytest.mark.parametrize(
    ("text", "spelling", "in_utc"),
    [
        ("2026-03-01t11:30:00.5+02:00", "rfc3339", "2026-03-01T09:30:00.500000Z"),
        ("2016-12-31T23:59:60Z", "rfc3339", "2017-01-01T00:00:00Z"),
        ("2026-02-28T24:00:00Z", "iso8601", "2026-03-01T00:00:00Z"),
        ("2026-060T09:30Z", "iso8601", "2026-03-01T09:30:00Z"),
        ("2026-W09-7 09:30", "iso8601", "2026-03-01T09:30:00Z"),
        ("2026-03-01", "date", "2026-03-01T00:00:00Z"),
        ("2026-02-29T00:00:00Z", None, "2026-02-29T00:00:00Z"),
        ("2026-03-01T09:30:00Z\n", None, "2026-03-01T09:30:00Z\n"),
    ],
)
def test_times(text, spelling, in_utc):
    assert (times.spelling(text), times.in_utc(text)) == (spelling, in_utc)


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("P1W", 604_800), ("PT1,5M", 90), ("P", None), ("P1DT", None), ("P1H", None)],
)
def test_durations(text, seconds):
    assert times.duration_seconds(text) == seconds
