"""A merge carries what the spec does not know, or names it."""

import pytest

from laplaspack_support import PIER, built, run_sql
from memref.formats.laplaspack import container
from memref.formats.laplaspack.merge import merge
from memref.io.errors import InputError

SOURCE = f"{PIER}>>type: place\n[[Quay]]\n>>id: lp_2\n[[Pier]] -> [[Quay]]\n@@note on=Pier\nA\n@@\n"
TABLES = ["entities", "edges", "thinks", "commits", "lmd_source", "schema_types"]
STALE = "UPDATE manifest SET value = '2' WHERE key = 'format_version';"


def merged(folder, older_sql="", newer_sql=""):
    """The warnings and the pack, from two builds of one source that were then changed."""
    older = built(folder / "older", SOURCE)
    newer = built(folder / "newer", SOURCE)
    run_sql(older, older_sql)
    run_sql(newer, f"UPDATE commits SET author = 'older'; {newer_sql}")
    warnings = merge(older, newer, folder / "both")
    return warnings, container.load(folder / "both")


def adding(table, value):
    return f"ALTER TABLE {table} ADD x_note; UPDATE {table} SET x_note = '{value}';"


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("side", ["older_sql", "newer_sql"])
@pytest.mark.parametrize("state", ["", STALE], ids=["fresh", "stale"])
def test_a_column_that_one_pack_has_survives(table, side, state, tmp_path):
    warnings, pack = merged(tmp_path, **{side: adding(table, "Calm") + state})
    assert (warnings, pack.rows(table)[0]["x_note"]) == ([], "Calm")


@pytest.mark.parametrize("table", TABLES)
def test_of_two_values_in_a_column_the_one_that_is_lost_is_named(table, tmp_path):
    [warning], pack = merged(tmp_path, adding(table, "older"), adding(table, "newer"))
    [loser] = {"older", "newer"} - {pack.rows(table)[0]["x_note"]}
    assert warning.startswith(f'{tmp_path / loser}: values of the column "{table}.x_note"')


def test_a_value_stays_with_its_own_row(tmp_path):
    sql = adding("edges", "Calm") + STALE
    _, pack = merged(tmp_path, sql, sql)
    assert pack.tables["thinks"].columns.count("x_note") == 0


def test_a_plain_type_does_not_replace_the_older_packs_colour(tmp_path):
    warnings, pack = merged(tmp_path, "UPDATE schema_types SET color = 'teal'")
    assert (warnings, pack.rows("schema_types")[0]["color"]) == ([], "teal")


@pytest.mark.parametrize(
    ("sql", "named"),
    [
        ("INSERT INTO manifest VALUES ('licence', 'MIT')", 'the manifest\'s "licence"'),
        (adding("manifest", "Calm"), '"manifest.x_note"'),
        ("UPDATE commits SET author = 'Ada'", '"commits.author"'),
        ("CREATE TABLE embeddings (vec); INSERT INTO embeddings VALUES (1)", '"embeddings"'),
        ("ALTER TABLE edges ADD x_both AS (src || dst)", '"edges.x_both"'),
    ],
)
def test_what_has_no_place_is_named(sql, named, tmp_path):
    [warning], _ = merged(tmp_path, sql, "INSERT INTO manifest VALUES ('licence', 'CC0')")
    assert named in warning


def test_a_pack_that_is_named_like_a_log_of_the_output_is_not_deleted(tmp_path):
    journal = built(tmp_path / "work-journal")
    with pytest.raises(InputError, match="take work-journal for its log"):
        merge(journal, built(tmp_path / "home"), tmp_path / "work")
    assert sorted(file.name for file in tmp_path.iterdir()) == ["home", "work-journal"]
