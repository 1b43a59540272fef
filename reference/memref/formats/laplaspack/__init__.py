"""laplaspack: one SQLite file that holds LMD source, and the graph that is derived from it.

A bare § is a section of upstream's SPEC.md. E1, E2 and so on are in spec/laplaspack/errata.yaml.

To implement the format, read the modules in this order, and stop at the level that you need.

    The model   names       slugs, edge roles and think types           §3.1, §3.3, §3.4
                lmd         from text to nodes, links and think fences  §4
                tables      the tables, and whether they are fresh      §2, §5
                graph       entities, edges, thinks and the fold        §3.1 to §3.5
                compiler    from the source to the graph                §5
    Level 0     reader      tables if they are fresh, else the source   §2, §5
    Level 1     recall      find, expand, why and match                 RECALL.md
    Level 2     writer      shards, and the commit that stamps them     §3.6
                store       from the graph to SQLite                    §2
    Level 3     digest      the bytes that are signed                   §3.7
                seal        sign and verify                             §3.7
                tiers       from the source to its open lines           §3.8
                redact      from those lines to a partial view          §3.8
    No level    union       one node from several versions              §3.9
                merge       two packs into one                          §3.9
                address     `laplas://` addresses                       HUB.md

The other four keep a user's data safe. They define nothing of the format, so skip them at first.

    container   opens a file that may be damaged or hostile, and gives a `Pack`
    coverage    finds what a seal does not vouch for
    copies      finds copies of a withheld value
    extensions  takes a vendor's tables and columns through a merge
"""
