"""The matrix of writer by reader, and the list of what is lost."""

from collections import defaultdict
from collections.abc import Iterator

from memconform.results.document import worst
from memref.io.pointer import Json


def tables(entries: list[Json], names: list[str]) -> Iterator[Json]:
    by_form: dict[tuple[str, str], list[Json]] = defaultdict(list)
    for entry in entries:
        by_form[entry["format"], entry["trip"]["form"]].append(entry)
    for (format, form), own in by_form.items():
        yield _matrix(f"{format} as {form}", own, names)
    if losses := [entry for entry in entries if entry["trip"]["fate"] != "arrives"]:
        yield _losses(losses)


def _matrix(title: str, entries: list[Json], names: list[str]) -> Json:
    def cell(writer: str, reader: str) -> Json:
        own = [
            entry
            for entry in entries
            if (entry["trip"]["writer"], entry["trip"]["reader"]) == (writer, reader)
        ]
        arrived = sum(entry["trip"]["fate"] == "arrives" for entry in own)
        return {"outcome": worst(own), "text": f"{arrived} of {len(own)}" if own else "not claimed"}

    return {
        "title": title,
        "caption": "The fields that arrive, of those that both sides claim.",
        "columns": ["Written by", *(f"Read by {name}" for name in names)],
        "rows": [
            [{"text": writer}, *(cell(writer, reader) for reader in names)] for writer in names
        ],
    }


def _losses(entries: list[Json]) -> Json:
    grouped: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for entry in entries:
        trip = entry["trip"]
        grouped[
            f"{entry['format']} as {trip['form']}", trip["writer"], trip["reader"], trip["fate"]
        ].append(trip["field"])
    return {
        "title": "Lost on the way",
        "caption": "Lost: missing or changed. Reported: the writer said so. Not written or not read: it failed.",
        "columns": ["Form", "Written by", "Read by", "Fate", "Fields"],
        "rows": [
            [{"text": text} for text in (*key, ", ".join(fields))]
            for key, fields in grouped.items()
        ],
    }
