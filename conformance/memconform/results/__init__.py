"""The result file, and the levels and verdicts that follow from it."""
