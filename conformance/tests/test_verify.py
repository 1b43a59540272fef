"""What `verify` tells a customer, and what it takes from them."""

import json
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_public_key
from securesystemslib.dsse import Envelope
from securesystemslib.exceptions import VerificationError
from securesystemslib.signer import SSlibKey

from in_process import C_SHARP, PARSER, TOOL, case_result, memconform, run_result
from memconform.harness.claims import applicability
from memconform.model.target import Claim
from memconform.registry import format_named
from memconform.report.outputs import Outputs
from memconform.results.run import new_result
from support import write_memory


@pytest.fixture(autouse=True)
def certified_export(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_memory(Path("export/notes/a.md"))
    write_memory(Path("export/notes/b.md"))
    memconform("keygen", "key")
    memconform("check", "export", "--attest", "export.json", "--key", "key")


def certify_product(result=None, artifact=None):
    outputs = Outputs(attest=Path("product.json"), key=Path("key"), artifact=artifact)
    assert outputs.prepare([]).write(result or run_result()).refusal is None


def verify(*args):
    return memconform("verify", *args, "--key", "key.pub")


def zip_of_export(prefix, **more):
    with zipfile.ZipFile("download.zip", "w") as archive:
        for file in Path("export").rglob("*"):
            archive.write(file, prefix + file.relative_to("export").as_posix())
        for name, text in more.items():
            archive.writestr(name, text)
    shutil.rmtree("export")
    return "download.zip"


def test_securesystemslib_verifies_it_under_the_key_id_that_it_derives():
    memconform("keygen", "other")
    ours, other = [
        SSlibKey.from_crypto(load_pem_public_key(Path(name).read_bytes()))
        for name in ("key.pub", "other.pub")
    ]
    envelope = Envelope.from_dict(json.loads(Path("export.json").read_bytes()))
    assert envelope.verify([ours], threshold=1) == {ours.keyid: ours}
    with pytest.raises(VerificationError):
        envelope.verify([other], threshold=1)
    assert ours.keyid in verify("export.json").stdout


def test_it_says_what_is_proved_of_an_export():
    ran = verify("export.json")
    assert ran.stdout.startswith("VERIFIED\n")
    for words in ("export, with 2 records", "(mif-1), revision 1.1", "valid", " UTC", "key.pub"):
        assert words in ran.stdout


def test_it_says_what_is_proved_of_a_product():
    result = run_result({C_SHARP: "warn"}, scored_up_to="0.1.0")
    (warned,) = [case for case in result.cases if case.id == C_SHARP]
    certify_product(result)
    ran = verify("product.json")
    assert ran.status == 0
    for words in ("tool 1", "parser: level parser", "validator: level parser", "0.1.0 had"):
        assert words in ran.stdout
    assert warned.requirements[0] in ran.stdout


def test_it_names_the_claimed_revision_and_what_a_level_is_without():
    format = format_named("mif-1")
    claim = Claim("mif-1", "reader", ["1"], ["read"], ["markdown"], revision="1.4.2")
    cases = []
    for case in format.cases:
        is_claimed = applicability(case, format.spec, [claim]).skip is None
        cases.append(case_result(case, "pass" if is_claimed else "skip"))
    certify_product(new_result([], [format], replace(TOOL, claims=[claim]), cases))
    printed = verify("product.json").stdout
    assert "(mif-1), revision 1.4.2" in printed
    assert "reader: level 1 (Core), without jsonld" in printed
    assert "not tested: jsonld. Single memories in JSON-LD." in printed


def test_without_a_key_it_shows_claims_and_calls_none_proved():
    ran = memconform("verify", "export.json")
    assert (ran.status, "without proof" in ran.stdout, "proves" in ran.stdout) == (2, True, False)


@pytest.mark.parametrize("prefix", ["", "export/", "downloads/acme 2026/"])
def test_it_takes_a_zip_of_the_certified_folder(prefix):
    archive = zip_of_export(prefix, **{"__MACOSX/._a.md": "resource fork"})
    assert verify("export.json", archive).status == 0


def test_it_takes_a_zip_of_a_certified_file():
    memconform("check", "export/notes/a.md", "--attest", "export.json", "--key", "key")
    Path("export/notes/b.md").unlink()
    assert verify("export.json", zip_of_export("export/")).status == 0


def test_a_certified_zip_is_taken_as_it_is():
    memconform("check", zip_of_export("export/"), "--attest", "export.json", "--key", "key")
    assert verify("export.json", "download.zip").status == 0
    ran = verify("export.json", ".")
    assert (ran.status, "is about the file download.zip" in ran.stderr) == (2, True)


def test_a_zip_holds_the_files_that_a_check_passes_over_too():
    Path("export/.DS_Store").write_text("view")
    memconform("check", "export", "--attest", "export.json", "--key", "key")
    assert verify("export.json", zip_of_export("export/")).status == 0


@pytest.mark.parametrize("pattern", ["drafts/", "/notes/drafts/c.md"])
def test_a_zip_is_checked_again_with_the_same_exclusions_and_has_the_same_level(pattern):
    write_memory(Path("export/notes/drafts/c.md"), created="soon")
    flags = ["--exclude", pattern, "--attest", "export.json", "--key", "key"]
    assert memconform("check", "export", *flags).status == 0
    ran = verify("export.json", zip_of_export("downloads/acme/"), "--require", "mif-1:1")
    assert ran.status == 0
    assert "level 1 (Core)" in ran.stdout
    assert f"1 file, by {pattern}" in ran.stdout


def test_a_changed_file_in_a_zip_is_named():
    write_memory(Path("export/notes/b.md"))
    ran = verify("export.json", zip_of_export("export/"))
    assert (ran.status, ran.stdout.count("export/notes/")) == (1, 1)
    assert "export/notes/b.md was changed" in ran.stdout


def test_a_file_beside_the_folder_in_a_zip_is_not_passed_over():
    assert verify("export.json", zip_of_export("export/", **{"more.md": "text"})).status == 1


def test_a_hosted_product_s_artifact_is_said_to_be_unchecked():
    Path("server.tar").write_text("build")
    certify_product(artifact=Path("server.tar"))
    assert verify("product.json").stdout.startswith("VERIFIED\n")
    Path("server.tar").unlink()
    ran = verify("product.json")
    assert ran.stdout.startswith("VERIFIED, BUT THE ARTIFACT WAS NOT CHECKED\n")
    assert (ran.status, "parser: level parser" in ran.stdout) == (0, True)
    assert verify("product.json", "server.tar").status == 2


@pytest.mark.parametrize("artifact", [None, Path("key.pub")])
def test_a_product_s_certificate_proves_nothing_about_an_export(artifact):
    certify_product(artifact=artifact)
    ran = verify("product.json", "export")
    assert (ran.status, "proves nothing about the export" in ran.stderr) == (2, True)


@pytest.mark.parametrize(
    ("given", "words"),
    [("export/notes/a.md", "neither a folder nor a zip"), ("gone", "name the export")],
)
def test_an_export_s_certificate_says_what_it_needs(given, words):
    ran = verify("export.json", given)
    assert (ran.status, words in ran.stderr) == (2, True)


@pytest.mark.parametrize(
    ("level", "status"),
    [
        ("remember:parser:validator", 0),
        ("remember:parser:parser", 1),
        ("remember:parser", 1),
        ("remember:engine", 1),
        ("mif-1:1", 1),
    ],
)
def test_a_required_level_of_a_product(level, status):
    """Its parser fails, and its validator does not."""
    certify_product(run_result({C_SHARP: "fail"}))
    assert verify("product.json").status == 1
    ran = verify("product.json", "--require", level)
    assert ran.status == status
    assert not ran.stdout.startswith("VERIFIED\n")


def test_a_role_that_is_not_claimed_is_not_proved():
    certify_product(run_result(target=replace(TOOL, claims=[PARSER])))
    assert verify("product.json", "--require", "remember:parser").status == 0
    assert verify("product.json", "--require", "remember:parser:validator").status == 1


@pytest.mark.parametrize("level", ["mif-1:2", "mif-v2:core", "mif-1:1:store"])
def test_a_level_that_an_export_lacks(level):
    ran = verify("export.json", "--require", level)
    assert (ran.status, "is required, but" in ran.stdout) == (1, True)


def test_the_page_says_what_the_terminal_says_and_keeps_text_as_text():
    certify_product(run_result(target=replace(TOOL, name="<script>alert(1)</script>")))
    assert verify("product.json", "--html", "proof.html").status == 0
    page = Path("proof.html").read_text("utf-8")
    assert "<h1>Verified</h1>" in page
    assert "parser: level parser" in page
    assert "<script>alert" not in page

    assert verify("product.json", "--html", "proof.html", "--require", "mif-1:1").status == 1
    page = Path("proof.html").read_text("utf-8")
    assert "<h1>Not verified</h1>" in page
    assert "mif-1 level 1 is required" in page

    Path("product.json").write_text("{")
    assert verify("product.json", "--html", "proof.html").status == 2
    assert Path("proof.html").read_text("utf-8") == ""


@pytest.mark.parametrize("page", ["export.json", "key.pub", "key", "export/proof.html"])
def test_the_page_spoils_nothing_that_was_verified(page):
    assert verify("export.json", "--html", page).status == 2
    assert verify("export.json").status == 0


def test_a_zip_may_bring_the_certificate_and_the_key_but_no_other_file():
    along = {name: Path(name).read_bytes() for name in ("export.json", "key.pub")}
    download = zip_of_export("acme/", **along, **{".DS_Store": "Bud1"})
    assert verify("export.json", download).stdout.startswith("VERIFIED\n")
    with zipfile.ZipFile(download, "a") as archive:
        archive.writestr("more.md", "Never certified.\n")
    assert verify("export.json", download).status == 1


def test_a_file_that_a_download_renamed_is_checked_under_its_certified_name():
    Path("REMEMBER.md").write_text("## Language\nNorwegian.\n")
    memconform("check", "REMEMBER.md", "--attest", "rules.json", "--key", "key")
    Path("REMEMBER.md").rename("REMEMBER (1).md")
    assert verify("rules.json", "REMEMBER (1).md").stdout.startswith("VERIFIED\n")


def test_the_export_in_the_certificate_s_place_is_explained():
    assert "name the certificate first" in verify("export", "export.json").stderr


def test_flags_that_clash_leave_no_earlier_certificate():
    assert memconform("check", "export", "--fix", "--attest", "export.json").status == 2
    assert "is empty, as --attest leaves it" in verify("export.json").stderr
