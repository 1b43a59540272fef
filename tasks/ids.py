"""Adds the new ids of requirements and cases to `spec/ids.txt`: `python -m tasks.ids`.

It never takes one out. People's baselines name these ids, so a test fails when a listed one is missing.
"""

from memconform.registry import all_formats
from memref.io.data import SPEC
from memref.io.output import Writer

LIST = SPEC / "ids.txt"


def current() -> set[str]:
    formats = all_formats().values()
    requirements = {f"requirement {id}" for format in formats for id in format.spec.requirements}
    return requirements | {f"case {case.id}" for format in formats for case in format.cases}


def listed() -> set[str]:
    return set(LIST.read_text("utf-8").splitlines())


def missing() -> list[str]:
    return sorted(listed() - current())


def main() -> None:
    added = current() - listed()
    Writer(inputs=[], overwrite=True).write_text(
        LIST, "".join(f"{line}\n" for line in sorted(listed() | added))
    )
    print(f"added {len(added)} ids to {LIST.name}")


if __name__ == "__main__":
    main()
