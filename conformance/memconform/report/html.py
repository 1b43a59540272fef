"""One self-contained page that opens offline."""

import re
import shlex
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from memconform.model.context import format_of
from memconform.model.result import CasesResult, FindingsResult, Result
from memconform.report import groups, summaries, views
from memconform.results import result_file
from memconform.wording import count
from memref.io.display import printable
from memref.rules.findings import Finding

# Of each requirement's findings, of the exports and of the files that were not checked. This
# keeps the page quick however many there are.
_SHOWN = 50


def render(result: Result) -> str:
    if isinstance(result, FindingsResult):
        return _findings_page(result)
    assert isinstance(result, CasesResult)
    by_requirement = groups.case_groups(result.context, result.cases)
    return page("run.html", result=result, data=result_file.to_data(result), groups=by_requirement)


def _findings_page(result: FindingsResult) -> str:
    by_requirement = groups.finding_groups(result)
    shown: list[Finding] = []
    for group in by_requirement:
        shown += group.members[:_SHOWN]
    abridged = replace(result, findings=shown, unchecked=result.unchecked[:_SHOWN])
    data = result_file.to_data(abridged)
    data["verdict"] = result.verdict
    data["findings_left_out"] = len(result.findings) - len(shown)
    return page("check.html", result=result, data=data, groups=by_requirement, shown=_SHOWN)


def page(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(**values)


class _Loader(jinja2.FileSystemLoader):
    """Leaves out the indentation of the templates, which would only make a page larger."""

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        source, path, is_up_to_date = super().get_source(environment, template)
        return re.sub(r"(?m)^ +", "", source), path, is_up_to_date


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=_Loader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,  # a misspelt name is an error, not an empty space
        finalize=_without_control_characters,
        trim_blocks=True,
    )
    environment.globals.update(views=views, summaries=summaries, count=count, format_of=format_of)
    environment.filters.update(shell=shlex.join, prose=_prose)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _without_control_characters(value: object) -> object:
    if isinstance(value, str) and not isinstance(value, Markup):
        return printable(value)
    return value


def _prose(text: str) -> Markup:
    """Text in which backticks mark code."""
    text = printable(text)
    if text.count("`") % 2:
        return Markup.escape(text)
    pieces = []
    for index, part in enumerate(text.split("`")):
        is_code = index % 2 == 1
        pieces.append(Markup("<code>{}</code>").format(part) if is_code else part)
    return Markup().join(pieces)
