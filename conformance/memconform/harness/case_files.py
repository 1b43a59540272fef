"""Case files from outside the suite, such as those that `fuzz --save` writes."""

import tempfile
from collections import Counter
from pathlib import Path

from memconform.api import Format
from memconform.catalogue import lint, sources
from memconform.catalogue.cases import CASE_FILE_VERSION, expand, shared_bases, with_shared_entries
from memconform.catalogue.schemas import read_yaml
from memconform.errors import UsageError
from memconform.model.case import Case, Step
from memconform.registry import all_formats
from memref.io.pointer import Json


def load_case_files(paths: list[Path]) -> list[Case]:
    """The cases in these files. A folder stands for the `.yaml` files in it."""
    cases = []
    for path in dict.fromkeys(paths):
        found = []
        for file in sorted(path.rglob("*.yaml")) if path.is_dir() else [path]:
            found += _load(file)
        if not found:
            raise UsageError("holds no case", path)
        cases += found
    for id, count in Counter(case.id for case in cases).items():
        if count > 1:
            raise UsageError(f"the case files give {id} more than once")
    return cases


def _load(path: Path) -> list[Case]:
    data = read_yaml(path, "cases")
    format = all_formats().get(data.get("format", ""))
    if format is None:
        raise UsageError(f"needs a `format` key with one of {', '.join(all_formats())}", path)
    upgrade = format.upgrade_expect if data["version"] < CASE_FILE_VERSION else dict
    bases = shared_bases(format.cases_folder)
    data = with_shared_entries(data, path, format.cases_folder)
    cases = list(expand(format.spec, data, path.stem, bases, path, upgrade))
    for case in cases:
        problem = next(lint.case_problems(format.spec, case), None) or _input_problem(format, case)
        if problem:
            raise UsageError(f"has a faulty case: {case.id} {problem}", path)
    return cases


def _input_problem(format: Format, case: Case) -> str | None:
    """Every input is tried now, so that a faulty one is not blamed on the target later."""
    for number, step in enumerate(case.steps):
        for source in step.inputs.values():
            if sources.is_from_earlier_step(source):
                if not _is_made_by(case.steps[:number], source):
                    return "takes an input from a step that has not made it"
                continue
            with tempfile.TemporaryDirectory(prefix="memconform-") as scratch:
                path = Path(scratch, source.get("name", "input"))
                try:
                    sources.write(source, path, format.judge().builders)
                except Exception as error:  # a builder may fail in any way
                    return f"has an input that cannot be written: {error!r}"
    return None


def _is_made_by(earlier: list[Step], source: Json) -> bool:
    if "output_of" in source:
        return source["output_of"] < len(earlier) and bool(earlier[source["output_of"]].output)
    return source["input_of"] < len(earlier) and bool(earlier[source["input_of"]].inputs)
