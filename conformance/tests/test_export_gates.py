"""`check --require`, `--exclude` and `--baseline`."""

import json
from pathlib import Path

import pytest

from exports import IDS, TIME, v2_document, v2_file, v2_memory, write, zipped
from in_process import call
from memconform.checking.check import check
from memconform.errors import UsageError
from memconform.registry import format_named
from memconform.report import badge, junit, markdown, sarif, terminal
from memconform.results.baseline import Baseline
from memconform.results.check_gate import CheckGate
from memconform.results.gate import RequiredLevel
from support import command, with_result, write_memory

EXPORT = Path("export")
KNOWN = Path("known.json")
LEVEL_2 = {
    "namespace": "_semantic/sea",
    "entities": [{"@type": "EntityReference", "entity": {"@id": "urn:mif:entity:place:quay"}}],
    "relationships": [{"type": "relates-to", "target": f"urn:mif:{IDS[9]}"}],
    "modified": TIME,
}
LEVEL_3 = {
    "temporal": {"validFrom": TIME, "decay": {"model": "none"}},
    "embedding": {"model": "small", "sourceText": "Nine."},
    "citations": [
        {
            "@type": "Citation",
            "citationType": "article",
            "citationRole": "supports",
            "title": "Tides",
            "url": "https://example.com/tides",
        }
    ],
    "summary": "Nine.",
    "extensions": {"acme": {"rank": 1}},
}


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def bundle(fields, folder=EXPORT):
    """Each field is in a memory of its own, since a level asks for some record that shows it."""
    write_memory(folder / "semantic" / "plain.md")
    for name, value in fields.items():
        body = "Nine."
        if name == "relationships":
            body += f"\n\n## Relationships\n\n- relates-to [Late]({value[0]['target']})"
        write_memory(folder / "semantic" / f"{name}.md", content=body, **{name: value})
    return folder


def gated(*levels, paths=(EXPORT,), exclude=(), **flags):
    gate = CheckGate([RequiredLevel.parse(level) for level in levels], **flags)
    return gate.apply(check(paths, exclude=exclude))


# Levels


@pytest.mark.parametrize(
    ("fields", "level"), [({}, "1"), (LEVEL_2, "2"), (LEVEL_3, "1"), (LEVEL_2 | LEVEL_3, "3")]
)
def test_an_export_has_the_highest_level_whose_features_it_shows(fields, level):
    bundle(fields)
    result = gated("mif-1:2")
    assert result.level_of("mif-1") == level
    assert result.exit_status == (1 if level == "1" else 0)
    assert f"valid, level {level}" in badge.render(result)
    assert f"Level {level}." in terminal.render(result)
    assert f"Level {level}." in markdown.render(result)


@pytest.mark.parametrize("missing", [*LEVEL_2, "embedding", "citations", "summary", "extensions"])
def test_one_missing_feature_is_named_and_withholds_its_level(missing):
    fields = LEVEL_2 if missing in LEVEL_2 else LEVEL_2 | LEVEL_3
    (export,) = check([bundle({key: fields[key] for key in fields if key != missing})]).exports
    assert export.level == ("1" if missing in LEVEL_2 else "2")
    assert len(export.next_level.lacks) == 1


def test_a_time_to_live_is_no_decay_function():
    fields = LEVEL_2 | LEVEL_3 | {"temporal": {"validFrom": TIME, "ttl": "P1D"}}
    assert check([bundle(fields)]).exports[0].next_level.lacks == ["a decay function"]


def test_only_mif_0_1_asks_for_provenance():
    for format, revision, asks in [("mif-0.1", "0.1.0", True), ("mif-1", "1.1.0", False)]:
        needs = format_named(format).export_levels(revision)
        assert any("provenance" in need.features for need in needs) is asks


def test_an_invalid_or_empty_export_has_no_level():
    write_memory(bundle(LEVEL_2) / "semantic" / "bad.md", type="vague")
    write(Path("empty/.mif/config.yaml"), "conformance_level: 1\n")
    for path in (EXPORT, Path("empty")):
        result = gated("mif-1:1", paths=[path])
        assert (result.level_of("mif-1"), result.exit_status) == (None, 1)


