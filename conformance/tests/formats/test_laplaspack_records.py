"""Every part of an LMD file or a pack is in some record, so `compare` sees it go."""

from collections import Counter

import pytest

from memconform.comparing.differences import spelling
from memconform.formats.laplaspack import packs
from memconform.formats.laplaspack.records import records

ADA = "## Ada\n[[Ada]]\n>>id: lp_01JP00000000000000000000F1\n"
BO = "## Bo\n[[Bo]]\n>>id: lp_01JP00000000000000000000T1\n"
OLD = "@@note on=Ada id=t1 at=2026-03-01T10:00:00Z\nOwes 40.\n@@\n"
NEW = "@@note on=Ada id=t1 at=2026-03-02T10:00:00Z\nPaid.\n@@\n"
RECIPE = {
    "nodes": {"Ada": {}, "Bo": {}},
    "links": [["Ada", "supports", "Bo"]],
    "thinks": [{"host": "Ada", "id": "t1", "body": "Owes 40."}],
}


def meaning(path):
    return Counter((record.kind, spelling(record.fields)) for record in records(path))


def of_source(path, text):
    path.write_bytes(text.encode())
    return meaning(path)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"{ADA}>>allergy: peanuts\n>>allergy: fish\n", f"{ADA}>>allergy: fish\n"),
        (f"{ADA}\nOwes 40.\n{BO}\nPaid.\n", f"{ADA}\nPaid.\n{BO}\nOwes 40.\n"),
        (f"{ADA}Before.\nAfter.\n", f"{ADA}After.\nBefore.\n"),
        (f"Log.\n{ADA}", ADA),
        ("[[!Ada]]\n", "[[Ada]]\n"),
        (ADA + OLD + NEW, ADA + NEW),
        (f"{ADA}@@note on=Ada id=t1 deleted=1\n@@\n", ADA),
        (f"{ADA}@@note on=Ada place=quay\nCalm.\n@@\n", f"{ADA}@@note on=Ada\nCalm.\n@@\n"),
        (f"{ADA}@@note on=Ada by=@a by=@b\nCalm.\n@@\n", f"{ADA}@@note on=Ada by=@b\nCalm.\n@@\n"),
    ],
)
def test_a_change_to_a_source_shows(before, after, tmp_path):
    assert of_source(tmp_path / "a.lmd", before) != of_source(tmp_path / "b.lmd", after)


def test_the_layout_of_a_source_does_not_show(tmp_path):
    before = f'{ADA}\nOwes 40.\n{BO}\nPaid.\n@@note on="Ada" id=t1\nCalm.\n@@\n'
    after = f"\ufeff{BO}Paid.\n\n\n{ADA}Owes 40.  \n@@note id=t1 on=Ada\nCalm.\n@@"
    crlf = after.replace("\n", "\r\n")
    assert of_source(tmp_path / "a.lmd", before) == of_source(tmp_path / "b.lmd", crlf)


@pytest.mark.parametrize(
    "change",
    [
        {"sql": "CREATE TABLE x_notes AS SELECT x'ff00' AS scan"},
        {"sql": "CREATE VIEW x_people AS SELECT label FROM entities"},
        {"sql": "ALTER TABLE entities ADD x_rank DEFAULT 3"},
        {"sql": "ALTER TABLE edges ADD x_weight DEFAULT 3"},
        {"sql": "ALTER TABLE lmd_source ADD x_path DEFAULT 'notes'"},
        {"sql": "INSERT INTO schema_types (key, color) VALUES ('place', 'teal')"},
        {"sql": "INSERT INTO commits (sha, author) VALUES ('c0ffee', 'Bo')"},
        {"sql": "DELETE FROM entities WHERE id = 'bo'"},
        {"sql": "DELETE FROM edges"},
        {"sql": "DELETE FROM thinks"},
        {"more": "\n[[Cy]]\n"},
        {"more": "\n[[Ada]]\n>>allergy: peanuts\n"},
        {"more": "\n[[Bo]] -> [[Ada]]\n"},
        {"sealed": True},
    ],
    ids=str,
)
def test_a_change_to_a_pack_shows(change, tmp_path):
    packs.build(RECIPE, tmp_path / "a.laplaspack")
    packs.build({**RECIPE, **change}, tmp_path / "b.laplaspack")
    assert meaning(tmp_path / "a.laplaspack") != meaning(tmp_path / "b.laplaspack")
