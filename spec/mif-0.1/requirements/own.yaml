version: 1

defaults:
  level: "1"
  strength: MUST
  basis: keyword

requirements:
  - id: file/extension
    strength: SHOULD
    basis: ruling
    section: §3.1
    source: spec#L121
    errata: [E14]
    statement: A memory's file ends in `.memory.md` or `.memory.json`.

  - id: jsonld/type-is-memory
    basis: schema
    section: schema
    source: schema#L17
    fingerprints: [44811aaa1648]
    statement: "`@type` is `Memory`, or a list that holds it."

  - id: front-matter/keys-as-documented
    strength: SHOULD
    basis: ruling
    level: "3"
    section: §5.2
    source: spec#L301
    errata: [E19]
    statement: Nested keys in front matter are snake_case, `halfLife` and `currentStrength` aside.

  - id: front-matter/no-body-fields
    strength: SHOULD
    basis: ruling
    section: §5.1
    source: spec#L276
    errata: [E21]
    statement: Content, relationships and entities stand in the body, not in the front matter.

  # Obsidian
  - id: obsidian/syntax-is-valid
    section: "§2.2, §5.3"
    source: spec#L79
    errata: [E18]
    fingerprints:
      - 3b8f55d172b1
      - 214e64ee0591
      - cc1212993446
      - 76c4465111ad
      - 0463c0c36c02
      - 18762f5ad22a
      - c63d6bd905e5
      - b0ed2df436e8
    statement: >-
      A memory is an Obsidian note, and its body may use wiki-links, block ids, inline tags,
      callouts and embeds.

  - id: obsidian/tags-are-tags
    strength: SHOULD
    basis: ruling
    level: "2"
    section: §2.2
    source: spec#L77
    statement: "A tag is one that Obsidian takes: no spaces or punctuation, and not only digits."

  - id: obsidian/block-ids-are-usable
    strength: SHOULD
    basis: ruling
    section: §5.4
    source: spec#L389
    fingerprints: [6811ee0ebf97]
    statement: A block id is ASCII letters, digits and hyphens, and stands once in its note.

  - id: obsidian/name-is-linkable
    strength: SHOULD
    basis: ruling
    section: §2.2
    source: spec#L77
    statement: A file's name has none of the characters of a wiki-link's syntax.

  # Vaults
  - id: vault/tree-is-valid
    basis: claim
    section: §3.3
    source: spec#L148
    fingerprints: [cf12d63ddbc6]
    statement: >-
      A vault may be laid out in any way, and may hold ordinary notes and both forms of a memory.

  - id: vault/ids-are-unique
    basis: claim
    section: §4.1
    source: spec#L181
    errata: [E1]
    statement: Two different memories do not share an id.

  - id: vault/no-copies
    strength: SHOULD
    basis: ruling
    section: §4.1
    source: spec#L175
    errata: [E1]
    statement: A memory stands in a vault only once in each form.

  - id: vault/forms-agree
    strength: SHOULD
    basis: ruling
    section: §2.1
    source: spec#L68
    errata: [E17]
    statement: The two forms of a memory say the same.

  - id: vault/links-resolve
    strength: MAY
    basis: ruling
    section: §8.4
    source: spec#L1030
    fingerprints: [fb6b3593f756]
    statement: A link names a note by its id, file name, title or alias.

  # Conversion
  - id: output/key-mapping
    basis: claim
    section: "§15.1, §15.2"
    source: spec#L1751
    fingerprints: [edfe9a4af1c9, af237a3dcc50]
    statement: >-
      `id` and `type` in Markdown are `@id` (with `urn:mif:`) and `memoryType` in JSON-LD.

  - id: links/become-relationships
    basis: claim
    level: "2"
    section: "§15.1, Appendix B"
    source: spec#L1751
    errata: [E17, E18]
    fingerprints:
      - f232d25c823c
      - 4af38dd6435a
      - d8d283125de5
      - a5112fe1d7e7
      - f06a60c4ec9c
      - 628d3897c60a
      - 1dc8bef5f1da
      - 4a1fa293aeb6
      - 477570c23cf6
      - f84f63667a7e
      - 97a6ff7d1270
      - ca9027908007
      - 6cfe012bd304
      - 8514a2eb11cd
    statement: >-
      A wiki-link is a relationship, of the type before it or after its pipe, or else `RelatesTo`.

  - id: links/become-entities
    basis: claim
    level: "2"
    section: "§15.1, Appendix C"
    source: spec#L1751
    errata: [E18]
    fingerprints: [14f812f97d40, 6efa590b40c8, 4f0000b9b2c8, 2fd4cbd117f2, 64ada21d7810]
    statement: "An `@[[Name|Type|role]]` link is an entity reference."

  - id: links/code-holds-none
    basis: ruling
    level: "2"
    section: §2.2
    source: spec#L79
    statement: Double brackets in code are no link.

  - id: links/sections-are-appended
    basis: claim
    level: "2"
    section: "§15.2, §8.4"
    source: spec#L1766
    fingerprints: [93a32c861028, 18029e389d2d, 539023b96733, bf0dd86921a2]
    statement: >-
      Markdown gives relationships and entities as wiki-links under `## Relationships` and `##
      Entities`.

  - id: keeps/edge-properties
    strength: SHOULD
    basis: ruling
    level: "2"
    section: "§2.1, §8.5"
    source: spec#L68
    errata: [E17]
    statement: An edge's strength and metadata survive a trip through Markdown.

  - id: blocks/are-texts
    basis: schema
    section: schema
    source: schema#L113
    statement: "`blocks` maps each block id to text."

  - id: blocks/are-lifted
    strength: SHOULD
    basis: ruling
    section: "§15.1, schema"
    source: spec#L1751
    fingerprints: [892bf9dd2604, 46a104f278ac]
    errata: [E17]
    statement: A block with an id is listed in `blocks`.

  - id: citations/keys-are-mapped
    basis: claim
    level: "3"
    section: §15.4
    source: spec#L1803
    fingerprints: [40e8e51aa7cc, e6edd8997241, ab9824fca57a, c533faa4fe08, 8b8066ad5876]
    statement: >-
      A citation's `type`, `role` and linked authors are `citationType`, `citationRole` and entity
      references in JSON-LD.

  - id: citations/section-is-merged
    strength: SHOULD
    basis: ruling
    level: "3"
    section: §15.4
    source: spec#L1803
    fingerprints: [1d97eefb9efd, 9b98bf3d4646, dcb2bcd4fb4d, bb7eab294606]
    statement: >-
      A `## Citations` section fills in what the front matter leaves out, and never overrides it.

  - id: citations/long-notes-get-a-section
    strength: SHOULD
    basis: ruling
    level: "3"
    section: §15.4
    source: spec#L1803
    fingerprints: [55611742e798, f243ac0a7d45, 9f3cd51b3347]
    statement: >-
      A citation's note of more than 100 characters gives the Markdown a `## Citations` section.

  # Fields that 1.x has in another shape
  - id: relationships/block-type
    basis: schema
    level: "2"
    section: §8.5
    source: schema#L236
    fingerprints: [dcad2848bfe2]
    statement: A relationship's `@type`, where given, is `Relationship`.

  - id: relationships/has-block-type
    strength: SHOULD
    basis: ruling
    level: "2"
    section: §8.5
    source: spec#L1065
    errata: [E20]
    statement: A relationship has an `@type`.

  - id: relationships/type-is-name
    basis: schema
    level: "2"
    section: "§8.2, schema"
    source: schema#L239
    fingerprints: [df55ee8df32b]
    errata: [E20]
    statement: A relationship's type is one word, with at most one prefix.

  - id: relationships/custom-type-has-prefix
    strength: SHOULD
    basis: ruling
    level: "2"
    section: §8.3
    source: spec#L989
    errata: [E20, E21]
    statement: A type that is not one of the nine has a prefix.

  - id: relationships/target-required
    basis: schema
    level: "2"
    section: "§8.5, schema"
    source: schema#L263
    fingerprints: [091b9bbe3e00]
    statement: A relationship has a `target`, which is an object with an `@id`.

  - id: relationships/target-is-urn
    basis: schema
    level: "2"
    section: schema
    source: schema#L263
    statement: "A target's id starts with `urn:mif:`."

  - id: relationships/is-closed
    strength: SHOULD
    basis: ruling
    level: "2"
    section: schema
    errata: [E20]
    statement: A relationship keeps further data in `metadata`.

  - id: decay/is-closed
    strength: SHOULD
    basis: ruling
    level: "3"
    section: schema
    errata: [E16]
    statement: "`decay` has no other keys."

  - id: provenance/labels-are-text
    basis: schema
    level: "3"
    section: schema
    source: schema#L377
    statement: The `@type` of `provenance`, where given, is text.

  - id: embedding/vector-uri-is-text
    basis: schema
    level: "3"
    section: "§11.2, schema"
    source: schema#L428
    statement: The place of a vector is text.

  - id: embedding/vector-uri-is-absolute
    strength: SHOULD
    basis: ruling
    level: "3"
    section: §11.2
    source: spec#L1497
    errata: [E5]
    statement: The place of a vector is an absolute URI.

  # What only the announcement says
  - id: announcement/transaction-time-is-fixed
    basis: claim
    level: "3"
    section: Announcement
    statement: The announcement says that the time of recording never changes.
    untested: The spec defines no update. That it survives conversion is tested by keeps/temporal.

  - id: announcement/episodes-are-immutable
    strength: SHOULD
    basis: claim
    section: Announcement
    statement: The announcement says that an episodic memory is never changed.
    untested: The spec defines no update, and its schema lets an episode have `modified`.

  - id: announcement/users-outrank-inferences
    strength: SHOULD
    basis: claim
    level: "3"
    section: Announcement
    statement: The announcement says that what a user stated ranks above what was inferred.
    untested: The spec defines no operation that ranks memories or settles a conflict.

  - id: service/media-types
    strength: MAY
    section: §19.1
    fingerprints: [7843c7e1c529, 8336a2b78fa2, ca49dd86c286]
    statement: A memory is served with MIF's media type parameters.
    untested: Files have no media type.

  - id: migration/vendor-guides
    strength: MAY
    basis: ruling
    section: §17
    fingerprints: [6531750bc5db, 7c27549062cb, 543ae8fd11a9, 00f3ee6f35cb]
    statement: Exports of Mem0, Zep, Letta and Subcog map onto MIF.
    untested: The guides are examples that 1.x repeats, and the migrator role of mif-1 tests them.
