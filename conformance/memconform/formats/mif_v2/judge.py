"""How the suite reads and compares what an implementation of MIF v2 hands back.

spec/mif-v2/expectations.yaml describes the keys of `expect` that are checked here.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from memconform.api.judge import Judge, Mismatch, Observation, Step
from memref.formats.mif_v2.meaning import meaning
from memref.io import strict_json
from memref.io.files import unix_lines
from memref.io.pointer import Json, dig, objects
from memref.rules.mif_v2.validator import MifV2Validator


def _as_written(path: Path, step: Step) -> Any:
    return strict_json.read(path).data


def _meaning(data: Any, step: Step) -> Any:
    if isinstance(data, list):
        return [_foreign_record(row) for row in data]
    return meaning(data, to_the_millisecond=step.op == "convert")


def _foreign_record(row: Any) -> Any:
    row = meaning(row, to_the_millisecond=True)
    seconds = dig(row, ["datetime"])  # CrewAI's time is a number in a string
    if isinstance(seconds, str) and seconds.replace(".", "", 1).isdecimal():
        return row | {"datetime": round(float(seconds), 3)}
    return row


def _contents(seen: Observation) -> list[Any]:
    document = _as_written(seen.output, seen.step) if seen.step.output else seen.reply.result
    return [memory.get("content") for _, memory in objects(dig(document, ["memories"]))]


def _has_contents(texts: list[str], seen: Observation) -> Iterator[Mismatch]:
    contents = _contents(seen)
    for text in texts:
        if text not in contents:
            yield Mismatch("a memory is missing", text, contents)


def _only_contents(texts: list[str], seen: Observation) -> Iterator[Mismatch]:
    expected = _trimmed_and_sorted(texts)
    actual = _trimmed_and_sorted(_contents(seen))
    seen.fates["content"] = "survives" if expected == actual else "silent"
    if expected != actual:
        yield Mismatch("the contents differ", expected, actual)


def _trimmed_and_sorted(contents: list[Any]) -> list[str]:
    """Line ends and the white space around a content may change in Markdown (E19)."""
    return sorted(unix_lines(str(text)).strip() for text in contents)


def _distinct_contents(expected: int, seen: Observation) -> Iterator[Mismatch]:
    actual = len({str(content) for content in _contents(seen)})
    if actual != expected:
        yield Mismatch("the number of different contents differs", expected, actual)


def _detected(verdicts: dict[str, bool], seen: Observation) -> Iterator[Mismatch]:
    found = seen.reply.result["format"]
    for adapter, wanted in verdicts.items():
        if wanted and found != adapter:
            yield Mismatch(f"the input was not detected as {adapter}", adapter, found)
        elif not wanted and found == adapter:
            yield Mismatch(f"the input was detected as {adapter}", f"anything but {adapter}", found)


def _reports_a_fault(wanted: bool, seen: Observation) -> Iterator[Mismatch]:
    errors = dig(seen.reply.result, ["errors"], None)
    if wanted and not seen.reply.warnings and not errors:
        yield Mismatch("the reply has no warning about it")


def _loss_is_announced(wanted: bool, seen: Observation) -> Iterator[Mismatch]:
    """For `otherwise`, after `keeps` has found what became of each field."""
    if wanted and set(seen.fates.values()) != {"reported"}:
        yield Mismatch("no warning names the lost field")


def _numbered(data: Json, path: Path) -> None:
    """A document in which `memories` is how many to make, each with its own id and content."""
    memories = []
    for number in range(data["memories"]):
        id = f"{number:08x}-7a4d-4e5f-9b6a-0c1d2e3f4a5b"
        content = f"Crossing {number}"
        memories.append({"id": id, "content": content, "created_at": "2026-03-01T09:30:00Z"})
    path.write_bytes(strict_json.dump(data | {"memories": memories}).encode())


JUDGE = Judge(
    validator=MifV2Validator,
    view=_as_written,
    meaning=_meaning,
    checks={
        "has_contents": _has_contents,
        "only_contents": _only_contents,
        "distinct_contents": _distinct_contents,
        "detected": _detected,
        "reports_a_fault": _reports_a_fault,
        "loss_is_announced": _loss_is_announced,
    },
    builders={"numbered": _numbered},
)
