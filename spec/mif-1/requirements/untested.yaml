version: 1

defaults:
  level: "3"
  strength: SHOULD
  basis: keyword

requirements:
  - id: service/exports-respect-access
    strength: MUST
    level: "1"
    section: §18.1
    source: spec#L2003
    fingerprints: [2e366d413c09, b0ed7c75bb9d]
    statement: An export respects access controls.
    untested: The spec defines no users or permissions, so no request can show it.

  - id: service/encrypts-at-rest
    level: "1"
    section: §18.1
    fingerprints: [a157f2ad740e]
    statement: Stored memories can be encrypted.
    untested: How a service stores its data cannot be seen from outside.

  - id: service/isolates-namespaces
    level: "2"
    section: §18.1
    fingerprints: [a6ccf7336ae7]
    statement: Namespaces are isolated from each other.
    untested: The spec does not say who may see which namespace.

  - id: service/checks-integrity
    section: §18.2
    fingerprints: [7516a7afdadb, 72b7a3166072]
    statement: Content hashes are computed, and verified on import.
    untested: The spec names no algorithm and does not say what is hashed.

  - id: namespace/inherits
    strength: MAY
    level: "2"
    section: §10.7
    fingerprints: [0bc4077ceeb3]
    statement: A namespace inherits defaults from its parent.
    untested: It is optional, and no operation shows its effect.

  - id: decay/is-tuned
    section: §9.3
    fingerprints: [949de299725c, 2dc8aea7c703, 1976b4e2c4cd, b063bcef2150]
    statement: Half-lives are tuned to the deployment.
    untested: Any half-life can be the right one.

  - id: compression/replaces-content
    section: "§5.6.2, §5.6.3"
    fingerprints: [1296972de855, 99a4525d9ed7, dcfe0d2ddfdd]
    statement: Compression replaces the content with its summary.
    untested: A system compresses when it likes, and needs a model to do it.

  - id: profile/ai-memory
    strength: MAY
    section: AI-memory profile
    fingerprints:
      - 2767df9c2c65
      - e8a8fca885ce
      - ef00206083c6
      - 1d30e88bf7f6
      - 2dcc38fa29b3
      - 592e0325cf15
      - e399b8d71bac
      - b79220eaf068
      - e939dec4fa0a
    statement: >-
      Under the AI-memory profile, sessions are linked, recall is ranked by strength, and each
      recall is counted.
    untested: >-
      The profile is optional, and the spec defines no recall operation through which to watch it.

  - id: profile/sessions-are-described
    section: AI-memory profile §4
    fingerprints: [ce6e54d8c3af, 15445b50b216, 0ba32a51fd97, bf036450a6f3, "21743896e292"]
    statement: >-
      Under the AI-memory profile, a session records its kind, a summary, its start and end, who
      took part and what came of it.
    untested: The profile is optional, and nothing in a memory says that it is held to it.

  - id: profile/defaults-apply
    strength: MAY
    basis: claim
    section: AI-memory profile §3.2, §7
    fingerprints: [e0bdc4cf607d, d977994a867e, c13ec3921ad2, 0b694b27cbf0, e5bbe56fe7cd]
    statement: >-
      A system that adopts the profile uses the three base types, exponential decay with a half-life
      for each type, and embeddings for recall.
    untested: >-
      The half-lives are only examples, and the spec defines no recall operation through which to
      watch them.

  - id: bundle/path-is-okf-id
    strength: MAY
    basis: claim
    level: "1"
    section: OKF 2
    fingerprints: [c7a8cb50b4fd]
    statement: To an OKF reader, a concept's id is its path in the bundle without `.md`.
    untested: It describes readers of OKF, which no role here stands for.

  - id: service/media-types
    strength: MAY
    section: §19.1
    fingerprints: [7843c7e1c529, 8336a2b78fa2, e44eaac15d69]
    statement: A memory is served with MIF's media type parameters.
    untested: Files have no media type.
