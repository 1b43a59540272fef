"""A seal is valid only when it covers all that a pack holds, and nothing else is served."""

import pytest

from laplaspack_support import PIER, built, files_in, memref, run_sql
from memref.formats.laplaspack import container, coverage, merge, reader, seal
from memref.formats.laplaspack.recall import Recall
from memref.io.errors import InputError, OutputError
from memref.rules.laplaspack.validator import PackValidator

NOTES = """\
[[!Ada]]
>>id: lp_01JP00000000000000000000F1
>>type: person
>>supports: [[Bo]]

[[Bo]]
>>id: lp_01JP00000000000000000000T1

@@note on=Ada id=t1 at=2026-03-01T10:00:00Z
Someone left the gate open.
@@
@@note on=Ada id=t2
Ask around.
@@
@@note on=Ada id=t2
Ask Bo.
then> t1
@[[Bo]]
@@
"""


def sealed(pack):
    seal.keygen(pack.with_name("key"))
    seal.sign(seal.load(pack), pack.with_name("key"))
    return pack


def served(pack):
    return reader.read(pack), Recall(pack).expand("Ada")


def gaps_of(pack):
    return "\n".join(coverage.examine(seal.load(pack)).gaps)


@pytest.mark.parametrize(
    ("edit", "named"),
    [
        ("UPDATE thinks SET mentions_json = '[\"Bo\"]'", "thinks.mentions_json"),
        ("UPDATE thinks SET mentions_json = '[]'", "thinks.mentions_json"),
        ("UPDATE thinks SET then_json = '[\"t9\"]'", "thinks.then_json"),
        ("UPDATE thinks SET then_json = 't9'", "thinks.then_json"),
        ("UPDATE thinks SET rowid = 100 - rowid WHERE rowid > 1", "the order of `thinks`"),
        ("UPDATE entities SET sigil = '?'", "entities.sigil"),
        ("UPDATE entities SET refs = 9", "entities.refs"),
        ("UPDATE entities SET time = '2020-01-01T00:00:00Z'", "`time` in `entities`"),
        ("UPDATE edges SET commit_sha = 'c0ffee'", "`time` in `edges`"),
        ("UPDATE thinks SET time = 'never'", "`time` in `thinks`"),
        ("UPDATE lmd_source SET time = 'never'", "`time` in `lmd_source`"),
        ("UPDATE schema_types SET label = 'thief'", "`schema_types`"),
        ("INSERT INTO schema_types (key) VALUES ('thief')", "`schema_types`"),
        ("ALTER TABLE entities ADD x_note DEFAULT 'thief'", "entities.x_note"),
        ("ALTER TABLE manifest ADD x_note AS ('thief')", "manifest.x_note"),
        ("CREATE TABLE x_notes AS SELECT 'thief'", "the table `x_notes`"),
        ("CREATE TABLE sparse_postings AS SELECT 'thief'", "the table `sparse_postings`"),
        ("CREATE VIRTUAL TABLE entities_fts USING fts5(label)", "virtual table `entities_fts`"),
        ("CREATE VIEW x_people AS SELECT 'thief'", "the view `x_people`"),
    ],
)
def test_an_edit_outside_the_digest_is_named_and_never_served(edit, named, tmp_path):
    pack = sealed(built(tmp_path / "a.laplaspack", NOTES))
    assert seal.state(seal.load(pack)) == "valid"
    before = served(pack)
    run_sql(pack, edit)

    assert seal.state(seal.load(pack)) == "partial"
    assert named in gaps_of(pack)
    assert served(pack) == before
    inspection = PackValidator(pack).run()
    assert "laplaspack/seal/covers-every-table" in {one.requirement for one in inspection.findings}
    assert inspection.features["sealed"] == 0


def test_a_table_that_the_digest_skips_is_not_served(tmp_path):
    pack = built(tmp_path / "a.laplaspack", NOTES)
    run_sql(pack, "DELETE FROM thinks")
    sealed(pack)
    run_sql(
        pack, "ALTER TABLE thinks DROP COLUMN title; INSERT INTO thinks (body) VALUES ('thief')"
    )
    assert seal.state(seal.load(pack)) == "partial"
    assert "the rows of `thinks`" in gaps_of(pack)
    assert "thief" not in str(served(pack))
    with pytest.raises(InputError, match="a seal would not cover it"):
        seal.sign(seal.load(pack), tmp_path / "key")


