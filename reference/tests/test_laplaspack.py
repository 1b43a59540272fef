"""What the cases cannot show of the laplaspack reference: its files and its command line."""

import json
import random
import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest

from laplaspack_support import PIER, built, files_in, memref, run_sql
from memref.formats.laplaspack import container, coverage, lmd, merge, reader, seal, store
from memref.formats.laplaspack.recall import Recall
from memref.formats.laplaspack.redact import redact
from memref.formats.laplaspack.tiers import Tiers
from memref.frontends.laplaspack.building import build
from memref.io.errors import InputError, OutputError
from memref.rules.laplaspack import source as source_rules
from memref.rules.laplaspack.validator import PackValidator


def errors_in(path):
    return [str(one) for one in PackValidator(path).run().findings if one.severity == "error"]


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_opening_changes_nothing_in_an_oddly_named_folder(journal, tmp_path):
    pack = built(tmp_path / "a #1 %20 ?b" / "c?mode=rw#.laplaspack")
    run_sql(pack, f"PRAGMA journal_mode = {journal}")
    before = files_in(pack.parent)
    pack.parent.chmod(0o555)
    assert (reader.read(pack)["entities"][0]["label"], errors_in(pack)) == ("Pier", [])
    assert (files_in(pack.parent), list(tmp_path.iterdir())) == (before, [pack.parent])
    pack.parent.chmod(0o755)


def test_commits_that_are_still_in_the_log_are_read(tmp_path):
    pack = built(tmp_path / "a.laplaspack")
    with closing(sqlite3.connect(pack)) as connection:
        connection.executescript(
            "PRAGMA journal_mode = WAL; UPDATE manifest SET value = 'Late' WHERE key = 'name'"
        )
        before = files_in(tmp_path)
        assert reader.read(pack)["manifest"]["name"] == "Late"
        assert files_in(tmp_path) == before


def test_damage_never_ends_in_a_traceback(tmp_path):
    whole = built(
        tmp_path / "a.laplaspack", PIER + ">>supports: [[Pier]]\n@@note on=Pier\nCalm\n@@\n"
    ).read_bytes()
    chance, rejected = random.Random(7), 0
    places = [place for place, byte in enumerate(whole) if byte]
    for _ in range(300):
        raw = bytearray(whole)
        for place in chance.sample(places, 2):
            raw[place] = chance.randrange(256)
        (pack := tmp_path / "b.laplaspack").write_bytes(raw)
        rejected += bool(errors_in(pack))
        with suppress(InputError):
            reader.read(pack)
            Recall(pack).find("pier")
    assert rejected > 100


def test_whatever_is_built_merged_or_redacted_is_valid(tmp_path):
    chance = random.Random(7)
    lines = [
        "[[A]]\n>>id: lp_a",
        "[[?B]]\n>>id: lp_b",
        ">>what: one",
        ">>what: two",
        ">>gate: zebra",
        ">>type: x",
        "",
    ]
    lines += [
        ">>raised-by: [[B]]",
        ">>part_of: [[A]] or [[B]]",
        "[[A]] -> [[B]]",
        "[[b]] →(contradicts) [[A]]",
    ]
    lines += ["@@todo on=A id=1", "@@note on=B deleted=1", "@@", "then> 1", "@[[A]]", ">>aka: C"]
    for number in range(12):
        folder = tmp_path / str(number)
        a, b, c, d, e = (folder / f"{name}.laplaspack" for name in "abcde")
        for pack in (a, b):
            text = "\n".join([lines[0], ">>gate: zebra", lines[1], *chance.choices(lines, k=14)])
            built(pack, text)
        merge.merge(a, b, c, materialize=number % 2 == 0)
        merge.merge(c, a, d)
        redact(d, e, Tiers({"gate": "secret"}))
        assert errors_in(folder) == []
        assert b"zebra" not in e.read_bytes()
        for pack in (a, c, d, e):
            assert coverage.examine(container.load(pack)).gaps == []


