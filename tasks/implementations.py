"""The real implementations, and how to reach each one."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
BASELINES = CHECKOUT / "reports" / "peers"
MEMCONFORM = [sys.executable, "-m", "memconform"]

# By the name of the ready-made target. The others have no package, and are named with --root.
PYTHON_PACKAGES = {"mif-tools": "mif-tools[validate]==0.2.2", "memlink": "memlink-bridge==1.0.11"}
NPM_PACKAGES = {"remember-js": "@remember-md/remember@2.0.6"}
PUBLISHED = [*PYTHON_PACKAGES, *NPM_PACKAGES]

_INSTALLS = CHECKOUT / ".nox" / "implementations"


def install(target: str) -> Path:
    """A published implementation's interpreter, or its npm prefix. It is installed once."""
    folder, package = _INSTALLS / target, PYTHON_PACKAGES.get(target) or NPM_PACKAGES[target]
    python, stamp = (
        folder / ("Scripts" if os.name == "nt" else "bin") / "python",
        folder / "installed",
    )
    if not stamp.exists() or stamp.read_text("utf-8") != package:
        shutil.rmtree(folder, ignore_errors=True)
        if target in PYTHON_PACKAGES:
            subprocess.run([sys.executable, "-m", "venv", folder], check=True)
            pins = ["--constraint", str(CHECKOUT / "constraints.txt")]
            subprocess.run([python, "-m", "pip", "install", "--quiet", *pins, package], check=True)
        else:
            npm = [
                shutil.which("npm") or "npm",
                "install",
                "--silent",
                "--ignore-scripts",
                "--no-audit",
            ]
            subprocess.run([*npm, "--prefix", folder, package], check=True)
        stamp.write_text(package, "utf-8")
    return python if target in PYTHON_PACKAGES else folder


def flags(target: str, root: Path | None = None) -> list[str]:
    """The flags that name it to `memconform run`."""
    place = root or install(target)
    return ["--target", target, "--python" if target in PYTHON_PACKAGES else "--root", str(place)]


def add_roots(parser: argparse.ArgumentParser) -> None:
    def named_root(text: str) -> tuple[str, Path]:
        target, _, folder = text.partition("=")
        if not folder or not Path(folder).is_dir():
            raise argparse.ArgumentTypeError(f"{text} is not TARGET=DIR with a folder that exists")
        return target, Path(folder).resolve()

    parser.add_argument(
        "--root", type=named_root, action="append", default=[], metavar="TARGET=DIR"
    )
