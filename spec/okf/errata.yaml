version: 1

errata:
  K1:
    title: A README inside a bundle
    conflict: >-
      §3 recommends a git repository, which usually has a README.md, and §3.1 makes that file a
      concept.
    ruling: It is a concept, so it fails without front matter and a type.
    proposal: Reserve README.md, or define a way to leave files out of a bundle.

  K2:
    title: Hidden folders
    conflict: >-
      §11 covers every Markdown file in the tree, and a repository has such files in folders like
      .github.
    ruling: What has a name that starts with a dot is skipped. A tool that reads it also passes.
    proposal: Say that such names are no part of the bundle.

  K3:
    title: Front matter in a log
    conflict: §9 shows none and forbids none. One of upstream's own bundles has it.
    ruling: It gets a warning. Both verdicts pass.
    proposal: Say whether a log may have front matter.

  K4:
    title: Other keys in the root index
    conflict: §8 allows one key there, and §12 speaks of a block of front matter.
    ruling: Any other key gets a warning. Both verdicts pass.
    proposal: Say whether the block may have further keys.

  K5:
    title: How much of the shape of an index or a log is binding
    conflict: >-
      §11 requires the structure of §8 and §9, but those give it mostly by example, with one MUST
      between them.
    ruling: >-
      Front matter in a nested index fails, and so does a heading over log entries that is no
      YYYY-MM-DD date. Order, bullets and words after a date get a warning, and both verdicts pass.
    proposal: List the parts of each shape that a bundle must have.

  K6:
    title: A type that is no text
    conflict: §4.1 calls the type a string, and §11 asks only that it is not empty.
    ruling: A number, a list or white space gets a warning. Both verdicts pass.
    proposal: In §11, require a string with more than white space.

  K7:
    title: Which YAML
    conflict: The spec names no version, and says nothing of repeated keys or a byte order mark.
    ruling: >-
      We read YAML 1.2. What only some parsers read, or read differently, gets a warning, and both
      verdicts pass.
    proposal: Name YAML 1.2 and its core schema, and forbid repeated keys.

  K8:
    title: A time without an offset
    conflict: >-
      §5 requires a time of day and an offset. Until August 2026, the text of 0.2 had bare dates.
    ruling: >-
      It gets a warning. A reader may take it as UTC, as we do, or ignore it, as upstream does.
    proposal: Say how a consumer reads a bare date.

  K9:
    title: Required keys in optional families
    conflict: >-
      §5 and §10 call some keys REQUIRED. §11 leaves them out of conformance, and makes those
      sections a SHOULD.
    ruling: A missing one gets a warning. Both verdicts pass for a validator.
    proposal: Say whether a missing one makes the bundle non-conformant.

  K10:
    title: Reserved names in another letter case
    conflict: The spec is silent on Index.md, which some file systems take for index.md.
    ruling: Only the lower-case names are reserved. Both verdicts pass.
    proposal: Say that the names are matched exactly.

  K11:
    title: A bundle that declares no version, or an unknown one
    conflict: The declaration is optional, and some public bundles declare 0.3, which has no text.
    ruling: The rules of 0.2 apply. They give the same verdict as those of 0.1.
    proposal: Name the default.

  K12:
    title: Authors outside the actor convention
    conflict: >-
      §5.1 has an author follow §7, but its examples start with `team:`, which §7 does not have.
    ruling: An author may be any text.
    proposal: Add `team:` to §7.

  K13:
    title: An indented computation
    conflict: §10.3 asks for a fenced block of code, and every example has an indented one.
    ruling: Either kind of block will do.
    proposal: Say "a block of code".

  K14:
    title: An indented line of dashes in front matter
    conflict: >-
      §4 closes the block with three dashes that have a line to themselves. A block scalar may hold
      such a line, indented, and upstream's own parser stops there.
    ruling: Only dashes at the start of a line close it. A tool that refuses the file also passes.
    proposal: Say that the closing dashes stand in the first column.

  K15:
    title: A body that is not UTF-8
    conflict: §4 makes every concept UTF-8, and §11 asks only that its front matter can be parsed.
    ruling: It fails. A validator that reads the front matter and accepts the file also passes.
    proposal: Add the encoding to §11.
