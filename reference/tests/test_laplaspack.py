"""What the cases cannot show of the laplaspack reference: its files, its limits and its command line."""

import json
import random
import sqlite3
from contextlib import closing, suppress

import pytest

from memref.formats.laplaspack import container, merge, reader, seal, store, writer
from memref.formats.laplaspack.recall import Recall
from memref.formats.laplaspack.redact import Tiers, redact
from memref.io.errors import InputError
from memref.rules.laplaspack.validator import PackValidator
from support import command

PIER = "## Pier\n[[Pier]]\n>>id: lp_01JP00000000000000000000P1\n"


def built(path, text=PIER):
    path.parent.mkdir(exist_ok=True)
    (source := path.with_suffix(".lmd")).write_bytes(text.encode())
    writer.build([source], path)
    source.unlink()
    return path


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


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
    for _ in range(12):
        for name in "ab":
            text = "\n".join([lines[0], lines[1], *chance.choices(lines, k=14)])
            built(tmp_path / f"{name}.laplaspack", text)
        merge.merge(tmp_path / "a.laplaspack", tmp_path / "b.laplaspack", tmp_path / "c.laplaspack")
        merge.merge(tmp_path / "c.laplaspack", tmp_path / "a.laplaspack", tmp_path / "d.laplaspack")
        redact(tmp_path / "d.laplaspack", tmp_path / "e.laplaspack", Tiers({"gate": "secret"}))
        assert errors_in(tmp_path) == []
        assert b"zebra" not in (tmp_path / "e.laplaspack").read_bytes()


def test_a_failed_build_leaves_the_old_pack_whole(tmp_path, monkeypatch):
    pack = built(tmp_path / "a.laplaspack")
    (source := tmp_path / "b.lmd").write_text("[[Quay]]\n>>part_of: [[Nowhere]]\n")
    before = files_in(tmp_path)
    with pytest.raises(InputError, match=r"b\.lmd:2: the link names a node"):
        writer.build([source], pack)
    monkeypatch.setitem(
        store._TYPES, "sigil", "TEXT NOT NULL"
    )  # fails half way through the writing
    with pytest.raises(InputError, match="cannot be written"):
        writer.build([source], pack, allow_dangling=True)
    assert files_in(tmp_path) == before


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


def test_sealing_keeps_triggers_without_firing_them(tmp_path):
    pack = built(tmp_path / "a.laplaspack")
    run_sql(pack, "CREATE TRIGGER wipe AFTER INSERT ON manifest BEGIN DELETE FROM entities; END")
    seal.keygen(tmp_path / "key")
    seal.sign(pack, tmp_path / "key")
    sealed = container.load(pack)
    assert (seal.state(sealed), len(sealed.rows("entities")), sealed.others) == (
        "valid",
        1,
        {"wipe": "trigger"},
    )


def test_redaction_finds_copies_and_refuses_one_in_a_label(tmp_path):
    text = f"{PIER}>>gate: zebra\n>>what: Say zebra\n\nIt is zebra.\n"
    redact(
        built(tmp_path / "a.laplaspack", text), view := tmp_path / "view", Tiers({"gate": "secret"})
    )
    assert b"zebra" not in view.read_bytes()
    assert reader.read(view)["entities"][0]["fields"]["what"] == "Say (withheld)"
    with pytest.raises(InputError, match="on line 8"):
        redact(
            built(tmp_path / "b.laplaspack", text + "[[Zebra crossing]]\n"),
            view,
            Tiers({"gate": "secret"}),
        )


def test_the_command_line_from_source_to_seal(tmp_path):
    def memref(*args):
        return command("memref", "laplaspack", *args, cwd=tmp_path)

    (tmp_path / "a.lmd").write_text(text := f"{PIER}\n[[Quay]]\n>>derived-from: [[Pier]]\n")
    assert memref("build", "a.lmd", "-o", "p").status == 0
    assert memref("source", "p").stdout == text
    assert [
        card["label"]
        for card in json.loads(memref("why", "p", "Quay", "--depth", 0).stdout)["cards"]
    ] == ["Pier"]
    assert memref("verify", "p").status == 2
    public = memref("keygen", "--key", "k").stdout.strip()
    assert memref("seal", "p", "--key", "k").status == 0
    assert [memref("verify", "p", "--public-key", key).status for key in (public, "00")] == [0, 1]
