# The mutants of seed 4 that no case noticed (docs/power.md). Each has the `id`, `before` and
# `after` that `python -m tasks.mutate` prints, its `file`, a `reason` and one of these as `label`.
# The labels are model-labelled, from reading the code. A survivor without one counts as a gap.
#   equivalent: no input makes it behave otherwise.
#   ungoverned: it behaves otherwise, but only where no spec says what must happen.
#   gap: it changes, or may change, what a spec governs, so a case is missing.
survivors:
- id: 4d27787e
  file: formats/laplaspack/coverage.py
  before: 'elif len(times) > 1:'
  after: 'elif len(times) < 1:'
  label: gap
  reason: It changes what a verifier says of a pack whose stamps the signature does not cover.
- id: d8903487
  file: formats/laplaspack/merge.py
  before: 'if commit["sha"] in older_shas and commit["time"]:'
  after: 'if not commit["sha"] in older_shas and commit["time"]:'
  label: gap
  reason: The rows of a source that both packs built keep a time that their commit no longer has.
- id: 302fe11e
  file: formats/laplaspack/redact.py
  before: 'elif not found and (number in document.prose or number in body_lines):'
  after: 'elif not found or (number in document.prose or number in body_lines):'
  label: gap
  reason: Some lines of a redacted view are masked as prose, and not kept as markup.
- id: b243df78
  file: formats/laplaspack/seal.py
  before: pack = container.load(path, check_integrity=True)
  after: pack = container.load(path, check_integrity=False)
  label: gap
  reason: A verifier no longer notices an index that disagrees with its table.
- id: d340e6dc
  file: formats/laplaspack/store.py
  before: '@dataclass(frozen=True)'
  after: '@dataclass(frozen=False)'
  label: equivalent
  reason: Nothing assigns to such an object, or hashes it.
- id: 0d63e927
  file: formats/memlink/equivalence.py
  before: 'if dig(sent, _SNAPSHOT, None) == dig(got, _SNAPSHOT, None):'
  after: 'if dig(sent, _SNAPSHOT, None) is dig(got, _SNAPSHOT, None):'
  label: gap
  reason: A converter reports metadata as lost although its snapshot came back.
- id: 52114b4d
  file: formats/memlink/layout.py
  before: 'if file.name == name and (archive.is_in(file.parent) or _has_memlinks_key(file)):'
  after: 'if file.name == name or (archive.is_in(file.parent) or _has_memlinks_key(file)):'
  label: ungoverned
  reason: Only the detection of a store's kind uses it, which no spec describes.
- id: b1e1a561
  file: formats/memlink/notes.py
  before: _LONGEST_NAME_IN_BYTES = 200
  after: _LONGEST_NAME_IN_BYTES = 201
  label: ungoverned
  reason: The length of a file name is a limit of our own.
- id: 4881388a
  file: formats/memlink/plugins/plain_notes.py
  before: 'if fields.get("updated_at") is None:'
  after: 'if not fields.get("updated_at") is None:'
  label: gap
  reason: The time of update in a plain note's front matter is not read.
- id: 0f00bba3
  file: formats/memlink/plugins/plain_notes.py
  before: fields["created_at"] = as_time(session[1]) if session else workspace.day_of(path)
  after: fields["created_at"] = as_time(session[ 2]) if session else workspace.day_of(path)
  label: gap
  reason: The time in the heading of a session's note is not read.
- id: df7a800a
  file: formats/memlink/plugins/services.py
  before: 'if name and name != exports.short_name(_text_of(record)):'
  after: 'if name or name != exports.short_name(_text_of(record)):'
  label: ungoverned
  reason: It writes a key of our own where none is needed.
- id: bc7c7798
  file: formats/mif/legacy/note.py
  before: has_long_note = any(len(str(citation.get("note", ""))) > _LONG_NOTE for citation in citations)
  after: has_long_note = any(len(str(citation.get("note", ""))) >= _LONG_NOTE for citation in citations)
  label: gap
  reason: A citation's note of exactly the longest short length gets a section in the body.
- id: 19fa6ffd
  file: formats/mif/meaning.py
  before: 'if isinstance(plain.get("content"), str):  # E11'
  after: 'if not isinstance(plain.get("content"), str):  # E11'
  label: gap
  reason: Two forms of one memory disagree when only the blank lines around the content differ.
- id: 0216a649
  file: formats/mif_v2/adapters/base.py
  before: ' @abstractmethod'
  after: ''
  label: equivalent
  reason: Every subclass defines the method.
- id: cbba36ad
  file: formats/mif_v2/adapters/rows.py
  before: 'cause = f"{left.where}: {left.reason}" if left.where else left.reason'
  after: 'cause = f"{left.where}: {left.reason}" if not left.where else left.reason'
  label: ungoverned
  reason: It changes only a message.
- id: 5e3d5e00
  file: formats/okf/bundle.py
  before: 'for new in reversed([folder, *folder.parents][:-1]):'
  after: 'for new in []:'
  label: ungoverned
  reason: An index no longer lists its folders, and an index is optional.
