"""The requirements, errata and cases, read from `spec/` and `fixtures/`."""
