"""Takes out of a result all that quotes a file or a target. Ids, paths, lines and pointers stay."""

from memref.io.pointer import Json

_WITHHELD = "details withheld by --no-excerpts"


def remove(result: Json) -> None:
    result["excerpts"] = False
    for finding in result.get("findings", []):
        finding.pop("found", None)
    for entry in result.get("results", []):
        entry.pop("said", None)
        entry.pop("stderr", None)
        for mismatch in entry.get("mismatches", []):
            mismatch.pop("actual", None)
        if entry["outcome"] == "error":
            entry["message"] = f"a crash, a time-out or a bad reply ({_WITHHELD})"
    if "target" in result and not result["target"]["claims"] and result["problems"]:
        result["problems"] = [f"the target did not start ({_WITHHELD})"]