def test_several_exports_have_the_lowest_of_their_levels():
    result = gated("mif-1:2", paths=[bundle(LEVEL_2), bundle({}, Path("other"))])
    assert result.gate.reasons == ["mif-1 level 2 is required, but other has level 1"]


def test_a_required_level_excuses_no_other_export_and_needs_its_format():
    v2_file(Path("other"), valid=False)
    assert gated("mif-1:2", paths=[bundle(LEVEL_2), Path("other")]).exit_status == 1
    assert gated("mif-0.1:1").exit_status == 1


@pytest.mark.parametrize("level", ["mif-1:2:store", "mif-v2:core", "mif-1:4"])
def test_a_level_that_no_export_can_have_is_refused(level):
    with pytest.raises(UsageError):
        gated(level)


# Exclusions


@pytest.mark.parametrize(
    ("patterns", "excluded"),
    [
        (["drafts/"], ["drafts/a.md", "drafts/b.md", "semantic/drafts/c.md"]),
        (["/drafts"], ["drafts/a.md", "drafts/b.md"]),
        (["**/drafts/*.md", "!b.md"], ["drafts/a.md", "semantic/drafts/c.md"]),
        (["/drafts/", "!b.md"], ["drafts/a.md", "drafts/b.md"]),
        (["a.md/", "export/semantic/plain"], []),
    ],
)
@pytest.mark.parametrize("packing", ["folder", "zip", "zip of the folder"])
def test_patterns_mean_what_they_mean_in_gitignore(patterns, excluded, packing):
    drafts = ["drafts/a.md", "drafts/b.md", "semantic/drafts/c.md"]
    path = top = bundle({})
    for draft in drafts:
        write_memory(EXPORT / draft, type="vague")
    if packing != "folder":
        path = zipped(EXPORT, wrapped=packing != "zip")
        top = path if packing == "zip" else path / "export"
    result = check([path], exclude=patterns)
    assert result.excluded == [str(top / name) for name in excluded]
    faulty = {finding.path for finding in result.findings if finding.severity == "error"}
    assert faulty == {str(top / name) for name in drafts if name not in excluded}


def test_a_pattern_reaches_into_a_zip_in_a_folder():
    write(bundle({}, EXPORT / "old") / "dump.json", "[1,")
    zipped(EXPORT / "old")
    assert check([EXPORT]).exit_status == 2
    assert check([EXPORT], exclude=["old.zip/dump.json"]).exit_status == 0


def test_to_exclude_everything_is_no_pass():
    assert check([bundle({})], exclude=["*"]).exit_status == 2


def test_every_output_names_what_was_excluded():
    write(bundle({}) / "drafts" / "a.md", "No front matter.\n")
    result = gated(exclude=["drafts/"])
    for report in (terminal, markdown, junit, sarif, badge):
        assert "Excluded by drafts/" in report.render(result)


def test_patterns_from_pyproject_reach_the_certificate_and_its_reader(tmp_path):
    write(bundle(LEVEL_2) / "drafts" / "a.md", "No front matter.\n")
    settings = write(
        tmp_path / "pyproject.toml", '[tool.memconform.check]\nexclude = ["drafts/"]\n'
    )
    assert with_result(tmp_path, "check", EXPORT, "--attest", "c.json").result["excluded"]
    settings.unlink()
    ran = command("memconform", "verify", "c.json", EXPORT, "--require", "mif-1:2")
    assert ran.status == 0
    assert "drafts/" in ran.stdout


# Baselines


def old_fault(**fields):
    fields = {"id": IDS[0], "created": "Secret day"} | fields
    return write_memory(EXPORT / "semantic" / "old.md", **fields)


@pytest.fixture
def old_file():
    bundle({})
    file = old_fault(tags=["sea", 7])
    assert gated(baseline=KNOWN, update_baseline=True).exit_status == 0
    return file


def test_an_entry_outlives_moved_lines_and_items(old_file, monkeypatch):
    old_fault(title="Ferry", tags=["quay", "sea", 7])
    old_file.write_text(old_file.read_text().replace("---\n", "---\n# moved\n\n", 1))
    monkeypatch.chdir(EXPORT)
    assert gated(paths=[Path.cwd()], baseline=".." / KNOWN).exit_status == 0


