"""laplaspack: one SQLite file that holds LMD source, and the graph that is derived from it."""
