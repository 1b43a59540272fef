"""The linter for a REMEMBER.md, or for a brain folder. Only binary data is invalid."""

from collections import Counter
from pathlib import Path

from memref.formats.remember import names, parser
from memref.rules.findings import Report
from memref.rules.remember import lint_layout, lint_names, notes
from memref.rules.validator import Inspection, Validator


class RememberValidator(Validator):
    format = "remember"
    unreadable_rule = encoding_rule = "file/is-text"
    feature_levels = dict.fromkeys(names.RESERVED, "parser") | dict.fromkeys(
        ("Override", *notes.USUAL), "engine"
    )

    def covers(self, file: Path) -> bool:
        return file.suffix.lower() == ".md"

    def inspect(self, file: Path, report: Report) -> Inspection:
        is_named = file.name.casefold() == names.FILE_NAME.casefold()
        if self.is_folder and not is_named:
            return Inspection(records=1, features=Counter(notes.check(file, report)))
        if file.name != names.FILE_NAME:
            message = f"an engine looks for exactly {names.FILE_NAME}"
            report.add("warning" if is_named else "info", "lint/file-name-is-exact", message)
        text, encoding = parser.read(file)
        if encoding != "utf-8":
            report.warn(
                "lint/is-utf-8",
                f"the file is not UTF-8 (it was read as {encoding}); save it as UTF-8",
                line=1,
            )
        sections = parser.parse(text)
        lint_layout.check(text, report)
        lint_names.check(sections, report)
        filled = [names.split_override(section.name) for section in sections if section.body]
        used = {proper for name, _ in filled if (proper := names.reserved(name))}
        return Inspection(
            records=1, features=Counter(used | {"Override" for _, overrides in filled if overrides})
        )
