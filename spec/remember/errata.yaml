version: 1

errata:
  R1:
    title: The printed parser does not work
    conflict: >-
      Its name pattern can cross lines, so the name runs to the last newline of the file. An
      ordinary file gives no sections at all.
    ruling: The prose wins. A parser with this flaw fails C3.
    proposal: Limit the name to one line, and print test vectors beside the parser.

  R2:
    title: A heading inside a fence
    conflict: >-
      CommonMark calls it code, and a line scanner starts a section there. Upstream's own Templates
      example has one.
    ruling: It is not a heading. The other reading warns. A four-space indent is the portable form.
    proposal: Cite CommonMark, or tell users to indent.

  R3:
    title: A fence that never closes
    conflict: The spec is silent.
    ruling: It runs to the end of the file. The other reading warns.
    proposal: Say that fences are as in CommonMark, where an unclosed one runs to the end.

  R4:
    title: A heading inside an HTML comment
    conflict: CommonMark hides it, and a line scanner does not.
    ruling: >-
      It is not a heading. A placeholder such as `<name>` hides none, though. The other readings
      warn.
    proposal: Say whether a section can be commented out.

  R5:
    title: Line ends
    conflict: The spec is silent.
    ruling: LF, CRLF and a lone CR end a line, and nothing else does. Bodies are compared with LF.
    proposal: Say that LF, CRLF and CR end a line.

  R6:
    title: A byte order mark
    conflict: The spec is silent, and most parsers lose a heading that follows one.
    ruling: One mark is stripped. The other reading warns, and the file is valid.
    proposal: Tell parsers to strip it.

  R7:
    title: The same heading twice
    conflict: The printed parser keeps only the last body.
    ruling: Both are kept, in order. The other reading warns, and the file is valid.
    proposal: Say that repeats are appended.

  R8:
    title: An empty section
    conflict: It is a heading, but the printed parser leaves it out.
    ruling: It may be reported or not.
    proposal: Say that an empty section equals an absent one.

  R9:
    title: A heading on the last line
    conflict: The printed parser needs a newline after a heading.
    ruling: It must stay out of the body before it.
    proposal: Let the printed parser take a heading at the very end of the file.

  R10:
    title: Closing hashes
    conflict: CommonMark drops a closing run of hashes, and a line scanner keeps it in the name.
    ruling: It is dropped. The other reading warns. `C#` keeps its hash.
    proposal: Say that headings are as in CommonMark, which drops closing hashes.

  R11:
    title: A tab after the hashes
    conflict: CommonMark takes it for a heading, and a line scanner does not.
    ruling: >-
      It is a heading. The other reading warns. Padding is always trimmed, and `##X` is never a
      heading.
    proposal: Say that headings are as in CommonMark, which allows a tab after the hashes.

  R12:
    title: An indented heading
    conflict: CommonMark allows up to three spaces, and a line scanner none.
    ruling: >-
      It is a heading. The other reading warns. With four spaces or a tab, or in a quote or a list
      item, it never is.
    proposal: Say that headings are as in CommonMark, which allows three spaces before them.

  R13:
    title: An underlined heading
    conflict: CommonMark makes it level two, but C3 names only the `##` form.
    ruling: It delimits nothing. The other reading warns.
    proposal: Say that only `##` counts.

  R14:
    title: Front matter
    conflict: The spec is silent. CommonMark reads it as a rule and a heading.
    ruling: >-
      It is preamble, and need not be valid YAML. Two `---` lines around a reserved section are
      rules, and the other reading warns.
    proposal: Say that front matter is skipped.

  R15:
    title: A title after a section
    conflict: The spec does not say whether a level-one heading ends a section.
    ruling: It is body text. The other reading warns. Text before the first section belongs to none.
    proposal: Say that only the next `##` heading ends a section.

  R16:
    title: A bare `##`
    conflict: CommonMark makes it an empty heading, and a line scanner body text.
    ruling: It ends the section before it. The other reading warns.
    proposal: Say that a bare `##` ends a section, as in CommonMark.

  R17:
    title: Encoding
    conflict: The spec is silent, and the printed parser reads in the machine's locale.
    ruling: Files are read as UTF-8. Another text encoding warns, and binary data is invalid.
    proposal: Require UTF-8, and open the file so in the printed parser.

  R18:
    title: Letter case
    conflict: The spec is silent. Upstream's engine ignores case from 2.4.
    ruling: Parsers keep it, and engines ignore it when matching. An exact match only warns.
    proposal: Say that matching ignores case.

  R19:
    title: Seven names or eight
    conflict: C4 counts seven reserved names, and the table lists eight.
    ruling: All eight are reserved. Notes, which the starter file has, is an ordinary section.
    proposal: Write "eight" in C4.

  R20:
    title: Project over global
    conflict: >-
      C8 lets the project override the global file, O1 speaks only of defaults, and upstream's guide
      adds the two together.
    ruling: >-
      Defaults, global and project are joined in that order. Dropping the global text warns, and
      dropping the project's fails.
    proposal: State O1 and O2 for every layer.

  R21:
    title: Override across layers
    conflict: >-
      O2 replaces the default, but says nothing of two user files, or of both forms in one file.
    ruling: >-
      An Override clears all below it, the last in a file wins, and that file's plain sections are
      then added. Of two Overrides, the project's must win. Other mixes warn.
    proposal: State the order in which Overrides and plain sections of the three layers apply.

  R22:
    title: An empty Override
    conflict: The printed parser ignores it, and upstream's engine clears the default.
    ruling: It clears the default. Both readings pass.
    proposal: Say in O2 that an empty Override clears the default.

  R23:
    title: "Unknown sections: passed on or ignored"
    conflict: O3 says both, and C6 says ignored.
    ruling: Both pass. Only an error, or a change to a known section, fails.
    proposal: Say in O3 whether an unknown section reaches the model.

  R24:
    title: An Override with no default
    conflict: The spec is silent.
    ruling: >-
      It is a user's section, and never an error. It warns, unless it names one of the five other
      defaults of upstream's engine (R25), which is only noted.
    proposal: Say in O2 that an Override of a name without a default is a user's section.

  R25:
    title: Who needs `x-`
    conflict: >-
      Engines are asked to use the prefix, yet users may pick any name, and upstream's defaults have
      five unprefixed names.
    ruling: A user's file is never flagged for it.
    proposal: Reserve the five names, or prefix them.

  R26:
    title: "Templates: override or append"
    conflict: The table says that Templates overrides the defaults, while O1 appends.
    ruling: O1 applies, as for any name.
    proposal: Say in the table that Templates adds to the defaults.

  R27:
    title: Creating the file
    conflict: C7 forbids changes, but upstream's set-up writes a starter file.
    ruling: Creating a missing file on request is allowed. Touching one that exists is not.
    proposal: Allow in C7 that a missing file is created on request.

  R28:
    title: The project's root
    conflict: >-
      It is not defined. Upstream takes the working directory, and the advice on adoption mentions
      no global file.
    ruling: The suite names the root. An engine may declare that it has no global layer.
    proposal: Define the root, and say whether the global file is required.

  R29:
    title: Joining layers
    conflict: The spec gives no separator and no order of sections.
    ruling: Only the order of each section's lines is compared.
    proposal: Say that the separator and the order of sections are free.

  R30:
    title: The fields of notes
    conflict: >-
      G2 lists them without types or values, and upstream's docs require `confidence` on beliefs.
    ruling: Absence never fails. An unusual value is only noted.
    proposal: Give each field a type.

  R31:
    title: The syntax of thresholds
    conflict: The spec gives none.
    ruling: The section is opaque text.
    proposal: Give a syntax, or say that a model reads it.
