"""The one writer destroys nothing, and leaves nothing half written."""

import stat

import pytest

from memref.io.errors import OutputError
from memref.io.output import Writer, write_private_key

PEM = "-----BEGIN PRIVATE KEY-----\nAAAA\n-----END PRIVATE KEY-----\n"


def file_with(path, text="mine"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to"])
def test_an_input_is_refused_under_any_name(link, tmp_path):
    source = file_with(tmp_path / "in.json")
    getattr(tmp_path / "other.json", link)(source)
    with pytest.raises(OutputError, match="is an input"):
        Writer([source], overwrite=True).write_text(tmp_path / "other.json", "report")
    assert source.read_text() == "mine"


def test_a_file_in_an_input_folder_is_refused_unless_it_is_an_earlier_report(tmp_path):
    memory = file_with(tmp_path / "in" / "deep" / "a.md")
    report = file_with(tmp_path / "in" / "report.html")
    writer = Writer([tmp_path / "in"], True, lambda file: file.suffix == ".html")
    with pytest.raises(OutputError, match="is an input"):
        writer.write_text(memory, "report")
    writer.write_text(report, "report")
    assert contents(tmp_path / "in") == {"deep/a.md": "mine", "report.html": "report"}


@pytest.mark.parametrize("key", [PEM, "ab" * 32 + "\n"])
def test_a_private_key_is_refused_even_when_the_command_does_not_name_it(key, tmp_path):
    with pytest.raises(OutputError, match="private key"):
        Writer([], overwrite=True).write_text(file_with(tmp_path / "k", key), "report")


def test_a_file_is_replaced_only_when_told_to_and_keeps_its_mode(tmp_path):
    note = file_with(tmp_path / "note.md")
    note.chmod(0o640)
    with pytest.raises(OutputError, match="--overwrite"):
        Writer([]).write_text(note, "new")
    Writer([], overwrite=True).write_text(note, "new")
    assert (note.read_text(), stat.S_IMODE(note.stat().st_mode)) == ("new", 0o640)


def test_two_outputs_cannot_share_a_file(tmp_path):
    with pytest.raises(OutputError, match="two outputs"):
        Writer([]).require_allowed(tmp_path / "a", tmp_path / "b" / ".." / "a")


@pytest.mark.parametrize("exists", [False, True])
def test_a_folder_that_is_stopped_leaves_nothing(exists, tmp_path):
    if exists:
        (tmp_path / "out").mkdir()
    with pytest.raises(KeyboardInterrupt), Writer([]).folder(tmp_path / "out") as scratch:
        file_with(scratch / "a.md")
        raise KeyboardInterrupt
    assert [path.name for path in tmp_path.rglob("*")] == (["out"] if exists else [])


def test_one_refused_file_stops_the_whole_folder(tmp_path):
    file_with(tmp_path / "z.md")
    with pytest.raises(OutputError, match="--overwrite"):
        Writer([]).write_folder(tmp_path, {"a.md": "new", "z.md": "new"})
    assert contents(tmp_path) == {"z.md": "mine"}


def test_overwriting_a_folder_removes_what_is_stale_and_nothing_else(tmp_path):
    stale = [file_with(tmp_path / "a.md"), file_with(tmp_path / "gone.md")]
    file_with(tmp_path / "SOUL.md")
    Writer([], overwrite=True).write_folder(tmp_path, {"a.md": "new"}, stale)
    assert contents(tmp_path) == {"a.md": "new", "SOUL.md": "mine"}


def test_a_name_cannot_lead_out_of_its_folder(tmp_path):
    with pytest.raises(OutputError, match="leads out"):
        Writer([]).write_folder(tmp_path / "out", {"../a.md": "new"})
    assert contents(tmp_path) == {}


def test_a_link_in_the_folder_cannot_lead_a_file_out_of_it(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "memory").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(OutputError, match="leads out"):
        Writer([], overwrite=True).write_folder(tmp_path / "out", {"memory/a.md": "new"})
    assert contents(tmp_path / "elsewhere") == {}


def test_a_key_is_private_and_never_overwritten(tmp_path):
    write_private_key(tmp_path / "k", b"secret")
    assert stat.S_IMODE((tmp_path / "k").stat().st_mode) == 0o600
    with pytest.raises(OutputError, match="never overwritten"):
        write_private_key(tmp_path / "k", b"other")
