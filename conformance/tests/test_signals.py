"""However a command is stopped, the adapter ends, the tear-down runs and no folder is left."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

pty = pytest.importorskip("pty", reason="needs signals and terminals")

ADAPTER = """
import json, os, pathlib, time
claims = [{"format": "mif-v2", "role": one, "levels": ["core"]} for one in ("producer", "consumer")]
print(json.dumps({**json.loads(input()), "name": "slow", "claims": claims}), flush=True)
input()
pathlib.Path("pid").write_text(str(os.getpid()))
pathlib.Path("hanging").touch()
time.sleep(600)
"""
# The first fails, so that there is something to print. The second waits for more signals.
TEARDOWN = [
    ["false"],
    ["sh", "-c", "touch tearing-down; until [ -e go-on ]; do sleep 0.02; done"],
    ["rm", "service-is-up"],
]
TEST = """
from memconform.testing import conformance_suite
test_it = conformance_suite(target="service.toml", formats=["mif-v2"], timeout=600)
"""
FLAGS = ["--target", "service.toml", "--format", "mif-v2", "--timeout", "600"]
COMMANDS = {
    "run": ["memconform", "run", *FLAGS, "--json", "result.json"],
    "fuzz": ["memconform", "fuzz", *FLAGS],
    "interop": ["memconform", "interop", *FLAGS, "--target", "reference"],
    "pytest": ["pytest", "-q"],
}


def start(name, folder, **streams):
    manifest = {
        "version": 1,
        "cwd": ".",
        "serve": ["{python}", "-S", "slow.py"],
        "setup": [["touch", "service-is-up"]],
        "teardown": TEARDOWN,
    }
    lines = [f"{key} = {json.dumps(value)}" for key, value in manifest.items()]
    (folder / "service.toml").write_text("\n".join(lines))
    (folder / "slow.py").write_text(ADAPTER)
    (folder / "test_it.py").write_text(TEST)
    (folder / "scratch").mkdir()
    process = subprocess.Popen(
        [sys.executable, "-m", *COMMANDS[name]],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(folder / "scratch"), "TERM": "xterm"},
        preexec_fn=heed_signals,
        **streams,
    )
    wait_for(folder / "hanging", process)
    return process


def heed_signals():
    """A job in the background, or under nohup, inherits ignored signals."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def wait_for(file, process):
    while not file.exists():
        assert process.poll() is None, f"it ended before there was a file {file.name}"
        time.sleep(0.02)


def assert_cleared_up(folder):
    assert not (folder / "service-is-up").exists()
    assert list((folder / "scratch").iterdir()) == []
    assert not Path("/proc", (folder / "pid").read_text()).exists()


@pytest.mark.parametrize("name", COMMANDS)
def test_after_a_hangup_and_more_signals_with_the_terminal_gone(name, tmp_path):
    terminal, its_end = pty.openpty()
    os.set_blocking(its_end, False)  # nobody reads the progress bar
    with start(name, tmp_path, stdout=its_end, stderr=its_end) as process:
        os.close(its_end)
        os.close(terminal)
        process.send_signal(signal.SIGHUP)
        process.send_signal(signal.SIGHUP)
        wait_for(tmp_path / "tearing-down", process)
        for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
            process.send_signal(number)
        (tmp_path / "go-on").touch()
        assert process.wait(timeout=120) != 0
    assert_cleared_up(tmp_path)
    if name == "run":
        assert json.loads((tmp_path / "result.json").read_bytes())["verdict"] == "could-not-run"


@pytest.mark.parametrize("signal_name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_one_signal_ends_a_run_with_status_2(signal_name, tmp_path):
    (tmp_path / "go-on").touch()
    with start("run", tmp_path, stdout=subprocess.PIPE) as process:
        process.send_signal(getattr(signal, signal_name))
        assert b"interrupted" in process.communicate(timeout=120)[0]
    assert process.returncode == 2
    assert_cleared_up(tmp_path)
