"""Certificates, and what `verify` makes of them."""

import base64
import hashlib
import json

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_public_key

from support import command, tunable, write_memory


@pytest.fixture
def memconform(tmp_path):
    write_memory(tmp_path / "export" / "a.md")
    write_memory(tmp_path / "export" / "sub" / "b.md")
    command("memconform", "keygen", tmp_path / "key")
    return lambda *args: command("memconform", *args, cwd=tmp_path)


def edit(path, change):
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data))


def test_the_envelope_is_dsse_around_an_in_toto_statement(memconform, tmp_path):
    memconform("check", "export", "--attest", "s.json", "--key", "key")
    envelope = json.loads((tmp_path / "s.json").read_bytes())
    payload = base64.b64decode(envelope["payload"])
    signed = b"DSSEv1 28 application/vnd.in-toto+json %d %s" % (len(payload), payload)
    load_pem_public_key((tmp_path / "key.pub").read_bytes()).verify(
        base64.b64decode(envelope["signatures"][0]["sig"]), signed
    )
    statement = json.loads(payload)
    digest = hashlib.sha256((tmp_path / "export" / "a.md").read_bytes()).hexdigest()
    assert statement["subject"][0] == {"name": "export/a.md", "digest": {"sha256": digest}}
    assert statement["predicate"]["specs"]["mif-1"]["commit"].startswith("9e78eba")


def test_a_signature_is_checked_against_the_named_key(memconform, tmp_path):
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
        (lambda export: (export / "sub" / "b.md").unlink(), "b.md was removed"),
    ],
)
def test_a_changed_export_fails(change, words, memconform, tmp_path):
    memconform("check", "export", "--attest", "s.json")
    assert memconform("verify", "s.json").status == 0
    change(tmp_path / "export")
    ran = memconform("verify", "s.json")
    assert (ran.status, words in ran.stdout) == (1, True)


def test_an_edited_verdict_fails(memconform, tmp_path):
    write_memory(tmp_path / "export" / "a.md", created="soon")
    assert memconform("check", "export", "--attest", "s.json").status == 1
    edit(tmp_path / "s.json", lambda data: data["predicate"].update(verdict="conforms"))
    ran = memconform("verify", "s.json")
    assert (ran.status, "disagrees with the statement's verdict" in ran.stdout) == (1, True)


def test_a_stripped_signature_fails(memconform):
    memconform("check", "export", "--attest", "s.json")
    assert memconform("verify", "s.json", "--key", "key.pub").status == 1


def test_a_statement_about_a_run(memconform, tmp_path):
    tunable(tmp_path, "--attest", "plain.json")
    ran = memconform("verify", "plain.json")
    assert (ran.status, "cannot be verified" in ran.stderr) == (2, True)
    (tmp_path / "tool.whl").write_text("build 1")
    tunable(tmp_path, "--attest", "s.json", "--key", "key", "--artifact", "tool.whl")
    ran = memconform("verify", "s.json", "--key", "key.pub")
    assert (ran.status, "remember level parser as parser, reached" in ran.stdout) == (0, True)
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


def test_a_certificate_is_not_written_into_its_own_subject(memconform):
    assert memconform("check", "export", "--attest", "export/s.json").status == 2
