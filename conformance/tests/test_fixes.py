"""`check --fix` and `--diff`."""

import json
import random
import shutil
import stat
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from exports import IDS, TIME, v2_document, v2_memory, write, zipped
from in_process import call
from memconform.checking.check import check
from memconform.checking.fixing import fixed_files
from memconform.registry import all_formats
from support import CORPUS, command, needs_corpus

EXPORT = Path("export")
BOM = "\ufeff"
EDGE = "relationships:\n  - type: relates-to\n    target: /b.md\n"
LINE = "- relates-to [b](/b.md)"


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def note(more="", body="Nine.\n", *, id=IDS[0], type="semantic", created=TIME):
    return f"---\nid: {id}\ntype: {type}\ncreated: {created}\n{more}---\n{body}"


def bundle(text, config="conformance_level: 3\n"):
    write(EXPORT / ".mif" / "config.yaml", config)
    write(EXPORT / "b.md", note(id=IDS[1]))
    return write(EXPORT / "a.md", text)


def fix(path=EXPORT, **options):
    files = fixed_files([path], **options)
    for file in files:
        file.write()
    return sum(file.findings for file in files)


def findings(path=EXPORT):
    return Counter((one.path, one.requirement) for one in check([path]).findings)


def fixable(path=EXPORT):
    return len([one for one in check([path]).findings if one.fixable])


MIF_REPAIRS = {
    "letter case": (note(type="'Semantic'  # Semantic"), note(type="'semantic'  # Semantic")),
    "space for T": (note(created="2026-03-01 09:30:00Z"), note()),
    "zone as Ruby has it": (
        note(created='"2026-03-01 09:30:00,50 +0100"'),
        note(created='"2026-03-01T09:30:00.50+01:00"'),
    ),
    "flow style after wide letters": (
        note("provenance: {agent: 🚢é, sourceType: USER_EXPLICIT}\n"),
        note("provenance: {agent: 🚢é, sourceType: user_explicit}\n"),
    ),
    "id with prefix": (note(id=f"urn:mif:{IDS[0]}"), note()),
    "alias of a key": (note(f'"dc:modified": {TIME}\n'), note(f'"modified": {TIME}\n')),
    "no section": (note(EDGE), note(EDGE, f"Nine.\n\n## Relationships\n\n{LINE}\n")),
    "no final newline": (note(EDGE, "Né. "), note(EDGE, f"Né. \n\n## Relationships\n\n{LINE}")),
    "section before another": (
        note(EDGE, "Né.\n\n## Relationships\n\n- See below.\n\n## Notes\n"),
        note(EDGE, f"Né.\n\n## Relationships\n\n- See below.\n{LINE}\n\n## Notes\n"),
    ),
    "heading in code": (
        note(EDGE, "```\n## Relationships\n```\n"),
        note(EDGE, f"```\n## Relationships\n```\n\n## Relationships\n\n{LINE}\n"),
    ),
    "target with markup": (
        note(EDGE.replace("/b.md", "/my [b] (2).md"), "Nine.\n## Relationships\n"),
        note(
            EDGE.replace("/b.md", "/my [b] (2).md"),
            "Nine.\n## Relationships\n\n- relates-to [my \\[b\\] (2)](/my%20[b]%20%282%29.md)\n",
        ),
    ),
    "type in Pascal case": (
        note(EDGE.replace("relates-to", "RelatesTo"), "## Relationships\n- RelatesTo [b](/b.md)\n"),
        note(EDGE, f"## Relationships\n{LINE}\n"),
    ),
}


@pytest.mark.parametrize(("before", "after"), MIF_REPAIRS.values(), ids=list(MIF_REPAIRS))
@pytest.mark.parametrize(("start", "line_end"), [("", "\n"), (BOM, "\r\n")], ids=["LF", "Windows"])
def test_a_repair_changes_no_other_byte(before, after, start, line_end):
    file = bundle(start + before.replace("\n", line_end))
    file.chmod(0o640)
    assert (fixable(), fix()) == (1, 1)
    assert file.read_bytes().decode() == start + after.replace("\n", line_end)
    assert stat.S_IMODE(file.stat().st_mode) == 0o640


