# The mutants of seed 5 that no case noticed (docs/power.md). Each has the `id`, `before` and
# `after` that `python -m tasks.mutate` prints, its `file`, a `reason` and one of these as `label`.
# The labels are model-labelled, from reading the code. A survivor without one counts as a gap.
#   equivalent: no input makes it behave otherwise.
#   ungoverned: it behaves otherwise, but only where no spec says what must happen.
#   gap: it changes, or may change, what a spec governs, so a case is missing.
survivors:
- id: 7f864e10
  file: formats/laplaspack/container.py
  before: _HEADER_BYTES = 100
  after: _HEADER_BYTES = 101
  label: equivalent
  reason: A file of 100 bytes is shorter than a page, and so is refused either way.
- id: f22730c6
  file: formats/laplaspack/extensions.py
  before: 'for row in pack.rows("schema_types"):'
  after: 'for row in []:'
  label: gap
  reason: A merge drops the rows that describe the types.
- id: c42d89a6
  file: formats/laplaspack/graph.py
  before: _TITLE_LENGTH = 200
  after: _TITLE_LENGTH = 201
  label: ungoverned
  reason: The spec gives no length for a think's title.
- id: e41ab24e
  file: formats/laplaspack/graph.py
  before: _ENCODER = json.JSONEncoder(ensure_ascii=False)
  after: _ENCODER = json.JSONEncoder(ensure_ascii=True)
  label: ungoverned
  reason: It changes only how the same JSON is spelled.
- id: 711ac9d7
  file: formats/laplaspack/merge.py
  before: 'for pack, part in zip(packs, parts, strict=True):'
  after: 'for pack, part in zip(packs, parts, strict=False):'
  label: equivalent
  reason: The two lists always have one length.
- id: e7202dc2
  file: formats/laplaspack/recall.py
  before: wanted = f" {term}" if term.isascii() else term
  after: wanted = f" {term}" if not term.isascii() else term
  label: ungoverned
  reason: The spec does not say whether a term may match inside a word.
- id: c2ad1259
  file: formats/laplaspack/redact.py
  before: 'place = f"{shard_id(shard)}: line {index + 1} of the view"'
  after: 'place = f"{shard_id(shard)}: line {index ^ 1} of the view"'
  label: ungoverned
  reason: It changes only a line number.
- id: b243df78
  file: formats/laplaspack/seal.py
  before: pack = container.load(path, check_integrity=True)
  after: pack = container.load(path, check_integrity=False)
  label: ungoverned
  reason: Section 3.7 says that differences in the bytes alone do not affect a seal.
- id: e1a579c0
  file: formats/memlink/detection.py
  before: files = list(walk(path)) if path.is_dir() else [path]
  after: files = list(walk(path)) if not path.is_dir() else [path]
  label: ungoverned
  reason: Only the command line guesses a plugin.
- id: 8b6361ba
  file: formats/memlink/plugin.py
  before: '@dataclass(frozen=True)'
  after: '@dataclass(frozen=False)'
  label: equivalent
  reason: Nothing assigns to such an object, or hashes it.
- id: c368ed26
  file: formats/memlink/plugins/chats.py
  before: 'if name != title:'
  after: 'if not name != title:'
  label: gap
  reason: The full title of one of Claude's memories is not kept.
- id: ebc157f8
  file: formats/mif/config.py
  before: 'if folder != path and str(folder) == os.path.expanduser("~"):  # noqa: PTH111'
  after: 'if folder != path and str(folder) > os.path.expanduser("~"):  # noqa: PTH111'
  label: ungoverned
  reason: No spec says that a part of a bundle takes the configuration above it.
- id: 012282c6
  file: formats/mif/legacy/edges.py
  before: 'if not found or has_other_text or any(link.mark != "@" for link in found):'
  after: 'if not found and has_other_text or any(link.mark != "@" for link in found):'
  label: gap
  reason: An author that has text beside an entity link loses that text.
- id: 49cc36a9
  file: formats/mif/legacy/projection.py
  before: 'if isinstance(target, dict) and list(target) == ["@id"]:'
  after: 'if isinstance(target, dict) and list(target) >= ["@id"]:'
  label: gap
  reason: A relationship's target loses the keys beside its `@id`.
- id: f9fd8518
  file: formats/mif/legacy/wikilinks.py
  before: 'if heading and heading["hashes"] == "##":'
  after: 'if heading and heading["hashes"] >= "##":'
  label: equivalent
  reason: The pattern matches no heading below the second level.
