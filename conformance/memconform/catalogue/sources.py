"""A case's inputs: how they derive from bases, and how they become files (docs/cases.md)."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from memref.io import front_matter, strict_json, yaml12
from memref.io.pointer import MISSING, Json, dig, split

DATA_KINDS = ("json", "yaml", "markdown", "with")
_KINDS = (*DATA_KINDS, "text", "hex", "files", "output_of", "input_of")
_NEWLINES = {"lf": "\n", "crlf": "\r\n", "cr": "\r"}

Builder = Callable[
    [Any, Path], None
]  # makes a file that text cannot hold, from the data under `with`


def flatten(source: Json | str, bases: Json, default_base: str | None = None) -> Json:
    """A source with its base and its edits to data applied, so that it stands alone."""
    own: Json = {"text": source} if isinstance(source, str) else with_repeats(source)
    base_name = own.pop("base", None)
    base = flatten(bases[name], bases) if (name := base_name or default_base) else {}
    if (
        not base_name
        and any(kind in own for kind in _KINDS)
        and not ("files" in own and "files" in base)
    ):
        base = {"name": base["name"]} if "name" in base else {}
    if "files" in own:
        files = base.get("files", {}) | own["files"]
        own["files"] = {
            path: flatten(file, bases) for path, file in files.items() if file is not None
        }
    edits = [(key, own.pop(key)) for key in list(own) if key.startswith("/")]
    edits += [(pointer, MISSING) for pointer in own.pop("remove", [])]
    flat = base | own
    for pointer, value in edits:
        _edit(data_of(flat), pointer, value)
    return flat


def data_of(source: Json) -> Any:
    """The data that a flattened source was written from; MISSING when it was given as text."""
    return next((source[kind] for kind in DATA_KINDS if kind in source), MISSING)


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
    if "markdown" in source:
        fields = dict(source["markdown"])
        body = fields.pop("content", "")
        text = front_matter.dump(fields, body)
    elif "json" in source:
        text = strict_json.dump(source["json"])
    else:
        text = yaml12.dump(source["yaml"]) if "yaml" in source else source["text"]
    for old, new in source.get("replace", {}).items():
        if old not in text:
            raise ValueError(f"`replace` finds no {old!r}")
        text = text.replace(old, new, 1)
    return text


def listing(source: Json, name: str = "") -> dict[str, str]:
    """Each file of a source as text that a person can read, by its name."""
    name = name or source.get("name", "input")
    if "files" in source:
        files = source["files"].items()
        return {
            key: text
            for path, file in files
            for key, text in listing(file, f"{name}/{path}").items()
        }
    for kind in ("output_of", "input_of"):
        if kind in source:
            return {name: f"(the {kind.removesuffix('_of')} of step {source[kind] + 1})"}
    if "build" in source or "hex" in source:
        return {
            f"{name} ({source.get('build', 'hex')})": source.get("hex")
            or yaml12.dump(source["with"])
        }
    form = ", ".join(source[key] for key in ("encoding", "newline") if key in source)
    return {f"{name} ({form})" if form else name: text_of(source)}


def _edit(data: Any, pointer: str, value: Any) -> None:
    *parents, key = split(pointer)
    owner = dig(data, parents)
    if not isinstance(owner, dict | list):
        raise ValueError(f"{pointer} has no parent in the base")
    if isinstance(owner, list):
        index = len(owner) if key == "-" else int(key)
        owner[index : index + 1] = [] if value is MISSING else [value]
    elif value is MISSING:
        del owner[key]
    else:
        owner[key] = value
