"""The project's tasks. `nox` alone runs what CI runs."""

import nox

nox.options.sessions = ["lint", "types", "tests", "peers"]
nox.options.default_venv_backend = "venv"


def _install(session: nox.Session, extra: str = "dev") -> None:
    if session.venv_backend != "none":  # with --no-venv, the current environment is used as it is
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
    """Install the published implementations, and hold each to its recorded results. `-- --update` records anew."""
    _install(session, "test")
    session.run("python", "-m", "tasks.peers", *session.posargs)


@nox.session
def reports(session: nox.Session) -> None:
    """Rebuild reports/. Name each unpackaged implementation with `-- --root TARGET=DIR`."""
    _install(session, "test")
    session.run("python", "-m", "tasks.reports", *session.posargs)


@nox.session
def bench(session: nox.Session) -> None:
    """Time whole processes beside their peers. Name each unpackaged peer with `-- --root TARGET=DIR`."""
    _install(session, "test")
    session.run("python", "-m", "tasks.bench", *session.posargs)


@nox.session
def mutate(session: nox.Session) -> None:
    """Measure how many mutants of the reference the cases catch."""
    _install(session, "mutate")
    session.run("python", "-m", "tasks.mutate", *session.posargs)
