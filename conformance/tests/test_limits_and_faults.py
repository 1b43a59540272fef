"""The stated limits under caps on memory and time, and what an interruption or I/O fault leaves."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

from support import ADAPTERS, write_memory

resource = pytest.importorskip("resource")

MEMCONFORM = [sys.executable, "-m", "memconform"]
FRONT = "---\nid: a\ntype: semantic\ncreated: 2026-03-01T09:30:00Z\n{}\n---\nNine.\n"
JSONLD = (
    '{"@context": "https://mif-spec.dev/schema/context.jsonld", "@type": "Concept",'
    ' "@id": "urn:mif:a", "conceptType": "semantic", "created": "2026-03-01T09:30:00Z",'
    ' "content": "Nine.", "x": %s}'
)


def capped(*args, file_bytes=None, **named):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (400 * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
        if file_bytes:
            resource.setrlimit(resource.RLIMIT_FSIZE, (file_bytes, file_bytes))

    named = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | named
    done = subprocess.run(
        [*MEMCONFORM, *map(str, args)], preexec_fn=cap, text=True, check=False, **named
    )
    assert "Traceback" not in done.stderr
    assert "internal error" not in (done.stdout or "") + done.stderr
    return done


def laughs(levels):
    lines = (f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 10)}]" for n in range(1, levels))
    return FRONT.format("\n".join(["l0: &l0 [a, a, a, a, a, a, a, a, a, a]", *lines]))


def deep_by_aliases(levels):
    return FRONT.format(
        "\n".join(["l0: &l0 []", *(f"l{n}: &l{n} [*l{n - 1}]" for n in range(1, levels))])
    )


BEYOND = {
    "aliases": ("a.md", lambda: laughs(30), "--max-alias-nodes"),
    "yaml depth": ("a.md", lambda: FRONT.format("x: " + "[" * 500 + "]" * 500), "--max-depth"),
    "yaml depth, far": (
        "a.md",
        lambda: FRONT.format("x: " + "[" * 100_000 + "]" * 100_000),
        "--max-depth",
    ),
    "depth by aliases": ("a.md", lambda: deep_by_aliases(210), "--max-depth"),
    "json depth": ("a.jsonld", lambda: JSONLD % ("[" * 100_000 + "]" * 100_000), "--max-depth"),
    "json depth, just": ("a.jsonld", lambda: JSONLD % ("[" * 210 + "]" * 210), "--max-depth"),
    "text size": ("a.md", lambda: FRONT.format("") + "word " * 3_500_000, "--max-text-mib"),
}


@pytest.mark.parametrize("limit", BEYOND)
def test_beyond_a_limit_is_a_refusal_that_names_the_flag(limit, tmp_path):
    name, text, flag = BEYOND[limit]
    (tmp_path / name).write_text(text())
    done = capped("check", tmp_path / name)
    assert (done.returncode, flag in done.stdout) == (2, True)


@pytest.mark.parametrize(
    ("name", "text", "flags"),
    [
        ("a.md", lambda: laughs(5), ["--max-alias-nodes", "1000000"]),
        ("a.md", lambda: FRONT.format("x: " + "[" * 210 + "]" * 210), ["--max-depth", "400"]),
        ("a.jsonld", lambda: JSONLD % ("[" * 300 + "]" * 300), ["--max-depth", "400"]),
        ("a.md", BEYOND["text size"][1], ["--max-text-mib", "20"]),
    ],
    ids=["aliases", "yaml depth", "json depth", "text size"],
)
def test_a_flag_raises_its_limit(name, text, flags, tmp_path):
    (tmp_path / name).write_text(text())
    assert [capped("check", tmp_path / name, *more).returncode for more in ([], flags)] == [2, 0]


@pytest.mark.parametrize(
    ("name", "format"), [("a.mif.json", "mif-v2"), ("a.laplaspack", "laplaspack")]
)
def test_a_document_beyond_a_gibibyte_is_not_read(name, format, tmp_path):
    with (tmp_path / name).open("wb") as file:
        file.truncate(2**30 + 1)
    done = capped("check", tmp_path / name, "--format", format)
    assert (done.returncode, "--max-document-mib" in done.stdout) == (2, True)


def test_a_low_limit_does_not_apply_to_our_own_files(tmp_path):
    done = capped("check", write_memory(tmp_path / "a.md", created="soon"), "--max-depth", "1")
    assert done.returncode == 1


def test_a_zip_is_held_to_what_it_unpacks_to(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.json", " " * 2**21)
    done = capped("check", tmp_path / "a.zip", "--max-document-mib", "1")
    assert (done.returncode, "unpacks to more than" in done.stdout) == (2, True)


def test_the_rest_of_a_folder_is_checked_beside_a_refusal(tmp_path):
    (tmp_path / "a.md").write_text(laughs(30))
    write_memory(tmp_path / "b.md", created="soon")
    done = capped("check", tmp_path)
    assert (done.returncode, "b.md:4" in done.stdout) == (2, True)


def test_a_full_disk_leaves_the_old_report_whole(tmp_path):
    (tmp_path / "out").mkdir()
    (report := tmp_path / "out" / "report.html").write_text("old")
    done = capped("check", write_memory(tmp_path / "a.md"), "--html", report, file_bytes=2000)
    assert (done.returncode, list(report.parent.iterdir()), report.read_text()) == (
        2,
        [report],
        "old",
    )
    assert str(report) in done.stderr


@pytest.mark.parametrize(("created", "status"), [("2026-03-01T09:30:00Z", 0), ("soon", 1)])
def test_a_closed_pipe_costs_neither_the_report_nor_the_verdict(created, status, tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    done = capped(
        "check",
        write_memory(tmp_path / "a.md", created=created),
        "--json",
        tmp_path / "r.json",
        stdout=writing,
    )
    os.close(writing)
    assert (done.returncode, done.stderr, (tmp_path / "r.json").exists()) == (status, "", True)


@pytest.mark.parametrize(("signal_number", "jobs"), [(signal.SIGINT, 1), (signal.SIGTERM, 2)])
def test_an_interrupted_run_is_partial_and_leaves_nothing(signal_number, jobs, tmp_path):
    (tmp_path / "scratch").mkdir()
    adapter = shlex.join([sys.executable, str(ADAPTERS / "misbehaving.py"), "hangs"])
    flags = [
        "--cmd",
        adapter,
        "--jobs",
        str(jobs),
        "--timeout",
        "300",
        "--json",
        "r.json",
        "--attest",
        "s.json",
    ]
    process = subprocess.Popen(
        [*MEMCONFORM, "run", *flags],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path / "scratch")},
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # a background job inherits it ignored
    )
    while len(list(tmp_path.glob("pid-*"))) < jobs and process.poll() is None:
        time.sleep(0.05)
    process.send_signal(signal_number)
    printed = process.communicate(timeout=60)[0]
    assert (process.returncode, "partial" in printed) == (2, True)
    assert json.loads((tmp_path / "r.json").read_bytes())["partial"] == "it was interrupted"
    assert (list((tmp_path / "scratch").iterdir()), (tmp_path / "s.json").exists()) == ([], False)
    for file in tmp_path.glob("pid-*"):
        state = Path("/proc", file.name.removeprefix("pid-"), "stat")
        assert not state.exists() or ") Z " in state.read_text()
