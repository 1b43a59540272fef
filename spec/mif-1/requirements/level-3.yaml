version: 1

defaults:
  level: "3"
  strength: MUST
  basis: schema
  section: schema

requirements:
  - id: temporal/is-object
    section: "§9.1, schema"
    source: schema#L378
    fingerprints: [61dd35a15584, 42702c85f196]
    statement: "`temporal` is an object."
  - id: temporal/block-type
    source: schema#L381
    statement: The `@type` of `temporal`, where given, is `TemporalMetadata`.
  - id: temporal/is-closed
    source: schema#L464
    statement: "`temporal` has no other keys, and spells its own in camelCase."
  - id: temporal/window-is-date-times
    section: "§9.1, schema"
    source: schema#L384
    fingerprints: [95bfde5baa72, a75e35a72473]
    statement: "`validFrom` and `validUntil` are date-times or null."
  - id: temporal/window-is-ordered
    strength: SHOULD
    basis: ruling
    section: §9.1
    source: spec#L1180
    errata: [E12]
    statement: "`validUntil` is not earlier than `validFrom`."
  - id: temporal/recorded-is-date-time
    section: "§9.1, schema"
    source: schema#L392
    fingerprints: [c42750541cd8]
    statement: "`recordedAt` is a date-time."
  - id: temporal/ttl-is-duration
    basis: standard
    section: §9.1
    source: spec#L1187
    fingerprints: [9af05100478e]
    errata: [E12]
    statement: "`ttl` is an ISO 8601 duration."
    fix: >-
      Write it like P90D or PT12H. A validator must parse it: the schema looks only at the first
      letter.
  - id: temporal/access-count-is-natural
    section: "§9.1, schema"
    source: schema#L431
    fingerprints: [4d5e2a8e9d26]
    statement: "`accessCount` is a whole number from 0."
  - id: temporal/last-access-is-date-time
    section: "§9.1, schema"
    source: schema#L435
    fingerprints: [bcf130e0efe5]
    statement: "`lastAccessed` is a date-time."
  - id: temporal/known-at
    basis: claim
    section: §9
    source: spec#L1177
    fingerprints: [3202e29c4dd0, ea503ca01910]
    statement: What was known at a time is what had been recorded by then.
  - id: temporal/true-at
    basis: claim
    section: §9
    source: spec#L1178
    fingerprints: [b5792e2dbf1c, afa0fa46874f]
    statement: What was true at a time is what its validity window covers.
  - id: decay/is-object
    section: "§9.1, schema"
    source: schema#L401
    fingerprints: [a2813a071af8]
    statement: "`decay` is an object."
  - id: decay/is-closed
    source: schema#L429
    statement: "`decay` has no other keys."
  - id: decay/model-is-known
    section: "§9.2, schema"
    source: schema#L404
    statement: The decay model is `none`, `linear`, `exponential` or `step`.
  - id: decay/half-life-is-duration
    section: §5.2
    source: schema#L408
    errata: [E12]
    statement: "`halfLife` is an ISO 8601 duration."
  - id: decay/strength-in-range
    section: "§5.2, schema"
    source: schema#L412
    errata: [E9]
    statement: A decay's strength, under either name, is a number from 0 to 1.
  - id: decay/reinforced-is-date-time
    section: "§9.4, schema"
    source: schema#L423
    statement: "`lastReinforced` is a date-time."
  - id: decay/history-shape
    source: schema#L439
    statement: >-
      Each reinforcement has a `timestamp` and an `event`, and at most a `strengthDelta` and a
      `context`.
  - id: decay/none
    basis: claim
    section: §9.2
    source: spec#L1196
    fingerprints: [2e6d703fe40d, 2bb1b026b754]
    statement: Under `none`, a memory keeps its full strength.
  - id: decay/linear
    basis: claim
    section: §9.2
    source: spec#L1197
    fingerprints: [0020555d384b]
    errata: [E8]
    statement: Under `linear`, strength falls evenly to 0 over the `ttl`.
  - id: decay/exponential
    basis: claim
    section: §9.2
    source: spec#L1198
    fingerprints: [b9f102cb8904]
    errata: [E8]
    statement: Under `exponential`, strength falls by a fixed factor in each half-life.
  - id: decay/step
    basis: claim
    section: §9.2
    source: spec#L1199
    fingerprints: [037d94ef4969]
    statement: Under `step`, strength is 1 before the `ttl` ends and 0 from then on.
  - id: provenance/is-object
    section: "§12, schema"
    source: schema#L466
    fingerprints: [456c809e858e, c97cf5d8fc24, c96d51f3b010, bf60b89a3266, afc2480e9ac7]
    statement: "`provenance` is an object whose keys are all optional, and it may hold others."
  - id: provenance/source-type-is-known
    section: "§12.1, schema"
    source: schema#L472
    statement: "`sourceType` is one of the five source types."
  - id: provenance/trust-level-is-known
    section: "§12.2, schema"
    source: schema#L487
    fingerprints: [aa619fc54a6e]
    statement: "`trustLevel` is one of the six trust levels."
  - id: provenance/confidence-in-range
    section: "§12.3, schema"
    source: schema#L482
    statement: "`confidence` is a number from 0 to 1."
  - id: provenance/confidence-fits-source
    strength: MAY
    basis: ruling
    section: §12.1
    source: spec#L1661
    errata: [E13]
    statement: The confidence is in the usual range for its source type.
  - id: provenance/labels-are-text
    section: "§12.3, schema"
    source: schema#L469
    statement: "`sourceRef`, `agent`, `agentVersion` and `@type` are text."
  - id: provenance/nodes-are-identified
    section: "§12.3, schema"
    source: schema#L528
    fingerprints: [20acfdb1a3b7]
    statement: >-
      A PROV node is an identifier or an object with one. Only `wasDerivedFrom` takes a list.
  - id: provenance/lineage
    basis: ruling
    section: "§8.2, §12.3"
    source: spec#L1070
    statement: A derivation chain follows `derived-from` edges and `wasDerivedFrom` to its end.
  - id: embedding/is-object
    section: "§11.1, schema"
    source: schema#L542
    fingerprints: [9e526f49f952]
    statement: "`embedding` is an object."
  - id: embedding/block-type
    source: schema#L545
    statement: The `@type` of `embedding`, where given, is `EmbeddingReference`.
  - id: embedding/is-closed
    source: schema#L569
    errata: [E5]
    statement: "`embedding` has no other keys."
  - id: embedding/no-prose-only-fields
    revisions: 1.0-1.3
    strength: SHOULD
    basis: ruling
    section: §11
    errata: [E5]
    statement: "`embedding` has neither `quantization` nor an inline `vector`."
  - id: embedding/labels-are-text
    section: "§11.1, schema"
    source: schema#L548
    statement: "`model`, `modelVersion` and `sourceText` are text."
  - id: embedding/dimensions-are-positive
    source: schema#L554
    statement: "`dimensions` is a whole number from 1."
  - id: embedding/normalized-is-boolean
    source: schema#L565
    statement: "`normalized` is true or false."
  - id: embedding/vector-uri-is-uri
    section: "§11.2, schema"
    source: schema#L561
    statement: "`vectorUri` is an absolute URI."
  - id: citations/is-list
    section: "§5.4.1, schema"
    source: schema#L113
    fingerprints: [7a9c7ef659d6, 00dd25009d3a]
    statement: "`citations` is a list of objects."
  - id: citations/block-type
    basis: keyword
    section: §5.4.7
    source: spec#L600
    fingerprints: [e413872416e1, 5edcb096273c]
    statement: A citation has the `@type` `Citation`.
  - id: citations/required-fields
    basis: keyword
    section: §5.4.2
    source: spec#L492
    fingerprints:
      - e746e189f94c
      - 377590d4a91c
      - 02bbef4847c3
      - 91df647dad17
      - c5aa6d45a0fe
      - af1d52eef141
      - 34f7cce177a2
    statement: A citation has a type, a role, a title and a URL.
  - id: citations/title-not-empty
    basis: keyword
    section: §5.4.7
    source: spec#L602
    fingerprints: [65ca5f887503]
    statement: A citation's title is text that is not empty.
  - id: citations/url-is-uri
    basis: keyword
    section: §5.4.7
    source: spec#L603
    fingerprints: [30c330160e5e]
    statement: A citation's URL is a URI, of any scheme.
  - id: citations/vocabulary-is-valid
    basis: keyword
    section: "§5.4.3, §5.4.4, §5.4.6"
    source: spec#L596
    fingerprints: [622ab3aa5469, 2a242b8d5f46, 5e785826eb7a]
    statement: Every listed type and role, prefixed ones, and all three forms of author are valid.
  - id: citations/type-is-known
    strength: SHOULD
    basis: ruling
    section: §5.4.7
    source: spec#L592
    fingerprints: [64a257c606a5]
    errata: [E7]
    statement: A citation's type is a listed or a prefixed one.
  - id: citations/role-is-known
    strength: SHOULD
    basis: ruling
    section: §5.4.7
    source: spec#L592
    fingerprints: [cba357aed714]
    errata: [E7]
    statement: A citation's role is a listed or a prefixed one.
  - id: citations/author-shape
    strength: SHOULD
    basis: keyword
    section: §5.4.7
    source: spec#L592
    fingerprints: [a677ab8b1e6d, 3dc0b5d058e0]
    errata: [E7]
    statement: An author is text or one or more entity references.
  - id: citations/dates-are-dates
    strength: SHOULD
    basis: ruling
    section: §5.4.7
    source: spec#L592
    fingerprints: [71491b684b26, 01a4f44c02ee, 2f9a2b5e82ee, f46537586ac5]
    errata: [E7]
    statement: "`date` and `accessed` are written YYYY-MM-DD."
  - id: citations/relevance-in-range
    strength: SHOULD
    basis: ruling
    section: §5.4.7
    source: spec#L592
    fingerprints: [a53625837af9, fb7a54411b28]
    errata: [E7]
    statement: "`relevance` is a number from 0 to 1."
  - id: citations/note-is-text
    section: "§5.4.2, schema"
    source: schema#L340
    fingerprints: [b32142a6bbd0]
    statement: A citation's note is text.
  - id: citations/note-is-short
    strength: SHOULD
    basis: keyword
    section: §5.4.7
    source: spec#L592
    fingerprints: [725e096752c9]
    errata: [E7]
    statement: A citation's note has at most 1,000 characters.
  - id: citations/is-closed
    source: schema#L346
    statement: A citation has no other keys.
  - id: citations/section-has-entries
    basis: keyword
    section: §5.4.5
    source: spec#L545
    fingerprints: [46e0eda57c22, f1bbd2da516c, 0768d4e8253e, 55b1580f1348]
    statement: "What a `## Citations` section lists is also in the front matter."
  - id: documents/is-list
    source: schema#L118
    statement: "`documents` is a list of objects."
  - id: documents/block-type
    source: schema#L156
    statement: A document reference has the `@type` `DocumentReference`.
  - id: documents/is-located
    source: schema#L151
    statement: A document reference has a `url` or an `id`.
  - id: documents/url-is-uri
    source: schema#L192
    statement: A document's `url` is a URI.
  - id: documents/type-is-known
    source: schema#L164
    statement: "`documentType` is a listed or a prefixed one."
  - id: documents/labels-not-empty
    source: schema#L159
    statement: A document's `id`, `title`, `version` and `contentType` are text that is not empty.
  - id: documents/hash-shape
    source: schema#L198
    statement: A document's hash is exactly an `algorithm` and a `value`, neither empty.
  - id: documents/length-is-natural
    source: schema#L221
    statement: "`byteLength` is a whole number from 0."
  - id: documents/retrieved-is-date-time
    source: schema#L231
    statement: "`retrievedAt` is a date-time."
  - id: documents/is-closed
    source: schema#L242
    statement: A document reference has no other keys.
  - id: compression/summary-is-short-text
    basis: keyword
    section: §5.6.4
    source: spec#L667
    fingerprints: [b7999b8970c9, b8cd5eefdd0a, 45ef1bc7a925]
    statement: "`summary` is text of at most 500 characters."
  - id: compression/time-is-date-time
    basis: keyword
    section: §5.6.4
    source: spec#L668
    fingerprints:
      - f51d21428909
      - 572ae9d2e64f
      - f15c67166550
      - 2c151e597e8c
      - 633aeb145dbb
      - 81f776a6fe16
    errata: [E23]
    statement: The time of compression, under either name, is a date-time.
  - id: compression/time-key-is-camel-case
    strength: SHOULD
    basis: ruling
    section: §5.6.1
    source: spec#L631
    errata: [E23]
    statement: The time of compression is called `compressedAt`.
  - id: extensions/is-object
    section: "§4.1, schema"
    source: schema#L140
    fingerprints: [bfc44551d238, 6c4547f88adf]
    statement: "`extensions` is an object, with anything inside."
  - id: keeps/temporal
    basis: keyword
    section: "§2.1, §13.3"
    source: spec#L111
    statement: The validity window, the recording time and the access data survive.
  - id: keeps/decay
    basis: keyword
    section: "§2.1, §13.3"
    source: spec#L111
    errata: [E9]
    statement: The time to live, the decay model and its history survive.
  - id: keeps/provenance
    basis: keyword
    section: "§2.1, §13.3"
    source: spec#L111
    fingerprints: [6e27b648ce16, 0e4c5732de2e]
    statement: Both layers of provenance survive.
  - id: keeps/embedding
    basis: keyword
    section: "§2.1, §13.3"
    source: spec#L111
    statement: The embedding reference survives.
  - id: keeps/citations
    basis: keyword
    section: "§2.1, §15.4"
    source: spec#L111
    fingerprints: [8dd14a189cca, 68495cd6b2a2, bcdde89a70be, 6a10166c7b11]
    statement: Citations survive.
  - id: keeps/documents
    basis: keyword
    section: "§2.1, §15"
    source: spec#L111
    statement: Document references survive.
  - id: keeps/compression
    basis: keyword
    section: "§2.1, §13.3"
    source: spec#L111
    fingerprints: [6fa8e3aeb5b9]
    statement: The summary and the time of compression survive.
  - id: keeps/prose-spelling-of-compression
    strength: SHOULD
    basis: ruling
    section: §5.6.1
    source: spec#L631
    errata: [E23]
    statement: A time of compression that is spelled `compressed_at` survives.
  - id: keeps/extensions
    basis: keyword
    section: "§2.1, §13.3"
    source: spec#L111
    statement: Extensions survive at every depth.
  - id: output/level-3-is-valid
    basis: keyword
    section: §13.3
    source: spec#L1736
    statement: What is written for a Level 3 memory is valid MIF.