- id: 0fe92126
  file: formats/mif_v2/losses.py
  before: 'if written != read:'
  after: 'if written > read:'
  label: gap
  reason: A converter crashes if more records can be read back than were written.
- id: 916ee0e8
  file: frontends/mif/migration/citations.py
  before: 'elif event.detail == "H2" and text.strip().lower() == "citations":'
  after: 'elif event.detail == "H2" and text.strip().lower() <= "citations":'
  label: gap
  reason: A migration lowers other headings along with Citations.
- id: 0d73e497
  file: frontends/mif/migration/facts.py
  before: return text[0].islower() and not _LIST_ITEM.match(text) and not _LABELLED.match(text)
  after: return text[0].islower() and not _LIST_ITEM.match(text) or not _LABELLED.match(text)
  label: ungoverned
  reason: No spec says where a Letta block is split into facts, and all its text is kept.
- id: 87ad101b
  file: frontends/mif/migration/fitting.py
  before: 'if isinstance(value, dict):'
  after: 'if not isinstance(value, dict):'
  label: gap
  reason: A migration no longer respells what no valid file can hold.
- id: 2fdb8400
  file: frontends/mif/migration/records.py
  before: 'if stated.time is None and stated.is_sure and stated.key in entry.rest:'
  after: 'if stated.time is None and stated.is_sure or stated.key in entry.rest:'
  label: gap
  reason: A migration refuses a record whose time stands under another key.
- id: 24885a61
  file: frontends/mif/migration/vault.py
  before: 'for draft in by_id.values():'
  after: 'for draft in []:'
  label: gap
  reason: A migration no longer respells the types of relationships.
- id: aefc6e2b
  file: frontends/mif/migration/vault.py
  before: 'for key, value in other.memory.items():'
  after: 'for key, value in []:'
  label: gap
  reason: A migration drops the fields that only a memory's JSON-LD form has.
- id: 3257368d
  file: frontends/mif/migration/vault.py
  before: 'if key in differing:'
  after: 'if not key in differing:'
  label: gap
  reason: A migration names the wrong field where the two forms of a memory differ.
- id: 642e2519
  file: io/accounting.py
  before: return [place], False
  after: return [place], True
  label: ungoverned
  reason: A loss is named by its parts, and not as a whole.
- id: b4258679
  file: io/accounting.py
  before: 'if "unreadable" in kinds or (kinds and fail_on_loss):'
  after: 'if "unreadable" in kinds or (kinds or fail_on_loss):'
  label: ungoverned
  reason: It changes only the exit status of a command line.
- id: adac6623
  file: io/output.py
  before: 'if is_new:'
  after: 'if not is_new:'
  label: ungoverned
  reason: It changes only how a folder is put in place.
- id: a384fda7
  file: io/spans.py
  before: key = self._span(start) if start < value_start else None
  after: key = self._span(start) if start > value_start else None
  label: ungoverned
  reason: Only `check --fix` uses it.
- id: 2580a20a
  file: io/spans.py
  before: 'if not self._text.startswith(quote + node.value + quote, start):'
  after: 'if not self._text.startswith(quote >> node.value + quote, start):'
  label: ungoverned
  reason: Only `check --fix` uses it.
- id: 24af86a7
  file: io/strict_json.py
  before: 'if limits.current().depth >= _JITER_DEPTH:'
  after: 'if limits.current().depth != _JITER_DEPTH:'
  label: ungoverned
  reason: It changes only which parser applies our own limit on depth.
- id: 0a87f143
  file: io/times.py
  before: return "iso8601" if len(value) > len("2026-03-01") else "date"
  after: return "iso8601" if len(value) < len("2026-03-01") else "date"
  label: gap
  reason: A time with no zone is taken for a bare date.
- id: 9c42fbb5
  file: io/times.py
  before: 'except OverflowError:'
  after: 'except CosmicRayTestingException:'
  label: gap
  reason: A time at the edge of the calendar, with an offset, is a crash.
- id: 4467a800
  file: io/yaml12.py
  before: 'if place is None and message.startswith("alias"):'
  after: 'if not place is None and message.startswith("alias"):'
  label: ungoverned
  reason: It changes only the message of a refusal.
- id: 733f7e52
  file: io/yaml_values.py
  before: 'if name == _MERGE_KEY and (key_node is None or key_node.tag == PLAIN):'
  after: 'if name is _MERGE_KEY and (key_node is None or key_node.tag == PLAIN):'
  label: ungoverned
  reason: YAML 1.2 has no merge key.
