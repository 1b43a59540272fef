"""Lets `python -m memconform` run the command line."""

from memconform.cli import main

main()
