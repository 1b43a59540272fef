"""laplaspack against other people's packs, and `check` on packs as they are found."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from memconform.formats.laplaspack import FORMAT, packs
from memref.formats.laplaspack import container, seal
from memref.formats.laplaspack.digest import digest_of
from support import CORPUS, command, needs_corpus, with_result

CURRENT = CORPUS / "laplaspack" / "laplaspack-df64063"
FIRST = CORPUS / "laplaspack" / "laplaspack-00ae9ce"
RECIPE = {"nodes": {"Pier": {"id": "lp_01JP00000000000000000000P1"}}}
COMMON_WARNINGS = {"manifest/has-head-sha", "rows/layer", "source/attributes-follow-grammar"}


@needs_corpus
@pytest.mark.parametrize(
    ("path", "digest"),
    [
        (
            CURRENT / "demo.laplaspack",
            "2790acb8be2c031715fda9adf1ca3b36f944d37f4c7b956a6dd6009b29802ebf",
        ),
        (
            CURRENT / "lab-canon.laplaspack",
            "27f80511e9b7985954a9ed1bab1ddaa6b2befcb5664572f864b99ad56480e119",
        ),
        (
            FIRST / "demo.laplaspack",
            "2e7cdb5be4727e6b354ec8e257823a8dae621af4d31e935c4effd2b9dc4f3f81",
        ),
    ],
)
def test_both_digests_equal_the_vectors(path, digest):
    with container.opened(path) as connection:
        assert packs.digest(connection).hex() == digest_of(container.load(path)).hex() == digest


@needs_corpus
def test_the_signature_equals_the_vector(tmp_path):
    pack = shutil.copyfile(CURRENT / "demo.laplaspack", tmp_path / "demo.laplaspack")
    (tmp_path / "key").write_text(bytes(range(32)).hex() + "\n")
    assert (
        seal.sign(seal.load(pack), tmp_path / "key")
        == "03a107bff3ce10be1d70dd18e74bc09967e4d6309ba50d5f1ddc8664125531b8"
    )
    assert container.load(pack).manifest["sig"] == (
        "0ca5cccea874455d39df56238122db63adb7835f70ca95c035d26c1f6600bf95"
        "e99ac9eddf72bf7ef134ee4679607df12851c2c53f93a825a2a2358019bca70c"
    )


@needs_corpus
@pytest.mark.parametrize("name", ["demo", "lab-canon"])
def test_the_current_examples_fail_on_their_thinks_alone(name, tmp_path):
    ran = with_result(tmp_path, "check", CURRENT / f"{name}.laplaspack")
    errors = [one for one in ran.result["findings"] if one["severity"] == "error"]
    assert (ran.status, ran.requirements("error")) == (1, {"rebuild/thinks"})
    assert [one["pointer"] for one in errors] == ["/thinks/0", "/thinks/1"]
    assert all("`think_id`, `author`, `at`" in one["message"] for one in errors)
    assert ran.requirements("warning") == COMMON_WARNINGS | {
        "tables/derived-exist",
        "identity/is-ulid",
    }


@needs_corpus
def test_the_first_example_only_warns(tmp_path):
    ran = with_result(tmp_path, "check", FIRST / "demo.laplaspack")
    own = {
        "provenance/has-commit",
        "provenance/rows-are-stamped",
        "identity/has-stable-id",
        "source/refs-resolve",
    }
    assert (ran.status, ran.requirements("warning")) == (0, COMMON_WARNINGS | own)


def test_a_folder_of_packs_and_sources_is_checked_cleanly(tmp_path):
    (folder := tmp_path / "packs").mkdir()
    for name in ("A.LAPLASPACK", "memory.db"):
        packs.build(RECIPE, folder / name)
    (folder / "notes.lmd").write_bytes(
        b"\xef\xbb\xbf[[Pier]]\r\n>>id: lp_01JP00000000000000000000P1"
    )
    ran = with_result(tmp_path, "check", folder)
    assert (ran.status, len(ran.result["subjects"]), ran.result["findings"]) == (0, 3, [])

    # Another database is no pack, and so gets no finding. It may hold memories all the same.
    with closing(sqlite3.connect(folder / "other.db")) as connection:
        connection.execute("CREATE TABLE notes (text)")
    ran = with_result(tmp_path, "check", folder)
    assert (ran.status, len(ran.result["subjects"]), ran.result["findings"]) == (2, 3, [])


def test_a_locked_pack_gets_a_finding(tmp_path):
    packs.build(RECIPE, pack := tmp_path / "a.laplaspack")
    with closing(sqlite3.connect(pack)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        ran = command("memconform", "check", pack)
    assert (ran.status, "locked" in ran.stdout) == (1, True)


def test_the_validator_imports_neither_sqlite_nor_cryptography():
    script = (
        "import sys; from memconform.formats.laplaspack import FORMAT;"
        "FORMAT.validator(); print(*sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert not {"sqlite3", "cryptography"} & set(done.stdout.split())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            {"entities": {"A": {"type": "x"}}, "conflicts": {"A": []}, "aka": {"A": ["B"]}},
            {"nodes": {"A": {"type": "x", "conflicts": [], "aka": ["B"]}}},
        ),
        (
            {"among": "B", "stubs": {"A": []}, "card": {"A": {"id": "a"}}},
            {"card": {"A": {"id": "a", "stubs": []}, "B": {}}},
        ),
        ({"says": ["a"], "omits": ["b"]}, {"contains": ["a"], "lacks": ["b"]}),
        ({"count": 2, "alone": True}, {"card_count": 2, "leaves_no_file": True}),
        ({"lacks_findings": ["rows/layer"]}, {"without_findings": ["rows/layer"]}),
        ({"manifest": {"name": "A"}}, {"data": {"manifest": {"name": "A"}}}),
        ({"same_graph_as": 0}, {"against_step": {"step": 0, "same": "graph"}}),
        ({"same_cards_as": 1}, {"against_step": {"step": 1, "same": "cards"}}),
        ({"same_head_as": 0}, {"against_step": {"step": 0, "same": "head"}}),
        ({"other_head_than": 0}, {"against_step": {"step": 0, "other": "head"}}),
        ({"labels": ["A"], "valid": True}, {"labels": ["A"], "valid": True}),
    ],
)
def test_the_keys_of_version_1_are_upgraded(old, new):
    assert FORMAT.upgrade_expect(old) == new


def test_a_case_file_of_version_1_runs(tmp_path):
    (tmp_path / "old.yaml").write_text(
        """
        version: 1
        format: laplaspack
        cases:
          - id: place
            title: A type is built
            requirements: [lmd/properties]
            roles: [writer]
            op: build
            input: {name: notes.lmd, text: "[[Pier]]\\n>>type: place\\n"}
            output: memory.laplaspack
            expect: {entities: {Pier: {type: place}}, manifest: {format_version: "3"}}
        """
    )
    ran = with_result(
        tmp_path, "run", "--target", "reference", "--case-file", tmp_path / "old.yaml"
    )
    assert ran.outcomes() == {"laplaspack/old/place": "pass"}
