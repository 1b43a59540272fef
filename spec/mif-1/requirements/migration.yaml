version: 1

defaults:
  level: "1"
  strength: MUST
  basis: claim
  section: MIGRATION.md
  errata: [E37]

requirements:
  - id: bundle/has-no-legacy-files
    strength: SHOULD
    basis: ruling
    fingerprints: [c249a02d8c0f]
    errata: [E14]
    statement: A bundle holds no `.memory.md` or `.memory.json` files.

  - id: migration/output-is-valid
    section: "§17, profile §6"
    source: migration#L14
    fingerprints: [d9263548de6c, 03c2bb11f1d8]
    statement: A migration gives a valid bundle.

  - id: migration/keeps-text-and-time
    section: MIGRATION.md, profile §6
    source: migration#L28
    fingerprints: [e12e31963ed6]
    statement: Each memory keeps its text and the instant of its creation.

  - id: migration/drops-the-infix
    source: migration#L32
    fingerprints: [6a74e6597134]
    errata: []
    statement: "`x.memory.md` becomes `x.md`, in the same folder."

  - id: migration/id-becomes-uuid
    source: migration#L33
    fingerprints: [c088b3f71259, 7e04411cbeef]
    errata: [E1]
    statement: A UUID stays. Any other id becomes its version 5 UUID, and joins `aliases`.

  - id: migration/keeps-links
    level: "2"
    section: MIGRATION.md, profile §6
    source: migration#L35
    fingerprints: [7cd720c0e8fa, 9752f35f5a1c]
    statement: A typed link becomes a relationship, with its mirror in the body.

  - id: migration/renames-keys
    source: migration#L28
    level: "3"
    basis: ruling
    statement: The snake_case keys and the citations of 0.1 take their 1.x form.
    fix: >-
      Rename `valid_from` to `validFrom` and so on. The schema of 1.x refuses the old keys, or no
      longer sees them.

  - id: migration/keeps-validity
    level: "3"
    section: profile §6.2
    source: profile#L249
    statement: Zep's `t_valid` and `t_invalid` become the validity window.

  - id: migration/links-resolve
    strength: SHOULD
    basis: ruling
    level: "2"
    fingerprints: [426d194f61d2]
    statement: >-
      A migrated link points at the file that its target went to, or at `/NAME.md` if the vault
      lacks it.

  - id: migration/leaves-no-wiki-links
    strength: SHOULD
    basis: ruling
    level: "2"
    errata: [E32, E37]
    statement: Links in the prose and entity links are migrated too.

  - id: migration/follows-the-guide
    strength: SHOULD
    basis: ruling
    level: "2"
    section: profile §6
    fingerprints: [3b6df7354cda]
    statement: >-
      Fields go where the vendor's guide puts them: a category picks the type and the namespace, and
      a Letta block gives a memory for each fact.

  - id: migration/loses-nothing-in-silence
    strength: SHOULD
    basis: ruling
    fingerprints: [5b9b040f9ee1]
    statement: What has no place in 1.x is kept in `extensions`, or named in the reply.

  - id: migration/keeps-other-fields
    strength: SHOULD
    basis: ruling
    level: "2"
    statement: >-
      A field that the source spells as 1.x does, such as `title` or `tags`, keeps its value.

  - id: migration/whole-values
    basis: loss
    source: migration#L28
    statement: A field that a migration carries at all is carried whole, or else its loss is named.
    fix: Carry the value unchanged, or name the field in a warning.

  - id: migration/reads-each-shape
    strength: SHOULD
    basis: ruling
    section: "profile §6, docs/MIGRATION-GUIDE.md"
    statement: An export of Mem0, Zep, Letta or Subcog is read in the shape of either guide.

  - id: migration/survives-faulty-input
    strength: SHOULD
    basis: ruling
    statement: >-
      A faulty source is refused, or gives a valid bundle that has its sound memories and keeps or
      names the rest.
