"""Rules on how a concept is written down, apart from what its fields hold (§4, §11)."""

from pathlib import Path

from memref.formats.okf import names
from memref.io import front_matter
from memref.io.errors import InputError, LimitError
from memref.io.front_matter import Note
from memref.io.parsed import Parsed
from memref.io.pointer import dig
from memref.io.schema import label
from memref.rules.findings import Report

_PORTABLE = "file/portable-yaml"


def parse_concept(text: str, file: Path, report: Report) -> Note | None:
    """The concept's parts. None, after a finding, if its fields cannot be judged."""
    try:
        note = front_matter.parse(text, file)
    except LimitError:
        raise
    except InputError as error:
        if not _has_a_type_in_yaml_1_1(text):
            raise
        message = (
            f"the file {error.cause}; some YAML parsers read it all the same, "
            "but its fields were not checked"
        )
        report.warn(_PORTABLE, message, line=error.line)
        return None
    if note.front is None:
        report.error("concept/has-front-matter", _without_front_matter(text, file), line=1)
        return None
    report.line_of = note.front.line_of
    _check_quirks(note.front, report)
    return note


def _has_a_type_in_yaml_1_1(text: str) -> bool:
    """The spec names no version of YAML, and upstream's own parser is this one (K7)."""
    import yaml  # only now, since it is slow to import and a sound bundle does not need it

    yaml_text, _, _ = front_matter.split(text)
    try:
        # Only the tree of nodes is built, so no tag is acted on and no alias is expanded.
        root = yaml.compose(yaml_text or "", yaml.SafeLoader)
    except yaml.YAMLError:
        return False
    if not isinstance(root, yaml.MappingNode):
        return False
    for key, value in root.value:
        if key.value == "type":
            return bool(value.value) and not value.tag.endswith(":null")
    return False


def _without_front_matter(text: str, file: Path) -> str:
    """What to do, by the likeliest cause."""
    if file.name.lower() in names.RESERVED:
        return f"the file has no front matter, so it is no concept; name it {file.name.lower()}"
    if text.lstrip().startswith("---"):
        return "front matter must open on the first line, with `---` alone on that line"
    return (
        "the file has no front matter, which every .md file but index.md and log.md needs; "
        "add a block with a `type`, move the file, or leave it out with `check --exclude`"
    )


def _check_quirks(parsed: Parsed, report: Report) -> None:
    """What can be read, but not alike by every parser (K7)."""
    for quirk in parsed.quirks:
        name = label(quirk.place)
        if quirk.kind == "bom":
            message = "the file starts with a byte order mark, which hides it from many readers"
            report.warn("file/no-bom", message, line=1)
        elif quirk.kind == "duplicate-key":
            message = f"{name} is given twice; keep one"
            report.warn(_PORTABLE, message, quirk.place, line=quirk.line)
        elif quirk.kind == "yaml-1.1":
            message = f"YAML 1.1 and 1.2 read {name} differently; quote it, or write it out plainly"
            report.warn(_PORTABLE, message, quirk.place, dig(parsed.data, quirk.place), quirk.line)
