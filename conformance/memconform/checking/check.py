"""Checks files, folders and archives, and makes the result."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from memconform.api import Format, Sample
from memconform.api.levels import LevelNeed
from memconform.checking import detection
from memconform.checking.listing import recognise
from memconform.checking.snippets import Snippets
from memconform.checking.sorting import Export
from memconform.checking.survey import Survey, surveyed
from memconform.model.export import CheckedExport, FeatureUse, NextLevel, UncheckedFile
from memconform.model.result import CheckResult, Problem, ProblemCode
from memconform.registry import format_named
from memconform.results.context import new_context
from memconform.results.unchecked import obstacles_to_a_pass
from memref.io.errors import InputError, LimitError
from memref.rules.findings import Finding
from memref.rules.validator import Inspection, Mapper


def check(
    paths: Sequence[Path],
    format: Format | None = None,
    revision: str | None = None,
    command: Sequence[str] = (),
    mapper: Mapper = map,
    exclude: Sequence[str] = (),
    *,
    for_a_page: bool = False,
    for_a_file: bool = True,
) -> CheckResult:
    """Judge every export under the paths. `format` is the one that the user named, if any.

    `for_a_page` adds the lines around each finding, and the requirements that cannot be tested.
    `for_a_file` adds the suite's digest, which takes a tenth of a small check to work out.
    """
    checker = _Checker(format, revision, mapper, exclude, for_a_page=for_a_page)
    for path in dict.fromkeys(paths):
        checker.check_path(path)
    return checker.result(command, with_digest=for_a_file)


class _Checker:
    """Gathers what the checks of several paths find."""

    def __init__(
        self,
        named: Format | None,
        revision: str | None,
        mapper: Mapper,
        exclude: Sequence[str],
        *,
        for_a_page: bool,
    ) -> None:
        self._named = named
        self._revision = revision
        self._mapper = mapper
        self._exclude = exclude
        self._for_a_page = for_a_page
        self._snippets = Snippets()
        self._excluded: list[str] = []
        self._exports: list[CheckedExport] = []
        self._findings: list[Finding] = []
        self._unchecked: list[UncheckedFile] = []
        self._problems: list[Problem] = []
        self._harmless_paths: list[Path] = []  # named files that are plainly not memory data
        self._judged: set[tuple[str, Format, int]] = set()

    def check_path(self, path: Path) -> None:
        try:
            with surveyed(path, self._named, self._exclude) as survey:
                self._check_survey(path, survey)
        except InputError as error:
            is_limit = isinstance(error, LimitError)
            code = ProblemCode.BEYOND_LIMIT if is_limit else ProblemCode.UNREADABLE
            self._problems.append(Problem(code, str(error)))

    def result(self, command: Sequence[str], *, with_digest: bool) -> CheckResult:
        problems = list(self._problems)
        if not self._exports:
            problems += map(_no_known_format, self._harmless_paths)
        doubtful = [file for file in self._unchecked if file.may_be_memory]
        if not problems and all(export.valid for export in self._exports):
            problems += obstacles_to_a_pass(doubtful)

        format_ids = dict.fromkeys(export.format for export in self._exports)
        cited = {finding.requirement for finding in self._findings}
        if self._for_a_page:
            cited.update(_untested(format_ids))
        return CheckResult(
            context=new_context(
                command, map(format_named, format_ids), only=cited, with_digest=with_digest
            ),
            problems=problems,
            exports=self._exports,
            findings=self._findings,
            unchecked=list(dict.fromkeys(doubtful + self._unchecked)),  # the doubtful ones first
            snippets=self._snippets.taken,
            lists_untested=self._for_a_page,
            exclude=list(self._exclude),
            excluded=list(dict.fromkeys(self._excluded)),
        )

    def _check_survey(self, path: Path, survey: Survey) -> None:
        for export in survey.exports:
            # Of two paths, one may lie inside the other.
            identity = os.path.realpath(survey.shown(export.path)), export.format, len(export.files)
            if identity not in self._judged:
                self._judged.add(identity)
                self._check_export(export, survey, path)
        self._excluded += map(survey.shown, survey.excluded)
        for leftover in survey.leftovers:
            why = survey.shown(leftover.why)
            file = UncheckedFile(survey.shown(leftover.path), why, leftover.may_be_memory)
            self._unchecked.append(file)

        formats = {export.format for export in survey.exports}
        if formats and (self._named is None or self._named in formats):
            return
        if [leftover.path for leftover in survey.leftovers] != [path]:
            self._problems.append(_holds_nothing(str(path), self._named, len(survey.excluded)))
        elif survey.leftovers[0].may_be_memory:
            self._problems.append(_no_known_format(path, survey.leftovers[0].why))
        else:
            self._harmless_paths.append(path)

    def _check_export(self, export: Export, survey: Survey, named: Path) -> None:
        path = survey.shown(export.path)
        try:
            validator = export.format.validator()(export.path, self._revision)
        except InputError as error:  # such as a revision that this format does not have
            self._problems.append(Problem(ProblemCode.OTHER, f"{path}: {error.cause}"))
            return
        validator.choose_files(export.files)
        inspection = validator.run(self._mapper)
        if survey.excluded:  # a validator may read an export's settings by itself
            kept = [one for one in inspection.findings if not survey.is_excluded(Path(one.path))]
            inspection.findings = kept

        if any(finding.severity != "info" for finding in inspection.findings):
            from memconform.checking.repairs import Repairer  # a clean export need not wait for it

            inspection.findings = Repairer(export, survey, named).marked(inspection.findings)

        for refusal in inspection.refusals:
            self._problems.append(Problem(ProblemCode.BEYOND_LIMIT, survey.shown(refusal)))
        is_nothing = inspection.judged_nothing and not export.may_be_empty
        if is_nothing:
            self._problems.append(_holds_nothing(path, export.format))
        self._findings += (_shown(finding, survey) for finding in inspection.findings)
        if self._for_a_page:
            self._snippets.take(inspection.findings, survey)

        has_verdict = not inspection.valid or not (is_nothing or inspection.refusals)
        pinned_revision = export.format.spec.about["upstream"]["revision"]
        revision = validator.applied_revision() or pinned_revision
        checked = CheckedExport(
            path=path,
            format=export.format.id,
            valid=inspection.valid if has_verdict else None,
            records=inspection.records,
            features=_features(validator.feature_levels, inspection),
            revision=revision,
            outlook=inspection.outlook if has_verdict else None,
            looks_like=None if inspection.valid else _other_look(export, self._named),
        )
        self._exports.append(_with_level(checked, export.format.export_levels(revision)))


def _untested(format_ids: Iterable[str]) -> Iterator[str]:
    for format_id in format_ids:
        for requirement in format_named(format_id).spec.requirements.values():
            if requirement.untested:
                yield requirement.id


def _features(levels: dict[str, str], inspection: Inspection) -> list[FeatureUse]:
    return [FeatureUse(name, level, inspection.features[name]) for name, level in levels.items()]


def _with_level(export: CheckedExport, needs: Sequence[LevelNeed]) -> CheckedExport:
    if not needs or export.valid is None:
        return export
    if not export.valid:
        return replace(export, next_level=NextLevel(needs[0].level, ["validity"]))
    used = {feature.name for feature in export.features if feature.records}
    for level in dict.fromkeys(need.level for need in needs):
        own = [need for need in needs if need.level == level]
        lacks = [need.words for need in own if used.isdisjoint(need.features)]
        if lacks:
            return replace(export, next_level=NextLevel(level, lacks))
        export = replace(export, level=level)
    return export


def _shown(finding: Finding, survey: Survey) -> Finding:
    if not survey.has_archives:
        return finding
    return replace(finding, path=survey.shown(finding.path), message=survey.shown(finding.message))


def _other_look(export: Export, named: Format | None) -> str | None:
    """What an invalid export looks like, if it seems not to be in its format."""
    if named is None:
        return detection.common_lookalike(export.files, besides=export.format)
    if export.is_recognised or not export.files:
        return None
    example = export.files[0]
    for path in export.files:
        format = recognise(path).format
        if format == export.format.id:
            return None
        if format:
            example = path
    return detection.looks_like(Sample(example))


def _no_known_format(path: Path, looks: str | None = None) -> Problem:
    looks = looks or detection.looks_like(Sample(path))
    message = f"{path}: is in no known format; it looks like {looks}"
    return Problem(ProblemCode.UNKNOWN_FORMAT, f"{message}. To hold it to one, use --format")


def _holds_nothing(path: str, format: Format | None, excluded: int = 0) -> Problem:
    if excluded:
        message = f"{path}: holds no export in the files that --exclude leaves to check"
    elif format:
        message = f"{path}: holds nothing that {format.id} covers"
    else:
        message = f"{path}: holds no export in a known format. To hold it to one, use --format"
    return Problem(ProblemCode.NOTHING_TO_CHECK, message)
