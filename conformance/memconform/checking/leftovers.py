"""Decides whether a file that belongs to no export may be memory data all the same.

A file is harmless only if something shows that it is. What nothing explains may be memory data.
"""

import json
import os
import re
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from memconform.api.sample import Sample
from memconform.checking import detection
from memconform.results.own_files import begins_as_own_output
from memref.io.pointer import objects


class Kind(Enum):
    """What a file outside every export is."""

    LITTER = auto()  # what a tool or the system keeps for itself
    HARMLESS = auto()  # plainly not memory data
    UNKNOWN = auto()  # possibly memory data
    UNREADABLE = auto()  # possibly memory data, and not even its bytes can be had


@dataclass(frozen=True)
class Leftover:
    """A file or a folder that belongs to no export."""

    path: Path
    kind: Kind
    why: str

    @property
    def may_be_memory(self) -> bool:
        return self.kind in (Kind.UNKNOWN, Kind.UNREADABLE)


@dataclass(frozen=True)
class Surroundings:
    """What the place of a file says of it."""

    is_hidden: bool = False  # its name, or that of a folder with no export, starts with a dot
    is_in_an_export: bool = False
    is_among_docs: bool = False
    is_among_notes: bool = False  # the export around it has ordinary notes beside its memories
    may_have_strayed: bool = False  # it could be a memory that has lost its front matter


def _by_suffix(words: str, suffixes: str) -> dict[str, str]:
    return {f".{suffix}": words for suffix in suffixes.split()}


_HARMLESS_SUFFIXES = {
    **_by_suffix("an image", "png jpg jpeg gif webp svg ico bmp tif tiff heic avif"),
    **_by_suffix("sound or video", "mp3 wav ogg flac m4a mp4 mov webm mkv avi"),
    **_by_suffix("a font", "ttf otf woff woff2"),
    **_by_suffix("a document", "pdf doc docx odt rtf ppt pptx epub html htm rst adoc canvas base"),
    **_by_suffix("source code", "py pyi pyc js mjs cjs jsx ts tsx map css scss sh ps1 bat"),
    **_by_suffix("source code", "c h cc cpp hpp cs go rs java kt swift rb php lua ipynb"),
    **_by_suffix("a program", "exe dll so dylib wasm jar whl"),
    **_by_suffix("a tool's settings", "toml ini cfg conf lock"),
    **_by_suffix("a key or a checksum", "pem pub key sig asc sha256"),
    **_by_suffix("a report or a log", "sarif log"),
}
_ARCHIVE_SUFFIXES = (".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst", ".7z", ".rar")
_SPREADSHEET_SUFFIXES = (".xls", ".xlsx", ".ods")
_JSON_SUFFIXES = (".json", ".jsonld", ".jsonl", ".ndjson")
_MARKDOWN_SUFFIXES = (".md", ".markdown")
# What is left of a download or a copy that did not finish
_PARTIAL_SUFFIXES = (".part", ".partial", ".tmp", ".crdownload", ".download")
_ENCRYPTED_SUFFIXES = (".gpg", ".pgp", ".age", ".enc")
_LFS_POINTER = b"version https://git-lfs."

_PROJECT_PAGE = re.compile(
    r"(?P<word>readme|licen[cs]e|copying|notice|changelog|changes|contributing|authors"
    r"|code_of_conduct)"
    r"([-_][a-z]+(-[\d.]+)?|(?P<more>[-_.][\w.-]+)?\.(md|txt))?",  # LICENSE-MIT, README.fr.md
    re.IGNORECASE,
)
_TOOL_FILE = re.compile(
    r"(package|package-lock|npm-shrinkwrap|composer|deno|biome|renovate|[tj]sconfig.*)\.json"
    r"|(pnpm-lock|(docker-)?compose|mkdocs|action)\.ya?ml"
)
_SETTINGS_NAME = re.compile(r"config|settings|manifest|metadata|checksums|baseline")
_MEMORY_NAME = re.compile(r"memor|dreams|conversations|export(?!.*\.(md|txt)$)")