@pytest.mark.parametrize(
    "fields",
    [
        {"tags": ["sea", 7, 7]},
        {"tags": ["sea", 8]},
        {"tags": ["sea", 7], "modified": "Secret day"},
    ],
)
def test_a_new_fault_in_the_same_file_is_red(old_file, fields):
    old_fault(**fields)
    result = gated(baseline=KNOWN)
    assert result.exit_status == 1
    assert result.gate.reasons[0] == "the baseline does not list 1 new error"


def test_an_entry_must_go_with_its_fault(old_file):
    old_fault()
    assert "--update-baseline" in gated(baseline=KNOWN).gate.reasons[0]
    assert gated(baseline=KNOWN, update_baseline=True).exit_status == 0
    old_fault(tags=["sea", 7])
    assert gated(baseline=KNOWN).exit_status == 1


def test_entries_on_what_was_not_checked_stay(old_file):
    before = KNOWN.read_text()
    for scope in ({"paths": [EXPORT / "semantic" / "plain.md"]}, {"exclude": ["old.md"]}):
        assert gated(baseline=KNOWN, **scope).exit_status == 0
        gated(baseline=KNOWN, update_baseline=True, **scope)
        assert KNOWN.read_text() == before


def test_a_baseline_quotes_nothing_and_earns_nothing(old_file):
    assert "Secret" not in KNOWN.read_text()
    result = gated(baseline=KNOWN, paths=[Path()])  # the baseline itself is no memory data
    assert (result.exit_status, result.earns_a_pass) == (0, False)
    assert "invalid" in badge.render(result)
    assert "<failure" not in junit.render(result)
    assert '"level": "error"' not in sarif.render(result)
    assert gated("mif-1:1", baseline=KNOWN).exit_status == 1

    command("memconform", "check", EXPORT, "--baseline", KNOWN, "--attest", "c.json")
    assert json.loads(Path("c.json").read_text())["predicate"]["verdict"] == "does-not-conform"


def test_strict_records_and_gates_warnings():
    write_memory(bundle({}) / "semantic" / "a.md", id="slug")
    gated(baseline=KNOWN, update_baseline=True)
    assert gated(baseline=KNOWN, strict=True).exit_status == 1
    gated(baseline=KNOWN, update_baseline=True, strict=True)
    assert gated(baseline=KNOWN, strict=True).exit_status == 0
    assert gated(baseline=KNOWN).exit_status == 0


def test_another_file_is_not_replaced_by_a_baseline():
    write(KNOWN, {"version": 1, "claims": [], "failures": {}})
    with pytest.raises(UsageError, match="baseline of `run`"):
        gated(baseline=KNOWN, update_baseline=True)


def test_a_baseline_and_a_report_cannot_share_a_file():
    flags = ["--baseline", KNOWN, "--update-baseline", "--json", KNOWN]
    assert call("memconform", "check", bundle({}), *flags).status == 2
    assert not KNOWN.exists()


def test_a_baseline_excuses_no_file_that_was_not_checked(old_file):
    write(EXPORT / "cut.json", '{"memories": [{"id"')
    result = gated(baseline=KNOWN)
    assert result.exit_status == 2
    assert "1 file may hold memories" in terminal.render(result)
    assert gated(baseline=KNOWN, exclude=["cut.json"]).exit_status == 0


def test_the_entry_of_a_repaired_record_does_not_cover_another_record():
    def export(*memories):
        write(EXPORT / "all.json", v2_document(*memories))

    export(v2_memory(0, created_at="soon"), v2_memory(1))
    gated(baseline=KNOWN, update_baseline=True)
    export(v2_memory(2), v2_memory(1), v2_memory(0, created_at="soon"))
    assert gated(baseline=KNOWN).exit_status == 0
    export(v2_memory(0), v2_memory(1, created_at="soon"))
    assert gated(baseline=KNOWN).exit_status == 1


@pytest.mark.parametrize("text", [Baseline().dump(), None], ids=["of a run", "of a check"])
def test_no_report_replaces_a_baseline_that_the_command_does_not_read(text, old_file):
    if text:
        write(KNOWN, text)
    before = KNOWN.read_bytes()
    assert "looks like a baseline" in call("memconform", "check", EXPORT, "--json", KNOWN).stderr
    assert KNOWN.read_bytes() == before
