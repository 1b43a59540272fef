"""`check` on files as people save and send them."""

import os
import zipfile

import pytest

import exports
from memconform.catalogue import sources
from memconform.checking.check import check
from memconform.registry import all_formats
from support import command, with_result, write_memory


def verdict(path):
    result = check([path])
    errors = {finding.requirement for finding in result.findings if finding.severity == "error"}
    return result.verdict, list(result.context.formats), errors


def specimens():
    """For each format and kind of file, one valid and one invalid document from the cases."""
    chosen = {}
    for format in all_formats().values():
        for case in (case for case in format.cases if case.verdict in ("valid", "invalid")):
            source = case.steps[-1].inputs["document"]
            is_respelled = source.keys() & {"encoding", "newline", "hex", "replace"}
            if not is_respelled and not case.steps[-1].options:
                kind = "folder" if "files" in source else source["name"].rpartition(".")[2]
                chosen.setdefault(f"{format.id}-{kind}-{case.verdict}", (format, source))
    return chosen


def files_in(path):
    return [path] if path.is_file() else [file for file in path.rglob("*.*") if file.is_file()]


def rewriting(change):
    def save(path):
        for file in files_in(path):
            raw = file.read_bytes()
            if b"\0" not in raw:
                file.write_bytes(change(raw))
        return path

    return save


def in_an_odd_folder(path):
    folder = path.parent / "my exports #2, 100%25 café?"
    folder.mkdir()
    return path.rename(folder / path.name)


def with_upper_case_extensions(path):
    visible = [file for file in files_in(path) if "/." not in str(file)]
    renamed = [file.rename(file.with_suffix(file.suffix.upper())) for file in visible]
    return path if path.is_dir() else renamed[0]


def with_litter(path):
    if path.is_dir():
        for name in (".git/notes.md", ".obsidian/app.json", ".DS_Store", "._note.md", "Thumbs.db"):
            (path / name).parent.mkdir(exist_ok=True)
            (path / name).write_bytes(b"\0\1 litter")
    return path


def zipped(path):
    return exports.zipped(path, wrapped=True) if path.is_dir() else path


HABITS = {
    "crlf": rewriting(lambda raw: raw.replace(b"\n", b"\r\n")),
    "bom": rewriting(lambda raw: b"\xef\xbb\xbf" + raw),
    "no final newline": rewriting(lambda raw: raw.removesuffix(b"\n")),
    "odd folder": in_an_odd_folder,
    "upper-case extension": with_upper_case_extensions,
    "litter": with_litter,
    "zipped": zipped,
}


@pytest.mark.parametrize("name", specimens())
def test_habits_do_not_change_the_verdict(name, tmp_path):
    format, source = specimens()[name]
    verdicts = {}
    for number, (habit, save) in enumerate({"clean": lambda path: path, **HABITS}.items()):
        path = tmp_path / str(number) / source["name"]
        sources.write(source, path, format.judge().builders)
        verdicts[habit] = verdict(save(path))
    assert verdicts == dict.fromkeys(verdicts, verdicts["clean"])


@pytest.mark.parametrize(
    ("name", "spoil", "cause"),
    [
        ("a.md", lambda text: text.encode("utf-16"), "UTF-16"),
        ("a.md", lambda text: text.encode("latin-1"), "Latin-1"),
        (
            "a.md",
            lambda text: text.replace("---\n", "---\nx:\n\ty: 1\n", 1).encode(),
            "a tab is used",
        ),
        ("a.jsonld", lambda text: text.encode("utf-16-le"), "UTF-16"),
        ("a.jsonld", lambda text: text.replace('"\n}', '",\n}').encode(), "trailing comma"),
        ("a.jsonld", lambda text: text.encode()[:-20], "cut short"),
    ],
)
def test_a_forbidden_form_is_named(name, spoil, cause, tmp_path):
    source = write_memory(tmp_path / "source.md", content="Café au lait, every morning at nine.")
    command("memref", "mif", "convert", source, tmp_path / name)
    (tmp_path / name).write_bytes(spoil((tmp_path / name).read_text("utf-8")))
    ran = command("memconform", "check", tmp_path / name)
    assert (ran.status, cause in ran.stdout) == (1, True)


