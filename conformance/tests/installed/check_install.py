"""Uses an installed memconform away from the checkout. Its name keeps it out of all but tox."""

import subprocess
import sys
from pathlib import Path

import memref
from memconform.testing import conformance_suite

test_conformance = conformance_suite(target="reference", formats=["remember"])


def run(*args, cwd):
    return subprocess.run(
        [Path(sys.executable).with_name(args[0]), *args[1:]], cwd=cwd, check=False
    ).returncode


def test_it_is_the_installed_copy():
    assert Path(memref.__file__).is_relative_to(sys.prefix)


def test_the_whole_suite_writes_its_report(tmp_path):
    assert (
        run(
            "memconform",
            "run",
            "--target",
            "reference",
            "--jobs",
            "2",
            "--html",
            "report.html",
            cwd=tmp_path,
        )
        == 0
    )
    assert "<h1>Conforms</h1>" in (tmp_path / "report.html").read_text("utf-8")


def test_check_init_and_memref(tmp_path):
    (tmp_path / "a.md").write_text("---\nid: a\ntype: semantic\ncreated: soon\n---\nNine.\n")
    assert (
        run("memconform", "check", "a.md", cwd=tmp_path)
        == run("memref", "mif", "validate", "a.md", cwd=tmp_path)
        == 1
    )
    assert run("memconform", "init", "--format", "remember", cwd=tmp_path) == 0
    assert run("memconform", "run", "--import", "memconform_adapter:Adapter", cwd=tmp_path) == 0
