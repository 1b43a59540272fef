"""The suite as pytest tests.

    from memconform.testing import conformance_suite

    test_conformance = conformance_suite(cmd="./adapter")

To select by format and level on the command line, and to write the reports, also load this
package as a plugin: `pytest -p memconform.testing`, or `pytest_plugins = ["memconform.testing"]`
in the top `conftest.py`.
"""

from memconform.testing.plugin import pytest_addoption as pytest_addoption
from memconform.testing.plugin import pytest_configure as pytest_configure
from memconform.testing.suite import conformance_suite

__all__ = ["conformance_suite"]
