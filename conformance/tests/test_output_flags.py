"""No output of any command of either program replaces an input or a key.

The outputs are found by looking at the commands: each parameter that takes a path is one, unless
it is listed in READ_ONLY. So a new flag is tested without anyone having to think of it.
"""

import json
import os
import shlex
import shutil
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import pytest
import typer

from in_process import call, memconform, run_result, saved
from memconform import cli
from memref.frontends import cli as memref_cli
from support import ADAPTERS, write_memory

# The parameters, by their names in Python, with which commands only read.
READ_ONLY = {
    *("path", "paths", "source", "sources", "pack", "first", "second", "bundle", "ontology"),
    *("before", "after", "old", "new", "texts", "schema", "results", "statement", "file"),
    *("root", "case_file", "artifact", "key", "defaults", "global_", "project"),
}
# These have such a name, but are written.
WRITTEN = {("memconform keygen", "file"), ("memref laplaspack keygen", "key")}

KEYS = ["key", "pack.key"]
TARGET = "--import tunable:Adapter --root . --format remember"


@dataclass
class Example:
    """The arguments of a command, without any output, and the files that it then reads."""

    arguments: str = ""
    reads: str = ""


EXAMPLES = {
    "memconform check": Example(
        "export one.mif.json", "export/ferry.md export/LICENSE one.mif.json link-to-one.json"
    ),
    "memconform compare": Example("export copy", "export/LICENSE copy/ferry.md"),
    "memconform run": Example(
        f"{TARGET} --case-file cases.yaml --artifact tool.whl",
        "tunable.py cases.yaml tool.whl pyproject.toml",
    ),
    "memconform fuzz": Example("--target tool.toml --format remember", "tool.toml"),
    "memconform interop": Example(
        f"--target a=tool.toml --cmd b={Path(sys.executable).name}\\ adapter.py",
        "tool.toml adapter.py",
    ),
    "memconform report": Example("run.json --artifact tool.whl", "run.json tool.whl"),
    "memconform verify": Example("c.json export", "c.json export/LICENSE"),
    "memconform keygen": Example(),
    "memconform init": Example("--format remember"),
    "memconform export": Example("--format remember"),
    "memconform spec examples": Example(
        "spec.md --format mif-v2 --schema old.json", "spec.md old.json"
    ),
    "memconform spec diff": Example(
        "old.json new.json --format remember --results run.json", "old.json new.json run.json"
    ),
    "memconform spec coverage": Example("spec.md --format remember", "spec.md"),
    "memconform spec show": Example("--format remember"),
    "memref laplaspack build": Example("notes.lmd", "notes.lmd"),
    "memref laplaspack merge": Example("a.laplaspack b.laplaspack", "a.laplaspack b.laplaspack"),
    "memref laplaspack redact": Example("a.laplaspack --thinks secret", "a.laplaspack"),
    "memref laplaspack keygen": Example(),
    "memref memlink convert": Example("store --to generic", "store"),
    "memref mif convert": Example("export/ferry.md --to markdown", "export/ferry.md"),
    "memref mif migrate": Example("mem0.json --from mem0", "mem0.json"),
    "memref mif-v2 convert": Example("one.mif.json", "one.mif.json link-to-one.json"),
    "memref okf write": Example("concepts.json", "concepts.json"),
}


def commands_of(app, words):
    """Each command that is no group, with the words that call it."""
    pending = [(words, typer.main.get_command(app))]
    while pending:
        words, command = pending.pop()
        if hasattr(command, "commands"):
            pending += [(f"{words} {name}", inner) for name, inner in command.commands.items()]
        else:
            yield words, command


def all_commands():
    with (
        mock.patch.object(sys, "argv", ["memref"]),
        mock.patch.object(memref_cli, "run_command") as run_command,
    ):
        memref_cli.main()
    yield from commands_of(run_command.call_args.args[0], "memref")
    yield from commands_of(cli.new_app(cli.COMMANDS), "memconform")


COMMANDS = dict(all_commands())


