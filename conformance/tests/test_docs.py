"""The docs are true: their commands, sample exchanges, links and generated pages."""

import json
import re
import sysconfig
import textwrap
import venv

import pytest

from memconform.catalogue.schemas import schema
from memconform.registry import all_formats
from support import CHECKOUT, bash, command, write_memory
from tasks import expectations

DOCS = CHECKOUT / "docs"
PAGES = [CHECKOUT / "README.md", CHECKOUT / "reports" / "README.md", *sorted(DOCS.rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page.read_text("utf-8"))


def script_of(guide):
    """Every command must succeed, unless its comment names another status."""
    commands = "".join(blocks(DOCS / "guides" / guide, "sh"))
    assert "memconform " in commands
    return re.sub(
        r"(?m)^(.+?)  # exits (\d)$", r'status=0; \1 || status=$?; test "$status" = \2', commands
    )


@pytest.mark.parametrize("guide", ["certify-an-export.md", "gate-an-implementation.md"])
def test_a_guides_commands_end_as_it_says(guide, tmp_path):
    assert bash(script_of(guide), tmp_path) == 0


def test_a_format_can_be_added_by_its_guide(tmp_path):
    """The guide installs a wheel, so it gets an environment that only borrows our packages."""
    environment = tmp_path / "environment"
    venv.create(environment)
    (site_packages,) = environment.glob("lib/*/site-packages")
    borrowed = f"import site; site.addsitedir({sysconfig.get_path('purelib')!r})"
    (site_packages / "zz-borrowed.pth").write_text(borrowed)
    for program in ("pip", "memconform"):
        script = environment / "bin" / program
        script.write_text(f'#!/bin/sh\nexec {environment}/bin/python -P -m {program} "$@"\n')
        script.chmod(0o755)
    project = tmp_path / "jot"
    project.mkdir()
    assert bash(f". {environment}/bin/activate\n{script_of('add-a-format.md')}", project) == 0
    assert (site_packages / "jot_format" / "spec" / "format.yaml").is_file()


def test_the_sample_exchanges_fit_the_protocol():
    lines = [line for block in blocks(DOCS / "protocol.md", "jsonl") for line in block.splitlines()]
    messages = [json.loads(line[2:]) for line in lines]
    (_, hello), *exchanges = zip(messages[::2], messages[1::2], strict=True)
    assert schema("hello").problem(hello) is None
    assert len(exchanges) > 5
    for request, reply in exchanges:
        operation = all_formats()[request["format"]].spec.operations[request["op"]]
        assert (schema("request").problem(request), schema("reply").problem(reply)) == (None, None)
        assert reply["id"] == request["id"]
        assert (
            reply["status"] != "ok" or operation.result_schema.problem(reply.get("result")) is None
        )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(CHECKOUT).as_posix())
def test_links_lead_to_files(page):
    prose = re.sub(r"(?ms)^```.*?^```$|`[^`\n]*`", "", page.read_text("utf-8"))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_pages_on_expect_are_made_from_the_declared_keys():
    """`python -m tasks.expectations` makes them anew."""
    for page, text in expectations.pages().items():
        assert page.read_text("utf-8") == text


def test_the_readme_shows_real_output_and_a_real_case(tmp_path):
    readme = CHECKOUT / "README.md"
    write_memory(tmp_path / "export" / "ferry.md", created="2026-02-30T09:30:00Z")
    typed, *shown = blocks(readme, "console")[0].splitlines()
    printed = command(*typed.removeprefix("$ ").split(), cwd=tmp_path).stdout
    for line in shown:
        assert line.removesuffix("...") in printed
    case = textwrap.indent(blocks(readme, "yaml")[0], "  ")
    assert case in (CHECKOUT / "fixtures" / "mif-1" / "core.yaml").read_text("utf-8")
