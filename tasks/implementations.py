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
PYTHON_PACKAGES = {
    "mif-tools": "mif-tools[validate]==0.2.2",
    "memlink": "memlink-bridge==1.0.11",
    "okft": "okft==0.1.0",
    "okf-cli": "okf-cli==0.7.0",
    "okf-schema": "okf-schema==0.14.1",
    "okf-toolkit": "okf-toolkit==0.1.2",
    "okf-parser": "okf-parser==0.48.2",
}
NPM_PACKAGES = {"remember-js": "@remember-md/remember@2.0.6"}
PUBLISHED = [*PYTHON_PACKAGES, *NPM_PACKAGES]
# Those that every CI run holds to their recorded results. The others run only for reports/.
PEERS = ["mif-tools", "memlink", "okf-cli", "remember-js"]
_NEED_PYTHON_3_12 = ("okf-parser",)
# dna-cli needs Python 3.12, so its --root is a virtual environment that has it.
_IN_AN_ENVIRONMENT = ("dna",)
# Their stores lie in a scratch folder, so the run may wipe them.
_STORES = ("dna", "agentmove")

_INSTALLS = CHECKOUT / ".nox" / "implementations"


def install(target: str) -> Path:
    """A published implementation's interpreter, or its npm prefix. It is installed once."""
    folder = _INSTALLS / target
    package = PYTHON_PACKAGES.get(target) or NPM_PACKAGES[target]
    stamp = folder / "installed"
    if not stamp.exists() or stamp.read_text("utf-8") != package:
        shutil.rmtree(folder, ignore_errors=True)
        if target in PYTHON_PACKAGES:
            _install_with_pip(package, folder, _python_for(target))
        else:
            _install_with_npm(package, folder)
        stamp.write_text(package, "utf-8")
    return _interpreter_in(folder) if target in PYTHON_PACKAGES else folder


def flags(target: str, root: Path | None = None) -> list[str]:
    """The flags that name an implementation to `memconform run`."""
    place = root or install(target)
    if target in _IN_AN_ENVIRONMENT:
        words = ["--python", str(_interpreter_in(place))]
    elif target in PYTHON_PACKAGES:
        words = ["--python", str(place)]
    else:
        words = ["--root", str(place)]
    if target in _STORES:
        words.append("--allow-reset")
    return ["--target", target, *words]


def baseline_flags(target: str, *, update: bool) -> list[str]:
    """With --strict a baseline holds the warnings too, so that any change shows."""
    words = ["--strict", "--baseline", str(BASELINES / f"{target}.json")]
    if update:
        words.append("--update-baseline")
    return words


def add_roots(parser: argparse.ArgumentParser) -> None:
    """Adds --root, which says where an implementation without a package is checked out."""
    parser.add_argument(
        "--root", type=_named_root, action="append", default=[], metavar="TARGET=DIR"
    )


def _named_root(text: str) -> tuple[str, Path]:
    target, _, folder = text.partition("=")
    if not folder or not Path(folder).is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not TARGET=DIR with a folder that exists")
    return target, Path(folder).resolve()


def _python_for(target: str) -> str:
    if target in _NEED_PYTHON_3_12 and sys.version_info < (3, 12):
        return "python3.12"
    return sys.executable


def _install_with_pip(package: str, folder: Path, python: str) -> None:
    # pyenv offers a version only when it is named. Other systems ignore the variable.
    environment = os.environ | {"PYENV_VERSION": "3.12"}
    subprocess.run([python, "-m", "venv", folder], check=True, env=environment)
    options = ["--quiet", "--constraint", str(CHECKOUT / "constraints.txt")]
    subprocess.run([_interpreter_in(folder), "-m", "pip", "install", *options, package], check=True)


def _install_with_npm(package: str, folder: Path) -> None:
    npm = shutil.which("npm") or "npm"
    options = ["--silent", "--ignore-scripts", "--no-audit", "--prefix", str(folder)]
    subprocess.run([npm, "install", *options, package], check=True)


def _interpreter_in(environment: Path) -> Path:
    return environment / ("Scripts" if os.name == "nt" else "bin") / "python"
