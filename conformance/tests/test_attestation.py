"""Certificates, and what `verify` makes of them."""

import base64
import hashlib
import json
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_public_key

from in_process import memconform
from support import tunable, write_memory


@pytest.fixture(autouse=True)
def export_and_key(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_memory(tmp_path / "export" / "a.md")
    write_memory(tmp_path / "export" / "sub" / "b.md")
    memconform("keygen", "key")


def edit(path, change):
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data))


def test_the_envelope_is_dsse_around_an_in_toto_statement(tmp_path):
    memconform("check", "export", "--attest", "s.json", "--key", "key")
    envelope = json.loads((tmp_path / "s.json").read_bytes())
    payload = base64.b64decode(envelope["payload"])
    signed = b"DSSEv1 28 application/vnd.in-toto+json %d %s" % (len(payload), payload)
    load_pem_public_key((tmp_path / "key.pub").read_bytes()).verify(
        base64.b64decode(envelope["signatures"][0]["sig"]), signed
    )
    statement = json.loads(payload)
    listing = ""
    for name in ("a.md", "sub/b.md"):
        listing += f"{hashlib.sha256(Path('export', name).read_bytes()).hexdigest()}  {name}\n"
    digest = hashlib.sha256(listing.encode()).hexdigest()
    assert statement["subject"] == [{"name": "export", "digest": {"dirHash": digest}}]
    assert statement["predicate"]["specs"]["mif-1"]["commit"].startswith("9e78eba")


def test_a_signature_is_checked_against_the_named_key(tmp_path):
    memconform("check", "export", "--attest", "s.json", "--key", "key")
    memconform("keygen", "other")
    (tmp_path / "export").rename(tmp_path / "moved")
    keys = (["--key", "key.pub"], ["--key", "other.pub"], [])
    assert [memconform("verify", "s.json", "moved", *key).status for key in keys] == [0, 1, 2]
    edit(
        tmp_path / "s.json",
        lambda data: data.update(
            payload=base64.b64encode(base64.b64decode(data["payload"]) + b" ").decode()
        ),
    )
    assert memconform("verify", "s.json", "moved", "--key", "key.pub").status == 1
    assert memconform("keygen", "key").status == 2


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (
            lambda export: (export / "a.md").write_bytes((export / "a.md").read_bytes() + b"\n"),
            "a.md was changed",
        ),
        (lambda export: (export / ".hidden").touch(), ".hidden was added"),
        (lambda export: (export / "sub" / "b.md").unlink(), "1 file of export was removed"),
        (lambda export: (export / "a.md").rename(export / "c.md"), "c.md was changed or added"),
    ],
)
def test_a_changed_export_fails(change, words, tmp_path):
    memconform("check", "export", "--attest", "s.json")
    assert memconform("verify", "s.json").status == 0
    change(tmp_path / "export")
    ran = memconform("verify", "s.json")
    assert (ran.status, words in ran.stdout) == (1, True)


def test_an_edited_verdict_fails(tmp_path):
    write_memory(tmp_path / "export" / "a.md", created="soon")
    assert memconform("check", "export", "--attest", "s.json").status == 1
    edit(tmp_path / "s.json", lambda data: data["predicate"].update(verdict="conforms"))
    ran = memconform("verify", "s.json")
    assert (ran.status, "disagrees with the statement's verdict" in ran.stdout) == (1, True)


def test_a_stripped_signature_fails():
    memconform("check", "export", "--attest", "s.json")
    assert memconform("verify", "s.json", "--key", "key.pub").status == 1


def test_a_statement_about_a_run(tmp_path):
    tunable(tmp_path, "--attest", "plain.json")
    ran = memconform("verify", "plain.json")
    assert (ran.status, "cannot be verified" in ran.stderr) == (2, True)
    (tmp_path / "tool.whl").write_text("build 1")
    tunable(tmp_path, "--attest", "s.json", "--key", "key", "--artifact", "tool.whl")
    ran = memconform("verify", "s.json", "--key", "key.pub")
    assert (ran.status, "parser: level parser" in ran.stdout) == (0, True)
    (tmp_path / "tool.whl").write_text("build 2")
    assert memconform("verify", "s.json", "--key", "key.pub").status == 1


@pytest.mark.parametrize("flags", [["--case", "remember/parse/*"], ["--shard", "1/2"]])
def test_a_partial_run_gets_no_certificate(flags, tmp_path):
    ran = tunable(tmp_path, "--attest", "s.json", *flags)
    assert (ran.status, (tmp_path / "s.json").exists(), "no certificate" in ran.stderr) == (
        2,
        False,
        True,
    )


def test_a_certificate_is_not_written_into_its_own_subject():
    assert memconform("check", "export", "--attest", "export/s.json").status == 2


def test_a_statement_names_no_file_of_a_folder():
    write_memory(Path("export/diagnosis/divorce.md"))
    Path("export/photo-of-sam.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    assert memconform("check", "export", "--attest", "s.json").status == 0
    text = Path("s.json").read_text("utf-8")
    assert not any(word in text for word in ("diagnosis", "divorce", "photo", "a.md"))


def test_the_headline_says_whether_a_trusted_key_signed():
    memconform("check", "export", "--attest", "plain.json")
    memconform("check", "export", "--attest", "s.json", "--key", "key")

    def verified(*args):
        ran = memconform("verify", *args)
        return ran.status, ran.stdout.partition("\n")[0].partition(":")[0]

    assert verified("s.json", "--key", "key.pub") == (0, "VERIFIED")
    assert verified("plain.json") == (0, "VERIFIED, BUT UNSIGNED")
    assert verified("s.json") == (2, "NOT VERIFIED (no trusted key was given)")
    assert verified("plain.json", "--key", "key.pub") == (1, "NOT VERIFIED, AND UNSIGNED")


def test_a_raised_limit_is_named_and_never_taken_from_the_statement():
    nested = []
    for _ in range(220):
        nested = [nested]
    document = {"mif_version": "2.0", "memories": [], "nested": nested}
    Path("deep.mif.json").write_text(json.dumps(document))
    raised = ["--max-depth", "300"]
    assert memconform("check", "deep.mif.json", *raised, "--attest", "s.json").status == 0
    ran = memconform("verify", "s.json")
    assert (ran.status, "checked with --max-depth 300" in ran.stderr) == (2, True)
    assert memconform("verify", "s.json", *raised).status == 0


@pytest.mark.parametrize("existing", ["new", "new.pub"])
def test_keygen_replaces_neither_half_of_a_key(existing):
    Path(existing).write_text("mine")
    assert memconform("keygen", "new").status == 2
    assert [path.read_text() for path in Path().glob("new*")] == ["mine"]