def test_a_failed_build_leaves_the_old_pack_whole(tmp_path):
    pack = built(tmp_path / "a.laplaspack")
    good = tmp_path / "a.lmd"
    good.write_text(PIER)
    faulty = tmp_path / "b.lmd"
    faulty.write_text("[[Quay]]\n>>part_of: [[Nowhere]]\n")
    before = files_in(tmp_path)
    with pytest.raises(InputError, match=r"b\.lmd:2: the link names a node"):
        build([good, faulty], pack, overwrite=True)
    with pytest.raises(InputError, match="cannot be written"):  # it fails among the first rows
        build([good], pack, owner="\ud800", overwrite=True)
    assert files_in(tmp_path) == before


@pytest.fixture(params=["build", "merge", "redact"])
def writing(request, tmp_path):
    """One command that writes a pack, as a function of its output, and one of its inputs."""
    source = tmp_path / "a.lmd"
    first = built(tmp_path / "a.laplaspack", f"{PIER}>>gate: zebra\n")
    second = built(tmp_path / "b.laplaspack")
    source.write_text(PIER)

    def write(output, **options):
        if request.param == "build":
            build([source], output, **options)
        elif request.param == "merge":
            merge.merge(first, second, output, **options)
        else:
            redact(first, output, Tiers({"gate": "secret"}), **options)

    return write, source if request.param == "build" else first


def test_no_command_replaces_an_input_or_a_key(writing, tmp_path):
    write, input = writing
    seal.keygen(tmp_path / "key")
    (tmp_path / "link").symlink_to(input)
    before = files_in(tmp_path)
    for output in (input, tmp_path / "link", tmp_path / "key"):
        with pytest.raises(OutputError, match=r"an input|a private key"):
            write(output, overwrite=True)
    assert files_in(tmp_path) == before


def test_a_file_is_replaced_only_when_asked_and_keeps_its_mode(writing, tmp_path):
    write, _ = writing
    output = tmp_path / "out"
    output.write_text("Mine.")
    output.chmod(0o640)
    with pytest.raises(OutputError, match="--overwrite"):
        write(output)
    assert output.read_text() == "Mine."
    write(output, overwrite=True)
    assert reader.read(output)["entities"][0]["label"] == "Pier"
    assert output.stat().st_mode & 0o777 == 0o640


def test_a_stopped_command_leaves_nothing(writing, tmp_path, monkeypatch):
    def stop(name):
        if name == "thinks":  # the tables before it have been written
            raise KeyboardInterrupt
        return container.quoted(name)

    write, _ = writing
    before = files_in(tmp_path)
    monkeypatch.setattr(store, "quoted", stop)
    with pytest.raises(KeyboardInterrupt):
        write(tmp_path / "out")
    assert files_in(tmp_path) == before


def test_no_pattern_needs_a_later_python_than_the_first_that_we_allow():
    """Python 3.11.2 matches possessive quantifiers and atomic groups wrongly."""
    for module in (lmd, source_rules):
        for file in Path(module.__file__).parent.glob("*.py"):
            assert not re.search(r"[\]w)s][*+?]\+|\(\?>", file.read_text(encoding="utf-8")), file


@pytest.mark.parametrize("piece", ["[", "[[a]", " ", "a=", '="', "@[[", ">> ", "]] "])
def test_a_long_line_of_broken_markup_is_prose(piece, tmp_path):
    """A pattern that backtracks would take hours here."""
    line = piece * 200_000
    file = tmp_path / "a.lmd"
    file.write_text(f"{PIER}>>what: {line}\n[[a]] ->{line}!\n@@note {line}\n{line}\n@@\n")
    inspection = PackValidator(file).run()
    assert (inspection.valid, inspection.records) == (True, 1)


