"""Makes the HTML pages. Each is one file that opens offline."""

import re
import shlex
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from memconform.model.case_result import WHOLE_RECORD
from memconform.model.context import format_of
from memconform.model.result import CasesResult, FindingsResult, Result
from memconform.report import standings, summaries, views
from memconform.report.pages import diff, fields, findings, run
from memconform.wording import count
from memref.io.display import printable


def render(result: Result) -> str:
    if isinstance(result, FindingsResult):
        return page("findings.html", result=result, page=findings.of(result))
    assert isinstance(result, CasesResult)
    return page("run.html", result=result, page=run.of(result))


def page(template: str, /, **values: Any) -> str:
    return _environment().get_template(template).render(**values)


class _Loader(jinja2.FileSystemLoader):
    """Leaves out the indentation of the markup, which would only make a page larger."""

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        source, path, is_up_to_date = super().get_source(environment, template)
        if template.endswith(".html"):
            source = re.sub(r"(?m)^ +", "", source)
        return source, path, is_up_to_date


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=_Loader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,  # a misspelt name is an error, not an empty space
        finalize=_without_control_characters,
        trim_blocks=True,
    )
    environment.globals.update(views=views, summaries=summaries, standings=standings)
    environment.globals.update(diff=diff, fields=fields)
    environment.globals.update(count=count, format_of=format_of, WHOLE_RECORD=WHOLE_RECORD)
    environment.filters.update(shell=shlex.join, prose=_prose, number="{:,}".format)
    environment.filters.update(sentence=_sentence)
    environment.tests.update(web_address=_is_web_address)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _without_control_characters(value: object) -> object:
    if isinstance(value, str) and not isinstance(value, Markup):
        return printable(value)
    return value


def _is_web_address(link: str | None) -> bool:
    """A link may come from a result file that someone else wrote, and must not run a script."""
    return link is not None and link.startswith(("https://", "http://"))


def _sentence(message: str) -> str:
    """A message with a capital letter, unless it begins with a name such as `created_at`."""
    if re.match(r"[a-z]+ ", message):
        return message[0].upper() + message[1:]
    return message


def _prose(text: str) -> Markup:
    """Text in which backticks mark code."""
    text = printable(text)
    if text.count("`") % 2:
        return _with_its_spaces(text)
    pieces = []
    for index, part in enumerate(text.split("`")):
        is_code = index % 2 == 1
        piece = _with_its_spaces(part)
        pieces.append(Markup("<code>{}</code>").format(piece) if is_code else piece)
    return Markup().join(pieces)


def _with_its_spaces(text: str) -> Markup:
    """A browser shows several spaces as one, and a lost space may be the very fault."""
    if "  " in text:
        return Markup('<span class="spaced">{}</span>').format(text)
    return Markup.escape(text)
