"""The project's tasks. `nox` alone runs what CI runs."""

import os
from pathlib import Path

import nox

nox.options.sessions = ["lint", "types", "tests", "peers", "oldest", "langgraph"]
nox.options.default_venv_backend = "venv"


def _install(session: nox.Session, extra: str = "dev") -> None:
    # With --no-venv, the current environment is used as it is.
    if session.venv_backend != "none":
        session.install("--constraint", "constraints.txt", "--editable", f".[{extra}]")


@nox.session
def lint(session: nox.Session) -> None:
    """Style, the rules on who may import whom, and the GitHub Action's shape."""
    _install(session)
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("lint-imports")
    session.run("check-jsonschema", "--builtin-schema", "vendor.github-actions", "action.yml")


@nox.session
def types(session: nox.Session) -> None:
    """Strict types, on the source."""
    _install(session)
    session.run("mypy")


@nox.session
def tests(session: nox.Session) -> None:
    """The seeded faults, then the tests."""
    _install(session)
    session.run("memconform", "selftest")
    session.run("pytest", "-n", "auto", "--dist", "worksteal", *session.posargs)


@nox.session
def peers(session: nox.Session) -> None:
    """Hold each published implementation to its recorded results. `-- --update` records anew."""
    _install(session, "test")
    session.run("python", "-m", "tasks.peers", *session.posargs)


@nox.session
def oldest(session: nox.Session) -> None:
    """Run the suite on the system's Python, with the lowest versions that we allow."""
    _install(session)
    environment = ".nox/oldest-environment"
    python = os.environ.get("OLDEST_PYTHON", "/usr/bin/python3")
    session.run("uv", "venv", "--quiet", "--clear", "--python", python, environment)
    lowest = ["--resolution", "lowest-direct", "--compile-bytecode"]
    session.run(
        "uv", "pip", "install", "--quiet", "--python", environment, *lowest, "--editable", "."
    )
    memconform = f"{environment}/bin/memconform"
    reference = ["--target", "reference"]
    session.run(memconform, "run", *reference, "--allow-reset", external=True, silent=True)
    session.run(
        memconform, "fuzz", *reference, "--seed=1", "--examples=1", external=True, silent=True
    )


@nox.session
def langgraph(session: nox.Session) -> None:
    """Certify the example on LangGraph's store. Its many packages get an environment apart."""
    _install(session)
    environment = ".nox/langgraph-environment"
    session.run("uv", "venv", "--quiet", "--clear", environment)
    package = ["--constraint", "constraints.txt", "langgraph-checkpoint"]
    session.run("uv", "pip", "install", "--quiet", "--python", environment, *package)
    python = {"LANGGRAPH_PYTHON": str(Path(environment, "bin", "python").absolute())}
    session.run("pytest", "-q", "conformance/tests/installed/check_langgraph.py", env=python)


@nox.session
def reports(session: nox.Session) -> None:
    """Rebuild reports/. Name each unpackaged implementation with `-- --root TARGET=DIR`."""
    _install(session, "test")
    session.run("python", "-m", "tasks.reports", *session.posargs)


@nox.session
def bench(session: nox.Session) -> None:
    """Time whole processes beside their peers. Name an unpackaged one with `-- --root T=DIR`."""
    _install(session, "test")
    session.run("python", "-m", "tasks.bench", *session.posargs)
    session.run("python", "-m", "tasks.growth")


@nox.session
def mutate(session: nox.Session) -> None:
    """Measure how many mutants of the reference the cases catch."""
    _install(session, "mutate")
    session.run("python", "-m", "tasks.mutate", *session.posargs)
