# The errata that 0.1 shares with 1.x come with the requirements that name them.
version: 1

errata:
  E7:
    title: Citation MUSTs that are only warnings
    conflict: >-
      §5.5.7 makes a citation's type, role, relevance and dates MUSTs, then calls their breach a
      warning to repair. Three of the shipped examples give `accessed` a time of day.
    ruling: >-
      A missing field or a bad URL fails. The rest warns, and an implementation may repair or
      reject.
    proposal: Make them SHOULDs and loosen the schema, or drop the table of repairs.

  E16:
    title: Two schemas called 0.1.0
    conflict: >-
      The published copy lacks `reinforcementHistory`, so it refuses a shipped example, and it
      leaves `decay` open. The tagged copy does neither.
    ruling: The tagged schema counts. What only the published one accepts warns.
    proposal: Replace the published 0.1.0 schema with the tagged one.

  E17:
    title: Lossless, with no place for everything
    conflict: >-
      §2.1 demands lossless conversion. Yet §15 gives an edge's strength and metadata no place in
      Markdown, has no rule from a name to a URN, and does not say if the title and the link
      sections stay in `content`.
    ruling: >-
      Ids, types, times, scalars, and each edge's type and target must survive. Names are compared
      as slugs. Content may have or lack the title, the link sections and the block ids.
    proposal: Define the URN of a name, and a place for an edge's properties.

  E18:
    title: What follows a pipe
    conflict: >-
      It is display text in §2.2, an edge's type in §5.3, and an entity's type or role in Appendix
      C. §5.3 writes `derives-from` where §8.4 has `derived-from`, and Appendix B maps `created-by`
      to `Created`.
    ruling: The text of a link never fails. A known type's name is a type.
    proposal: Give typed links a syntax of their own.

  E19:
    title: snake_case, nearly
    conflict: >-
      Front matter is snake_case except for `halfLife`. A shipped example also has
      `currentStrength`, and real tools write `half_life`.
    ruling: Both spellings of each key are read. One that upstream never shows warns.
    proposal: List the front matter's keys beside those of JSON-LD.

  E20:
    title: Relationships that the schema refuses
    conflict: >-
      §8.1 allows any configured type, §8.3 puts custom keys on an edge, and §15.3 leaves out an
      edge's `@type`. The schema refuses all three.
    ruling: Each warns.
    proposal: Open the schema's relationship object.

  E21:
    title: The announcement's front matter
    conflict: >-
      The announcement puts `content`, `entities` and `relationships` in front matter, and calls
      `Supports` and `Contradicts` core types. The spec does none of that.
    ruling: Such a file is read as meant, with a warning.
    proposal: Allow the form in §5.2, or correct the announcement.

  E22:
    title: Two contexts, and two spellings of a namespace
    conflict: >-
      The context printed in §14.2 is shorter than the context file, and defines some terms
      otherwise. §4.2 writes `semantic/*` where the examples write `_semantic/*`.
    ruling: The file counts. Both spellings of a namespace pass.
    proposal: Generate §14.2 from the file, and use the underscore throughout.
