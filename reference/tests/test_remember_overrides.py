"""An Override of a name that only upstream's engine has a default for."""

import pytest

from memref.rules.remember.validator import RememberValidator


@pytest.mark.parametrize(
    ("name", "severity"),
    [("Task Routing", "info"), ("after save", "info"), ("Tides", "warning")],
)
def test_an_override_of_an_engines_default_is_only_noted(name, severity, tmp_path):
    file = tmp_path / "REMEMBER.md"
    file.write_text(f"## Routing\nBy topic.\n\n## Override: {name}\nOne list.\n", "utf-8")
    findings = RememberValidator(file).run().findings
    assert [finding.severity for finding in findings] == [severity]
