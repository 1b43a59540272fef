"""The reference for OKF, where the cases do not reach: findings, limits and the command line."""

import json
import subprocess
import sys
from datetime import UTC, datetime

import frontmatter
import pytest

from memref.formats.okf import bundle
from memref.formats.okf.concept import Concept
from memref.frontends.okf.listing import as_json
from memref.io.errors import InputError
from memref.rules.okf.validator import OkfValidator

TYPED = "---\ntype: Route\n---\n"


def fill(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


def findings(folder, files, revision=None):
    """Each as its severity, its rule and its line."""
    found = OkfValidator(fill(folder, files), revision).run().findings
    return [(one.severity, one.requirement.removeprefix("okf/"), one.line) for one in found]


def memref(*words):
    command = [sys.executable, "-m", "memref", "okf", *map(str, words)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_a_finding_has_its_line(tmp_path):
    text = "---\ntype: Route\nsources:\n  - resource: a\n  - title: B\nstatus: old\n---\n"
    assert findings(tmp_path, {"a.md": text}) == [
        ("warning", "sources/have-a-resource", 5),
        ("warning", "lifecycle/status-is-known", 6),
    ]


def test_in_0_1_the_families_are_a_producer_s_own_keys(tmp_path):
    files = {"a.md": "---\ntype: Route\nstatus: old\n---\n"}
    assert findings(tmp_path, files, "0.1") == []
    assert findings(tmp_path, files | {"index.md": "---\nokf_version: 0.1\n---\n"}) == []
    assert len(findings(tmp_path, files, "0.2")) == 1
    with pytest.raises(InputError, match=r"no revision 1\.4"):
        OkfValidator(tmp_path, "1.4")


@pytest.mark.parametrize("value", ["7", "true", "[]", "[[1]]", "[{}]", "{}", "{by: []}", "x", "~"])
def test_no_value_of_an_optional_key_is_an_error_or_stops_a_reader(value, tmp_path):
    keys = "title description resource tags timestamp sources usage_window generated verified"
    keys += " status stale_after runtime parameters computation executor attester"
    lines = "".join(f"{key}: {value}\n" for key in keys.split())
    files = {"a.md": f"---\ntype: Attested Computation\n{lines}---\nSee.[^a]\n"}
    assert "error" not in [severity for severity, _, _ in findings(tmp_path, files)]
    assert as_json(bundle.read(tmp_path), datetime.now(UTC))["concepts"][0]["stale"] is False


@pytest.mark.parametrize(
    ("body", "is_noted"),
    [
        ("[b](b.md) [b](/sub/b.md#top) [a](../a%20b.md) [a](</a b.md>)", False),
        ("[all](index.md) [site](https://x.example/gone.md) `[c](c.md)` ![c](c.md)", False),
        ("[c](c.md)", True),
        ("[c](/b.md)", True),
        ("[c][1]\n\n[1]: c.md", True),
    ],
)
def test_only_a_broken_link_is_noted(body, is_noted, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"a b.md": TYPED, "sub/b.md": TYPED + body}
    expected = [("info", "bundle/broken-links-are-valid", 4)] if is_noted else []
    assert findings(tmp_path.relative_to(tmp_path), files) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        ("# Log\r\n\r\n## 2026-03-02\r\n* A\r\n\r\n## 2026-03-02\r\n* B\r\n", []),
        ("\ufeff## 2026-03-02\n### Added\n* A\n", []),
        ("# 2026-03-02\n## Added\n* A\n", []),
        ("2026-03-02\n---\n* A\n", []),
        ("# Log\n\n## About\nWhat changed.\n\n## 2026-03-02\n* A\n", []),
        ("# Log\n", []),
        ("## [2026-03-02] ingest\n* A\n", [("warning", "log/is-grouped-by-date", 1)]),
        ("# Log\n\n### March 2nd, 2026\nProse.\n", [("error", "log/dates-are-iso-8601", 3)]),
        ("# Log\n\n## Last week\n* A\n", [("error", "log/dates-are-iso-8601", 3)]),
    ],
)
def test_logs_as_people_write_them(log, expected, tmp_path):
    assert findings(tmp_path, {"log.md": log}) == expected


def test_an_entry_needs_a_description_only_if_its_concept_has_one(tmp_path):
    index = "# All\n* [A](a.md)\n* [B](b.md)\n  - Leaves at nine.\n* [C](c.md)\n"
    described = "---\ntype: Route\ndescription: Leaves at nine.\n---\n"
    files = {"index.md": index, "a.md": TYPED, "b.md": described, "c.md": described}
    assert findings(tmp_path, files) == [("warning", "index/entries-have-descriptions", 5)]


def test_nothing_in_a_bundle_is_executed(tmp_path):
    trace = tmp_path / "trace"
    script = f"open({str(trace)!r}, 'w')\n"
    concept = "---\ntype: Attested Computation\nruntime: python\ncomputation: run.py\n"
    concept += "executor: {resource: run.py}\nattester: {resource: run.py}\n---\n"
    assert findings(tmp_path / "in", {"a.md": concept, "run.py": script}) == []
    assert memref("read", tmp_path / "in").returncode == 0
    assert not trace.exists()


def test_a_written_bundle_has_no_finding_and_an_ordinary_reader_agrees(tmp_path):
    fields = {"type": "no", "title": "[A](b.md)", "description": "One\n# two", "at": "2026-03-01"}
    files = bundle.dump([Concept("a b/c/d", fields, "Nine."), Concept("e", {"type": "E"}, "")])
    assert findings(tmp_path, files) == []
    assert frontmatter.loads(files["a b/c/d.md"]).metadata == fields
    assert "(a%20b/index.md)" in files["index.md"]
    assert "(c/index.md)" in files["a b/index.md"]


@pytest.mark.parametrize("id", ["", "/a", "a//b", "../a", "a/.b", "a\\b", "a/index", "log", "b"])
def test_an_id_that_cannot_be_written_is_refused(id):
    with pytest.raises(InputError, match="concept 2"):
        bundle.dump([Concept("b", {"type": "B"}, ""), Concept(id, {"type": "A"}, "")])


def test_what_read_prints_is_written_back_and_no_folder_is_written_over(tmp_path):
    text = "---\ntype: Route\nstale_after: 2026-03-01T00:00:00Z\nberth: 2\n---\n\nNine.\n"
    now = ["--now", "2026-02-01T00:00:00Z"]
    printed = memref("read", fill(tmp_path / "in", {"sea/a.md": text}), *now).stdout
    assert json.loads(printed)["concepts"][0]["stale"] is False

    listing = fill(tmp_path, {"all.json": printed}) / "all.json"
    assert memref("write", listing, tmp_path / "out").returncode == 0
    assert memref("read", tmp_path / "out", *now).stdout == printed
    refused = memref("write", listing, tmp_path / "in")
    assert (refused.returncode, "not empty" in refused.stderr) == (2, True)
    assert (tmp_path / "in" / "sea" / "a.md").read_text("utf-8") == text
