version: 1

errata:
  E1:
    title: Which tables must be there
    conflict: §2 wants every table, while §2.2 says SHOULD and §2.3 says MAY.
    ruling: >-
      A canonical table or column that is missing or unreadable fails, as does data that breaks its
      key. A missing derived table warns, and a missing accelerator is no finding. A view or virtual
      table under a table's name fails, since its rows cannot be checked without running it.
    proposal: Limit the sentence in §2 to the canonical tables.

  E2:
    title: The current version, and stable_id
    conflict: >-
      The columns in §2.2 lack `stable_id`, which §3.1 and the digest use. §2.4 calls version 2
      current, and the preamble version 3.
    ruling: Version 3 is current. A missing column or another version warns.
    proposal: Add the column, and correct §2.4.

  E3:
    title: head_sha has no algorithm
    conflict: >-
      No document names the hash, its length or how shards combine. No keyword requires the key, and
      no public pack has it.
    ruling: >-
      A pack is fresh when `head_sha` is 16 or more leading digits of the SHA-256 of its shards,
      joined in `shard_id` order. Without the key the commit hashes are tried. Absence or a mismatch
      warns. A writer may use any hash that changes with the source.
    proposal: Define the hash, and give a vector.

  E4:
    title: Tables that differ from the source
    conflict: They break §5, yet VERSIONING §5 has a stale pack rebuilt and not refused.
    ruling: They fail when a hash shows that the pack is current, and warn otherwise.
    proposal: Say whether a stale pack conforms.

  E5:
    title: The form of a stable id
    conflict: >-
      §3.1 gives every entity `lp_` and a ULID. The authoring guide makes ids optional, and
      upstream's own are shorter.
    ruling: >-
      An id that is absent or no ULID warns. A `stable_id` that the source does not give to that
      node fails.
    proposal: Make the id an opaque token, or use ULIDs in the examples.

  E6:
    title: What an edge's ends hold
    conflict: §3.1 joins by slug, every real pack holds labels, and METHOD §4 has stable ids.
    ruling: >-
      All three resolve, for a think's host too. We write labels for edges and slugs for hosts. An
      end that resolves to nothing warns.
    proposal: Say in §3.3 whether `src`, `dst` and `host` hold a slug, a label or a stable id.

  E7:
    title: What the why-walk follows
    conflict: >-
      §3.3 has six roles, the public reader five, and RECALL §3 edges that do not exist. No document
      gives the directions, and they disagree on order and depth.
    ruling: >-
      The ancestor is the target of derived-from, supersedes and closes, and the source of supports
      and raises. Members are compared within depth 6, nodes reached through contradicts are
      allowed, and order is not tested.
    proposal: Give a table of directions, and one order.

  E8:
    title: Whether an inverse role swaps the ends
    conflict: §3.3 turns `raised-by` into `raises`, and says nothing of the ends.
    ruling: We swap them, which keeps the meaning. Not swapping warns.
    proposal: Say in §3.3 that an inverse spelling swaps the two ends.

  E9:
    title: Which refs are edges
    conflict: >-
      §3.2 makes an edge of any ref in a value, and §4.2 only of one under an edge role. §3.3 lists
      plain mentions as edges. An arrow without a role has no stated role.
    ruling: >-
      §4.2 wins. Further subject edges pass if a ref in the source backs them. An arrow without a
      role may have any role that is not causal, or none.
    proposal: Align §3.2 with §4.2, and name the default role.

  E10:
    title: Upstream's LMD is looser than its grammar
    conflict: >-
      The grammar wants `by=@name`, a date and time, a heading above each node and a blank line
      before `@@`. Upstream's sources and guides do without them, and METHOD §2 has forms of its
      own.
    ruling: >-
      A bare author, a date, quoted values, CRLF, and a missing heading or blank line are accepted.
      METHOD's forms are not required.
    proposal: Loosen the grammar to what the examples do.

  E11:
    title: How the fold compares times
    conflict: §3.5 is silent on offsets, ties, a missing `at` and a missing id.
    ruling: >-
      Instants are compared. No offset means UTC, a date means midnight, and a missing time is the
      oldest. Ties and thinks without an id are not tested.
    proposal: Say that times are instants, and how ties break.

  E12:
    title: The digest is not fully defined
    conflict: >-
      §3.7 names no columns, joins rows where its script prefixes them, and drops `sig_*`, which
      misses `sig`. It says that any edit shows, but several columns are not hashed.
    ruling: >-
      The script that §3.7 names is the definition, and docs/formats/laplaspack.md spells it out. A
      seal that does not verify fails. A row or column that is not signed, and does not follow from
      what is, warns. A verifier may call such a seal valid, as the script does, or partial, as we
      do.
    proposal: List the columns, and give a vector.

  E13:
    title: Where the public key is
    conflict: >-
      §2.4 puts it in `owner` and §3.7 in `sig_pubkey`. Real owners are names, and an older kind of
      seal exists.
    ruling: >-
      It is in `sig_pubkey`. A seal of another scheme cannot be verified: that warns in a file, and
      a verifier never calls it valid.
    proposal: In §2.4, list `sig_pubkey` as the key, and make `owner` a name.

  E14:
    title: Tiers cannot be recorded
    conflict: >-
      §3.8 and L3 rest on tiers, but neither LMD nor the tables have a place for one. An export MAY
      mask, while L3 has to hold secrets back.
    ruling: >-
      Tiers are given with the request, and the whole exported file is searched for the value. A
      copy that no tier covers, in open text or a vendor's data, only warns. A tool may refuse an
      export in which a short value recurs. A file alone cannot be checked.
    proposal: Give LMD a syntax for tiers, and the tables a column for them.

  E15:
    title: Layers and schema types cannot be rebuilt
    conflict: §5 rebuilds `schema_types` and §3.1 wants a layer, but LMD can state neither.
    ruling: They are never compared. An empty layer warns.
    proposal: Derive both from the type, or add syntax.

  E16:
    title: A merged pack cannot be rebuilt as it is
    conflict: >-
      A merge adds `_conflicts`, `aka` and sibling nodes that LMD cannot hold, and may leave one
      stable id under two labels. The layout of `_conflicts` is not given.
    ruling: >-
      With `merged_from`, shards are united by stable id and those additions are excused. Sources
      that disagree on a field with no record of it fail. Records may be grouped by field or listed.
    proposal: Define the rebuild of a merged pack.

  E17:
    title: Rows without a stable id in a merge
    conflict: §3.9 lets them match by slug, and in the same sentence has that collision fail.
    ruling: The MUST wins, and the merge fails.
    proposal: In step 1 of §3.9, drop the match by slug and keep the failure.

  E18:
    title: Status, flags and the layer of a card
    conflict: >-
      §3.4 keeps `status` for todos, but upstream puts it on questions. Flags and `in_endeavor` are
      never defined, and RECALL's layers are not those of §3.1.
    ruling: Status is compared on todos only. The rest is not tested.
    proposal: >-
      Define the flags and `in_endeavor`, say which thinks have a `status`, and use one list of
      layers.

  E19:
    title: What the levels are
    conflict: >-
      RECALL's level 2 is not SPEC's L2, and §6 does not say that levels build on each other. The
      fold binds readers, but is listed under L2.
    ruling: Each level stands alone. The fold is tested wherever current thinks are offered.
    proposal: >-
      Use the levels of §6 in RECALL too, say whether they are cumulative, and list the fold under
      L0.

  E20:
    title: Rules without a keyword
    conflict: Stamps, filled commits, the manifest's counts and an acyclic graph are only described.
    ruling: In a file they warn. A writer must stamp, because L2 says that it does.
    proposal: Mark each of the four as a MUST or a SHOULD.

  E21:
    title: The announcement promises more than the packs hold
    conflict: >-
      It presents ULIDs, `head_sha`, `schema_types` and stamps as given. The public packs lack most
      of them.
    ruling: SPEC.md decides, with these rulings.
    proposal: Rebuild the public packs with a writer that gives all four.

  E22:
    title: Properties that the grammar leaves open
    conflict: >-
      It does not say which of a repeated key wins, or what several refs, a ref within text or a key
      in capitals mean under an edge role.
    ruling: >-
      We let the last value win, and make an edge of each such ref. A pack may hold any of the
      values, and may lack those edges. A value that a later one hides warns.
    proposal: State in the grammar's notes which value wins, and which refs make edges.

  E23:
    title: Which sources a writer may refuse
    conflict: >-
      Any text is LMD, but §8 has a dangling ref fail the build. The public writer also refuses
      self-links, a reused id, two labels with one slug and a source without nodes.
    ruling: >-
      None of these makes a file invalid. A writer should refuse a dangling ref, and is not tested
      on the rest.
    proposal: List in §4 the sources that a build must refuse.

  E24:
    title: A file that is cut inside its last page
    conflict: >-
      §2 asks only for an SQLite database. SQLite reads the missing end of a last page as zeros, and
      its own integrity check may pass such a file although data is gone.
    ruling: The pack is damaged. A validator that takes SQLite's word for it warns.
    proposal: Require a file's size to be that of its pages.