- id: 0fbf1844
  file: formats/remember/parser.py
  before: 'if event.kind == "Start":'
  after: 'if event.kind is "Start":'
  label: equivalent
  reason: The two texts are the same object.
- id: bbde8534
  file: frontends/memlink/levels.py
  before: '@dataclass(frozen=True)'
  after: '@dataclass(frozen=False)'
  label: equivalent
  reason: Nothing assigns to such an object, or hashes it.
- id: 9eed678a
  file: frontends/mif/migration/bundle.py
  before: 'if not overwrite and destination.is_dir() and any(destination.iterdir()):'
  after: 'if not not overwrite and destination.is_dir() and any(destination.iterdir()):'
  label: ungoverned
  reason: It changes when a command refuses to overwrite a folder.
- id: 6b4639e3
  file: frontends/mif/migration/fitting.py
  before: 'if format == "date" and moment and moment.date().isoformat() != value:'
  after: 'if format == "date" or moment and moment.date().isoformat() != value:'
  label: gap
  reason: A migration may turn a time into a date where the schema asks for none.
- id: c8d71ae1
  file: frontends/mif/migration/relinking.py
  before: 'if written.section != "relationships" or not written.leads_to_another_note or link.text:'
  after: 'if not written.section != "relationships" or not written.leads_to_another_note or link.text:'
  label: gap
  reason: A migration treats a line under Relationships as prose, and prose as such a line.
- id: 943636d1
  file: frontends/mif/migration/relinking.py
  before: return f"[{_escaped(link.text or name[1:])}](#{slug(name)})"
  after: return f"[{_escaped(link.text or name[ 0:])}](#{slug(name)})"
  label: ungoverned
  reason: It changes only the text that a link to a heading shows.
- id: 2cd22c6f
  file: frontends/mif/store.py
  before: '@dataclass(frozen=True)'
  after: '@dataclass(frozen=False)'
  label: equivalent
  reason: Nothing assigns to such an object, or hashes it.
- id: 8a289016
  file: io/accounting.py
  before: 'if quirk.kind == "duplicate-key":'
  after: 'if quirk.kind <= "duplicate-key":'
  label: ungoverned
  reason: It adds a warning on a value that was carried.
- id: bf7a0776
  file: io/output.py
  before: 'if os.path.lexists(destination):'
  after: 'if not os.path.lexists(destination):'
  label: ungoverned
  reason: Only `keygen` writes a key.
- id: c8e024d5
  file: io/schema.py
  before: 'except ValueError:  # a lone surrogate, which the validator cannot take'
  after: 'except CosmicRayTestingException:  # a lone surrogate, which the validator cannot take'
  label: gap
  reason: A validator crashes on a lone surrogate.
- id: 3817f39a
  file: io/spans.py
  before: 'if offsets is None:'
  after: 'if not offsets is None:'
  label: ungoverned
  reason: Only `check --fix` uses it.
- id: 01559ac7
  file: io/strict_json.py
  before: 'except ValueError:'
  after: 'except CosmicRayTestingException:'
  label: gap
  reason: Writing NaN as JSON is a crash, and not a refusal.
- id: 688841af
  file: io/times.py
  before: 'for per_second in (1, 10**3, 10**6, 10**9):'
  after: 'for per_second in (1, 10**3, 10**6, 10|9):'
  label: ungoverned
  reason: No spec has times in nanoseconds.
- id: 8e2f92dd
  file: io/times.py
  before: 'if _HTTP_DATE.fullmatch(value):'
  after: 'if not _HTTP_DATE.fullmatch(value):'
  label: ungoverned
  reason: No spec has times in the form of HTTP's dates.
- id: 4467a800
  file: io/yaml12.py
  before: 'if place is None and message.startswith("alias"):'
  after: 'if not place is None and message.startswith("alias"):'
  label: ungoverned
  reason: It changes only the message of a refusal.
- id: 550e1920
  file: io/yaml_limits.py
  before: '_ANY_ALIASES = yaml_rs.AliasLimits(2**40, _WIDEST_MARGIN)  # for those that we have measured'
  after: '_ANY_ALIASES = yaml_rs.AliasLimits(2** 41, _WIDEST_MARGIN)  # for those that we have measured'
  label: equivalent
  reason: The aliases were measured against a far lower limit before.
- id: cf282cd7
  file: io/yaml_limits.py
  before: 'for pair in node.value:'
  after: 'for pair in []:'
  label: ungoverned
  reason: The limit on aliases is our own.
- id: bd14f66a
  file: io/yaml_outline.py
  before: return self._first_line + text.count("\n", 0, offset) if offset >= 0 else None
  after: return self._first_line + text.count("\n", 1, offset) if offset >= 0 else None
  label: ungoverned
  reason: It changes only a line number.
- id: 9f34dc5b
  file: io/yaml_outline.py
  before: offset = first.start(1) - 1
  after: offset = first.start(1) & 1
  label: ungoverned
  reason: It changes only a line number.
- id: 102345f6
  file: io/yaml_values.py
  before: return False
  after: return True
  label: gap
  reason: A nested key that is no text, or a nested merge key, is taken as it is.
