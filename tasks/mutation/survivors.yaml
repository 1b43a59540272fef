# The mutants of seed 3 that no case noticed (docs/power.md). The labels are model-labelled, from reading the code.
#   equivalent: no input makes it behave otherwise.
#   ungoverned: it behaves otherwise, but only where no spec says what must happen.
#   gap: it changes, or may change, what a spec governs, so a case is missing.
survivors:
  - id: "a466f53c"
    file: core/files.py
    before: "if len(raw) >= 4 and raw[0] == raw[2] == 0 and raw[1] and raw[3]:"
    after: "if len(raw) >= 3 and raw[0] == raw[2] == 0 and raw[1] and raw[3]:"
    label: gap
    reason: "A file of three bytes that starts like UTF-16 crashes the reader."
  - id: "aebb1d61"
    file: core/files.py
    before: "line = raw.count(b\"\\n\", 0, error.start) + 1"
    after: "line = raw.count(b\"\\n\", 0, error.start) + 2"
    label: ungoverned
    reason: "The line number in a message."
  - id: "46ce89e9"
    file: core/files.py
    before: "except OSError:  # a link that points at itself"
    after: "except CosmicRayTestingException:  # a link that points at itself"
    label: ungoverned
    reason: "A link that points at itself is a matter of the file system."
  - id: "39e38f9e"
    file: core/findings.py
    before: "return {key: value for key in self.__slots__ if (value := getattr(self, key)) is not None or key == \"line\"}"
    after: "return {key: value for key in self.__slots__ if (value := getattr(self, key)) is None or key == \"line\"}"
    label: ungoverned
    reason: "A finding's JSON, which only the command line and the suite use."
  - id: "7b80a78a"
    file: core/findings.py
    before: "at, message = (own, *at[1:]), message.replace(f\"`{at[0]}`\", f\"`{own}`\")"
    after: "at, message = (own, *at[ 0:]), message.replace(f\"`{at[0]}`\", f\"`{own}`\")"
    label: ungoverned
    reason: "The place that a finding names."
  - id: "fb7b5ad7"
    file: core/parsed.py
    before: "@dataclass(frozen=True)"
    after: "@dataclass(frozen=False)"
    label: ungoverned
    reason: "A quirk can no longer be hashed, which no answer shows."
  - id: "9e67d318"
    file: core/schema.py
    before: "text = \"\".join(f\"[{key}]\" if isinstance(key, int) else f\".{key}\" for key in place).removeprefix(\".\")"
    after: "text = \"\".join(f\"[{key}]\" if not isinstance(key, int) else f\".{key}\" for key in place).removeprefix(\".\")"
    label: ungoverned
    reason: "How a place is spelled in a message."
  - id: "5e9052cf"
    file: core/strict_json.py
    before: "quirks = [Quirk(\"bom\", line=1)] if text.startswith(BOM) else []"
    after: "quirks = [Quirk(\"bom\", line= 0)] if text.startswith(BOM) else []"
    label: ungoverned
    reason: "The line number in a message."
  - id: "06e85e79"
    file: core/strict_json.py
    before: "raise InputError(f\"is not JSON: {name} is not a JSON value\", path, text.count(\"\\n\", 0, start) + 1)"
    after: "raise InputError(f\"is not JSON: {name} is not a JSON value\", path, text.count(\"\\n\", 0, start) + 2)"
    label: ungoverned
    reason: "The line number in a message."
  - id: "755f1baa"
    file: core/strict_json.py
    before: "return self._lines_before[block] + self._text.count(\"\\n\", block * _BLOCK, mention) + 1"
    after: "return self._lines_before[block] & self._text.count(\"\\n\", block * _BLOCK, mention) + 1"
    label: ungoverned
    reason: "The line number in a message."
  - id: "734c9c3d"
    file: core/times.py
    before: "time, carry = re.sub(r\"(?<=59)(:?)60\", r\"\\g<1>59\", time, count=1), timedelta(seconds=1)"
    after: "time, carry = re.sub(r\"(?<=59)(:?)60\", r\"\\g<1>59\", time, count=1), timedelta(seconds= 2)"
    label: gap
    reason: "A leap second is read one second late."
  - id: "005c8bf0"
    file: core/yaml12.py
    before: "index = error.problem_mark.line if error.problem_mark else 0"
    after: "index = error.problem_mark.line if not error.problem_mark else 0"
    label: ungoverned
    reason: "The line number in a message."
  - id: "9ce228bc"
    file: core/yaml12.py
    before: "index = error.problem_mark.line if error.problem_mark else 0"
    after: "index = error.problem_mark.line if error.problem_mark else -1"
    label: ungoverned
    reason: "The line number in a message."
  - id: "cdbf90a2"
    file: core/yaml12.py
    before: "self.stack[-1].height = max(self.stack[-1].height, height + 1)"
    after: "self.stack[+1].height = max(self.stack[-1].height, height + 1)"
    label: ungoverned
    reason: "Depth through aliases is a limit of our own."
  - id: "eccfb1b3"
    file: core/yaml12.py
    before: "self.quirks.append(Quirk(\"yaml-1.1\", (*top.place, \"<<\")[1:], line))"
    after: "self.quirks.append(Quirk(\"yaml-1.1\", (*top.place, \"<<\")[ 0:], line))"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: a YAML merge key."
  - id: "df4c0094"
    file: formats/laplaspack/container.py
    before: "connection.set_progress_handler(lambda: next(calls) > allowed, _STEPS_PER_CALL)"
    after: "connection.set_progress_handler(lambda: next(calls) != allowed, _STEPS_PER_CALL)"
    label: gap
    reason: "A pack whose queries run long enough to be metered is refused."
  - id: "8a86d0dc"
    file: formats/laplaspack/container.py
    before: "connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, min(2 * size + 2**16, 2**31 - 1))"
    after: "connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, min( 1 * size + 2**16, 2**31 - 1))"
    label: ungoverned
    reason: "A limit of our own on the length of a value."
  - id: "a0c0137d"
    file: formats/laplaspack/container.py
    before: "shutil.copyfile(log, folder / \"pack-wal\")"
    after: "shutil.copyfile(log, folder << \"pack-wal\")"
    label: gap
    reason: "A pack with a pending log beside it crashes the reader."
  - id: "175a6d99"
    file: formats/laplaspack/lmd.py
    before: "return (name[1:].strip(), name[0]) if name[0] in SIGILS and name[1:].strip() else (name.strip(), None)"
    after: "return (name[1:].strip(), name[ -1]) if name[0] in SIGILS and name[1:].strip() else (name.strip(), None)"
    label: gap
    reason: "The `sigil` column holds the label's last character."
  - id: "a3e2aa9f"
    file: formats/laplaspack/recall.py
    before: "return entity.id != names.slug(query), -score, entity.id"
    after: "return entity.id != names.slug(query), not score, entity.id"
    label: ungoverned
    reason: "The spec leaves ranking free."
  - id: "f3cd6147"
    file: formats/laplaspack/recall.py
    before: "if any(one.type in (\"todo\", \"question\") and one.status != \"done\" for one in self.thinks.get(entity.id, ())):"
    after: "if any(one.type in (\"todo\", \"question\") or one.status != \"done\" for one in self.thinks.get(entity.id, ())):"
    label: ungoverned
    reason: "The spec never defines a card's flags (E18)."
  - id: "bd97e261"
    file: formats/laplaspack/redact.py
    before: "pattern = re.compile(\"|\".join(map(re.escape, sorted(values, key=len, reverse=True))) or \"(?!)\", re.IGNORECASE)"
    after: "pattern = re.compile(\"|\".join(map(re.escape, sorted(values, key=len, reverse=False))) or \"(?!)\", re.IGNORECASE)"
    label: gap
    reason: "A secret that starts with a shorter secret is only partly masked."
  - id: "12941ae3"
    file: formats/laplaspack/rules/history.py
    before: "elif len(commits) == 1 and (pack.manifest.get(\"head_sha\") or commits[0][\"sha\"]) not in shas:"
    after: "elif len(commits) < 1 and (pack.manifest.get(\"head_sha\") or commits[0][\"sha\"]) not in shas:"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: a commit that is not the head."
  - id: "37daf72d"
    file: formats/laplaspack/rules/pack.py
    before: "if pack.is_wal:"
    after: "if not pack.is_wal:"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: WAL mode."
  - id: "40017674"
    file: formats/laplaspack/rules/pack.py
    before: "if key is None or times > 1:"
    after: "if key is None or times != 1:"
    label: equivalent
    reason: "A counted key occurs at least once."
  - id: "d7c52f90"
    file: formats/laplaspack/rules/pack.py
    before: "if (version := manifest.get(\"format_version\")) != names.VERSION:"
    after: "if (version := manifest.get(\"format_version\")) == names.VERSION:"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: another format version."
  - id: "4bff302f"
    file: formats/laplaspack/rules/source.py
    before: "if node is entity.nodes[0] and not entity.stable_id:"
    after: "if node is entity.nodes[0] and  entity.stable_id:"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: a node with no stable id."
  - id: "aac97b91"
    file: formats/laplaspack/rules/source.py
    before: "if end := names.ANCESTOR_END.get(edge.role or \"\"):"
    after: "if end := names.ANCESTOR_END.get(edge.role and \"\"):"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: a cycle of causal edges."
  - id: "0c7a76c0"
    file: formats/laplaspack/union.py
    before: "return versions[0][1]"
    after: "return versions[ -1][1]"
    label: equivalent
    reason: "The list has one item."
  - id: "ae37fb33"
    file: formats/memlink/conversion.py
    before: "@dataclass(frozen=True)"
    after: "@dataclass(frozen=False)"
    label: ungoverned
    reason: "A loss can no longer be hashed, which no answer shows."
  - id: "70954e1a"
    file: formats/memlink/conversion.py
    before: "@dataclass(frozen=True)"
    after: "@dataclass(frozen=False)"
    label: ungoverned
    reason: "A draft is no longer frozen, which no answer shows."
  - id: "cc85b3d7"
    file: formats/memlink/conversion.py
    before: "found.append(Loss(record[\"id\"], field, \"lost\" if is_gone else \"degraded\"))"
    after: "found.append(Loss(record[\"id\"], field, \"lost\" if not is_gone else \"degraded\"))"
    label: gap
    reason: "A loss report swaps lost and degraded."
  - id: "51452b19"
    file: formats/memlink/equivalence.py
    before: "return _graded(as_sets if field == \"tags\" else before == after, as_sets)"
    after: "return _graded(as_sets if field <= \"tags\" else before == after, as_sets)"
    label: gap
    reason: "Reordered domains no longer count as a loss."
  - id: "659c059d"
    file: formats/memlink/equivalence.py
    before: "if is_number(one) and is_number(other):"
    after: "if not is_number(one) and is_number(other):"
    label: gap
    reason: "8 and 8.0 no longer count as equal."
  - id: "81a4946a"
    file: formats/memlink/equivalence.py
    before: "if isinstance(one, list) and isinstance(other, list):"
    after: "if not isinstance(one, list) and isinstance(other, list):"
    label: gap
    reason: "Lists are no longer compared item by item as JSON values."
  - id: "84ccdc47"
    file: formats/memlink/layout.py
    before: "if stores := [one for one in folders if any(is_there(one / name) for name in ombre.FOLDERS[:3])]:"
    after: "if stores := [one for one in folders if any(is_there(one / name) for name in ombre.FOLDERS[: 2])]:"
    label: gap
    reason: "An Ombre store with only its third kind of folder is not found."
  - id: "2a965b2f"
    file: formats/memlink/layout.py
    before: "return \"openclaw\" if openclaw.holds_memories(path_in_workspace(path)) else \"ombre\""
    after: "return \"openclaw\" if not openclaw.holds_memories(path_in_workspace(path)) else \"ombre\""
    label: ungoverned
    reason: "Guessing the dialect, which each request names."
  - id: "6c51a1af"
    file: formats/memlink/layout.py
    before: "if has_workspace_parts and not {path, path / \"memory\"} & set(stores):"
    after: "if has_workspace_parts and not {path, path << \"memory\"} & set(stores):"
    label: ungoverned
    reason: "Guessing the dialect, which each request names."
  - id: "74e87557"
    file: formats/memlink/layout.py
    before: "if has_workspace_parts and not {path, path / \"memory\"} & set(stores):"
    after: "if not has_workspace_parts and not {path, path / \"memory\"} & set(stores):"
    label: ungoverned
    reason: "Guessing the dialect, which each request names."
  - id: "54437090"
    file: formats/memlink/layout.py
    before: "return \"/\".join(next((parts[start:] for start in (-2, -3) if parts[start:][0] == \"memory\"), parts[-1:]))"
    after: "return \"/\".join(next((parts[start:] for start in (-2, -3) if parts[start:][0] == \"memory\"), parts[~1:]))"
    label: ungoverned
    reason: "Guessing where a lone file lay in its workspace."
  - id: "4cc1aa52"
    file: formats/memlink/plugin.py
    before: "if not reading.memories and not reading.warnings:"
    after: "if not reading.memories and  reading.warnings:"
    label: gap
    reason: "A reader no longer warns that it found nothing."
  - id: "182cf7cf"
    file: formats/memlink/plugin.py
    before: "except OSError:  # a name that is too long, or a folder that cannot be entered"
    after: "except CosmicRayTestingException:  # a name that is too long, or a folder that cannot be entered"
    label: gap
    reason: "An index entry too long for a file name raises."
  - id: "4f30f4a7"
    file: formats/memlink/plugins/canonical.py
    before: "for number, (_, record) in enumerate(entries(parse(file).data), 1):"
    after: "for number, (_, record) in enumerate(entries(parse(file).data), 0):"
    label: ungoverned
    reason: "The record number in a message."
  - id: "8b8812d1"
    file: formats/memlink/plugins/chats.py
    before: "nodes = fields.take(mapping, \"mapping\", default={}, quietly=True).values()"
    after: "nodes = fields.take(mapping, \"mapping\", default={}, quietly=False).values()"
    label: ungoverned
    reason: "One more warning from a reader."
  - id: "3dd35a18"
    file: formats/memlink/plugins/chats.py
    before: "timed, moment = [], 0"
    after: "timed, moment = [], -1"
    label: ungoverned
    reason: "The order of a message with no time against one dated just before 1970."
  - id: "903d5f94"
    file: formats/memlink/plugins/exports.py
    before: "for number, item in enumerate(items, 1):"
    after: "for number, item in enumerate(items, 0):"
    label: ungoverned
    reason: "The record number in a message."
  - id: "360b320b"
    file: formats/memlink/rules/native.py
    before: "for entry in openclaw.INDEX_ENTRY.finditer(note.body):"
    after: "for entry in []:"
    label: gap
    reason: "ML200 is never reported."
  - id: "ea3c1da8"
    file: formats/memlink/rules/syntax.py
    before: "elif quirk.kind == \"yaml-1.1\" and not (is_native and at in ((\"id\",), (\"bucket_id\",))):"
    after: "elif quirk.kind == \"yaml-1.1\" and  (is_native and at in ((\"id\",), (\"bucket_id\",))):"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: YAML that 1.1 and 1.2 read differently."
  - id: "00d4940b"
    file: formats/memlink/validator.py
    before: "dataset.report_repeat(id, parsed.line_of(at), f\"the record at index {other[0]}\", is_exact, report)"
    after: "dataset.report_repeat(id, parsed.line_of(at), f\"the record at index {other[ 1]}\", is_exact, report)"
    label: ungoverned
    reason: "The index in a message."
  - id: "573a5803"
    file: formats/memlink/validator.py
    before: "inspection.facts = ids[0][0], (str(file), parsed.line_of((\"id\",)))"
    after: "inspection.facts = ids[ -1][0], (str(file), parsed.line_of((\"id\",)))"
    label: equivalent
    reason: "An object is one record, so the list has one item."
  - id: "50767245"
    file: formats/mif/body.py
    before: "in_code = kind == \"Start\""
    after: "in_code = kind >= \"Start\""
    label: equivalent
    reason: "A code block's events are Start and End, and End sorts first."
  - id: "bb955393"
    file: formats/mif/body.py
    before: "if opens_item and section == \"citations\" and found.citations_line is None:"
    after: "if opens_item and section == \"citations\" and found.citations_line is not None:"
    label: gap
    reason: "A Citations section whose items have no link is not noticed."
  - id: "6a0bd167"
    file: formats/mif/context.py
    before: "while not error.code and isinstance(error.__cause__, jsonld.JsonLdError):"
    after: "while  error.code and isinstance(error.__cause__, jsonld.JsonLdError):"
    label: ungoverned
    reason: "Which JSON-LD error code a message quotes."
  - id: "93fb7ae2"
    file: formats/mif/legacy/keys.py
    before: "spelled = key if key in fields else SNAKE_CASE.get(owner, {}).get(key, key)"
    after: "spelled = key if not key in fields else SNAKE_CASE.get(owner, {}).get(key, key)"
    label: ungoverned
    reason: "The spelling of the key that a finding names."
  - id: "8f063b35"
    file: formats/mif/legacy/keys.py
    before: "if others and isinstance(metadata := edge.get(\"metadata\", {}), dict):"
    after: "if not others and isinstance(metadata := edge.get(\"metadata\", {}), dict):"
    label: gap
    reason: "A 0.1 relationship loses its other keys."
  - id: "12119838"
    file: formats/mif/legacy/meaning.py
    before: "return citation | ({\"author\": [_entity(person) for _, person in people]} if people else {})"
    after: "return citation / ({\"author\": [_entity(person) for _, person in people]} if people else {})"
    label: ungoverned
    reason: "The suite's comparison of citations, which no request runs."
  - id: "687a79a6"
    file: formats/mif/legacy/obsidian.py
    before: "if _LINK_SYNTAX.search(file.name):"
    after: "if not _LINK_SYNTAX.search(file.name):"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: a name that no wiki-link can reach."
  - id: "b8c63e12"
    file: formats/mif/meaning.py
    before: "elif key in _DURATIONS and parent and (seconds := times.duration_seconds(item)) is not None:"
    after: "elif key in _DURATIONS or parent and (seconds := times.duration_seconds(item)) is not None:"
    label: gap
    reason: "Comparing memories can crash on a duration that is none."
  - id: "ac909bed"
    file: formats/mif/migration/bundle.py
    before: "number += 1"
    after: "number += 2"
    label: ungoverned
    reason: "Which free name a migrated file gets."
  - id: "407ce1e2"
    file: formats/mif/migration/fitting.py
    before: "for _, entity in objects(memory.get(\"entities\")):"
    after: "for _, entity in []:"
    label: gap
    reason: "A migration leaves a prefixed entity type as it is."
  - id: "3c43a8c7"
    file: formats/mif/migration/relinking.py
    before: "return f\"[{_plain(_display_text(link) or link.name[1:])}](#{slug(link.name)})\""
    after: "return f\"[{_plain(_display_text(link) or link.name[ 2:])}](#{slug(link.name)})\""
    label: gap
    reason: "A migrated link to a heading loses its first letter."
  - id: "1603d1b6"
    file: formats/mif/migration/vendors.py
    before: "if not memories:"
    after: "if not not memories:"
    label: gap
    reason: "A migration no longer names an empty record that it left behind."
  - id: "5d8c3db3"
    file: formats/mif/migration/vendors.py
    before: "draft.memory[\"created\"] = _time(source.stat().st_mtime // 1)"
    after: "draft.memory[\"created\"] = _time(source.stat().st_mtime ** 1)"
    label: ungoverned
    reason: "The fraction of a second in a stand-in time."
  - id: "e4514d1b"
    file: formats/mif/migration/vendors.py
    before: "lines = read_bytes(source, document=True).splitlines()"
    after: "lines = read_bytes(source, document=False).splitlines()"
    label: ungoverned
    reason: "Which of our own size limits applies."
  - id: "bdbf9546"
    file: formats/mif/ontology/export.py
    before: "children = definition.get(\"children\", {}) if kind == \"namespace\" else {}"
    after: "children = definition.get(\"children\", {}) if kind <= \"namespace\" else {}"
    label: gap
    reason: "An entity type's `children` would be exported as nodes."
  - id: "6598f34b"
    file: formats/mif/ontology/references.py
    before: "if not ontology.missing and reference.entity_type and not type:"
    after: "if  ontology.missing and reference.entity_type and not type:"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: an entity type that the ontology lacks."
  - id: "3659410d"
    file: formats/mif/ontology/references.py
    before: "if type and type[\"base\"] != reference.type:"
    after: "if type and type[\"base\"] is not reference.type:"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: a type that differs from its entity type's base."
  - id: "a6fe06bb"
    file: formats/mif/ontology/rules.py
    before: "for name, trait in data.get(\"traits\", {}).items():"
    after: "for name, trait in []:"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: an undefined or circular trait."
  - id: "c830ba5d"
    file: formats/mif/projection.py
    before: "elif not (key == \"@id\" and \"id\" in memory) and not (key == \"conceptType\" and \"type\" in memory):"
    after: "elif not (key == \"@id\" and \"id\" in memory) or not (key == \"conceptType\" and \"type\" in memory):"
    label: gap
    reason: "A front matter `@id` can replace the `id`."
  - id: "13b8acee"
    file: formats/mif/revisions.py
    before: "numbers = [int(number or 0) for number in text.split(\".\")[:3]]"
    after: "numbers = [int(number or 0) for number in text.split(\".\")[: 2]]"
    label: gap
    reason: "A declared patch revision is read as a later patch."
  - id: "c15e1899"
    file: formats/mif/rules/bundle.py
    before: "first, line = holders[0] if peer is concept else peer, concept.id_line"
    after: "first, line = holders[0] if not peer is concept else peer, concept.id_line"
    label: gap
    reason: "A memory is compared with the wrong holder of its id."
  - id: "3762cfca"
    file: formats/mif/rules/declaration.py
    before: "if parsed is None or level is None:"
    after: "if parsed is None or level is not None:"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: a bundle's declared level."
  - id: "beb4f101"
    file: formats/mif/rules/fields.py
    before: "\"agent_inferred\": (0.5, 0.7),"
    after: "\"agent_inferred\": ( 1.5, 0.7),"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: a confidence outside its source's usual range."
  - id: "1288314f"
    file: formats/mif/rules/fields.py
    before: "if violation.place == (\"conceptType\",) and violation.keyword == \"enum\":"
    after: "if violation.place == (\"conceptType\",) and violation.keyword <= \"enum\":"
    label: ungoverned
    reason: "The hint in a message."
  - id: "e53d1bbe"
    file: formats/mif/rules/fields.py
    before: "if str(document.get(\"namespace\")).partition(\"/\")[0] == \"_local\":"
    after: "if not str(document.get(\"namespace\")).partition(\"/\")[0] == \"_local\":"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: a `_local` memory."
  - id: "a4ae0e36"
    file: formats/mif/versions.py
    before: "except OSError:"
    after: "except CosmicRayTestingException:"
    label: ungoverned
    reason: "Guessing the version of a file that cannot be read."
  - id: "664586bc"
    file: formats/mif_v2/adapters/base.py
    before: " @abstractmethod"
    after: ""
    label: ungoverned
    reason: "A base class no longer insists on a method that every adapter has."
  - id: "f0deb68e"
    file: formats/mif_v2/adapters/base.py
    before: "for number, fields in enumerate(self.read_rows(text, warnings), 1):"
    after: "for number, fields in enumerate(self.read_rows(text, warnings), 2):"
    label: ungoverned
    reason: "The record number in a warning, and in the seed of a minted id."
  - id: "1e32e8a1"
    file: formats/mif_v2/adapters/base.py
    before: "repeats = (quirk.place for quirk in parsed.quirks if quirk.kind == \"duplicate-key\")"
    after: "repeats = (quirk.place for quirk in parsed.quirks if quirk.kind < \"duplicate-key\")"
    label: gap
    reason: "An adapter drops a repeated key without a warning."
  - id: "b4507ccf"
    file: formats/mif_v2/adapters/base.py
    before: "stand_in = \"its `updated_at`\" if \"updated_at\" in memory else \"the time of this conversion\""
    after: "stand_in = \"its `updated_at`\" if not \"updated_at\" in memory else \"the time of this conversion\""
    label: ungoverned
    reason: "The words of a warning."
  - id: "2e341e06"
    file: formats/mif_v2/adapters/markdown.py
    before: "if key == \"tags\" and isinstance(value, list):"
    after: "if not key == \"tags\" and isinstance(value, list):"
    label: gap
    reason: "The Markdown adapter writes tags as a block, and other lists as tags."
  - id: "17694124"
    file: formats/mif_v2/adapters/products.py
    before: "\"metadata\": row.take(dict, \"metadata\") or None,"
    after: "\"metadata\": row.take(dict, \"metadata\") and None,"
    label: gap
    reason: "An adapter drops a record's metadata."
  - id: "f05fd44a"
    file: formats/mif_v2/privacy.py
    before: "for kind in sorted(kind for kind in set(_MARKER.findall(content)) if kind not in listed):"
    after: "for kind in []:"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: a privacy marker that is not listed."
  - id: "d816aba9"
    file: formats/mif_v2/registry.py
    before: "if adapter is None and not text.removeprefix(BOM).lstrip().startswith((\"{\", \"[\")):"
    after: "if adapter is None and  text.removeprefix(BOM).lstrip().startswith((\"{\", \"[\")):"
    label: ungoverned
    reason: "The words of a rejection."
  - id: "d5e007e7"
    file: formats/mif_v2/rules.py
    before: "elif id[14] != \"4\" or id[19] not in \"89abAB\":"
    after: "elif id[14] <= \"4\" or id[19] not in \"89abAB\":"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: a UUID's version."
  - id: "a9252c17"
    file: formats/mif_v2/rules.py
    before: "elif id[14] != \"4\" or id[19] not in \"89abAB\":"
    after: "elif id[14] != \"4\" or id[ 20] not in \"89abAB\":"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: a UUID's variant."
  - id: "4dc3fdc2"
    file: formats/mif_v2/rules.py
    before: "if isinstance(value, str) and times.spelling(value) != \"rfc3339\":"
    after: "if not isinstance(value, str) and times.spelling(value) != \"rfc3339\":"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: the spelling of a time."
  - id: "87e8fe24"
    file: formats/mif_v2/rules.py
    before: "if isinstance(kind := memory.get(\"memory_type\"), str) and not _SNAKE_CASE.fullmatch(kind):"
    after: "if isinstance(kind := memory.get(\"memory_type\"), str) and  _SNAKE_CASE.fullmatch(kind):"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: a type that is not in snake_case."
  - id: "5b0e58d4"
    file: formats/remember/lint_layout.py
    before: "suspects = list(block.lines[-2:-1])"
    after: "suspects = list(block.lines[-2:not 1])"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: a heading that engines may miss."
  - id: "8e6739e9"
    file: formats/remember/lint_layout.py
    before: "suspects = list(block.lines[-2:-1])"
    after: "suspects = list(block.lines[-2:- 2])"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: a heading that engines may miss."
  - id: "ba15ccb3"
    file: formats/remember/lint_names.py
    before: "if name != proper or (overrides and not section.name.startswith(\"Override: \")):"
    after: "if name == proper or (overrides and not section.name.startswith(\"Override: \")):"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: the spelling of a reserved name."
  - id: "dfb7c638"
    file: formats/remember/lint_names.py
    before: "return next((by_key[key] for key in get_close_matches(name.casefold(), by_key, 1, _CLOSE_ENOUGH)), None)"
    after: "return next((by_key[key] for key in get_close_matches(name.casefold(), by_key, 2, _CLOSE_ENOUGH)), None)"
    label: equivalent
    reason: "Only the best match is used."
  - id: "d680f07b"
    file: formats/remember/notes.py
    before: "for key in used:"
    after: "for key in []:"
    label: ungoverned
    reason: "Only whether, or where, a validator warns: an unusual value in a brain note."
  - id: "26281572"
    file: formats/remember/parser.py
    before: "Section(name, trim_blank_lines(\"\\n\".join(lines[start + 1 : end])), start + 1)"
    after: "Section(name, trim_blank_lines(\"\\n\".join(lines[start + 1 : end])), start + 0)"
    label: ungoverned
    reason: "The line number in a message."
  - id: "362d8c6a"
    file: formats/remember/validator.py
    before: "report.warn(\"lint/is-utf-8\", f\"the file is not UTF-8 (it was read as {encoding}); save it as UTF-8\", line=1)"
    after: "report.warn(\"lint/is-utf-8\", f\"the file is not UTF-8 (it was read as {encoding}); save it as UTF-8\", line= 2)"
    label: ungoverned
    reason: "The line number in a message."