def test_a_link_field_gives_an_edge(tmp_path):
    text = "[[Tide table]]\n\n[[Night ferry]]\n>>derived-from: [[Tide table]]\n"
    contents = reader.read(built(tmp_path / "a.laplaspack", text))
    assert [entity["label"] for entity in contents["entities"]] == ["Tide table", "Night ferry"]
    assert contents["edges"] == [
        {"src": "Night ferry", "dst": "Tide table", "role": "derived-from", "kind": "knowing"}
    ]


@pytest.mark.parametrize(
    ("lines", "warned"),
    [
        (">>allergy: peanuts\n>>allergy: shellfish", [5]),
        (">>allergy: peanuts\n\n[[Pier]]\n>>allergy: shellfish", [7]),
        (">>allergy: peanuts\n>>allergy: peanuts", []),
        (">>part_of: [[Quay]]\n>>part_of: [[Port]]", []),
    ],
)
def test_a_repeated_key_warns_when_it_hides_a_value(lines, warned, tmp_path):
    file = tmp_path / "a.lmd"
    file.write_text(PIER + lines)
    findings = PackValidator(file).run().findings
    assert [one.line for one in findings if one.requirement.endswith("keys-are-unique")] == warned


def test_the_walk_has_no_recursion_limit(tmp_path):
    text = "[[N0]]\n" + "".join(f"[[N{n}]]\n>>derived-from: [[N{n - 1}]]\n" for n in range(1, 3000))
    recall = Recall(built(tmp_path / "a.laplaspack", text))
    assert [card["label"] for card in recall.why("N2999", None)] == [
        f"N{n}" for n in range(2998, -1, -1)
    ]
    assert len(recall.why("N2999")) == 6


def test_a_tie_is_broken_alike_in_either_order(tmp_path):
    first, second = (
        built(tmp_path / f"{depth}.laplaspack", f"{PIER}>>depth: {depth}\n") for depth in (5, 6)
    )
    for pack in (first, second):
        run_sql(pack, "UPDATE entities SET time = '2026-03-01T00:00:00Z'")
    merge.merge(first, second, tmp_path / "one")
    merge.merge(second, first, tmp_path / "other")
    assert reader.read(tmp_path / "one")["entities"] == reader.read(tmp_path / "other")["entities"]


def test_a_merge_keeps_the_look_of_a_type(tmp_path):
    first, second = (
        built(tmp_path / f"{name}.laplaspack", f"[[{name}]]\n>>type: {name}\n") for name in "ab"
    )
    run_sql(first, "UPDATE schema_types SET color = 'teal'")
    merge.merge(first, second, tmp_path / "c")
    rows = container.load(tmp_path / "c").rows("schema_types")
    assert {row["key"]: row["color"] for row in rows} == {"a": "teal", "b": None}


def test_the_command_line_from_source_to_seal(tmp_path):
    text = f"{PIER}\n[[Quay]]\n>>derived-from: [[Pier]]\n"
    (tmp_path / "a.lmd").write_text(text)
    assert memref(tmp_path, "build a.lmd -o p").status == 0
    assert memref(tmp_path, "build a.lmd -o p").status == 2
    assert memref(tmp_path, "build a.lmd -o p --overwrite").status == 0
    assert memref(tmp_path, "source p").stdout == text
    cards = json.loads(memref(tmp_path, "why p Quay --depth 0").stdout)["cards"]
    assert [card["label"] for card in cards] == ["Pier"]

    assert memref(tmp_path, "verify p").status == 2
    public = memref(tmp_path, "keygen --key k").stdout.strip()
    assert memref(tmp_path, "seal p --key k").status == 0
    assert memref(tmp_path, f"verify p --public-key {public}").status == 0
    assert memref(tmp_path, "verify p --public-key 00").status == 1

    run_sql(tmp_path / "p", "CREATE TABLE x_notes AS SELECT 'Pay Bo' AS note")
    ran = memref(tmp_path, "verify p")
    assert ran.status == 1
    assert ran.stdout.endswith("does not cover the table `x_notes`\n")
