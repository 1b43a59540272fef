"""An SVG badge that names format, role and level. Several claims make several rows."""

from html import escape

from memconform.report import views
from memref.io.display import one_line
from memref.io.pointer import Json

_GREEN, _RED, _GREY = "#17692f", "#b3202a", "#5d6570"
_ROW, _CHARACTER, _PADDING = 20, 6.7, 6


def render(result: Json) -> str:
    rows = [
        (escape(one_line(left)), escape(one_line(right)), colour)
        for left, right, colour in _rows(result)
    ]
    left_width, right_width = (
        round(max(len(row[side]) for row in rows) * _CHARACTER) + 2 * _PADDING for side in (0, 1)
    )
    shapes = "".join(
        f'<g transform="translate(0 {index * _ROW})"><rect width="{left_width}" height="{_ROW - 1}" fill="#3a4048"/>'
        f'<rect x="{left_width}" width="{right_width}" height="{_ROW - 1}" fill="{colour}"/>'
        f'<text x="{_PADDING}" y="14">{left}</text><text x="{left_width + _PADDING}" y="14">{right}</text></g>'
        for index, (left, right, colour) in enumerate(rows)
    )
    label = "; ".join(f"{left}: {right}" for left, right, _ in rows)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{left_width + right_width}" height="{len(rows) * _ROW}" '
        f'role="img" aria-label="{label}" fill="#fff" font-family="monospace" font-size="11">'
        f"<title>{label}</title>{shapes}</svg>\n"
    )


def _rows(result: Json) -> list[tuple[str, str, str]]:
    if result["verdict"] == "could-not-run" or result["partial"]:
        return [("memconform", "no verdict", _GREY)]
    if "findings" in result:
        invalid = {subject["format"] for subject in result["subjects"] if not subject["valid"]}
        return [
            (f"{id} export", *(("invalid", _RED) if id in invalid else ("valid", _GREEN)))
            for id in result["formats"]
        ]
    return [
        (
            f"{one.format} {one.role}",
            one.reached + (f" without {', '.join(one.without)}" if one.without else ""),
            _GREEN if any(row["status"] == "reached" for row in one.rows) else _RED,
        )
        for one in views.role_summaries(result)
    ]
