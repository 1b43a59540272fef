version: 1

defaults:
  level: core
  strength: MUST
  basis: keyword

requirements:
  - id: bundle/minimal-is-valid
    section: §4.1, §11
    source: spec#L755
    fingerprints:
      - fb56ff56100e
      - 4dd9343d3d53
      - 23c19334a4b8
      - d0aecbc57c2e
      - 194670f3c83b
      - 59a8be1459b6
      - eddc8f4d6298
      - fa6e94d69416
      - 0c0ab69012eb
    statement: >-
      A concept needs no key but `type`, and no body. No optional field or family may be demanded.

  - id: bundle/unknown-types-are-valid
    section: §4.1, §11
    source: spec#L759
    fingerprints: [bbcfa9ae9648, 86f3f7b12593]
    statement: A type that the consumer does not know is no reason to refuse a bundle.

  - id: bundle/unknown-keys-are-valid
    section: §4.1, §11
    source: spec#L760
    fingerprints: [30a3e7f5724f, 723b193c9c4e, b4cab35efbd8, 1d2e8bbdbc3d]
    statement: >-
      A key that the consumer does not know is no reason to refuse a bundle, whatever it holds.

  - id: bundle/broken-links-are-valid
    section: §6.1, §11
    source: spec#L464
    fingerprints: [9452e329d171, 78a935da0aa0]
    statement: A link to nothing is no reason to refuse a bundle.

  - id: bundle/index-is-optional
    section: §8, §11
    source: spec#L762
    fingerprints: [b5ebc7cf96f0, 0192edfa1784]
    statement: Any folder may have an index, and none needs one.

  - id: bundle/log-at-any-level
    section: §9
    source: spec#L535
    fingerprints: [690156db819b]
    statement: Any folder may have a log, whose entries are free prose.

  - id: bundle/any-layout
    section: §3
    source: spec#L111
    basis: claim
    errata: [K2]
    statement: Concepts may have any name and lie at any depth, among files that are not Markdown.

  - id: bundle/version-may-be-declared
    section: §8, §12
    source: spec#L776
    fingerprints: [5a9e6c88bcd2, 37d18bc268cd]
    statement: The root index may declare the version in front matter, as `okf_version`.

  - id: version/unknown-is-tolerated
    section: §12
    strength: SHOULD
    errata: [K11]
    fingerprints: [5d80c710cacf]
    statement: A bundle that declares an unknown version is read as well as can be, and not refused.

  - id: file/is-utf-8
    section: §4
    source: spec#L155
    basis: claim
    errata: [K15]
    statement: A concept is UTF-8 text.

  - id: file/any-yaml
    section: §4, §11
    source: spec#L157
    basis: standard
    errata: [K14]
    fix: Find the closing line by itself, and give what lies before it to a YAML library.
    statement: >-
      Front matter may use any of YAML's syntax. It ends at the first line that is `---` alone.

  - id: file/no-bom
    section: §4
    strength: SHOULD
    basis: ruling
    errata: [K7]
    statement: A concept does not start with a byte order mark.

  - id: file/portable-yaml
    section: §4
    strength: SHOULD
    basis: ruling
    errata: [K7]
    statement: Front matter means the same in YAML 1.1 and 1.2, and repeats no key.

  - id: concept/has-front-matter
    section: §3.1, §11
    source: spec#L740
    errata: [K1, K10]
    fix: Make a file without front matter an error, not a warning.
    fingerprints: [bd2a056bef29]
    statement: Every Markdown file but `index.md` and `log.md` starts with front matter.

  - id: concept/front-matter-parses
    section: §4, §11
    source: spec#L740
    errata: [K7]
    fix: Make front matter that cannot be parsed an error, not a warning.
    fingerprints: [bd2a056bef29]
    statement: Front matter is a YAML mapping between two `---` lines.

  - id: concept/has-type
    section: §4.1, §11
    source: spec#L742
    fingerprints: [d0a3630555bb, 793af1e50787]
    statement: Front matter has a `type` that is not empty.

  - id: concept/type-is-text
    section: §4.1
    strength: SHOULD
    errata: [K6]
    fingerprints: [8f2cdfb599ee, 9f673eda20f4]
    statement: The type is a short text.

  - id: fields/are-text
    section: §4.1
    strength: SHOULD
    fingerprints:
      - dd6d87654803
      - b2078761cf36
      - dc3bac423dcf
      - a54a7ba7e670
      - 690e31b26fb7
      - f1610d03eb0c
    statement: A title, a description and a resource are text.

  - id: fields/tags-are-a-list
    section: §4.1
    strength: SHOULD
    fingerprints: [6dfdee7680a9]
    statement: Tags are a list of texts.

  - id: fields/timestamp-is-iso-8601
    section: §13.1
    strength: SHOULD
    fingerprints: [b5e2b44fc02f]
    statement: The `timestamp` of 0.1 is an ISO 8601 time.

  - id: index/has-no-front-matter
    section: §3.1, §8, §11
    source: spec#L512
    errata: [K5]
    fingerprints: [94cc6335e71f, f74aa7b144e5, d157d9d0ca3a, c57b9aad500e]
    statement: >-
      An index is no concept. It has no front matter, apart from the root's declaration of the
      version.

  - id: index/root-declares-only-the-version
    section: §8, §12
    strength: SHOULD
    basis: claim
    errata: [K4]
    fingerprints: [f74aa7b144e5]
    statement: The root index has no key but `okf_version`.

  - id: index/is-a-listing
    section: §8
    strength: SHOULD
    basis: claim
    errata: [K5]
    statement: An index is headings, each with a list of links.

  - id: index/entries-have-descriptions
    section: §8
    strength: SHOULD
    fingerprints: [6e20e604bbc5, cbbf6433b46f]
    statement: An entry of an index has its concept's description.

  - id: log/dates-are-iso-8601
    section: §9, §11
    source: spec#L550
    errata: [K5]
    fix: Check each heading that has entries under it, and make a wrong one an error.
    fingerprints: [0d9f37e83fa2, d157d9d0ca3a, c57b9aad500e]
    statement: A date heading in a log is a real date in the form YYYY-MM-DD.

  - id: log/is-grouped-by-date
    section: §9
    strength: SHOULD
    basis: claim
    errata: [K5]
    statement: A log's entries stand under headings that are a date alone.

  - id: log/newest-first
    section: §9
    strength: SHOULD
    basis: claim
    errata: [K5]
    statement: A log has its newest date first.

  - id: log/has-no-front-matter
    section: §3.1, §9
    strength: SHOULD
    basis: ruling
    errata: [K3]
    statement: A log has no front matter.
