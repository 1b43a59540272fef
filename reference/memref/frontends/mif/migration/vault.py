"""The memories of a 0.1 vault."""

import re
from pathlib import Path

from memref.formats.mif import storage
from memref.formats.mif.legacy import edges
from memref.formats.mif.legacy.meaning import meaning
from memref.formats.mif.legacy.wikilinks import WikiLink
from memref.formats.mif.links import fold
from memref.formats.mif.versions import version_of
from memref.frontends.mif.migration import sure_links
from memref.frontends.mif.migration.draft import BodyLink, Draft, Origin
from memref.io.accounting import Account, InputFile
from memref.io.errors import InputError
from memref.io.files import unix_lines
from memref.io.pointer import objects
from memref.products import saved

_SUFFIX = re.compile(r"(\.memory)?\.\w+$", re.IGNORECASE)
# A memory's keys that JSON-LD spells otherwise.
_JSON_LD_KEYS = {"id": "@id", "type": "memoryType"}
# Two forms may agree on these although one says more (E17), so the account looks for each value.
_LOOSELY_COMPARED = ("content", "entities", "citations")


def drafts(account: Account) -> list[Draft]:
    by_id: dict[str, Draft] = {}
    for path in sorted(account.paths, key=storage.is_json):  # Markdown first, since it wins
        is_memory = storage.may_hold_a_memory(path) and version_of(path) == "0.1"
        if not is_memory and path != account.source:
            continue
        file = account.open(path)
        with file.attempt():
            draft = _draft(file, path)
            first = by_id.setdefault(fold(draft.memory["id"]), draft)
            if first is not draft:
                _merge(first, draft)
    for draft in by_id.values():
        _respell_types(draft)
    return list(by_id.values())


def without_suffix(name: str) -> str:
    return _SUFFIX.sub("", name)


def _draft(file: InputFile, path: Path) -> Draft:
    memory = storage.load(path, "0.1")
    memory["content"] = unix_lines(memory["content"])
    draft = Draft([Origin(file)], without_suffix(file.name), memory)
    draft.links = [_body_link(link) for link in sure_links.in_text(memory["content"])]
    if storage.is_json(path):
        file.holds_data(storage.read_json(path))
        _account_for_jsonld_syntax(file)
    else:
        note = saved.open_note(path, file, text_keys=("id",))
        file.translated(("id",))  # it may have lost its prefix (E28)
        # The reader has cut off the closing sections that only repeat the memory's fields.
        _, _, closing_sections = note.body.partition(memory["content"])
        draft.respelled.append(closing_sections)
    return draft


def _account_for_jsonld_syntax(file: InputFile) -> None:
    """A context or a type of the author's own is in the memory, and is kept from there."""
    for key in ("@context", "@type", "@id"):
        file.translated((key,))
    for index, edge in objects(file.data.get("relationships")):
        if edge.get("@type") == "Relationship":
            file.translated(("relationships", index, "@type"))


def _body_link(link: WikiLink) -> BodyLink:
    """Each part after a pipe is display text, but for the one that gives the type (E18)."""
    type = edges.markdown_type(edges.relationship(link)["type"])
    shown = [part.strip('"') for part in link.parts if edges.markdown_type(part) != type]
    return BodyLink(link, type, text=" ".join(shown))


def _respell_types(draft: Draft) -> None:
    for _, edge in objects(draft.memory.get("relationships")):
        if isinstance(edge.get("type"), str):
            draft.respelled.append(edge["type"])
            edge["type"] = edges.markdown_type(edge["type"])


def _merge(first: Draft, other: Draft) -> None:
    """Markdown wins over its JSON-LD, which only adds the fields that it alone has."""
    winner = first.origins[0].file
    loser = other.origins[0].file
    kept = meaning(first.memory)
    rival = meaning(other.memory)
    differing = [key for key in rival if key in kept and kept[key] != rival[key]]
    if differing and storage.is_json(Path(winner.name)) == storage.is_json(Path(loser.name)):
        raise InputError(f"has the id of a different memory, {winner.name}; give it another")
    for key, value in other.memory.items():
        if key in differing:
            loser.leave(f"{winner.name} says otherwise, and wins", (_JSON_LD_KEYS.get(key, key),))
        elif key in kept and key not in _LOOSELY_COMPARED:
            loser.translated((key,))
        first.memory.setdefault(key, value)
    first.origins += other.origins
    first.respelled += other.respelled
