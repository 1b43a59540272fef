"""Seeded faults for REMEMBER.md."""

import re
from collections.abc import Callable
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
    wraps,
)
from memref.formats.remember import names
from memref.formats.remember.parser import Section
from memref.io.pointer import Json

_REMEMBER = "memref.formats.remember"


def _sections(change: Callable[[list[Section]], list[Section]]) -> Flaw:
    return alters(f"{_REMEMBER}.parser:parse", change)


def _bodies(change: Callable[[str], str]) -> Flaw:
    return _sections(lambda sections: [replace(one, body=change(one.body)) for one in sections])


def _names(change: Callable[[str], str]) -> Flaw:
    return _sections(lambda sections: [replace(one, name=change(one.name)) for one in sections])


def _sees(change: Callable[[str], str]) -> Flaw:
    """The parser behaves as if the text were different."""
    return wraps(f"{_REMEMBER}.parser:parse", lambda parse, text: parse(change(text)))


def _splits_on(pattern: str) -> Flaw:
    def parse(text: str) -> list[Section]:
        parts = re.split(pattern, text, flags=re.MULTILINE)[1:]
        return [
            Section(name.strip(), body, 1)
            for name, body in zip(parts[::2], parts[1::2], strict=True)
        ]

    return replaces(f"{_REMEMBER}.parser:parse", parse)


def _name_crosses_lines(text: str) -> list[Section]:
    """The flaw of R1: the name runs from the first heading to the file's last newline."""
    name, _, body = text.partition("## ")[2].rpartition("\n")
    return [Section(name, body, 1)] if body else []


def _layers(*layers: str) -> Flaw:
    return replaces(f"{_REMEMBER}.cascade:LAYERS", layers)


def _tidies_the_file(request: Json, reference: Handler) -> Json:
    for file in Path(request["inputs"]["global"]).glob(names.FILE_NAME):
        file.write_bytes(file.read_bytes().replace(b"\r\n", b"\n"))
    return reference(request)


def _file_replaces_defaults(request: Json, reference: Handler) -> Json:
    has_file = (Path(request["inputs"]["global"]) / names.FILE_NAME).exists()
    inputs = {
        layer: path
        for layer, path in request["inputs"].items()
        if layer != "defaults" or not has_file
    }
    return reference(request | {"inputs": inputs})


_LINE_SCANNER = _splits_on(r"^## (.+)$")
_FIRST_LINE_ONLY = _bodies(lambda body: body.partition("\n")[0])
_ALL_OVERRIDE = replaces(f"{_REMEMBER}.names:split_override", lambda heading: (heading, True))
_NO_OVERRIDE = alters(f"{_REMEMBER}.names:split_override", lambda pair: (pair[0], False))

FAULTS = [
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
    # Parsers
    Fault(
        "parse/headings-delimit",
        "It is the spec's printed parser.",
        replaces(f"{_REMEMBER}.parser:parse", _name_crosses_lines),
    ),
    Fault("parse/whole-body", "It keeps only a body's first line.", _FIRST_LINE_ONLY),
    Fault(
        "parse/deeper-headings-are-body", "It splits at every heading.", _splits_on(r"^##+ (.+)$")
    ),
    Fault(
        "parse/lookalikes-are-body",
        "It needs no space after the hashes.",
        _splits_on(r"^##([^#\n].*)$"),
    ),
    Fault(
        "parse/preamble-is-no-section",
        "It gives the preamble a name.",
        _sees(lambda text: "## Preamble\n" + text),
    ),
    Fault(
        "parse/names-are-kept",
        "It strips every trailing hash.",
        _names(lambda name: name.rstrip("#")),
    ),
    Fault(
        "parse/order-is-kept",
        "It sorts the sections.",
        _sections(lambda found: sorted(found, key=lambda s: s.name)),
    ),
    Fault(
        "parse/line-ends", "It uses `splitlines`.", _sees(lambda text: "\n".join(text.splitlines()))
    ),
    Fault("parse/last-line", "A heading needs a newline after it.", _splits_on(r"^## (.+)\n")),
    Fault("parse/empty-is-fine", "It refuses an empty file.", refuses(lambda raw: not raw.strip())),
    Fault(
        "parse/utf-8",
        "It reads in the Windows locale.",
        _sees(lambda text: text.encode().decode("cp1252", "replace")),
    ),
    Fault(
        "parse/front-matter-is-preamble",
        "It demands valid YAML.",
        refuses(lambda raw: b"{{" in raw),
    ),
    Fault("parse/fences", "It is a line scanner.", _LINE_SCANNER),
    Fault("parse/comments", "It is a line scanner.", _LINE_SCANNER),
    Fault("parse/heading-forms", "It is a line scanner.", _LINE_SCANNER),
    Fault(
        "parse/repeats",
        "The last one wins.",
        _sections(lambda found: list({s.name: s for s in found}.values())),
    ),
    # Engines
    Fault(
        "engine/finds-global", "It never reads the brain's file.", _layers("defaults", "project")
    ),
    Fault(
        "engine/finds-project", "It never reads the project's file.", _layers("defaults", "global")
    ),
    Fault(
        "engine/reads-only-the-file",
        "It takes any Markdown file under the root.",
        replaces(f"{_REMEMBER}.cascade:find", lambda folder: next(folder.rglob("*.md"), None)),
    ),
    Fault(
        "engine/empty-means-defaults", "Any file replaces all defaults.", _file_replaces_defaults
    ),
    Fault("engine/whole-section", "It forwards only a section's first line.", _FIRST_LINE_ONLY),
    Fault(
        "engine/every-reserved-section",
        "It knows seven names.",
        _sees(lambda text: text.replace("## Promotion", "")),
    ),
    Fault(
        "engine/ignores-unknown",
        "It stops at a section that it does not know.",
        refuses(lambda raw: b"## x-" in raw),
    ),
    Fault("engine/never-changes-the-file", "It tidies the line ends in place.", _tidies_the_file),
    Fault("engine/appends", "Every section replaces its default.", _ALL_OVERRIDE),
    Fault("engine/overrides", "An Override is only appended.", _NO_OVERRIDE),
    Fault(
        "engine/cascade", "The global file comes last.", _layers("defaults", "project", "global")
    ),
    Fault(
        "engine/project-override-wins",
        "The global file comes last.",
        _layers("defaults", "project", "global"),
    ),
    Fault(
        "engine/accepts-any-brain",
        "It demands a confidence on beliefs.",
        refuses(lambda raw: b"type: belief" in raw),
    ),
]
