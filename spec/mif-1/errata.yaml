version: 1

errata:
  E1:
    title: Is an id a UUID?
    conflict: >-
      §4.1 says UUID and §5.2 says version 4. Yet §15.3 and §16.2 use slugs, the schema asks only
      for the `urn:mif:` prefix, and the migrator makes version 5.
    ruling: >-
      Any 8-4-4-4-12 hex id passes. A slug warns, and fails from 1.4.0. Two different memories with
      one id fail.
    proposal: Say that any UUID version will do, and give the examples UUIDs.

  E2:
    title: "`dc:created` or `created`"
    conflict: >-
      The full example in §6.2 writes `dc:created` and `dc:modified`, which the schema does not
      know. Both spellings expand alike.
    ruling: They are read as the plain keys, with a warning. From 1.4.0, `created` must be there.
    proposal: Use the plain keys in §6.2.

  E3:
    title: ISO 8601 or RFC 3339
    conflict: The prose allows ISO 8601. The schema's `date-time` is the narrower RFC 3339.
    ruling: >-
      Another ISO form, or a missing zone, warns. A `created` with no time of day fails, as does a
      day that does not exist. From 1.4.0, any time that is only a date fails.
    proposal: Cite RFC 3339 in the prose.

  E4:
    title: A plus sign in a namespace
    conflict: >-
      §10.2 and §10.4 join the parties of a shared namespace with `+`, which the schema's pattern
      refuses.
    ruling: A `+` warns. Any other miss of the pattern fails.
    proposal: Add `+` to the pattern.

  E5:
    title: Embedding fields that only the prose has
    conflict: >-
      §11 shows `quantization` and an inline `vector`. The schema closes the object without them.
    ruling: Both warn.
    proposal: Add them to the schema, or drop them from §11.

  E6:
    title: The spelling of custom entity types
    conflict: >-
      §7.1 and §7.3 define types such as `Project` and `farm:Animal`. The schema takes the five core
      names or lower-case kebab.
    ruling: The prose's spellings warn.
    proposal: Let the schema's pattern take capitals and a prefix.

  E7:
    title: Citation MUSTs that are only warnings
    conflict: >-
      §5.4.7 makes a citation's type, role, relevance and dates MUSTs, then calls their breach a
      warning to repair. A note's length is a SHOULD there and a hard limit in the schema.
    ruling: >-
      A missing field or a bad URL fails. The rest warns, and an implementation may repair or
      reject.
    proposal: Make them SHOULDs and loosen the schema, or drop the table of repairs.

  E8:
    title: The exponential curve does not halve
    conflict: >-
      §9.2 gives e^(-t/halfLife), which is 0.37 after one half-life. It names no start time, and
      does not stop the linear model at zero.
    ruling: Both curves pass, and the report says which was seen. The start time is not tested.
    proposal: Write 2^(-t/halfLife), define t, and clamp to the range 0 to 1.

  E9:
    title: "`strength` or `currentStrength`"
    conflict: §5.2 uses one name for a decay's strength and §6.2 the other.
    ruling: They are synonyms.
    proposal: Keep `currentStrength`, and deprecate `strength`.

  E10:
    title: No YAML version
    conflict: >-
      The spec names none. Unquoted `no`, `on` and `12:30` are text in YAML 1.2 and not in 1.1, and
      real tools differ.
    ruling: >-
      Front matter is read as 1.2 with timestamps kept as text, and warns where 1.1 differs. Writers
      should quote such values. A repeated key fails.
    proposal: Name YAML 1.2 and its core schema.

  E11:
    title: Encoding, line ends and the edges of the body
    conflict: >-
      The spec is silent on encoding, byte order marks and line ends. §15 copies the body verbatim,
      while the example in §16.1 trims it.
    ruling: >-
      Files are UTF-8. CRLF passes and a byte order mark warns. Blank lines around the body do not
      count, but its indentation does.
    proposal: State these four rules in §5.1.

  E12:
    title: Temporal consistency
    conflict: >-
      The announcement says that the schemas enforce it. They do not, and they take any `ttl` that
      starts with P.
    ruling: >-
      A `ttl` that is no ISO duration fails. A reversed window, a change before creation, and a
      source newer than what derives from it warn.
    proposal: List the consistency rules in §9, and tighten the duration pattern.

  E13:
    title: Tables with no keyword
    conflict: >-
      §12.1 ties ranges of confidence to source types, and §10.2 keeps `_local` from export. Neither
      has a keyword.
    ruling: A confidence outside its range is only noted. `_local` in an export warns.
    proposal: Make the ranges a SHOULD in §12.1, and the rule on `_local` a MUST NOT in §10.2.

  E14:
    title: One context URL for two versions
    conflict: >-
      0.1 and 1.x share a context URL but not a vocabulary, and a file does not name its version.
    ruling: >-
      The version is found from the file's suffix, then its type keys, then the bundle's
      `mif_version`. In a bundle that declares 1.4, the type keys of 0.1 count as 1.x. `--format`
      overrides that.
    proposal: Put the major version in the context URL.

  E15:
    title: Checking against an ontology
    conflict: >-
      §4.3 suggests checking namespaces against the ontology, but §5.2 says that its URI need not
      resolve.
    ruling: Nothing is fetched. An unknown ontology or namespace is at most a note.
    proposal: Say where an ontology is looked up, and what its absence means.

  E23:
    title: "`compressed_at` or `compressedAt`"
    conflict: §4.1 and §5.6 write the first, and the schema the second.
    ruling: Both are accepted and checked. The first warns.
    proposal: Use `compressedAt` in the prose.

  E24:
    title: A README in a bundle
    conflict: >-
      §3.3 puts README.md in a bundle, but OKF makes every other `.md` file a concept that needs a
      `type`.
    ruling: A README.md at the root without front matter warns until 1.4.0. Any other such file fails.
    proposal: Reserve the name, or show index.md in §3.3.

  E25:
    title: How strictly edges are mirrored
    conflict: >-
      OKF 3.3 wants every edge in both the front matter and the body. §5.1 and §16.2 have only body
      links, and the profile's §6.5 only front matter.
    ruling: >-
      An edge with no body link fails in a bundle and warns in a lone file. A body link with no edge
      warns, since §16.2 still has such links. The body is parsed as CommonMark. From 1.4.0, a line
      must also have the one form that §5.3 gives and upstream's validator reads.
    proposal: Repair the examples, and give §5.3 a keyword.

  E26:
    title: "`memoryType` alone"
    conflict: >-
      The schema calls `memoryType` a compatible alias, yet requires `conceptType` until 1.4.0.
    ruling: It warns.
    proposal: Let the schema require `conceptType` or `memoryType`.

  E27:
    title: Dereference the context, without a network
    conflict: >-
      §14.2 forbids a local copy of the context. §2.4 promises to need no network, §3.3 ships a
      copy, and the schema allows an inline one.
    ruling: Checks work offline. A document that does not name the context's URL warns.
    proposal: Require the URL in documents, and allow a cached copy in tools.

  E28:
    title: An id that already has its prefix
    conflict: >-
      The profile's §6.5 writes a whole URN as the front matter's `id`, which §15.1 would prefix
      again.
    ruling: It warns, and is prefixed only once. From 1.4.0, whose profile is repaired, it fails.
    proposal: Write a bare id in the profile's §6.5.

  E29:
    title: The spelling of relationship types and targets
    conflict: >-
      §8.2 names the types in PascalCase, while §8.5 and the schema want kebab-case. Appendix B has
      `created-by` for `Created`. Example targets such as `urn:mif:memory:x` match no id.
    ruling: >-
      PascalCase warns, and a target that resolves to nothing does not fail. From 1.4.0, which
      settles both spellings, PascalCase and a URN without a UUID fail.
    proposal: Give the kebab name of each core type in §8.2.

  E30:
    title: Is `timestamp` always there?
    conflict: §15.1 says that conversion always adds it. The examples in §15.3 and §16.1 lack it.
    ruling: It is optional, and derived fields are ignored when memories are compared.
    proposal: Call it optional, or add it to the examples.

  E31:
    title: Unknown keys
    conflict: >-
      OKF 1.2 and §15.1 pass them through. OKF 3.5 promises to keep only the data of the conformance
      levels.
    ruling: >-
      They are valid in a file. §2.1 calls conversion lossless, so a converter that drops them
      fails. Any other role gets a warning for that, and fails if it keeps only part of a value.
    proposal: Say in §15 whether they must survive.

  E32:
    title: Syntax removed in a minor release
    conflict: 1.0.0 allowed wiki-links and block references, and 1.1 removed them.
    ruling: They are plain text, with a warning.
    proposal: Note the removal in the migration guide.

  E33:
    title: Free-form data that JSON-LD misreads
    conflict: >-
      The context makes `id` and `type` keywords everywhere, also inside `extensions`. A vendor's
      numeric `id` is then valid Markdown and passes the schema, but does not expand.
    ruling: >-
      It warns, and any other failure to expand fails. From 1.4.0, whose context has the proposal,
      `extensions` may hold any key.
    proposal: Give `extensions` the type `@json` in the context.

  E34:
    title: JSON-LD keys in front matter
    conflict: >-
      The spec's own organisation writes `@id` and `conceptType` in front matter, with no `type`.
      Such a file projects to valid JSON-LD, but OKF 1.2 requires `type`.
    ruling: >-
      It fails in a bundle, and warns as a lone file until 1.3. A `content` key, which the body
      would overwrite, warns. A converter may refuse a note whose `id` and `@id` differ.
    proposal: Allow the dialect in §5.2, or rewrite those files.

  E35:
    title: When traits conflict
    conflict: >-
      The table in §10.8.6 makes any field of two independent traits an error, while its example
      speaks of different definitions. The error is a MUST at composition, and only a SHOULD at
      loading. Nothing is said of a trait that is not defined, which several published ontologies
      use.
    ruling: >-
      Definitions that differ in more than their description fail. A loader that finds this out only
      as it composes warns. Equal definitions warn, as does an undefined trait.
    proposal: Say whether equal definitions conflict, and repair the published ontologies.

  E36:
    title: Minor revisions that refuse older files
    conflict: >-
      1.2 to 1.4.2 tighten rules within one major version, and a file does not name its revision.
    ruling: >-
      A later rule applies only if `mif_version` in `.mif/config.yaml` or the user names its
      revision. A container exists only from 1.3, so its rules always hold.
    proposal: Keep breaking changes for a major version, or let a file name its revision.

  E37:
    title: Migration guides that do not give valid MIF
    conflict: >-
      The vendor guides are examples, most of which fail the schema, and two guides give different
      shapes for one vendor. The guide from 0.1 omits the renaming of keys, and leaves JSON-LD files
      and the relinking of targets to the user.
    ruling: The output must be valid, and keep text, times and typed links. All else warns at most.
    proposal: Validate the examples, and list the keys that were renamed.

  E38:
    title: When relationship types must be declared
    conflict: >-
      OKF 3.7 asks for declarations once the configuration has `relationship_types`. Upstream's
      validator asks as soon as there is a configuration, and does not know the tokens that §8.1.1
      gives to inverses. No changelog entry dates these rules.
    ruling: >-
      They hold from 1.4.0, which first cites their schema. `check` follows the text, and a validator
      may follow either. After a faulty configuration, the edges are not checked against it.
    proposal: Let the validator look for `relationship_types`, and register each `inverse`.

  E39:
    title: URNs that are neither a memory's nor reserved
    conflict: >-
      §6.1 wants a UUID in each URN that names a memory, and reserves five prefixes for other
      things. The Container Profile uses a sixth, `urn:mif:bundle:`, for a source.
    ruling: >-
      A relationship's target has a UUID or a reserved prefix. In provenance, citations and other
      links, a URN fails only if it has no prefix, or the prefix `memory:` or `concept:`.
    proposal: Reserve `bundle:`, and say whether other prefixes are allowed.
