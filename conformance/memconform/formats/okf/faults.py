"""Seeded faults: mistakes that real tools for OKF make, or easily could."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from memconform.api.faults import (
    Fault,
    Flaw,
    Handler,
    alters,
    files_at,
    refuses,
    rejects_on,
    replaces,
    skips_rule,
    wraps,
)
from memref.formats.okf import bundle, concept, links, names, trust
from memref.formats.okf.concept import Concept
from memref.io import times
from memref.io.pointer import Json, objects

_KNOWN_KEYS = ("type", "title", "description", "resource", "tags")


def _refuses_text(pattern: bytes) -> Flaw:
    return refuses(re.compile(pattern, re.MULTILINE).search)


def _refuses_paths(is_disliked: Callable[[list[str]], bool]) -> Flaw:
    """Rejects a bundle for the paths of its files."""

    def flaw(request: Json, reference: Handler) -> Json:
        root = Path(request["inputs"]["document"])
        paths = [file.relative_to(root).as_posix() for file in files_at(root)]
        return {"status": "rejected"} if is_disliked(paths) else reference(request)

    return flaw


def _lacks_a_title(content: bytes) -> bool:
    return b"type:" in content and b"title:" not in content


def _has_a_nested_log(paths: list[str]) -> bool:
    return any(path.endswith(f"/{names.LOG}") for path in paths)


def _has_other_files(paths: list[str]) -> bool:
    return not all(map(names.is_markdown, paths))


# Readers


def _file_name_as_id(file: Path, root: Path) -> str:
    return file.stem


def _cut_at_a_rule(one: Concept) -> Concept:
    return replace(one, body=one.body.partition("\n---\n")[0])


def _stripped(one: Concept) -> Concept:
    return replace(one, body=one.body.strip())


def _always_from_the_folder(original: Callable[..., Any], target: str, from_id: str) -> Any:
    return original(target.lstrip("/"), from_id)


def _links_by_pattern(body: str) -> list[links.Mention]:
    return [links.Mention(target, 0) for target in re.findall(r"\]\(([^)]+)\)", body)]


def _only_lists(fields: Json) -> list[Json]:
    return [event for _, event in objects(fields.get("verified"))]


def _mentions_human(actor: Any) -> bool:
    return "human" in str(actor)


def _author_counts(original: Callable[..., Any], fields: Json) -> Any:
    return original({"verified": fields.get("generated")} | fields)


def _draft_by_default(fields: Json) -> str:
    return str(fields.get("status", "draft"))


def _stale_only_after(fields: Json, now: datetime) -> bool:
    limit = times.instant(fields.get("stale_after"))
    return limit is not None and now > limit


def _stale_by_text(fields: Json, now: datetime) -> bool:
    return f"{now:%Y-%m-%dT%H:%M:%S}Z" >= str(fields.get("stale_after", "never"))


def _attributed_by_position(one: Concept) -> Json:
    labels = [footnote.text for footnote in links.footnotes_in(one.body)]
    resources = [source["resource"] for _, source in objects(one.fields.get("sources"))]
    return dict(zip(labels, resources, strict=False))


def _timestamp_first(original: Callable[..., Any], fields: Json) -> Any:
    return fields.get("timestamp") or original(fields)


# Writers and editors


def _declaring_in_every_index(files: dict[str, str]) -> dict[str, str]:
    front = files[names.INDEX].partition("# ")[0]
    return {path: text if path == names.INDEX else front + text for path, text in files.items()}


def _dumped_without_quotes(one: Concept) -> str:
    lines = "".join(f"{key}: {value}\n" for key, value in one.fields.items())
    return f"---\n{lines}---\n\n{one.body}\n"


def _without_unknown_keys(one: Concept) -> Concept:
    return replace(one, fields={key: one.fields[key] for key in _KNOWN_KEYS if key in one.fields})


def _without_description(entry: str) -> str:
    return entry.partition(") - ")[0] + ")"


FAULTS = [
    skips_rule("file/is-utf-8"),
    skips_rule("concept/has-front-matter"),
    skips_rule("concept/front-matter-parses"),
    skips_rule("concept/has-type"),
    skips_rule("index/has-no-front-matter"),
    skips_rule("log/dates-are-iso-8601"),
    Fault("bundle/minimal-is-valid", "It demands a title.", refuses(_lacks_a_title)),
    Fault(
        "bundle/unknown-types-are-valid",
        "It takes only types of plain words.",
        _refuses_text(rb"^type: .*[^\w \n]"),
    ),
    Fault(
        "bundle/unknown-keys-are-valid", "It refuses a list in a list.", _refuses_text(rb"^ *- - ")
    ),
    Fault(
        "bundle/broken-links-are-valid",
        "It refuses a broken link.",
        rejects_on("bundle/broken-links-are-valid"),
    ),
    Fault(
        "bundle/index-is-optional",
        "It demands an index at the root.",
        _refuses_paths(lambda paths: names.INDEX not in paths),
    ),
    Fault(
        "bundle/log-at-any-level",
        "It allows a log only at the root.",
        _refuses_paths(_has_a_nested_log),
    ),
    Fault(
        "bundle/any-layout", "It takes every file for a concept.", _refuses_paths(_has_other_files)
    ),
    Fault(
        "bundle/version-may-be-declared",
        "It refuses front matter in the root index too.",
        _refuses_text(rb"^okf_version:"),
    ),
    Fault(
        "version/unknown-is-tolerated",
        "It refuses a version that it does not know.",
        rejects_on("version/unknown-is-tolerated"),
    ),
    Fault("file/any-yaml", "It does not find `---` before a CRLF.", _refuses_text(rb"^---\r")),
    Fault(
        "file/any-yaml",
        "It ends the front matter at any three dashes.",
        _refuses_text(rb" ---[^\0]*^type:"),
    ),
    Fault(
        "families/are-valid",
        "It demands that `verified` is a list.",
        _refuses_text(rb"^verified:\n +by:"),
    ),
    Fault(
        "lifecycle/status-is-known",
        "It refuses an unknown status.",
        rejects_on("lifecycle/status-is-known"),
    ),
    Fault(
        "read/every-concept",
        "It leaves the folder out of an id.",
        replaces(names.id_of, _file_name_as_id),
    ),
    Fault(
        "read/whole-concept",
        "It ends the body at a line of dashes.",
        alters(concept.read, _cut_at_a_rule),
    ),
    Fault(
        "read/links",
        "It resolves a leading slash from the file's folder.",
        wraps(links.target_id, _always_from_the_folder),
    ),
    Fault(
        "read/links", "It finds links with a pattern.", replaces(links.links_in, _links_by_pattern)
    ),
    Fault(
        "read/bare-verified",
        "It ignores a `verified` that is no list.",
        replaces(trust.verifications, _only_lists),
    ),
    Fault(
        "read/trust-tier",
        "It looks for `human` anywhere in an actor.",
        replaces(trust.is_human, _mentions_human),
    ),
    Fault(
        "read/trust-tier", "It takes the author for a verifier.", wraps(trust.tier, _author_counts)
    ),
    Fault("read/status", "Its default is `draft`.", replaces(trust.status, _draft_by_default)),
    Fault(
        "read/staleness",
        "It leaves out the instant itself.",
        replaces(trust.is_stale, _stale_only_after),
    ),
    Fault("read/staleness", "It compares times as text.", replaces(trust.is_stale, _stale_by_text)),
    Fault(
        "read/attribution",
        "It pairs footnotes and sources by position.",
        replaces(links.attributions, _attributed_by_position),
    ),
    Fault(
        "read/last-changed", "It prefers `timestamp`.", wraps(trust.last_changed, _timestamp_first)
    ),
    Fault(
        "write/conforms",
        "It declares the version in every index.",
        alters(bundle.indexes, _declaring_in_every_index),
    ),
    Fault(
        "write/no-reserved-names",
        "It takes any id.",
        replaces(names.why_unusable, lambda id: None),
    ),
    Fault(
        "write/keeps-concepts",
        "It writes values without quotes.",
        replaces(concept.dump, _dumped_without_quotes),
    ),
    Fault(
        "index/entries-have-descriptions",
        "Its index has only links.",
        alters(bundle.index_entry, _without_description),
    ),
    Fault("edit/keeps-the-rest", "It strips the body.", alters(bundle.edited, _stripped)),
    Fault(
        "edit/keeps-unknown-keys",
        "It writes back only the keys that it knows.",
        alters(bundle.edited, _without_unknown_keys),
    ),
]
