"""The longer jobs behind the nox sessions. Run one as `python -m tasks.NAME`."""
