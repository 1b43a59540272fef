"""Correct variants for memlink."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from memconform.api.faults import Flaw, Handler, alters, replaces, wraps
from memconform.api.variants import (
    Change,
    Variant,
    answers,
    backwards,
    in_another_zone,
    insists,
    keys_reversed,
    renamed,
    rewrites_json,
    together,
    under,
)
from memref.formats.memlink import conversion, record
from memref.formats.memlink.conversion import Draft
from memref.formats.memlink.plugin import Files, Plugin
from memref.formats.memlink.plugins import ombre, openclaw, plain_notes
from memref.formats.memlink.record import DEFAULTS, TIMES
from memref.formats.memlink.revisions import is_version_2
from memref.io import yaml12
from memref.io.output import Writer
from memref.io.pointer import Json

_VALIDATE = ("validate",)
_READ = ("read",)
_WRITE = ("write",)
_FREE_FORM = ("metadata", "extensions")  # what stands under these keys is the user's own

# The cues of the cases that name one plugin.
_OMBRE = "'ombre'"
_OPENCLAW = "'openclaw'"


def _records(change: Change) -> Flaw:
    """Changes each record that a reader gives."""
    return answers(lambda result: {"memories": [change(one) for one in result["memories"]]})


def _in_version_1(flaw: Flaw) -> Flaw:
    """A choice that the pages of 2.0 no longer leave open."""

    def limited(request: Json, reference: Handler) -> Json:
        if is_version_2(request["options"].get("revision")):
            return reference(request)
        return flaw(request, reference)

    return limited


def _with_a_known_type(native: Json) -> Json:
    if native["type"] in ombre.TYPES:
        return native
    return {**native, "type": "dynamic"}


def _extensions_in_the_snapshot(memory: Json) -> Json:
    snapshot = memory.setdefault("metadata", {}).setdefault("memlink", {})
    snapshot.setdefault("original", {}).update(memory.pop("extensions", {}))
    return memory


def _relationships_in_metadata(memory: Json) -> Json:
    if memory.get("relationships"):
        snapshot = memory["metadata"].setdefault("memlink", {})
        snapshot["relationships"] = memory.pop("relationships")
    return memory


def _as_on_the_page(native: Json) -> Json:
    """With `bucket_id`, and with lists as text wherever no comma is in the way."""
    written = dict(renamed("id", "bucket_id")(native))
    for key in ("domain", "tags"):
        if not any("," in label for label in native[key]):
            written[key] = ", ".join(native[key]) or None
    return written


def _without_archived(request: Json, reference: Handler) -> Json:
    left_out: list[str] = []

    def draft(sound: Callable[..., Draft], memories: list[Json], plugin: Plugin) -> Draft:
        if plugin.render and plugin.name.startswith("openclaw"):
            left_out.extend(one["id"] for one in memories if one.get("status") == "archived")
            files = plugin.render([one for one in memories if one["id"] not in left_out])
            plugin = replace(plugin, render=lambda memories: files)
        return sound(memories, plugin)

    reply = wraps(conversion.draft, draft)(request, reference)
    warnings = [f"{id} is archived, and left out" for id in left_out]
    return {**reply, "warnings": reply.get("warnings", []) + warnings}


def _save_over_anything(
    save: Callable[..., None], files: Files, target: Path, stale: list[Path], writer: Writer
) -> None:
    save(files, target, stale, replace(writer, overwrite=True))


def _flow_yaml(data: Any) -> str:
    return yaml.safe_dump(data, default_flow_style=True, default_style='"')


VARIANTS = [
    insists("E1", _VALIDATE, "source/uri-is-local"),
    Variant(
        "It writes two slashes in a URI.",
        _READ,
        alters(record.source_uri, lambda uri: uri.replace(":///", "://")),
        "E1",
        cue="sound|source",
    ),
    insists("E4", _VALIDATE, "values/time-is-utc"),
    Variant(
        "It gives times with an offset.",
        _READ,
        _records(under(TIMES, in_another_zone, but=_FREE_FORM)),
        "E4",
        cue="creat|updat|date",
    ),
    insists("E5", _VALIDATE, "file/unique-keys", "file/yaml-unambiguous"),
    Variant(
        "It gives a checksum a prefix.",
        _READ,
        alters(record.checksum, lambda digits: f"sha256:{digits}"),
        "E6",
        cue="sound|checksum",
    ),
    Variant(
        "It writes an unknown kind as dynamic, and says so.",
        _WRITE,
        alters(ombre.front_matter_of, _with_a_known_type),
        "E7",
        cue="kind",
    ),
    insists("E8", _VALIDATE, "dataset/ids-differ-beyond-case", "values/id-is-not-empty"),
    Variant(
        "It keeps unknown fields only in the snapshot.",
        _READ,
        _records(_extensions_in_the_snapshot),
        "E9",
        cue="somewhere",
    ),
    Variant(
        "It gives relationships under `metadata.memlink`.",
        _READ,
        _records(_relationships_in_metadata),
        "E10",
        cue="relationships",
    ),
    Variant(
        "An empty body is a warning.",
        ("diagnose",),
        answers(under(("severity",), lambda word: word.replace("info", "warning"))),
        "E11",
    ),
    Variant(
        "It writes Ombre as the page shows it.",
        _WRITE,
        alters(ombre.front_matter_of, _as_on_the_page),
        "E13",
        cue=_OMBRE,
    ),
    Variant(
        "It skips notes without front matter.",
        _READ,
        _in_version_1(replaces(plain_notes.read, lambda *arguments: None)),
        "E14",
        cue=_OPENCLAW,
    ),
    Variant(
        "It writes the domain as `metadata.type`.",
        _WRITE,
        alters(
            openclaw.front_matter_of,
            under(("metadata",), renamed("domain", "type"), but=("metadata",)),
        ),
        "E15",
        cue=_OPENCLAW,
    ),
    Variant(
        "It leaves archived records out of a workspace.",
        ("write", "convert"),
        _in_version_1(_without_archived),
        "E16",
        cue="archived",
    ),
    insists(
        "E17",
        _VALIDATE,
        "source/uri-names-the-format",
        "source/uri-has-no-reserved-part",
        "source/uri-is-encoded",
    ),
    Variant(
        "It sorts domains.",
        _READ,
        _records(under(("domains",), sorted, but=_FREE_FORM)),
        "E18",
        cue="domain",
    ),
    Variant(
        "It replaces a user's file.",
        _WRITE,
        wraps(conversion.save, _save_over_anything),
        "E19",
        cue="'into'",
    ),
    Variant(
        "It orders records, tags and keys otherwise, and spells out defaults.",
        _READ,
        together(
            _records(lambda memory: keys_reversed({**DEFAULTS, **memory})),
            answers(under(("memories", "tags"), backwards, but=_FREE_FORM)),
        ),
    ),
    Variant(
        "It writes flow YAML in double quotes, and JSON on one line.",
        _WRITE,
        together(
            replaces(yaml12.dump, _flow_yaml),
            _in_version_1(rewrites_json(keys_reversed)),  # afterwards, an archive would be stale
        ),
    ),
]

WITHOUT_A_VARIANT = {
    "E2": (
        "The wider range only spares a negative valence its warning, "
        "and no case asks for that warning."
    ),
    "E3": "The checklist's further fields are asked of readers, and the reference maps them too.",
    "E12": (
        "Readers and writers claim apart, and the bundled test's leniency is no reading of rule 3."
    ),
    "E20": (
        "The spec is silent, and to lose a file for its line ends or its mark would break rule 3."
    ),
    "E21": "The reference itself goes both ways: it keeps a turn of code, and reports `relations`.",
    "E22": "The pages of 2.0 leave no choice, and a target of 1.x is not asked.",
}