V2 = json.dumps(v2_document(v2_memory(0, memory_type="decision", tags=["Decision"])))
RECORD = json.dumps([{"schema_version": "1", "id": "a", "status": "active", "created_at": TIME}])
JSONLD = {"@context": "https://mif-spec.dev/schema/context.jsonld", "@type": "Concept"}
JSONLD |= {"@id": f"urn:mif:{IDS[0]}", "conceptType": "semantic", "created": TIME, "content": "x"}


@pytest.mark.parametrize(
    ("name", "right", "spelling", "fault"),
    [
        ("a.memory.md", note(), "semantic", "SEMANTIC"),
        ("a.memory.md", note(), "01T09", "01 09"),
        ("a.jsonld", json.dumps(JSONLD, indent="\t"), "semantic", "Semantic"),
        ("a.json", V2, "01T09", "01 09"),
        ("a.json", V2, '"decision"', '"Decision"'),
        ("a.json", RECORD, "active", "Active"),
        ("a.json", RECORD, "T09:30:00Z", " 09:30:00 UTC"),
        ("REMEMBER.md", "# É\r\n\r\n## Routing ##\r\nrouting\r\n", "Routing", "routing"),
        ("REMEMBER.md", "## Override: Routing\nHere.\n", "Override: R", "override:r"),
    ],
)
def test_other_forms_and_formats(name, right, spelling, fault):
    file = write(Path(name), right.replace(spelling, fault))
    assert (fixable(file), fix(file)) == (1, 1)
    assert file.read_bytes().decode() == right


@pytest.mark.parametrize(
    "text",
    [
        note(created="2026-03-01 09:30:00"),
        note(created="2026-03-01"),
        note(created="2026-03-01 09:30Z"),
        note(created="2026-02-30 09:30:00Z"),
        note(id="ferry"),
        note(type="semantik"),
        note("title: *kind\n", type="&kind Semantic"),
        note("type: Semantic\n", type="Episodic"),
        note(EDGE, "\n"),
    ],
)
def test_nothing_is_invented(text):
    bundle(text)
    assert any(path.endswith("a.md") for path, _ in findings())
    assert (fixable(), fix()) == (0, 0)


def test_a_repair_that_does_not_remove_its_finding_is_not_made():
    text = note(EDGE, "```\nThis fence never ends.\n")
    file = bundle(text.replace("semantic", "Semantic"))
    ran = call("memconform", "check", EXPORT, "--fix")
    assert file.read_text() == text
    assert "Fixed: 1 finding. Not fixed" in ran.stdout
    assert (ran.status, "[fixable]" in ran.stdout) == (1, False)


def test_a_repair_that_adds_a_finding_to_another_file_is_not_made():
    bundle(note(EDGE))
    edges = [{"type": "relates-to", "target": "/b.md"}]
    write(EXPORT / "a.jsonld", JSONLD | {"content": "Nine.", "relationships": edges})
    for number in range(2, 9):
        write(EXPORT / f"{number}.md", note(EDGE, id=IDS[number]))
    assert (fixable(), fix()) == (8, 7)
    assert (EXPORT / "a.md").read_text() == note(EDGE)


def test_what_is_zipped_linked_sealed_or_excluded_is_not_edited():
    faulty = note(type="Semantic")
    bundle(faulty)
    write(Path("outside/a.md"), note(type="Semantic", id=IDS[2]))
    (EXPORT / "folder").symlink_to("../outside")
    (EXPORT / "file.md").symlink_to(write(Path("c.md"), note(type="Semantic", id=IDS[3])).resolve())
    zipped(write(EXPORT / "old" / "a.memory.md", faulty).parent)
    sealed = v2_document(v2_memory(0, memory_type="Decision"))
    write(EXPORT / "v2.json", sealed | {"export_meta": {"checksum": "sha256:" + "0" * 64}})
    assert sum(findings()[key] for key in findings() if "/type-is-" in key[1]) == 5
    assert fixable() == 1
    assert fix(exclude=["/a.md"]) == 0
    assert [file.path for file in fixed_files([EXPORT])] == [EXPORT / "a.md"]


