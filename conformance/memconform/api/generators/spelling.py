"""Other ways to write the same data."""

import json
from typing import Any

import yaml
from hypothesis import strategies as st

_STRING_TAG = "tag:yaml.org,2002:str"
_MAP_TAG = "tag:yaml.org,2002:map"


@st.composite
def as_json(draw: st.DrawFn, data: Any) -> str:
    """In any order of keys, with any layout and line ends, and with or without escapes."""
    indent: int | str | None = draw(st.sampled_from([2, None, 0, "\t"]))
    ensure_ascii = draw(st.booleans())
    separators = draw(st.sampled_from([(",", ": "), (",", ":"), (" , ", " : ")]))
    shuffled = _with_keys_shuffled(draw, data)
    text = json.dumps(shuffled, indent=indent, ensure_ascii=ensure_ascii, separators=separators)
    if draw(st.booleans()):
        text = text.replace("/", "\\/")
    text += draw(st.sampled_from(["\n", "", " \n\n"]))
    line_end = draw(st.sampled_from(["\n", "\r\n"]))
    return text.replace("\n", line_end)


@st.composite
def as_yaml(draw: st.DrawFn, fields: dict[str, str]) -> str:
    """In any order, with any quotes, and with comments."""
    parts = []
    for key, value in draw(st.permutations(list(fields.items()))):
        # With no style, only what YAML 1.1 would misread is quoted.
        style = draw(st.sampled_from([None, '"', "'", "|", ">"]))
        key_node = yaml.ScalarNode(_STRING_TAG, key)
        value_node = yaml.ScalarNode(_STRING_TAG, value, style=style)
        mapping = yaml.MappingNode(_MAP_TAG, [(key_node, value_node)])
        parts.append(yaml.serialize(mapping, Dumper=yaml.SafeDumper))
        parts.append(draw(st.sampled_from(["", "\n", "# a: b\n"])))
    return "".join(parts)


def _with_keys_shuffled(draw: st.DrawFn, data: Any) -> Any:
    if isinstance(data, dict):
        keys = draw(st.permutations(list(data)))
        return {key: _with_keys_shuffled(draw, data[key]) for key in keys}
    if isinstance(data, list):
        return [_with_keys_shuffled(draw, item) for item in data]
    return data
