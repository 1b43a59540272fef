# What only an exporter is asked, as in 1.x.
version: 1

requirements:
  - id: exporter/ids-are-steady
    source: spec#L175
    same_as: mif-1
