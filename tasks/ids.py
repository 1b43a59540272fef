"""Adds new ids of requirements and cases to each `spec/FORMAT/ids.txt`: `python -m tasks.ids`.

It never takes one out. People's baselines name these ids, so a test fails when one has gone.
"""

from pathlib import Path

from memconform.api import Format
from memconform.registry import all_formats
from memref.io.output import Writer


def current(format: Format) -> set[str]:
    requirements = {f"requirement {id}" for id in format.spec.requirements}
    cases = {f"case {case.id}" for case in format.cases}
    return requirements | cases


def listed(file: Path) -> set[str]:
    return set(file.read_text("utf-8").splitlines()) if file.exists() else set()


def add_new(format: Format, file: Path) -> int:
    """Returns how many were new."""
    before = listed(file)
    lines = sorted(before | current(format))
    Writer(inputs=[], overwrite=True).write_text(file, "\n".join(lines) + "\n")
    return len(lines) - len(before)


def main() -> None:
    for format in all_formats().values():
        print(f"{format.id}: added {add_new(format, format.spec_folder / 'ids.txt')} ids")


if __name__ == "__main__":
    main()
