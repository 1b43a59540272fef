"""What `memref mif-v2 convert` writes, and its exit status."""

import json
import stat

import pytest

from memconform.formats.mif_v2 import FORMAT
from support import command, with_result

ROW = {"id": "m-1", "memory": "Tea", "created_at": "2025-04-02T08:15:00Z"}


def convert(folder, data, *flags):
    (folder / "in.json").write_text(json.dumps(data))
    return command("memref", "mif-v2", "convert", "in.json", *flags, cwd=folder)


def test_the_source_is_never_replaced(tmp_path):
    ran = convert(tmp_path, [ROW], "./in.json", "--overwrite")
    assert (ran.status, json.loads((tmp_path / "in.json").read_text())) == (2, [ROW])


def test_a_file_is_replaced_only_when_asked_and_keeps_its_mode(tmp_path):
    out = tmp_path / "out.json"
    out.write_text("mine")
    out.chmod(0o640)
    assert (convert(tmp_path, [ROW], "-o", out).status, out.read_text()) == (2, "mine")
    assert convert(tmp_path, [{"note": "Tea"}], "-o", out, "--overwrite").status == 1
    assert out.read_text() == "mine"
    assert convert(tmp_path, [ROW], "-o", out, "--overwrite").status == 0
    assert ("Tea" in out.read_text(), stat.S_IMODE(out.stat().st_mode)) == (True, 0o640)


@pytest.mark.parametrize(
    ("data", "flags", "status", "is_written"),
    [
        ([ROW], ["--fail-on-loss", "--to", "mem0"], 0, True),
        ([ROW], ["--fail-on-loss", "--to", "crewai"], 1, False),
        ({"count": 250, "results": [ROW]}, [], 0, True),
        ({"count": 250, "results": [ROW]}, ["--fail-on-loss"], 1, False),
        ([ROW, {"id": "m-2"}], [], 1, True),
    ],
)
def test_the_status_follows_what_was_left_behind(data, flags, status, is_written, tmp_path):
    ran = convert(tmp_path, data, "out.json", *flags)
    assert (ran.status, (tmp_path / "out.json").exists()) == (status, is_written)


def test_check_recognises_a_document_whose_version_stood_in_the_middle(tmp_path):
    embeddings = {"model": "m", "dimensions": 384, "vector": [0.5]}
    memory = {
        "id": "3f2b8c1e-7a4d-4e5f-9b6a-0c1d2e3f4a5b",
        "content": "Tea " * 20_000,
        "created_at": ROW["created_at"],
        "embeddings": embeddings,
        "metadata": {"@id": "urn:mif:a", "conceptType": "semantic"},
    }
    data = {"memories": [memory], "mif_version": "2.0", "todos": ["Jam " * 20_000]}
    assert convert(tmp_path, data, "out.json").status == 0
    ran = with_result(tmp_path, "check", tmp_path / "out.json")
    assert (ran.status, "mif-v2" in ran.stdout) == (0, True)


def test_the_keys_of_an_older_case_file_are_translated():
    old = {"holds": ["a"], "texts": ["b"], "count": 1, "says_so": True, "valid": True}
    assert FORMAT.upgrade_expect(old) == {
        "has_contents": ["a"],
        "only_contents": ["b"],
        "distinct_contents": 1,
        "reports_a_fault": True,
        "valid": True,
    }
