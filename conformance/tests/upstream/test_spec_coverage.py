"""`memconform spec coverage` and `spec show`, the pinned outlines, and the list of ids."""

import json
import shutil
from html.parser import HTMLParser

import pytest

from memconform.registry import all_formats, format_named
from memconform.tools.spec import coverage, pinned
from memconform.tools.spec.normative import normative
from memconform.tools.spec.statements import fingerprint
from memconform.tools.spec.texts import read_spec
from support import CORPUS, command, needs_corpus, with_result

MAIN = """# Files

A file MUST be text. A file has a name. A reader should warn of a long one.

# Links

A link MUST resolve. That may surprise you.
"""
ANNEX = "# Annex\n\nA server MUST log.\n"
SOURCES = {
    "a/text": "A file MUST be text.",
    "a/warns": "A reader should warn of a long one.",
    "a/links": "A link MUST resolve.",
    "a/logs": "A server MUST log.",
}


@pytest.fixture
def gaps(tmp_path):
    """Pins MAIN and ANNEX as a spec, and gives the gaps in a later text."""
    real, folder = format_named("remember"), tmp_path / "spec"
    (folder / "requirements").mkdir(parents=True)
    for name in ("format.yaml", "errata.yaml"):
        shutil.copy(real.spec.folder / name, folder)
    shared = {
        "statement": "S",
        "strength": "MUST",
        "basis": "keyword",
        "level": "parser",
        "section": "1",
    }
    rows = [
        shared | {"id": id, "fingerprints": [fingerprint(text)]} for id, text in SOURCES.items()
    ]
    marks = {"SPEC.md": MAIN, "annex/SPEC.md": ANNEX}
    marks = {
        name: [str(pinned.OutlineEntry.of(one)) for one in normative(text)]
        for name, text in marks.items()
    }
    false_hit = {
        "reason": "It is a remark.",
        "fingerprints": [fingerprint("That may surprise you.")],
    }
    files = {"requirements/a.yaml": {"requirements": rows}, "outline.json": {"files": marks}}
    for name, data in (files | {"informative.yaml": {"statements": [false_hit]}}).items():
        (folder / name).write_text(json.dumps({"version": 1} | data))
    format = type(real)()
    format.id = "x"
    format.spec_folder = folder

    def gaps(text, name="SPEC.md"):
        (tmp_path / name).write_text(text)
        result = coverage.check([tmp_path / name], format, [], quotes=True)
        found = [one for one in result.statements if one.status not in ("covered", "informative")]
        assert (result.verdict == "conforms") == (not found)
        return [(one.status, one.line, *one.requirements) for one in found]

    return gaps


def test_wrapping_emphasis_and_order_change_nothing(gaps):
    first, second = MAIN.split("# Links")
    assert gaps(f"# Links{second}\n{first}".replace(" MUST ", "\n**MUST** ")) == []


def test_a_file_that_was_not_named_is_not_gone(gaps):
    assert gaps(MAIN) == gaps(ANNEX) == gaps(MAIN, "renamed.md") == []
    assert gaps("# Other\n\nIt MUST be.", "other.md") == [("new", 3)]


def test_new_reworded_and_gone_are_told_apart(gaps):
    later = MAIN.replace("MUST be text", "SHOULD be text").replace("A link MUST resolve. ", "")
    expected = [("reworded", 3, "x/a/text"), ("new", 11), ("gone", 3, "x/a/links")]
    assert gaps(f"{later}\n# More\n\nA name must be short.") == expected


def test_what_counts_as_normative():
    text = """# Terms
The key words MUST and MAY are as in RFC 2119. It rains. A tool must not hang.
- A remark.

A writer SHOULD:
- Sort keys.

# Parsing rules
1. Trim the line.

# Fields
| Theirs | Maps to |
|---|---|
| `a` | `b` |

# Tools
| Name | Language |
|---|---|
| acme | Go |

```
It MUST be ignored here.
```"""
    found = [one.text for one in normative(text)]
    assert found == [
        "A tool must not hang.",
        "A writer SHOULD:",
        "Sort keys.",
        "Trim the line.",
        "| `a` | `b` |",
    ]


def test_a_heading_is_normative_only_with_a_keyword_in_capitals():
    text = "# Optional fields\n\n# Level 1 (REQUIRED)\n"
    assert [one.text for one in normative(text)] == ["Level 1 (REQUIRED)"]


def test_bare_lines_of_plain_text_are_a_list(tmp_path):
    (tmp_path / "spec.txt").write_text(
        "A spec\n\nCore rules\n\nIt is small. Very.\nIt is plain\n\nThanks\n\nTo all.\n"
    )
    found = [(one.line, one.text) for one in normative(read_spec(tmp_path / "spec.txt"))]
    assert found == [(5, "It is small. Very."), (6, "It is plain")]


def test_a_text_without_rules_exits_2(tmp_path):
    (tmp_path / "SPEC.md").write_text("# Notes\n\nIt rains.\n")
    ran = with_result(tmp_path, "spec", "coverage", "--format", "mif-1", tmp_path / "SPEC.md")
    assert (ran.status, "holds no normative statement" in ran.stdout) == (2, True)


@needs_corpus
def test_the_text_of_remember_has_no_gap(tmp_path):
    spec = CORPUS.parent / "formats" / "remember" / "spec-v1.txt"
    ran = with_result(tmp_path, "spec", "coverage", "--format", "remember", spec)
    assert (ran.status, len(ran.result["statements"]) > 20) == (0, True)


@pytest.mark.parametrize("format", all_formats().values(), ids=all_formats())
def test_every_pinned_statement_has_a_requirement_or_a_reason(format):
    statements = {
        mark.fingerprint for marks in pinned.outline(format.spec).values() for mark in marks
    }
    catalogued, informative = (
        pinned.requirements_by_fingerprint(format.spec),
        pinned.informative(format.spec),
    )
    assert statements
    assert statements - catalogued.keys() == informative


def test_the_catalogue_page_has_everything_and_its_links_lead_somewhere(tmp_path):
    anchors, links = [], set()

    class Page(HTMLParser):
        def handle_starttag(self, tag, attributes):
            anchors.extend(value for name, value in attributes if name == "id")
            address = dict(attributes).get("href", "")
            if address.startswith("#"):
                links.add(address[1:])

    assert command("memconform", "spec", "show", "--html", tmp_path / "page.html").status == 0
    Page().feed((tmp_path / "page.html").read_text("utf-8"))
    specs = [format.spec for format in all_formats().values()]
    errata = {f"{spec.id}/{name}" for spec in specs for name in spec.errata}
    assert links | errata | {id for spec in specs for id in spec.requirements} <= set(anchors)
    assert len(anchors) == len(set(anchors))