_MEMORY_LIST = re.compile(r'"memories"\s*:\s*[\[{]|^memories:|<memories[ >]', re.MULTILINE)
# An export that failed often holds only the service's error.
_JSON_SIGNS = re.compile(
    r'"(memory|content|body|text|facts?|messages?|results|errors?|detail)"\s*:'
)
_YAML_SIGNS = re.compile(
    r"^[- ]{0,4}(memory|content|body|facts?|schema_version):|^(- )?id:", re.MULTILINE
)
_YAML_KEY_OR_COMMENT = re.compile(r"[:#]")
_COLUMN_SIGNS = re.compile(r"(^|[,;\t])\"?(memory|content|fact)\"?([,;\t]|$)", re.IGNORECASE)
_JSON_SCHEMA = re.compile(r"https?://json-schema\.org/")


def is_project_page(path: Path) -> bool:
    """Whether a file is named as a project's own pages are: README.md, LICENSE, AGENTS.md."""
    name = path.name.lower()
    if _has_a_usual_name(path):
        return True
    is_in_capitals = path.stem.isupper() and path.stem.replace("_", "").isalpha()
    return is_in_capitals and name.endswith(".md") and not _MEMORY_NAME.search(name)


def _has_a_usual_name(path: Path) -> bool:
    """LICENSE-APACHE.md is a project's page, but license-renewal.md is named as a memory is."""
    match = _PROJECT_PAGE.fullmatch(path.name)
    if match is None:
        return False
    return not match["more"] or match["word"].isupper() or match["word"].lower() == "readme"


def classify(path: Path, around: Surroundings) -> Leftover:
    """Sort a file that no format has taken."""
    sample = Sample(path)
    if words := _harmless_by_name(sample):
        return Leftover(path, Kind.HARMLESS, words)
    if _is_journal_of_an_export(path):
        return Leftover(path, Kind.LITTER, "SQLite's journal of the export beside it")
    if cause := _why_unreadable(path):
        is_quiet = around.is_hidden and not _MEMORY_NAME.search(sample.name)
        return Leftover(path, Kind.LITTER if is_quiet else Kind.UNREADABLE, cause)
    if words := _placeholder(sample):
        return Leftover(path, Kind.UNKNOWN, words)
    if words := _harmless_by_content(sample, around):
        return Leftover(path, Kind.HARMLESS, words)
    if sample.name.endswith(_ARCHIVE_SUFFIXES):
        return Leftover(path, Kind.UNKNOWN, "an archive that is not a zip; unpack it")
    return Leftover(path, Kind.UNKNOWN, detection.looks_like(sample))


def _harmless_by_name(sample: Sample) -> str | None:
    if _has_a_usual_name(sample.path) and not sample.is_cut_in_front_matter:
        return "a project's own page"
    if _TOOL_FILE.fullmatch(sample.name):
        return "a tool's settings"
    if sample.name in ("memories.html", "memories.pdf", "memories.docx", "memories.toml"):
        return None
    return _HARMLESS_SUFFIXES.get(sample.path.suffix.lower())


def _placeholder(sample: Sample) -> str | None:
    """Words for a file that stands for another, whose content is not here."""
    if sample.raw.startswith(_LFS_POINTER):
        return "a Git LFS pointer; fetch the file itself"
    if sample.name.endswith(_ENCRYPTED_SUFFIXES):
        return "an encrypted file; decrypt it"
    is_in_the_cloud = sample.name.startswith(".") and sample.name.endswith(".icloud")
    if is_in_the_cloud and Path(sample.path.stem).suffix.lower() not in _HARMLESS_SUFFIXES:
        return "an iCloud placeholder; download the file itself"
    return None


def _is_journal_of_an_export(path: Path) -> bool:
    database, _, ending = path.name.rpartition("-")
    if not database or ending not in ("wal", "shm", "journal"):
        return False
    sample = Sample(path.parent / database)
    format, _ = detection.best_format(sample)
    return format is not None and bool(sample.raw)


def _why_unreadable(path: Path) -> str | None:
    try:
        if path.is_file():
            path.open("rb").close()
            return None
    except OSError as error:
        return f"a file that cannot be read: {error.strerror}"
    if os.path.exists(path):  # noqa: PTH110 (Path.exists can raise)
        return "not a regular file"
    return "a link that leads to no file"


