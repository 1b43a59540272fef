"""Case files from outside the suite, such as those that `fuzz --save` writes. They award no level."""

import tempfile
from collections import Counter
from pathlib import Path

from memconform.api import Format
from memconform.catalogue import lint, sources
from memconform.catalogue.cases import Case, expand, shared_bases
from memconform.catalogue.schemas import read_yaml
from memconform.errors import UsageError
from memconform.registry import all_formats


def load_case_files(paths: list[Path]) -> list[Case]:
    """A folder stands for the `.yaml` files in it."""
    cases = []
    for path in dict.fromkeys(paths):
        files = sorted(path.rglob("*.yaml")) if path.is_dir() else [path]
        if not (found := [case for file in files for case in _load(file)]):
            raise UsageError("holds no case", path)
        cases += found
    for id, number in Counter(case.id for case in cases).items():
        if number > 1:
            raise UsageError(f"the case files give {id} more than once")
    return cases


def _load(path: Path) -> list[Case]:
    data = read_yaml(path, "cases")
    if not (format := all_formats().get(data.get("format", ""))):
        raise UsageError(f"needs a `format` key with one of {', '.join(all_formats())}", path)
    cases = list(expand(format.spec, data, path.stem, shared_bases(format.cases_folder), path))
    for case in cases:
        own = (
            problem
            for problem in lint.problems(format.spec, [case])
            if problem.startswith(f"{case.id} ")
        )
        if problem := next(own, None) or _unusable_input(format, case):
            raise UsageError(f"has a faulty case: {problem}", path)
    return cases


def _unusable_input(format: Format, case: Case) -> str | None:
    for number, step in enumerate(case.steps):
        for source in step.inputs.values():
            if "output_of" in source or "input_of" in source:
                index = source["output_of" if "output_of" in source else "input_of"]
                if index >= number or not (
                    case.steps[index].output if "output_of" in source else case.steps[index].inputs
                ):
                    return f"{case.id} takes an input from a step that has not made it"
                continue
            with tempfile.TemporaryDirectory(prefix="memconform-") as scratch:
                try:
                    sources.write(
                        source, Path(scratch, source.get("name", "input")), format.judge().builders
                    )
                except Exception as error:  # a builder may fail in any way
                    return f"{case.id} has an input that cannot be written: {error!r}"
    return None