def test_locale_and_time_zone_change_nothing(tmp_path):
    write_memory(
        tmp_path / "é" / "渡.md",
        id="渡船",
        created="2026-03-01T09:30:00",
        modified="2026-03-01T09:00:00Z",
    )
    places = [
        {"TZ": "UTC"},
        {"TZ": "Asia/Tokyo", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    ]
    first, second = (
        with_result(tmp_path, "check", ".", cwd=tmp_path / "é", env=env) for env in places
    )
    assert len(first.requirements("warning")) == 3
    assert (first.status, first.requirements("warning")) == (
        second.status,
        second.requirements("warning"),
    )
    assert first.stdout == second.stdout


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs POSIX")
def test_loops_pipes_and_unreadable_files_are_one_finding_each(tmp_path):
    write_memory(tmp_path / "export" / "z-last.md", created="soon")
    os.mkfifo(tmp_path / "export" / "pipe.md")
    for name, target in (("loop", "."), ("self.md", "self.md"), ("gone.md", "nowhere")):
        (tmp_path / "export" / name).symlink_to(target)
    ran = with_result(tmp_path, "check", tmp_path / "export")
    errors = [
        finding["path"].rpartition("/")[2]
        for finding in ran.result["findings"]
        if finding["severity"] == "error"
    ]
    assert (ran.status, errors) == (1, ["gone.md", "pipe.md", "self.md", "z-last.md"])
    assert command("memconform", "check", tmp_path / "export" / "pipe.md").status == 2


@pytest.mark.parametrize(
    ("content", "flags", "status", "words"),
    [
        ("Just notes.\n", [], 2, "it looks like plain text or Markdown"),
        ("Just notes.\n", ["--format", "mif-1"], 1, "no front matter"),
        ("", ["--format", "nonsense"], 2, "there is no format"),
    ],
)
def test_a_file_of_another_kind(content, flags, status, words, tmp_path):
    (tmp_path / "a.md").write_text(content)
    ran = command("memconform", "check", tmp_path / "a.md", *flags)
    assert (ran.status, words in ran.stdout + ran.stderr) == (status, True)


@pytest.mark.parametrize("flags", [[], ["--format", "mif-1"]])
def test_checking_nothing_is_no_success(flags, tmp_path):
    assert [
        command("memconform", "check", path, *flags).status
        for path in (tmp_path, tmp_path / "absent")
    ] == [2, 2]


def test_a_large_folder_gives_the_same_findings_on_several_cores(tmp_path):
    for number in range(300):
        write_memory(
            tmp_path / "export" / f"{number}.md", id=f"slug-{number % 299}", content=number
        )
    findings = with_result(tmp_path, "check", tmp_path / "export").result["findings"]
    assert findings == [finding.as_json() for finding in check([tmp_path / "export"]).findings]
    assert [finding["requirement"] for finding in findings].count(
        "mif-1/bundle/ids-are-unique"
    ) == 1


def archive(tmp_path, entries):
    with zipfile.ZipFile(tmp_path / "export.zip", "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in entries:
            file.writestr(name, content)
    (tmp_path / "scratch").mkdir()
    ran = with_result(
        tmp_path, "check", "export.zip", cwd=tmp_path, env={"TMPDIR": str(tmp_path / "scratch")}
    )
    assert list((tmp_path / "scratch").iterdir()) == []
    return ran


def test_a_finding_in_a_zip_names_its_entry(tmp_path):
    text = write_memory(tmp_path / "a.md", created="soon").read_text()
    ran = archive(tmp_path, [("export\\sub\\a.md", text), ("__MACOSX/export/._a.md", "\0")])
    assert (ran.status, "export.zip/export/sub/a.md:4: `created`" in ran.stdout) == (1, True)


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ([("../escape.md", "x")], "points outside"),
        ([("/escape.md", "x")], "points outside"),
        ([("a.md", "x"), ("a.md", "y")], "two entries"),
        ([("a.md", " " * (17 * 2**20))], "--max-text-mib"),
    ],
    ids=["parent", "absolute", "repeated", "large"],
)
def test_a_zip_that_is_refused(entries, words, tmp_path):
    ran = archive(tmp_path, entries)
    assert (ran.status, words in ran.stdout) == (2, True)


def test_a_damaged_zip(tmp_path):
    (tmp_path / "export.zip").write_bytes(b"PK\x03\x04 and no more")
    ran = command("memconform", "check", tmp_path / "export.zip")
    assert (ran.status, "not a zip archive" in ran.stdout) == (2, True)


def test_a_folder_says_which_files_got_no_verdict(tmp_path):
    write_memory(tmp_path / "export" / "a.md")
    (tmp_path / "export" / "b.mif.json").write_text('{"mif_version": "2.0", "memories": 7}')
    (tmp_path / "export" / "c.txt").touch()
    ran = with_result(tmp_path, "check", "export", cwd=tmp_path)
    assert [(one["format"], one["valid"]) for one in ran.result["subjects"]] == [
        ("mif-1", True),
        ("mif-v2", False),
    ]
    assert "Not checked: 1 file: export/c.txt" in ran.stdout
