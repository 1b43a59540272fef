"""Other ways to write the same data."""

import json
from typing import Any

import yaml
from hypothesis import strategies as st

from memref.io.pointer import Json


@st.composite
def as_json(draw: st.DrawFn, data: Any) -> str:
    """In any order of keys, with any layout and line ends, and with or without escapes."""
    layout: Json = {
        "indent": draw(st.sampled_from([2, None, 0, "\t"])),
        "ensure_ascii": draw(st.booleans()),
    }
    layout["separators"] = draw(st.sampled_from([(",", ": "), (",", ":"), (" , ", " : ")]))
    text = json.dumps(_shuffled(draw, data), **layout)
    if draw(st.booleans()):
        text = text.replace("/", "\\/")
    return (text + draw(st.sampled_from(["\n", "", " \n\n"]))).replace(
        "\n", draw(st.sampled_from(["\n", "\r\n"]))
    )


@st.composite
def as_yaml(draw: st.DrawFn, fields: dict[str, str]) -> str:
    """In any order, with any quotes, and with comments. Plain style quotes only what YAML 1.1 would misread."""
    lines = []
    for key, value in draw(st.permutations(list(fields.items()))):
        style = draw(st.sampled_from([None, '"', "'", "|", ">"]))
        pair = (
            yaml.ScalarNode("tag:yaml.org,2002:str", key),
            yaml.ScalarNode("tag:yaml.org,2002:str", value, style=style),
        )
        lines += [
            yaml.serialize(
                yaml.MappingNode("tag:yaml.org,2002:map", [pair]), Dumper=yaml.SafeDumper
            )
        ]
        lines += [draw(st.sampled_from(["", "\n", "# a: b\n"]))]
    return "".join(lines)


def _shuffled(draw: st.DrawFn, data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _shuffled(draw, data[key]) for key in draw(st.permutations(list(data)))}
    return [_shuffled(draw, item) for item in data] if isinstance(data, list) else data
