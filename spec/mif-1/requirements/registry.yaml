# The relationship types that a bundle declares in `.mif/config.yaml`.
version: 1

defaults:
  level: "2"
  strength: MUST
  basis: claim
  revisions: 1.4-
  errata: [E38]

requirements:
  - id: registry/shape
    basis: schema
    section: §8.1.1, relationship-types-config.schema.json
    source: registry-schema
    fingerprints: [ce692ddaf41e]
    statement: >-
      The configuration is a YAML mapping, and its `relationship_types` and `namespaces` have the
      shape that the schema gives them.

  - id: registry/declares-once
    section: OKF 3.7, scripts/test_relationship_types_config.py
    source: okf-1.4#3-the-conformance-test
    statement: A name is declared only once with each prefix.

  - id: registry/custom-types-are-declared
    basis: keyword
    section: OKF 3.7
    source: okf-1.4#3-the-conformance-test
    fingerprints: [2e1c1cf6d483]
    statement: Once a bundle declares relationship types, each type with a prefix is among them.
    fix: Declare the type, or mend its token. `SailsWith` with the prefix `port` is `port:sails-with`.

  - id: registry/names-give-tokens
    section: §8.1.1
    source: spec-1.4#811-type-tokens
    fingerprints: [48ab35d8caa1, 444932ee2f79, b4259e5aa640]
    statement: >-
      A declared name stands for the token that has its prefix and a hyphen before each inner
      capital.

  - id: registry/is-opt-in
    section: OKF 3.7
    source: okf-1.4#3-the-conformance-test
    statement: >-
      A type without a prefix need not be declared, and nor need any type in a bundle that declares
      none.

  - id: registry/values-fit
    section: OKF 3.8
    source: okf-1.4#3-the-conformance-test
    fingerprints: [180ff61faee7]
    statement: >-
      Where an edge's `metadata` has a declared property, its value has the declared type, and is in
      the `enum` or the `range`.

  - id: registry/names-are-plain
    strength: SHOULD
    basis: keyword
    section: §8.1.1
    fingerprints: [666b6c0bc274]
    statement: A declared name or inverse is PascalCase, with no two capitals in a row.

  - id: registry/prefixes-have-uris
    strength: SHOULD
    basis: schema
    section: relationship-types-config.schema.json
    statement: "`namespaces` gives a URI for the prefix of each declared type."
