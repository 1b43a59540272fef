"""The parts of `memref` from which a format in a package of its own builds its reference."""

from memref.frontends.protocol import Adapter, Request, ok, verdict
from memref.io import front_matter, markdown, strict_json, times, yaml12
from memref.io.errors import InputError
from memref.io.files import read_bytes, read_text
from memref.io.schema import Schema
from memref.rules.findings import Finding, Report
from memref.rules.validator import Inspection, Validator

__all__ = [
    "Adapter",
    "Finding",
    "InputError",
    "Inspection",
    "Report",
    "Request",
    "Schema",
    "Validator",
    "front_matter",
    "markdown",
    "ok",
    "read_bytes",
    "read_text",
    "strict_json",
    "times",
    "verdict",
    "yaml12",
]