- id: e7c788df
  file: io/yaml_values.py
  before: 'if not isinstance(source, dict):'
  after: 'if  isinstance(source, dict):'
  label: ungoverned
  reason: YAML 1.2 has no merge key.
- id: a09321b3
  file: io/yaml_values.py
  before: 'if node is None or node.id != "mapping":'
  after: 'if node is None or node.id is not "mapping":'
  label: equivalent
  reason: The two texts are the same object.
- id: ab793116
  file: products/letta.py
  before: 'if dig(call, ("function", "name"), None) == "send_message":'
  after: 'if dig(call, ("function", "name"), None) != "send_message":'
  label: gap
  reason: What a Letta agent said through its tool is not read.
- id: 7484f35b
  file: products/saved.py
  before: read_json(file, read_bytes(path, document=True))
  after: read_json(file, read_bytes(path, document=False))
  label: ungoverned
  reason: The limit on a file's size is our own.
- id: 2e126f8a
  file: products/zep.py
  before: continue
  after: break
  label: gap
  reason: A message or a summary in the result of a Zep search is not read.
- id: 45f45c31
  file: rules/laplaspack/source.py
  before: 'if earlier is None or not earlier.value or earlier.value == one.value:'
  after: 'if earlier is None or not earlier.value or earlier.value < one.value:'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 85ca34a1
  file: rules/memlink/records.py
  before: 'if times.spelling(moment) == "rfc3339":'
  after: 'if times.spelling(moment) < "rfc3339":'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 8edc34e0
  file: rules/memlink/validator.py
  before: 'elif count == 0 and not plain_notes.is_boilerplate(note.body):'
  after: 'elif count != 0 and not plain_notes.is_boilerplate(note.body):'
  label: ungoverned
  reason: It changes only a count of records.
- id: c976f427
  file: rules/mif/container.py
  before: return Inspection(records=len(records), documents=1, features=used)
  after: return Inspection(records=len(records), documents= 2, features=used)
  label: ungoverned
  reason: It changes only a count of documents.
- id: 8b4ec980
  file: rules/mif/fields.py
  before: '"user_explicit": (0.9, 1.0),'
  after: '"user_explicit": ( -0.09999999999999998, 1.0),'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 80c10a27
  file: rules/mif/obsidian.py
  before: 'if block.id in seen or not _BLOCK_ID.fullmatch(block.id):'
  after: 'if block.id in seen or  _BLOCK_ID.fullmatch(block.id):'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 03660749
  file: rules/mif/references.py
  before: 'if not ontology.missing:'
  after: 'if  ontology.missing:'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: b461414e
  file: rules/mif/vault.py
  before: 'if not repeat.says_the_same:'
  after: 'if not not repeat.says_the_same:'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: d9b1547f
  file: rules/okf/body.py
  before: line = note.body_line + footnote.line
  after: line = note.body_line - footnote.line
  label: ungoverned
  reason: It changes only a line number.
- id: 195c7b11
  file: rules/okf/body.py
  before: 'if target[0] == "/" and target[1:].removesuffix(names.SUFFIX) in known_ids:'
  after: 'if not target[0] == "/" and target[1:].removesuffix(names.SUFFIX) in known_ids:'
  label: ungoverned
  reason: It changes only whether a validator notes a broken link, which is allowed.
- id: 681cb608
  file: rules/okf/body.py
  before: 'elif is_in_heading and event.kind == "Text":'
  after: 'elif is_in_heading and event.kind >= "Text":'
  label: equivalent
  reason: No kind of event sorts after Text.
- id: 38acb561
  file: rules/okf/families.py
  before: 'if front.get("type") == COMPUTATION_TYPE:'
  after: 'if not front.get("type") == COMPUTATION_TYPE:'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: b6506cf9
  file: rules/okf/families.py
  before: 'if value is None:'
  after: 'if value is not None:'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 22d7ef99
  file: rules/okf/families.py
  before: 'if author is not None and not is_text(author):'
  after: 'if author is not None or not is_text(author):'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 3f716fca
  file: rules/okf/families.py
  before: 'if not isinstance(window, dict) or not window.keys() >= {"from", "to"}:'
  after: 'if not not isinstance(window, dict) or not window.keys() >= {"from", "to"}:'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 0ad2398e
  file: rules/remember/lint_layout.py
  before: 'if len(block.lines) == 1 or not closes:'
  after: 'if len(block.lines) <= 1 or not closes:'
  label: equivalent
  reason: A block has at least one line.