- id: 0f421f3b
  file: products/claude.py
  before: messages = [_message(id, node) for id, node in zip(_ids(nodes), nodes, strict=True)]
  after: messages = [_message(id, node) for id, node in zip(_ids(nodes), nodes, strict=False)]
  label: equivalent
  reason: The two lists always have one length.
- id: 926cd330
  file: products/langgraph.py
  before: 'for key in _TEXT_KEYS:'
  after: 'for key in []:'
  label: gap
  reason: A LangGraph value's text is no longer found under its other usual keys.
- id: c47d5dae
  file: products/letta.py
  before: 'if created:'
  after: 'if not created:'
  label: gap
  reason: A Letta block no longer takes the time of its agent.
- id: da6972f3
  file: rules/findings.py
  before: 'if self.pointer is not None:'
  after: 'if not self.pointer is not None:'
  label: ungoverned
  reason: It changes only the pointer of a finding.
- id: 31fc3475
  file: rules/laplaspack/rebuild.py
  before: 'for column in ("body", "think_id"):'
  after: 'for column in []:'
  label: ungoverned
  reason: One fault gives two findings in place of one.
- id: 3b34d427
  file: rules/laplaspack/source.py
  before: 'for edge in graph.edges:'
  after: 'for edge in []:'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 2a9e1449
  file: rules/laplaspack/validator.py
  before: inspection.features["sealed"] = inspection.records if seal_state == "valid" else 0
  after: inspection.features["sealed"] = inspection.records if not seal_state == "valid" else 0
  label: ungoverned
  reason: It changes only a count of features that decides no level.
- id: b49e9c09
  file: rules/memlink/validator.py
  before: inspection = Inspection(records=len(frames), documents=1, facts=[])
  after: inspection = Inspection(records=len(frames), documents= 0, facts=[])
  label: ungoverned
  reason: It changes only a count of documents.
- id: 3a1269df
  file: rules/mif/context.py
  before: 'if version == "0.1":'
  after: 'if not version == "0.1":'
  label: gap
  reason: JSON-LD is expanded with the other version's vocabulary.
- id: 4b72d048
  file: rules/mif/context.py
  before: 'except (TypeError, ValueError, AttributeError, LookupError):'
  after: 'except (CosmicRayTestingException, ValueError, AttributeError, LookupError):'
  label: gap
  reason: A validator crashes on some malformed contexts.
- id: 027d73e0
  file: rules/mif/features.py
  before: 'for name, places in _PLACES.items():'
  after: 'for name, places in []:'
  label: gap
  reason: An export shows no feature, and so no level above 1.
- id: d28e6230
  file: rules/mif_v2/advice.py
  before: 'if is_v2 and not _PLAIN_VERSION.fullmatch(str(version)):'
  after: 'if not is_v2 and not _PLAIN_VERSION.fullmatch(str(version)):'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 61916fef
  file: rules/mif_v2/advice.py
  before: 'if isinstance(id, str) and not UUID.fullmatch(id):'
  after: 'if isinstance(id, str) and  UUID.fullmatch(id):'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: '32904047'
  file: rules/mif_v2/advice.py
  before: looks_like_v4 = len(id) == 36 and id[14] == "4" and id[19] in "89abAB"
  after: looks_like_v4 = len(id) == 35 and id[14] == "4" and id[19] in "89abAB"
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 4d06cf35
  file: rules/okf/families.py
  before: 'if count is not None and (type(count) is not int or count < 0):'
  after: 'if count is None and (type(count) is not int or count < 0):'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 7ecdafcc
  file: rules/okf/families.py
  before: 'for at, parameter in _mappings(front.get("parameters"), "parameters", rule, report):'
  after: 'for at, parameter in []:'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 0e2a9e37
  file: rules/okf/fields.py
  before: 'if timestamp is not None and times.instant(timestamp) is None:'
  after: 'if not timestamp is not None and times.instant(timestamp) is None:'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: f5538232
  file: rules/okf/log.py
  before: 'if yaml_text is not None:'
  after: 'if yaml_text is None:'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 7296afd4
  file: rules/remember/lint_layout.py
  before: 'if block.kind != "H2" or len(block.lines) > 1:'
  after: 'if not block.kind != "H2" or len(block.lines) > 1:'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 99bff451
  file: rules/remember/lint_layout.py
  before: 'if block.kind != "H1" or not self._is_in_a_section(block):'
  after: 'if block.kind != "H1" and not self._is_in_a_section(block):'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 758a62a1
  file: rules/remember/lint_layout.py
  before: 'if block.kind == "H3" and not self._is_in_a_section(block):  # or else it is a subheading'
  after: 'if block.kind == "H3" or not self._is_in_a_section(block):  # or else it is a subheading'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 45fea17b
  file: rules/remember/lint_names.py
  before: 'if overrides and names.is_engine_default(name):'
  after: 'if not overrides and names.is_engine_default(name):'
  label: ungoverned
  reason: It changes only whether a validator warns.
- id: 164158f5
  file: rules/validator.py
  before: ' @abstractmethod'
  after: ''
  label: equivalent
  reason: Every subclass defines the method.
