"""What the tests of the laplaspack reference share."""

import sqlite3
from contextlib import closing

from memref.frontends.laplaspack.building import build
from support import command

PIER = "## Pier\n[[Pier]]\n>>id: lp_01JP00000000000000000000P1\n"


def built(path, text=PIER):
    path.parent.mkdir(exist_ok=True)
    source = path.with_suffix(".lmd")
    source.write_bytes(text.encode())
    build([source], path, owner=path.stem)
    source.unlink()
    return path


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def memref(folder, words):
    return command("memref", "laplaspack", *words.split(), cwd=folder)
