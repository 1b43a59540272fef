"""An SVG badge that names format, role and level. Several claims make several rows.

No row is green unless the command exits 0.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from memconform.model.result import CheckResult, FindingsResult, Result, RunResult
from memconform.report import summaries, views
from memconform.report.summaries import RoleSummary
from memconform.wording import count
from memref.io.display import one_line

_GREEN = "#17692f"
_RED = "#b3202a"
_GREY = "#5d6570"
_DARK = "#3a4048"

# In pixels
_ROW_HEIGHT = 20
_CHARACTER_WIDTH = 6.7
_PADDING = 6


@dataclass(frozen=True)
class _Row:
    label: str
    value: str
    colour: str  # behind the value


_NO_VERDICT = _Row("memconform", "no verdict", _GREY)


def render(result: Result) -> str:
    description = views.applied_specs(result)
    if isinstance(result, FindingsResult) and result.unchecked:
        description.append(f"Not checked: {count(len(result.unchecked), 'file')}")
    if isinstance(result, CheckResult) and result.excluded:
        description.append(f"Excluded by {', '.join(result.exclude)}")
    return _svg(_rows(result), "; ".join(description))


def without_verdict() -> str:
    """The badge of a command that has not come to an end."""
    return _svg([_NO_VERDICT], "")


def _rows(result: Result) -> list[_Row]:
    if result.exit_status == 2 or result.partial:
        return [_NO_VERDICT]
    if isinstance(result, RunResult) and result.target.is_stand_in:
        return [_Row("memconform", "no verdict: the reference stood in", _GREY)]
    good_colour = _GREEN if result.exit_status == 0 else _GREY
    if isinstance(result, FindingsResult):
        rows = [_export_row(result, format, good_colour) for format in result.context.formats]
    else:
        rows = [_role_row(role, good_colour) for role in summaries.role_summaries(result)]
    shows_a_failure = any(row.colour == _RED for row in rows)
    if result.exit_status == 1 and not shows_a_failure:
        rows.insert(0, _Row("memconform", views.headline(result).lower(), _RED))
    return rows or [_NO_VERDICT]


def _export_row(result: FindingsResult, format: str, good_colour: str) -> _Row:
    label = f"{format} export, {views.revision(result, format)}"
    if not all(export.valid for export in result.exports if export.format == format):
        return _Row(label, "invalid", _RED)
    value = "valid"
    if isinstance(result, CheckResult):
        if level := result.level_of(format):
            value += f", level {level}"
        if result.excluded:
            value += f", {count(len(result.excluded), 'file')} excluded"
    return _Row(label, value, good_colour)


def _role_row(role: RoleSummary, good_colour: str) -> _Row:
    value = role.in_words
    if role.without:
        value += f" without {', '.join(role.without)}"
    if role.reached:
        colour = good_colour
    elif role.is_blocked:
        colour = _RED
    else:
        colour = _GREY
    return _Row(f"{role.format} {role.role}", value, colour)


def _svg(rows: Sequence[_Row], description: str) -> str:
    left = _width([row.label for row in rows])
    right = _width([row.value for row in rows])
    shapes = ""
    for index, row in enumerate(rows):
        shapes += (
            f'<g transform="translate(0 {index * _ROW_HEIGHT})">'
            f'<rect width="{left}" height="{_ROW_HEIGHT - 1}" fill="{_DARK}"/>'
            f'<rect x="{left}" width="{right}" height="{_ROW_HEIGHT - 1}" fill="{row.colour}"/>'
            f'<text x="{_PADDING}" y="14">{_as_xml(row.label)}</text>'
            f'<text x="{left + _PADDING}" y="14">{_as_xml(row.value)}</text></g>'
        )
    title = _as_xml("; ".join(f"{row.label}: {row.value}" for row in rows))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" '
        f'width="{left + right}" height="{len(rows) * _ROW_HEIGHT}" '
        f'role="img" aria-label="{title}" fill="#fff" font-family="monospace" font-size="11">'
        f"<title>{title}</title><desc>{_as_xml(description)}</desc>{shapes}</svg>\n"
    )


def _width(texts: list[str]) -> int:
    longest = max(len(one_line(text)) for text in texts)
    return round(longest * _CHARACTER_WIDTH) + 2 * _PADDING


def _as_xml(text: str) -> str:
    return escape(one_line(text))
