version: 1

defaults:
  level: core
  strength: MUST
  basis: keyword

requirements:
  - id: bundle/distribution
    section: §3
    strength: MAY
    untested: A tool is handed a folder, however it travelled.
    fingerprints: [5a1b8d1d461b, 8e074ddef024, 805fc651b7ce, 9a8a1fb6522f, 1bc468caf458]
    statement: A bundle may travel as a repository, an archive or a subfolder.

  - id: concept/type-is-descriptive
    section: §4.1
    strength: SHOULD
    untested: It takes a person's judgement.
    fingerprints: [bbcfa9ae9648]
    statement: A type explains itself.

  - id: body/is-structured
    section: §4.2
    strength: SHOULD
    untested: It takes a person's judgement.
    fingerprints: [f436725e825e, 998d0ca4cf63, 0a52553cf5fa]
    statement: >-
      A body favours structure over prose, and uses the conventional headings where they apply.

  - id: body/lists-citations
    section: §8 of 0.1
    strength: SHOULD
    revisions: 0.1-0.1
    untested: A file does not show which of its claims came from outside.
    fingerprints: [f92fadf894a7, 63cd47dd7f9b]
    statement: A body lists its outside sources under `# Citations`, as URLs or paths.

  - id: sources/usage-is-no-score
    section: §5.1
    strength: SHOULD
    revisions: 0.2-
    untested: The spec defines no output in which that would show.
    fingerprints: [627b4959a21c]
    statement: A consumer reads a usage count as a trend, and not as a score.

  - id: sources/lineage
    section: §5.1
    strength: MAY
    revisions: 0.2-
    untested: The spec defines no output in which that would show.
    fingerprints: [483d1b3419f8]
    statement: A consumer may follow a source that is a concept on to its own sources.

  - id: trust/humans-are-marked
    section: §7
    source: spec#L500
    revisions: 0.2-
    untested: A file does not show whether a person was behind it.
    fingerprints: [6d40250e317b]
    statement: What a person wrote or confirmed has a `human:` actor.

  - id: computation/only-values
    section: §10.3
    source: spec#L662
    revisions: 0.2-
    untested: It binds an agent at run time, and the suite executes nothing.
    fingerprints: [9c897de2d4f3]
    statement: An agent supplies only the values of parameters, and never edits the computation.

  - id: computation/failure-is-shown
    section: §11
    strength: SHOULD
    revisions: 0.2-
    untested: The spec defers receipts and verdicts, and the suite executes nothing.
    fingerprints: [b5ca5b7a289e]
    statement: A consumer shows an attestation that failed.
