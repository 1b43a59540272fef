"""Seeded faults for REMEMBER.md."""

from dataclasses import replace
from pathlib import Path

from memconform.api.faults import (
    Fault,
    Flaw,
    Handler,
    alters,
    refuses,
    rejects_on,
    replaces,
    skips_rule,
)
from memconform.formats.remember.other_parsers import (
    LAST_ONE_WINS,
    LINE_SCANNER,
    changes_each_section,
    sees_text,
    splits_on,
)
from memref.formats.remember import cascade, names, parser
from memref.formats.remember.parser import Section
from memref.io.pointer import Json


def _name_crosses_lines(text: str) -> list[Section]:
    """The flaw of R1: the name runs from the first heading to the file's last newline."""
    _, _, after_heading = text.partition("## ")
    name, _, body = after_heading.rpartition("\n")
    return [Section(name, body, 1)] if body else []


def _first_line_only(section: Section) -> Section:
    return replace(section, body=section.body.split("\n")[0])


def _without_trailing_hashes(section: Section) -> Section:
    return replace(section, name=section.name.rstrip("#"))


def _sorted_by_name(sections: list[Section]) -> list[Section]:
    return sorted(sections, key=lambda section: section.name)


def _reads_layers(*layers: str) -> Flaw:
    return replaces(cascade.layers, lambda: list(layers))


def _any_markdown_file(folder: Path) -> Path | None:
    return next(folder.rglob("*.md"), None)


def _tidies_the_file(request: Json, reference: Handler) -> Json:
    file = Path(request["inputs"]["global"], names.FILE_NAME)
    if file.exists():
        file.write_bytes(file.read_bytes().replace(b"\r\n", b"\n"))
    return reference(request)


def _file_replaces_defaults(request: Json, reference: Handler) -> Json:
    inputs = dict(request["inputs"])
    if Path(inputs["global"], names.FILE_NAME).exists():
        inputs.pop("defaults", None)
    return reference(request | {"inputs": inputs})


_OF_VALIDATORS = [
    skips_rule("file/is-text"),
    Fault(
        "file/any-markdown-is-valid",
        "It demands a reserved section.",
        rejects_on("lint/has-a-reserved-section"),
    ),
    Fault(
        "brain/any-note-is-valid",
        "It demands upstream's values.",
        rejects_on("brain/fields-are-usual"),
    ),
]

_OF_PARSERS = [
    Fault(
        "parse/headings-delimit",
        "It is the spec's printed parser.",
        replaces(parser.parse, _name_crosses_lines),
    ),
    Fault(
        "parse/whole-body",
        "It keeps only a body's first line.",
        changes_each_section(_first_line_only),
    ),
    Fault(
        "parse/deeper-headings-are-body", "It splits at every heading.", splits_on(r"^##+ (.+)$")
    ),
    Fault(
        "parse/lookalikes-are-body",
        "It needs no space after the hashes.",
        splits_on(r"^##([^#\n].*)$"),
    ),
    Fault(
        "parse/preamble-is-no-section",
        "It gives the preamble a name.",
        sees_text(lambda text: "## Preamble\n" + text),
    ),
    Fault(
        "parse/names-are-kept",
        "It strips every trailing hash.",
        changes_each_section(_without_trailing_hashes),
    ),
    Fault("parse/order-is-kept", "It sorts the sections.", alters(parser.parse, _sorted_by_name)),
    Fault(
        "parse/line-ends",
        "It uses `splitlines`.",
        sees_text(lambda text: "\n".join(text.splitlines())),
    ),
    Fault("parse/last-line", "A heading needs a newline after it.", splits_on(r"^## (.+)\n")),
    Fault("parse/empty-is-fine", "It refuses an empty file.", refuses(lambda raw: not raw.strip())),
    Fault(
        "parse/utf-8",
        "It reads in the Windows locale.",
        sees_text(lambda text: text.encode().decode("cp1252", "replace")),
    ),
    Fault(
        "parse/front-matter-is-preamble",
        "It demands valid YAML.",
        refuses(lambda raw: b"{{" in raw),
    ),
    Fault("parse/fences", "It is a line scanner.", LINE_SCANNER),
    Fault("parse/comments", "It is a line scanner.", LINE_SCANNER),
    Fault("parse/heading-forms", "It is a line scanner.", LINE_SCANNER),
    Fault("parse/repeats", "The last one wins.", LAST_ONE_WINS),
]

_OF_ENGINES = [
    Fault(
        "engine/finds-global",
        "It never reads the brain's file.",
        _reads_layers("defaults", "project"),
    ),
    Fault(
        "engine/finds-project",
        "It never reads the project's file.",
        _reads_layers("defaults", "global"),
    ),
    Fault(
        "engine/reads-only-the-file",
        "It takes any Markdown file under the root.",
        replaces(cascade.find, _any_markdown_file),
    ),
    Fault(
        "engine/empty-means-defaults", "Any file replaces all defaults.", _file_replaces_defaults
    ),
    Fault(
        "engine/whole-section",
        "It forwards only a section's first line.",
        changes_each_section(_first_line_only),
    ),
    Fault(
        "engine/every-reserved-section",
        "It knows seven names.",
        sees_text(lambda text: text.replace("## Promotion", "")),
    ),
    Fault(
        "engine/ignores-unknown",
        "It stops at a section that it does not know.",
        refuses(lambda raw: b"## x-" in raw),
    ),
    Fault("engine/never-changes-the-file", "It tidies the line ends in place.", _tidies_the_file),
    Fault(
        "engine/appends",
        "Every section replaces its default.",
        replaces(names.split_override, lambda heading: (heading, True)),
    ),
    Fault(
        "engine/overrides",
        "An Override is only appended.",
        alters(names.split_override, lambda split: (split[0], False)),
    ),
    Fault(
        "engine/cascade",
        "The global file comes last.",
        _reads_layers("defaults", "project", "global"),
    ),
    Fault(
        "engine/project-override-wins",
        "The global file comes last.",
        _reads_layers("defaults", "project", "global"),
    ),
    Fault(
        "engine/accepts-any-brain",
        "It demands a confidence on beliefs.",
        refuses(lambda raw: b"type: belief" in raw),
    ),
]

FAULTS = [*_OF_VALIDATORS, *_OF_PARSERS, *_OF_ENGINES]
