"""The reference passes every case. This is also all that an implementer has to write."""

from memconform.testing import conformance_suite

test_conformance = conformance_suite(target="reference")
