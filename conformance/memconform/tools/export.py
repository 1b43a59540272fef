"""`export`: a case as plain files, for a runner in another language."""

from dataclasses import asdict
from pathlib import Path

from memconform.catalogue import sources
from memconform.catalogue.cases import CASE_FILE_VERSION
from memconform.model.case import Case
from memconform.registry import format_named
from memref.io import strict_json
from memref.io.pointer import MISSING, Json


def export_case(case: Case, folder: Path) -> None:
    """Write its inputs, and a `case.json` that has the path of each in place of its recipe."""
    case = case.written_out()
    exported = {"version": CASE_FILE_VERSION, **asdict(case)}
    del exported["entry"]  # it serves only for counting
    for number, step in enumerate(exported["steps"]):
        del step["base"]  # which serves only to find the cause of a refusal
        for name, source in step["inputs"].items():
            if not sources.is_from_earlier_step(source):
                path = Path(str(number), name, source.get("name", "input"))
                step["inputs"][name] = _export_input(case, source, folder, path)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "case.json").write_bytes(
        strict_json.dump(exported).encode("utf-8", "backslashreplace")
    )


def _export_input(case: Case, source: Json, folder: Path, path: Path) -> Json:
    sources.write(source, folder / path, format_named(case.format).judge().builders)
    exported: Json = {"path": path.as_posix()}
    # The pointers in `keeps` lead into this data, so a runner needs it.
    data = sources.data_of(source)
    if data is not MISSING and "keeps" in case.steps[-1].expect:
        exported["data"] = data
    return exported
