version: 1
format: laplaspack
topic: generated/merge
cases:
- id: conflicts-seed-1
  title: A merge keeps the value that loses
  requirements:
  - merge/keeps-losers
  roles:
  - merger
  op: merge
  output: merged.laplaspack
  inputs:
    document:
      name: a.laplaspack
      build: pack
      with:
        nodes:
          Pier:
            id: lp_01JP0000000000000000000001
            depth: a
        time: '2026-03-02T08:00:00Z'
    other:
      name: b.laplaspack
      build: pack
      with:
        nodes:
          Pier:
            id: lp_01JP0000000000000000000001
            depth: ','
        time: '2026-03-03T08:00:00Z'
  expect:
    entities:
      Pier:
        fields:
          depth: ','
    conflicts:
      Pier:
      - value: a
        time: '2026-03-02T08:00:00Z'
