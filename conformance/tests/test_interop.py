"""The matrix of writer by reader."""

import shlex
import sys
from pathlib import Path

import pytest

from memconform.catalogue.schemas import schema
from memconform.errors import UsageError
from memconform.harness.reference import reference_session
from memconform.registry import all_formats
from memconform.tools.interop.parties import named_targets
from memconform.tools.interop.trips import trips
from support import ADAPTERS, with_result

EXCHANGED = {id: format for id, format in all_formats().items() if format.exchange_forms()}


def interop(folder, flaw, *args):
    other = shlex.join([sys.executable, str(ADAPTERS / "flawed.py"), flaw])
    return with_result(
        folder, "interop", "--target", "reference", "--cmd", f"other={other}", *args, cwd=folder
    )


def table(ran, title):
    (found,) = (one for one in ran.result["tables"] if one["title"] == title)
    return [[cell["text"] for cell in row] for row in found["rows"]]


@pytest.mark.parametrize("format", EXCHANGED.values(), ids=EXCHANGED)
def test_the_reference_reads_what_it_writes(format):
    session = reference_session()
    cases = [trip.run({"one": session}) for trip in trips(format, {"one": session.claims})]
    assert len(cases) == sum(len(form.parcels) for form in format.exchange_forms())
    assert [case for case in cases if case.trip.fate not in ("arrives", "reported")] == []


def test_a_loss_shows_in_the_column_of_the_reader_that_causes_it(tmp_path):
    ran = interop(tmp_path, "careless-reader", "--html", "matrix.html")
    assert (ran.status, ran.result["levels"]) == (1, [])
    assert not schema("result").problem(ran.result)
    assert table(ran, "mif-v2 as document") == [
        ["reference", "18 of 18", "16 of 18"],
        ["other", "18 of 18", "16 of 18"],
    ]
    assert [row[1:] for row in table(ran, "Lost on the way")] == [
        [writer, "other", "lost", "content, tags"] for writer in ("reference", "other")
    ]
    assert "Read by other" in (tmp_path / "matrix.html").read_text("utf-8")


def test_a_refusal_is_told_from_a_loss(tmp_path):
    losses = table(interop(tmp_path, "refuses-to-read"), "Lost on the way")
    assert {row[3] for row in losses} == {"not read"}


def test_a_field_travels_only_where_both_sides_claim_its_level(tmp_path):
    ran = interop(tmp_path, "core-only")
    assert (ran.status, len(ran.result["tables"])) == (0, 1)
    assert table(ran, "mif-v2 as document") == [
        ["reference", "18 of 18", "2 of 2"],
        ["other", "2 of 2", "2 of 2"],
    ]


def test_targets_with_nothing_in_common_are_not_green(tmp_path):
    ran = interop(tmp_path, "none", "--format", "mif-1")
    assert ran.status == 2 and "nothing was exchanged" in ran.stdout


def test_a_named_format_that_was_not_exchanged_is_not_green(tmp_path):
    ran = interop(tmp_path, "core-only", "--format", "mif-v2", "--format", "memlink")
    assert set(ran.outcomes().values()) == {"pass"}
    assert ran.status == 2 and "nothing was exchanged in memlink" in ran.stdout


def test_a_target_that_took_part_in_nothing_is_not_green(tmp_path):
    parser = ["--import", "parser=tunable:Adapter", "--root", f"parser={ADAPTERS}"]
    ran = interop(tmp_path, "core-only", *parser)
    assert set(ran.outcomes().values()) == {"pass"}
    assert ran.status == 2 and "nothing was exchanged with parser" in ran.stdout


def test_a_command_gives_no_secret_to_the_name_of_its_target():
    targets = named_targets(commands=[f"./adapter --token {n}-secret-9f8e7d" for n in "ab"])
    assert len(targets) == 2
    assert "secret-9f8e7d" not in " ".join(targets)


def test_a_named_value_wins_over_a_plain_one(tmp_path):
    targets = named_targets(
        targets=["old=tool", "dir/new.toml"],
        imports=["acme.store:Adapter"],
        pythons=["python3", "old=python2"],
        roots=[f"new={tmp_path}"],
    )
    assert {name: (one.python, one.root) for name, one in targets.items()} == {
        "old": ("python2", None),
        "new": ("python3", Path(tmp_path)),
        "acme.store": ("python3", None),
    }


@pytest.mark.parametrize(
    ("names", "pythons", "cause"),
    [
        (["a"], [], "at least two"),
        (["a", "a"], [], "two targets are called a"),
        (["a", "b"], ["c=python"], "names no target"),
        (["a", "b"], ["one", "other"], "given twice"),
    ],
)
def test_bad_usage(names, pythons, cause):
    with pytest.raises(UsageError, match=cause):
        named_targets(targets=names, pythons=pythons)
