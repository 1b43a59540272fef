"""The example on LangGraph's real store. `nox -s langgraph` installs that, and runs this file."""

import os

from support import CHECKOUT, command, with_result

EXAMPLE = CHECKOUT / "docs" / "examples" / "langgraph_store.py"


def run(adapter, folder, *flags):
    target = ["--import", f"{adapter}:Adapter", "--python", os.environ["LANGGRAPH_PYTHON"]]
    return with_result(folder, "run", *target, "--allow-reset", *flags, cwd=folder)


def test_it_is_short():
    assert len(EXAMPLE.read_text("utf-8").splitlines()) < 60


def test_it_earns_a_certificate_that_a_customer_can_verify(tmp_path):
    command("memconform", "keygen", "key", cwd=tmp_path)
    ran = run(EXAMPLE, tmp_path, "--strict", "--attest", "c.json", "--key", "key")
    assert ran.reached() == {("mif-1", "exporter", level) for level in "123"}, ran.stdout
    flags = ["--key", "key.pub", "--require", "mif-1:3"]
    verified = command("memconform", "verify", "c.json", *flags, cwd=tmp_path)
    assert (verified.status, "langgraph-notes 1.0" in verified.stdout) == (0, True)


def test_it_loses_its_level_when_its_export_forgets_to_page(tmp_path):
    paging = "for item in all_items(store):"
    one_page = 'for item in store.search(("memories",), limit=PAGE_SIZE):'
    source = EXAMPLE.read_text("utf-8")
    assert paging in source
    (tmp_path / "forgetful.py").write_text(source.replace(paging, one_page), "utf-8")
    ran = run("forgetful.py", tmp_path)
    assert (ran.status, ran.reached()) == (1, set())
    assert "1,100 of 1,200 records did not come back" in ran.stdout
