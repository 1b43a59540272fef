"""A format that someone else installs."""

import json

import pytest

from support import command, write_memory

BROKEN = {
    "cannot be imported": "raise RuntimeError('no licence server')",
    "exits": "raise SystemExit(3)",
    "is no format": "FORMAT = 7",
    "has no spec": """
from pathlib import Path
from memconform.formats.remember import Remember

class Odd(Remember):
    id = "odd"
    spec_folder = Path("nowhere")

FORMAT = Odd()
""",
}


def with_plugin(folder, source, id="odd"):
    """The environment of a process in which this module is an installed format."""
    (folder / "odd_format.py").write_text(source)
    about = folder / "odd_format-1.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: odd-format\nVersion: 1\n")
    (about / "entry_points.txt").write_text(f"[memconform.formats]\n{id} = odd_format:FORMAT\n")
    return {"PYTHONPATH": str(folder)}


@pytest.mark.parametrize("source", BROKEN.values(), ids=list(BROKEN))
def test_a_broken_plugin_is_named_and_stops_nothing_else(source, tmp_path):
    env = with_plugin(tmp_path, source)
    checked = command("memconform", "check", write_memory(tmp_path / "a.md"), env=env)
    assert checked.status == 0
    assert "the format plugin odd (odd_format:FORMAT) is broken" in checked.stderr


def test_other_formats_run_beside_a_broken_plugin_and_it_does_not(tmp_path):
    env = with_plugin(tmp_path, BROKEN["cannot be imported"])
    run = ["memconform", "run", "--target", "reference"]
    assert command(*run, "--format", "remember", "--case", "remember/parse", env=env).status == 0
    refused = command(*run, "--format", "odd", env=env)
    assert refused.status == 2
    assert "error: the format plugin odd" in refused.stderr
    assert "no licence server" in refused.stderr


def test_a_plugin_cannot_take_the_place_of_a_format_of_ours(tmp_path):
    env = with_plugin(tmp_path, "FORMAT = 7", id="mif-1")
    note = write_memory(tmp_path / "a.md", created="soon")
    ran = command("memconform", "check", note, "--json", tmp_path / "r.json", env=env)
    assert ran.status == 1
    assert "another plugin has this id" in ran.stderr
    assert list(json.loads((tmp_path / "r.json").read_text())["formats"]) == ["mif-1"]
