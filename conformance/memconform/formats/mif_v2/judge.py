"""How the suite reads and compares what an implementation of MIF v2 hands back."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from memconform.api.judge import Judge, Mismatch, Observation
from memref.formats.mif_v2.meaning import meaning
from memref.io import strict_json
from memref.io.files import unix_lines
from memref.io.output import Writer
from memref.io.pointer import Json, dig, objects
from memref.rules.mif_v2.validator import MifV2Validator

if TYPE_CHECKING:
    from memconform.api.judge import Step


def _as_written(path: Path, step: "Step") -> Any:
    return strict_json.read(path).data


def _meaning(data: Any, step: "Step") -> Any:
    if isinstance(data, list):  # another product's records
        return [_record(row) for row in data]
    return meaning(data, to_the_millisecond=step.op == "convert")


def _record(row: Any) -> Any:
    row = meaning(row, to_the_millisecond=True)
    if (
        isinstance(seconds := dig(row, ["datetime"]), str)
        and seconds.replace(".", "", 1).isdecimal()
    ):
        return row | {"datetime": round(float(seconds), 3)}
    return row


def _contents(seen: Observation) -> list[Any]:
    document = _as_written(seen.output, seen.step) if seen.step.output else seen.reply.result
    return [memory.get("content") for _, memory in objects(dig(document, ["memories"]))]


def _holds(texts: list[str], seen: Observation) -> Iterator[Mismatch]:
    """Each of these is the content of a memory. There may be others."""
    contents = _contents(seen)
    yield from (
        Mismatch("a memory is missing", text, contents) for text in texts if text not in contents
    )


def _texts(texts: list[str], seen: Observation) -> Iterator[Mismatch]:
    """The contents are these and no others, apart from their line ends and the white space around them (E19)."""
    expected, actual = (
        sorted(unix_lines(str(text)).strip() for text in side) for side in (texts, _contents(seen))
    )
    seen.fates["content"] = "survives" if expected == actual else "silent"
    if expected != actual:
        yield Mismatch("the contents differ", expected, actual)


def _count(expected: int, seen: Observation) -> Iterator[Mismatch]:
    if (actual := len(set(map(str, _contents(seen))))) != expected:
        yield Mismatch("the number of different contents differs", expected, actual)


def _detected(verdicts: dict[str, bool], seen: Observation) -> Iterator[Mismatch]:
    found = seen.reply.result["format"]
    for adapter, wanted in verdicts.items():
        if (found == adapter) != wanted:
            what = f"the input was {'not ' * wanted}detected as {adapter}"
            yield Mismatch(what, adapter if wanted else f"anything but {adapter}", found)


def _says_so(wanted: bool, seen: Observation) -> Iterator[Mismatch]:
    if wanted and not (seen.reply.warnings or dig(seen.reply.result, ("errors",), None)):
        yield Mismatch("the reply has no warning about it")


def _loss_is_announced(wanted: bool, seen: Observation) -> Iterator[Mismatch]:
    """For `otherwise`, after `keeps` has found what became of each field."""
    if wanted and set(seen.fates.values()) != {"reported"}:
        yield Mismatch("no warning names the lost field")


def _without_findings(rules: list[str], seen: Observation) -> Iterator[Mismatch]:
    """Rules that the output must not even earn a warning from."""
    for finding in MifV2Validator(seen.output).run().findings:
        if finding.requirement.partition("/")[2] in rules:
            yield Mismatch(finding.message)


def _numbered(data: Json, path: Path) -> None:
    """A document in which `memories` is how many to make, each with its own id and content."""
    memories = [
        {
            "id": f"{n:08x}-7a4d-4e5f-9b6a-0c1d2e3f4a5b",
            "content": f"Crossing {n}",
            "created_at": "2026-03-01T09:30:00Z",
        }
        for n in range(data["memories"])
    ]
    Writer(inputs=[], overwrite=True).write_text(
        path, strict_json.dump(data | {"memories": memories})
    )


JUDGE = Judge(
    validator=MifV2Validator,
    view=_as_written,
    meaning=_meaning,
    checks={
        "holds": _holds,
        "texts": _texts,
        "count": _count,
        "detected": _detected,
        "says_so": _says_so,
        "loss_is_announced": _loss_is_announced,
        "without_findings": _without_findings,
    },
    builders={"numbered": _numbered},
)
