"""The GitHub Action's own scripts, in a checkout that a stranger may have written."""

import sys

import pytest
import yaml

from support import CHECKOUT, bash, write_memory

*_, INSTALL, RUN = yaml.safe_load((CHECKOUT / "action.yml").read_bytes())["runs"]["steps"]


@pytest.fixture
def checkout(tmp_path):
    """It has a valid export, and modules that leave a trace when they are imported."""
    folder = tmp_path / "checkout"
    write_memory(folder / "export" / "a.md")
    for module in ("yaml", "typer", "memconform", "shlex", "venv", "pip", "sitecustomize"):
        (folder / f"{module}.py").write_text(f"open({str(tmp_path / 'imported')!r}, 'w')")
    return folder


def run_action(args, checkout):
    runner_temp = checkout.parent
    (runner_temp / "memconform").symlink_to(sys.prefix)  # stands for what the step before installs
    env = {"RUNNER_TEMP": str(runner_temp), "ARGS": args, "REPORT": "r.html", "PYTHONPATH": "."}
    return bash(RUN["run"], checkout, **env)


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
    env = {"PYTHON": sys.executable, "RUNNER_TEMP": str(tmp_path)}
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


@pytest.mark.parametrize("link", ["r.html", "r.json"])
@pytest.mark.parametrize("destination", ["profile", "checkout/.git/config"])
def test_no_report_is_written_through_the_checkout_s_link(link, destination, checkout, tmp_path):
    (checkout / ".git").mkdir()
    (tmp_path / destination).write_text("mine")
    (checkout / link).symlink_to(tmp_path / destination)
    assert run_action("check export --json=r.json", checkout) == 2
    assert (tmp_path / destination).read_text() == "mine"