def all_outputs():
    """Each command with each of its outputs: a flag, or "" for its last argument."""
    for words, command in COMMANDS.items():
        for parameter in command.params:
            is_written = parameter.name not in READ_ONLY or (words, parameter.name) in WRITTEN
            if parameter.type.name == "path" and is_written:
                is_flag = parameter.param_type_name == "option"
                yield words, parameter.opts[0] if is_flag else ""


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("originals")
    for name in ("export", "copy", "notes"):
        write_memory(folder / name / "ferry.md")
    memory = {
        "id": "3f2b8c1e-7a4d-4e5f-9b6a-0c1d2e3f4a5b",
        "content": "Nine.",
        "created_at": "2026-03-01T09:30:00Z",
    }
    texts = {
        "export/LICENSE": "Free to use.",
        "one.mif.json": json.dumps({"mif_version": "2.0", "memories": [memory]}),
        "mem0.json": json.dumps({"results": [{"id": "1", "memory": "Nine.", "user_id": "sam"}]}),
        "concepts.json": json.dumps(
            {"concepts": [{"id": "ferry", "fields": {"type": "Note"}, "body": "Nine."}]}
        ),
        "notes.lmd": "[[Ferry]] >>decision\n",
        "spec.md": "A reader MUST read.\n",
        "old.json": '{"type": "object"}',
        "new.json": '{"type": "object", "required": ["a"]}',
        "cases.yaml": (
            "version: 2\nformat: remember\ncases:\n"
            "- {id: a, title: A, requirements: [parse/line-ends], roles: [validator],\n"
            "   valid: {name: REMEMBER.md, text: Nine.}}\n"
        ),
        "tool.toml": 'version = 1\nimport = "tunable:Adapter"\n',
        "tool.whl": "build 1",
        "adapter.py": "print()\n",
        "pyproject.toml": '[project]\nname = "tool"\n',
    }
    for name, text in texts.items():
        (folder / name).write_text(text, "utf-8")
    shutil.copy(ADAPTERS / "tunable.py", folder)
    saved(run_result(), folder / "run.json")
    with zipfile.ZipFile(folder / "export.zip", "w") as archive:
        archive.write(folder / "export" / "ferry.md", "ferry.md")
    made = [
        memconform("keygen", folder / "key"),
        memconform("check", folder / "export", "--attest", folder / "c.json"),
        call("memref", "laplaspack", "keygen", "--key", folder / "pack.key"),
        call("memref", "laplaspack", "build", folder / "notes.lmd", "-o", folder / "a.laplaspack"),
        call("memref", "memlink", "convert", folder / "notes", folder / "store", "--to", "generic"),
    ]
    assert all(ran.status == 0 for ran in made), made
    shutil.copy(folder / "a.laplaspack", folder / "b.laplaspack")
    return folder


@pytest.fixture(autouse=True)
def folder(originals, tmp_path, monkeypatch):
    shutil.copytree(originals, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    os.link("one.mif.json", "link-to-one.json")


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def assert_refused(words, victim):
    before = contents()
    ran = call(*words)
    assert contents() == before, victim
    assert (ran.status, victim in ran.stderr) == (2, True), (victim, ran)


@pytest.mark.parametrize(("command", "flag"), sorted(all_outputs()))
def test_no_output_replaces_an_input_or_a_key(command, flag):
    example = EXAMPLES[command]
    victims = [*example.reads.split(), *KEYS]
    if command.startswith("memconform") and flag != "--witness":
        # `memref` replaces an export when --overwrite tells it to.
        victims += ["key.pub", "one.mif.json", "a.laplaspack", "notes/ferry.md", "export.zip"]
    words = shlex.split(f"{command} {example.arguments} {flag}")
    more = ["--update-baseline"] if flag == "--baseline" else []
    if any(parameter.name == "overwrite" for parameter in COMMANDS[command].params):
        more.append("--overwrite")
    for victim in victims:
        assert_refused([*words, victim, *more], victim)


def test_every_example_is_of_a_command_that_writes():
    assert EXAMPLES.keys() == {command for command, _ in all_outputs()}


def test_a_witness_replaces_no_export_but_may_be_written_twice():
    diff = ["memconform", "spec", "diff", "old.json", "new.json", "--format", "remember"]
    assert_refused([*diff, "--witness", "one.mif.json"], "one.mif.json")
    assert [call(*diff, "--witness", "w.mif.json").status for _ in range(2)] == [1, 1]


@pytest.mark.parametrize(
    "flags",
    [
        "--json same --html same",
        "--junit same --sarif ./export/../same",
        "--badge same --attest same",
        "--baseline same --update-baseline --json same",
    ],
)
def test_two_outputs_do_not_share_a_file(flags):
    assert_refused(["memconform", "report", "run.json", *flags.split()], "same")


def test_no_report_replaces_the_baseline():
    gate = ["memconform", "report", "run.json", "--baseline", "known.json"]
    assert call(*gate, "--update-baseline").status == 0
    assert_refused([*gate, "--json", "known.json"], "known.json")


def test_our_reports_may_stay_in_the_folder_that_is_checked(monkeypatch):
    monkeypatch.chdir("export")
    flags = [f"--{kind}=r.{kind}" for kind in ("html", "json", "junit", "sarif", "badge")]
    flags.append("--markdown=r.txt")  # in a bundle, a file named .md would have to be a memory
    assert [memconform("check", ".", *flags).status for _ in range(2)] == [0, 0]


def test_an_ordinary_file_is_replaced():
    Path("summary.md").write_text("## What an earlier step wrote\n")
    assert memconform("check", "export", "--markdown", "summary.md").status == 0
    assert Path("summary.md").read_text("utf-8").startswith("## memconform: Valid")
