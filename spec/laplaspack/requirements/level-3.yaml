version: 1

defaults:
  level: "3"
  strength: MUST
  basis: claim

requirements:
  - id: verify/accepts-a-good-seal
    section: "§3.7, §6"
    source: spec#L178
    fingerprints: [87ef88e885e4, c634eab50be1, b3197b1b3b3f]
    errata: [E12]
    statement: A seal over digest v1 is valid.

  - id: verify/goes-by-content
    section: §3.7
    source: spec#L181
    fingerprints: [b3197b1b3b3f]
    errata: [E12]
    statement: A seal outlives changes that leave the hashed content alone.

  - id: verify/sees-every-edit
    section: §3.7
    source: spec#L182
    fingerprints: [b3197b1b3b3f]
    errata: [E12]
    statement: An edit to any hashed column or row voids the seal.

  - id: verify/rejects-a-bad-seal
    section: §3.7
    source: spec#L176
    fingerprints: [e6411b71d606]
    errata: [E13]
    statement: A seal with a wrong key, signature or scheme is not valid.

  - id: verify/tells-unsigned
    section: §3.7
    source: spec#L184
    fingerprints: [b86297751135, dae875f12f3e]
    statement: A pack without a seal is unsigned, which is neither valid nor invalid.

  - id: redact/withholds
    section: "§3.8, §6"
    source: spec#L334
    fingerprints: [87ef88e885e4, 76dd095fcccf]
    errata: [E14]
    statement: An export does not show a value that is not open.

  - id: redact/leaves-no-copy
    section: §3.8
    source: spec#L196
    fingerprints: [52012561d0dd]
    errata: [E14]
    statement: No index, record or free page of an export holds a secret.
    fix: Redact the source and build a new file from it.

  - id: redact/keeps-the-rest
    section: §3.8
    source: spec#L194
    fingerprints: [e594813a9f61]
    statement: An export is a valid pack with all that is open.
