"""Makes the pages on the keys of `expect`: `python -m tasks.expectations`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from memconform.catalogue.spec import common_expectations, store_expectations
from memconform.model.spec import Expectation
from memconform.registry import all_formats
from memref.io.output import Writer

DOCS = Path(__file__).resolve().parent.parent / "docs"

_INTRODUCTION = """\
# What a case may expect

These are the keys of `expect` in a [case file](cases.md) that every format has. "What came back" is
the written output as the format reads it, or else the reply's `result`. Both sides are brought to
one spelling before they are compared. Numbers are compared by value, and an object may hold more
than was asked for.

A format's own keys are in `spec/FORMAT/expectations.md`. Each of these pages is made by
`python -m tasks.expectations` from a YAML file that also has the schema of each value.
"""
_STORES = """\
## In a case for a store

A store may give a memory a new id. So each memory that a case sends has a word such as `marker-one`
in its content, and these keys name it as `one`.
"""
_PLURALS = {"string": "texts", "object": "maps", "integer": "numbers", "array": "lists"}
_SINGULARS = {"string": "text", "object": "map", "integer": "number", "boolean": "true or false"}


def pages() -> dict[Path, str]:
    """The text of each page, by its path."""
    parts = [_INTRODUCTION, _table(common_expectations()), _STORES, _table(store_expectations())]
    texts = {DOCS / "expectations.md": "\n".join(parts)}
    for format in all_formats().values():
        if format.spec.expectations:
            heading = (
                f"# What a case of {format.id} may expect\n\n"
                "These keys of `expect` add to the [common ones](../../docs/expectations.md).\n"
                "This page is made from `expectations.yaml`.\n\n"
            )
            page = format.spec_folder / "expectations.md"
            texts[page] = heading + _table(format.spec.expectations)
    return texts


def _table(expectations: Mapping[str, Expectation]) -> str:
    rows = ["| Key | Value | Meaning |", "|---|---|---|"]
    for key, expectation in expectations.items():
        shape = _shape(expectation.schema.document["properties"][key])
        rows.append(f"| `{key}` | {shape} | {expectation.summary} |")
    return "\n".join(rows) + "\n"


def _shape(schema: dict[str, Any]) -> str:
    """A few words for a value of this schema."""
    if "enum" in schema:
        return ", ".join(f"`{choice}`" for choice in schema["enum"])
    kind = schema.get("type")
    if kind == "array":
        return f"list of {_PLURALS.get(str(schema.get('items', {}).get('type')), 'values')}"
    return _SINGULARS.get(str(kind), "data")


def main() -> None:
    for path, text in pages().items():
        Writer(inputs=[], overwrite=True).write_text(path, text)


if __name__ == "__main__":
    main()
