"""Sources: a case's recipes for its input files (docs/cases.md)."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from memref.io import front_matter, strict_json, yaml12
from memref.io.pointer import MISSING, Json, dig, split

_DATA_KEYS = ("json", "yaml", "markdown", "with")
_CONTENT_KEYS = (*_DATA_KEYS, "text", "hex", "files", "output_of", "input_of")
_NEWLINES = {"lf": "\n", "crlf": "\r\n", "cr": "\r"}

# Makes a file that text cannot hold, from the data under a source's `with`.
Builder = Callable[[Any, Path], None]


def flatten(source: Json | str, bases: Json, default_base: str | None = None) -> Json:
    """The source with its base and its edits applied, so that it stands alone."""
    own: Json = {"text": source} if isinstance(source, str) else with_repeats(source)

    # 1. Find what it starts from.
    if "base" in own:
        base = flatten(bases[own.pop("base")], bases)
    elif default_base:
        base = _inherited(flatten(bases[default_base], bases), own)
    else:
        base = {}

    # 2. Lay a folder's files over those of the base. Null removes one.
    if "files" in own:
        files = base.get("files", {}) | own["files"]
        own["files"] = {
            path: flatten(file, bases) for path, file in files.items() if file is not None
        }

    # 3. Apply the edits, which are the keys that are JSON pointers, and then `remove`.
    edits = [(key, own.pop(key)) for key in list(own) if key.startswith("/")]
    edits += [(pointer, MISSING) for pointer in own.pop("remove", [])]
    flat = base | own
    for pointer, value in edits:
        _edit(data_of(flat), pointer, value)
    return flat


def data_of(source: Json) -> Any:
    """The data that a flattened source is written from. MISSING when it is given as text."""
    for key in _DATA_KEYS:
        if key in source:
            return source[key]
    return MISSING


def is_from_earlier_step(source: Json) -> bool:
    return "output_of" in source or "input_of" in source


def with_repeats(value: Any) -> Any:
    """A deep copy in which `{$repeat: [ITEM, N]}` has become N times a text or a list."""
    if isinstance(value, list):
        return [with_repeats(item) for item in value]
    if not isinstance(value, dict):
        return value
    if list(value) == ["$repeat"]:
        item, times = value["$repeat"]
        return with_repeats(item * times)
    return {key: with_repeats(item) for key, item in value.items()}


def write(source: Json, path: Path, builders: Mapping[str, Builder]) -> None:
    """Make the file or the folder that a flattened source describes, in a scratch place."""
    if "files" in source:
        path.mkdir(parents=True, exist_ok=True)
        for name, file in source["files"].items():
            write(file, path / name, builders)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    if "build" in source:
        builders[source["build"]](source["with"], path)
    elif "hex" in source:
        path.write_bytes(bytes.fromhex(source["hex"]))
    else:
        text = text_of(source).replace("\n", _NEWLINES[source.get("newline", "lf")])
        path.write_bytes(text.encode(source.get("encoding", "utf-8")))


def text_of(source: Json) -> str:
    """A file's text, with LF line ends."""
    if "markdown" in source:
        fields = dict(source["markdown"])
        body = fields.pop("content", "")
        text = front_matter.dump(fields, body)
    elif "json" in source:
        text = strict_json.dump(source["json"])
    elif "yaml" in source:
        text = yaml12.dump(source["yaml"])
    else:
        text = source["text"]
    for old, new in source.get("replace", {}).items():
        if old not in text:
            raise ValueError(f"`replace` finds no {old!r}")
        text = text.replace(old, new, 1)
    return text


def listing(source: Json, name: str = "") -> dict[str, str]:
    """Each file of a source as text that a person can read, by its name."""
    name = name or source.get("name", "input")
    if "files" in source:
        listed = {}
        for path, file in source["files"].items():
            listed.update(listing(file, f"{name}/{path}"))
        return listed
    if "output_of" in source:
        return {name: f"(the output of step {source['output_of'] + 1})"}
    if "input_of" in source:
        return {name: f"(the input of step {source['input_of'] + 1})"}
    if "build" in source:
        return {f"{name} ({source['build']})": yaml12.dump(source["with"])}
    if "hex" in source:
        return {f"{name} (hex)": source["hex"]}
    remarks = [source[key] for key in ("encoding", "newline") if key in source]
    if remarks:
        name += f" ({', '.join(remarks)})"
    return {name: text_of(source)}


def _inherited(default_base: Json, own: Json) -> Json:
    """A source with content of its own takes only the file's name from the case's base."""
    has_content = any(key in own for key in _CONTENT_KEYS)
    both_are_folders = "files" in own and "files" in default_base
    if not has_content or both_are_folders:
        return default_base
    return {"name": default_base["name"]} if "name" in default_base else {}


def _edit(data: Any, pointer: str, value: Any) -> None:
    """Set the value at a pointer, or remove it for MISSING. In a list, `-` appends."""
    *parents, key = split(pointer)
    owner = dig(data, parents)
    if isinstance(owner, list):
        index = len(owner) if key == "-" else int(key)
        owner[index : index + 1] = [] if value is MISSING else [value]
    elif not isinstance(owner, dict):
        raise ValueError(f"{pointer} has no parent in the base")
    elif value is MISSING:
        del owner[key]
    else:
        owner[key] = value
