"""Lets `python -m memref` run the command line."""

from memref.frontends.cli import main

main()
