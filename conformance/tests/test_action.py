"""The GitHub Action's own scripts, in a checkout that a stranger may have written."""

import shutil
import sys
from pathlib import Path

import pytest
import yaml

from support import CHECKOUT, bash, command, write_memory

*_, INSTALL, RUN = yaml.safe_load((CHECKOUT / "action.yml").read_bytes())["runs"]["steps"]


@pytest.fixture
def checkout(tmp_path):
    """It has a valid export, and modules that leave a trace when they are imported."""
    folder = tmp_path / "checkout"
    write_memory(folder / "export" / "a.md")
    for module in ("yaml", "typer", "memconform", "shlex", "venv", "pip", "sitecustomize"):
        (folder / f"{module}.py").write_text(f"open({str(tmp_path / 'imported')!r}, 'w')")
    return folder


def run_action(args, checkout, script=RUN["run"]):
    env = {"MEMCONFORM_PYTHON": sys.executable, "ARGS": args, "REPORT": "r.html", "PYTHONPATH": "."}
    return bash(script, checkout, **env)


def test_its_arguments_run_without_a_shell(checkout):
    write_memory(checkout / "my $(export)" / "a.md", created="soon")
    assert run_action('check "my $(export)"', checkout) == 1
    assert "Invalid" in (checkout / "summary.md").read_text("utf-8")
    assert (checkout / "r.html").exists()


def test_a_check_imports_nothing_from_the_checkout(checkout, tmp_path):
    assert run_action("check export", checkout) == 0
    assert not (tmp_path / "imported").exists()


def test_the_installation_imports_nothing_from_the_checkout(checkout, tmp_path, capfd):
    """The action's folder is empty here, so pip starts, and stops before it fetches anything."""
    env = {"PYTHON": sys.executable, "RUNNER_TEMP": str(tmp_path), "GITHUB_OUTPUT": "outputs"}
    bash(INSTALL["run"], checkout, GITHUB_ACTION_PATH=str(tmp_path / "empty"), **env)
    assert "constraints.txt" in capfd.readouterr().err
    assert not (tmp_path / "imported").exists()


@pytest.mark.parametrize("setting", ["json", "junit", "badge", "attest"])
def test_the_checkout_s_settings_choose_no_file_to_write(setting, checkout, tmp_path, capfd):
    (checkout / "pyproject.toml").write_text(f"[tool.memconform.check]\n{setting} = '../planted'")
    assert run_action("check export", checkout) == 2
    assert f"sets '{setting}'" in capfd.readouterr().err
    assert not (tmp_path / "planted").exists()


def test_harmless_settings_still_count(checkout, capfd):
    (checkout / "pyproject.toml").write_text("[tool.memconform.check]\nformat = 'papyrus'")
    assert run_action("check export", checkout) == 2
    assert "there is no format 'papyrus'" in capfd.readouterr().err


def test_the_checkout_may_exclude_files(checkout):
    write_memory(checkout / "export" / "draft.md", created="soon")
    (checkout / "pyproject.toml").write_text("[tool.memconform.check]\nexclude = ['draft.md']")
    assert run_action("check export", checkout) == 0
    assert "draft.md" in (checkout / "summary.md").read_text("utf-8")


@pytest.mark.parametrize("link", ["r.html", "r.json"])
@pytest.mark.parametrize("destination", ["profile", "checkout/.git/config"])
def test_no_report_is_written_through_the_checkout_s_link(link, destination, checkout, tmp_path):
    (checkout / ".git").mkdir()
    (tmp_path / destination).write_text("mine")
    (checkout / link).symlink_to(tmp_path / destination)
    assert run_action("check export --json=r.json", checkout) == 2
    assert (tmp_path / destination).read_text() == "mine"


@pytest.mark.parametrize(("system", "scripts"), [("Linux", "bin"), ("Windows", "Scripts")])
def test_the_installation_finds_python_and_its_library(system, scripts, tmp_path):
    """This interpreter starts only when its library is found, and makes the system's layout."""
    python = tmp_path / "cache" / "bin" / "python"
    python.parent.mkdir(parents=True)
    python.write_text(
        f'#!/bin/sh -e\ntest "$LD_LIBRARY_PATH" = /own:{tmp_path}/cache/lib\n'
        f"mkdir -p memconform/{scripts}; ln -sf {python} memconform/{scripts}/python\n"
    )
    python.chmod(0o755)
    env = {"PYTHON": str(python), "RUNNER_TEMP": str(tmp_path), "GITHUB_OUTPUT": "outputs"}
    assert bash(INSTALL["run"], tmp_path, RUNNER_OS=system, LD_LIBRARY_PATH="/own", **env) == 0
    assert (tmp_path / "outputs").read_text().splitlines() == [
        f"python={tmp_path}/memconform/{scripts}/python",
        f"libraries=/own:{tmp_path}/cache/lib",
    ]


def test_the_user_s_own_reports_are_written_and_the_job_still_gets_its_summary(checkout):
    assert run_action("check export --html mine.html --markdown=mine.md", checkout) == 0
    assert (checkout / "mine.html").exists()
    assert not (checkout / "r.html").exists()
    assert (checkout / "summary.md").read_bytes() == (checkout / "mine.md").read_bytes()


@pytest.mark.parametrize(
    ("args", "status"), [("list formats", 0), ("--version", 0), ('check "export', 2), ("", 2)]
)
def test_a_command_gets_only_the_flags_that_it_has(args, status, checkout):
    assert run_action(args, checkout) == status


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
def test_the_javascript_starter_finds_memref(tmp_path):
    command("memconform", "init", "--format", "remember", "--kind", "javascript", cwd=tmp_path)
    only_node = Path(shutil.which("node")).parent
    args = 'run --cmd "node memconform-adapter.mjs" --case remember/parse/crlf'
    assert run_action(args, tmp_path, f"PATH={only_node}; {RUN['run']}") == 0
