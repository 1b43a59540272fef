"""The linter for a REMEMBER.md, or for a brain folder. Only binary data is invalid."""

from collections import Counter
from pathlib import Path

from memref.formats.remember import names, parser
from memref.io.schema import Severity
from memref.rules.findings import Report
from memref.rules.remember import lint_layout, lint_names, notes
from memref.rules.validator import Inspection, Validator


class RememberValidator(Validator):
    format = "remember"
    unreadable_rule = "file/is-text"
    encoding_rule = "file/is-text"
    feature_levels = {
        **dict.fromkeys(names.RESERVED, "parser"),
        **dict.fromkeys(["Override", *notes.USUAL], "engine"),
    }

    def covers(self, file: Path) -> bool:
        return file.suffix.lower() == ".md"

    def inspect(self, file: Path, report: Report) -> Inspection:
        is_rules_file = file.name.casefold() == names.FILE_NAME.casefold()
        if self.is_folder and not is_rules_file:
            return Inspection(records=1, features=Counter(notes.check(file, report)))

        if file.name != names.FILE_NAME:
            # Another letter case is a trap. Quite another name is a draft or a template.
            severity: Severity = "warning" if is_rules_file else "info"
            message = f"an engine looks for exactly {names.FILE_NAME}"
            report.add(severity, "lint/file-name-is-exact", message)
        text, encoding = parser.read(file)
        if encoding != "utf-8":
            message = f"the file is not UTF-8 (it was read as {encoding}); save it as UTF-8"
            report.warn("lint/is-utf-8", message, line=1)
        sections = parser.parse(text)
        lint_layout.check(text, report)
        lint_names.check(sections, report)
        records = 1 if text.strip() else 0
        return Inspection(records=records, documents=1, features=Counter(_features(sections)))


def _features(sections: list[parser.Section]) -> set[str]:
    """The reserved sections that have text in them, and whether there is an Override."""
    features = set()
    for section in sections:
        if not section.body:
            continue
        name, overrides = names.split_override(section.name)
        if overrides:
            features.add("Override")
        if proper := names.reserved(name):
            features.add(proper)
    return features