@pytest.mark.skipif(not shutil.which("patch"), reason="it needs patch")
def test_diff_changes_nothing_and_shows_what_fix_would_do():
    before = note(EDGE, "Né.", type="Semantic")
    file = bundle(before).rename(EXPORT / "a note.md")
    ran = command("memconform", "check", EXPORT, "--diff", "--fix")
    assert (ran.status, file.read_text("utf-8")) == (1, before)
    subprocess.run(["patch", "-p0"], input=ran.stdout.encode(), check=True)
    assert file.read_text("utf-8") == note(EDGE, f"Né.\n\n## Relationships\n\n{LINE}")


@pytest.mark.parametrize("flags", [["--fix", "--attest", "c.json"], ["--diff", "--no-excerpts"]])
def test_flags_that_contradict_each_other_change_nothing(flags):
    file = bundle(note(type="Semantic"))
    assert call("memconform", "check", EXPORT, *flags).status == 2
    assert file.read_text() == note(type="Semantic")


@pytest.mark.parametrize("format", all_formats().values(), ids=list(all_formats()))
def test_every_fix_is_for_a_requirement(format):
    assert {f"{format.id}/{rule}" for rule in format.fixes()} <= format.spec.requirements.keys()


# Drawn bundles


def drawn_note(draw, number):
    """One memory twice: with faults that have one right repair, and without them."""
    quote = draw.choice(["", "'", '"'])
    comment = draw.choice(["", "  # Semantic, 2026-03-01 09:30:00Z"])
    type = draw.choice(["semantic", "episodic", "procedural", "vague"])
    type_written = type if type == "vague" else draw.choice([type, type.title(), type.upper()])
    zone = draw.choice(["Z", "+01:00", "-05:30", ""])
    created = f"2026-03-{draw.randint(10, 28)}T09:30:00{draw.choice(['', '.25'])}{zone}"
    created_written = created.replace("T", draw.choice("T ")) if zone else created
    targets = [f"/{other}.md" for other in draw.sample(range(8), draw.randint(0, 3))]
    edges = "".join(f"\n- {{type: uses, target: {target}}}" for target in targets) or " []"
    body = draw.choice(
        ["Nine.", "# Tide é\n\nSemantic  ", "- a\n- b", "```\n## Relationships\n```"]
    )
    mirrored = targets[: draw.randint(0, len(targets))]
    start = draw.choice(["", BOM])
    end = draw.choice(["", "\n", "\n\n"])
    line_end = draw.choice(["\n", "\r\n"])

    def text(type, created, links):
        lines = "".join(f"\n- uses [{link[1]}]({link})" for link in links)
        section = f"\n\n## Relationships\n{lines}" if links else ""
        whole = note(
            f"relationships:{edges}\n",
            body + section + end,
            id=IDS[number],
            type=f"{quote}{type}{quote}{comment}",
            created=f"{quote}{created}{quote}",
        )
        return start + whole.replace("\n", line_end)

    return text(type_written, created_written, mirrored), text(type, created, targets)


@pytest.mark.parametrize("seed", range(25))
def test_a_fix_changes_no_meaning_adds_no_finding_and_is_done_at_once(seed):
    """The memory that was meant is known beforehand, so the result is compared byte for byte."""
    draw = random.Random(seed)
    write(EXPORT / ".mif" / "config.yaml", "conformance_level: 2\n")
    meant = {}
    for number in range(6):
        faulty, right = drawn_note(draw, number)
        meant[write(EXPORT / f"{number}.md", faulty)] = right
    before = findings()
    promised = fixable()

    assert fix() == promised > 0
    assert {file: file.read_bytes().decode() for file in meant} == meant
    assert not findings() - before
    assert (before - findings()).total() == promised
    assert fixed_files([EXPORT]) == []


@needs_corpus
def test_real_bundles_gain_no_finding_and_lose_no_line():
    shutil.copytree(CORPUS / "mif", EXPORT)
    before = findings()
    files = fixed_files([EXPORT])
    assert files
    for file in files:
        remaining = iter(file.after.split("\n"))
        assert all(line in remaining for line in file.before.split("\n"))
        file.write()
    assert not findings() - before
    assert fixed_files([EXPORT]) == []