def _harmless_by_content(sample: Sample, around: Surroundings) -> str | None:
    if begins_as_own_output(sample.raw):
        return "a report or a certificate"
    if _is_a_json_schema(sample):
        return "a JSON Schema"
    if sample.name.endswith("context.jsonld") and sample.whole_object():
        return "a JSON-LD context"
    if sample.name.endswith(_MARKDOWN_SUFFIXES):
        return _harmless_markdown(sample, around)
    if _MEMORY_LIST.search(sample.text) or detection.lookalike(sample):
        return None
    is_settings = _SETTINGS_NAME.search(sample.name)
    if _MEMORY_NAME.search(sample.name) and not is_settings:
        return None
    if around.is_hidden:
        return None if _is_cut_json(sample) else "a tool's hidden file"
    if sample.name.endswith((".yaml", ".yml")):
        has_signs = _YAML_SIGNS.search(sample.text) or not _YAML_KEY_OR_COMMENT.search(sample.text)
        return None if has_signs else "a tool's settings"
    if sample.name.endswith(_JSON_SUFFIXES) or re.match(r'\s*(\{|\[\s*[{"])', sample.text):
        if (is_settings or around.is_in_an_export) and _is_plain_data(sample):
            return "settings or other data"
        return None
    return _harmless_text(sample)


def _harmless_markdown(sample: Sample, around: Surroundings) -> str | None:
    # No name and no place explains a damaged page. A crash can leave a file full of zeros.
    if sample.is_cut_in_front_matter or "\0" in sample.text:
        return None
    if around.is_among_notes:
        return "a project's own page" if is_project_page(sample.path) else "an ordinary note"
    if around.is_in_an_export and not around.is_hidden and not sample.text.strip():
        return None
    if is_project_page(sample.path):
        return "a project's own page"
    if around.is_among_docs and not sample.front_words.keys() >= {"id", "type"}:
        return "documentation"
    if sample.name in ("memory.md", "memories.md", "dreams.md"):
        return None
    if around.is_hidden:
        return "a tool's hidden file"
    if sample.front_matter or not sample.text.strip("-\n "):
        return None
    if around.may_have_strayed or _MEMORY_NAME.search(sample.name):
        return None
    if sample.path.parent.name.lower() in ("memory", "memories"):
        return None
    return "a page of text"


def _is_plain_data(sample: Sample) -> bool:
    """Whether JSON is whole, and has none of the keys that memory data tends to have."""
    try:
        data = json.loads(sample.text)
    except (ValueError, RecursionError):
        return False
    # An export that was encoded twice is one string, and one that failed may be `null`.
    if not isinstance(data, dict | list):
        return False
    if any("id" in item for _, item in objects(data)):  # a list of records, whatever their keys
        return False
    return data != [] and not _JSON_SIGNS.search(sample.text)


def _is_cut_json(sample: Sample) -> bool:
    """Tools allow comments in their JSON, so it is not parsed. Its brackets are counted."""
    text = sample.text.strip()
    if not sample.name.endswith(".json") or not text.startswith(("{", "[")):
        return False
    return not text.endswith(("}", "]")) and text.count("{") > text.count("}")


def _is_a_json_schema(sample: Sample) -> bool:
    """An export may quote a schema, or carry the key `$schema` beside its memories."""
    if not _JSON_SCHEMA.search(sample.text):
        return False
    data = sample.whole_object()
    return "memories" not in data and bool(_JSON_SCHEMA.match(str(data.get("$schema"))))


def _harmless_text(sample: Sample) -> str | None:
    if sample.name.endswith(_SPREADSHEET_SUFFIXES):
        return "a spreadsheet"
    if sample.name.endswith(_ARCHIVE_SUFFIXES + _PARTIAL_SUFFIXES):
        return None
    if not sample.raw:
        return "an empty text file" if sample.name.endswith((".txt", ".typed")) else None
    first_line = sample.text.partition("\n")[0]
    if sample.name.endswith(".sql") and "memor" in sample.text.lower():
        return None
    if "\0" in sample.text or sample.front_matter or _COLUMN_SIGNS.search(first_line):
        return None
    return "text of another kind"
