"""The Open Knowledge Format (OKF), 0.1 and 0.2: a folder of Markdown files with front matter.

Read the modules in this order:

1. `names`: which files are concepts, and their ids.
2. `concept`: one file.
3. `bundle`: reading, writing and editing a folder of them.
4. `trust`: who confirmed a concept, and whether it is still current.
5. `links`: the concepts and the sources that a body points at.

Sections are those of 0.2. K1 and so on are the errata in spec/okf/errata.yaml.
Nothing here follows a `resource` or runs a computation.
"""