def test_two_rows_cannot_pass_as_one(tmp_path):
    pack = sealed(built(tmp_path / "a.laplaspack"))
    run_sql(
        pack,
        "UPDATE manifest SET value = value || char(30) || 'owner' || char(31) || 'a'"
        " WHERE key = 'name'; DELETE FROM manifest WHERE key = 'owner'",
    )
    assert seal.state(seal.load(pack)) == "partial"


@pytest.mark.parametrize("table", ["entities", "edges", "thinks", "lmd_source"])
def test_a_fact_cannot_be_put_in_another_authors_name(table, tmp_path):
    first = built(tmp_path / "ada.laplaspack", NOTES)
    second = built(tmp_path / "eve.laplaspack", PIER)
    pack = tmp_path / "both.laplaspack"
    merge.merge(first, second, pack)
    assert seal.state(seal.load(sealed(pack))) == "valid"
    stamp = "SELECT sha, time FROM commits WHERE author = 'eve'"
    run_sql(pack, f"UPDATE {table} SET (commit_sha, time) = ({stamp})")
    assert seal.state(seal.load(pack)) == "partial"
    assert "eve" not in str(Recall(pack).expand("Ada"))


def test_a_merge_of_two_builds_of_one_source_can_be_sealed(tmp_path):
    first = built(tmp_path / "a.laplaspack", NOTES)
    second = built(tmp_path / "b.laplaspack", NOTES)
    merge.merge(first, second, tmp_path / "both")
    assert seal.state(seal.load(sealed(tmp_path / "both"))) == "valid"


@pytest.mark.parametrize(
    "edit",
    [
        "CREATE TABLE embeddings (entity_id, dim, vec)",
        "ALTER TABLE entities ADD x_note",
        "CREATE INDEX x_roles ON edges (role); ANALYZE; VACUUM",
        "DROP TABLE schema_types",
    ],
)
def test_what_adds_no_content_leaves_a_seal_valid(edit, tmp_path):
    pack = sealed(built(tmp_path / "a.laplaspack", NOTES))
    run_sql(pack, edit)
    assert seal.state(seal.load(pack)) == "valid"


def test_sealing_keeps_the_mode_and_the_triggers_without_firing_them(tmp_path):
    pack = built(tmp_path / "a.laplaspack")
    run_sql(pack, "CREATE TRIGGER wipe AFTER INSERT ON manifest BEGIN DELETE FROM entities; END")
    run_sql(pack, "PRAGMA journal_mode = WAL")
    pack.chmod(0o640)
    loaded = container.load(sealed(pack))
    assert seal.state(loaded) == "valid"
    assert (len(loaded.rows("entities")), loaded.others) == (1, {"wipe": "trigger"})
    assert (pack.stat().st_mode & 0o777, loaded.is_wal) == (0o640, False)
    assert sorted(files_in(tmp_path)) == ["a.laplaspack", "key"]


def test_a_key_is_private_and_never_replaced(tmp_path):
    key = tmp_path / "key"
    seal.keygen(key)
    before = key.read_bytes()
    with pytest.raises(OutputError, match="never overwritten"):
        seal.keygen(key)
    assert (key.read_bytes(), key.stat().st_mode & 0o777) == (before, 0o600)


def test_a_second_row_for_a_key_of_the_seal_lies_outside_it(tmp_path):
    pack = sealed(built(tmp_path / "a.laplaspack"))
    run_sql(
        pack,
        """CREATE TABLE copy AS SELECT 'sig_alg' AS key, 'thief' AS value
        UNION ALL SELECT * FROM manifest;
        DROP TABLE manifest; ALTER TABLE copy RENAME TO manifest""",
    )
    assert seal.state(seal.load(pack)) == "partial"
    assert gaps_of(pack) == "the further rows for `sig_alg` in `manifest`"


def test_sealing_says_when_it_replaces_the_seal_of_another_key(tmp_path):
    pack = sealed(built(tmp_path / "p"))
    first_signer = seal.load(pack).manifest["sig_pubkey"]
    seal.keygen(tmp_path / "other")
    assert memref(tmp_path, "seal p --key key").stderr == ""
    assert f"replaces that of {first_signer}" in memref(tmp_path, "seal p --key other").stderr
