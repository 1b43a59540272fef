"""One self-contained page that opens offline."""

import shlex
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from memconform.report import views
from memref.io.display import printable
from memref.io.pointer import Json

SHOWN_FINDINGS = 50  # for each requirement, which keeps the page quick however many there are


def render(result: Json) -> str:
    if "findings" in result:
        groups = views.finding_groups(result)
        shown = [finding for group in groups for finding in group.members[:SHOWN_FINDINGS]]
        data = result | {
            "findings": shown,
            "findings_left_out": len(result["findings"]) - len(shown),
        }
        data["passed_over"] = result.get("passed_over", [])[:SHOWN_FINDINGS]
        return page("check.html", result=result, data=data, groups=groups, shown=SHOWN_FINDINGS)
    return page("run.html", result=result, data=result, groups=views.case_groups(result))


def page(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(**values)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"views": views}
    environment.filters |= {"shell": shlex.join, "prose": _prose}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _prose(text: str) -> Markup:
    """Text in which backticks mark code."""
    parts = printable(text).split("`")
    if len(parts) % 2 == 0:
        return Markup("{}").format(printable(text))
    return Markup().join(
        Markup("<code>{}</code>").format(part) if odd % 2 else part
        for odd, part in enumerate(parts)
    )
