version: 1

defaults:
  level: core
  strength: MUST
  basis: keyword

requirements:
  - id: service/authenticates
    section: Security Considerations
    source: spec#L243
    fingerprints: [13a83ce13f37]
    statement: Export and import need authentication.
    untested: The spec defines no endpoint and no credentials, so no request can show it.

  - id: service/scopes-exports
    section: Security Considerations
    source: spec#L244
    fingerprints: [d4dc6a768339]
    statement: An export holds only the memories of the authenticated user.
    untested: The spec does not say how a user signs in.

  - id: service/shows-redaction
    strength: SHOULD
    section: Security Considerations
    fingerprints: [1c087534453a]
    statement: Redaction is easy to find in the user interface.
    untested: It takes a person to judge an interface.

  - id: service/encrypts-in-transit
    strength: SHOULD
    section: Security Considerations
    fingerprints: [cd256a0d3e00]
    statement: Documents travel only over encrypted connections.
    untested: A file does not show how it travelled.

  - id: service/distrusts-extensions
    strength: SHOULD
    section: Security Considerations
    fingerprints: [1929923db7ff]
    statement: Extensions from an untrusted source are handled as untrusted input.
    untested: What a system does with them cannot be seen from outside.

  - id: service/names-its-tools
    strength: SHOULD
    section: §7
    fingerprints: [4b1b5b4da0f6, bf1dbcc54004, a98038b23898]
    statement: An MCP server offers `export_memories` and `import_memories`.
    untested: The spec calls this a convention, and gives the tools no arguments to call them with.

  - id: embeddings/reused
    strength: MAY
    section: §2.3
    fingerprints: [05167d241fbe]
    statement: An importer with the same model reuses a vector.
    untested: A reused vector equals one that was made again.

  - id: embeddings/made-again
    strength: SHOULD
    section: §2.3
    fingerprints: [cbc64146a859]
    statement: An importer with another model makes a new vector from the content.
    untested: No operation tells which model an importer searches with.
