# The mutants of seed 2 that no case noticed (docs/power.md). The labels are model-labelled, from reading the code.
#   equivalent: no input makes it behave otherwise.
#   ungoverned: it behaves otherwise, but only where no spec says what must happen.
#   gap: it changes, or may change, what a spec governs, so a case is missing.
survivors:
  - id: "bc350879"
    file: core/files.py
    before: "if len(raw) >= 4 and raw[1] == raw[3] == 0 and raw[0] and raw[2]:"
    after: "if len(raw) >= 4 and raw[1] > raw[3] == 0 and raw[0] and raw[2]:"
    label: gap
    reason: "UTF-16 LE without a byte order mark is no longer recognised."
  - id: "46ce89e9"
    file: core/files.py
    before: "except OSError:  # a link that points at itself"
    after: "except CosmicRayTestingException:  # a link that points at itself"
    label: ungoverned
    reason: "A link that points at itself is a matter of the file system."
  - id: "e91885ec"
    file: core/findings.py
    before: "@dataclass(frozen=True, slots=True)"
    after: "@dataclass(frozen=False, slots=True)"
    label: ungoverned
    reason: "A finding can no longer be hashed, which only the suite does."
  - id: "aa0d601c"
    file: core/findings.py
    before: "found = f\" (found {self.found})\" if self.found else \"\""
    after: "found = f\" (found {self.found})\" if not self.found else \"\""
    label: ungoverned
    reason: "How a finding is printed."
  - id: "fb7b5ad7"
    file: core/parsed.py
    before: "@dataclass(frozen=True)"
    after: "@dataclass(frozen=False)"
    label: equivalent
    reason: "Nothing assigns to a quirk or hashes one."
  - id: "f881806b"
    file: core/strict_json.py
    before: "quirks = [Quirk(\"bom\", line=1)] if text.startswith(BOM) else []"
    after: "quirks = [Quirk(\"bom\", line= 2)] if text.startswith(BOM) else []"
    label: ungoverned
    reason: "The line of a finding."
  - id: "30a78052"
    file: core/strict_json.py
    before: "start = next(match.start() for match in _STRING_OR_CONSTANT.finditer(text) if match[1])"
    after: "start = next(match.start() for match in _STRING_OR_CONSTANT.finditer(text) if match[ 0])"
    label: ungoverned
    reason: "The line of a finding."
  - id: "a25b15c7"
    file: core/strict_json.py
    before: "return self._lines_before[block] + self._text.count(\"\\n\", block * _BLOCK, mention) + 1"
    after: "return self._lines_before[block] + self._text.count(\"\\n\", block * _BLOCK, mention) | 1"
    label: ungoverned
    reason: "The line of a finding."
  - id: "a1e2b822"
    file: core/yaml12.py
    before: "while place and (0, *place) not in self.lines:"
    after: "while not place and (0, *place) not in self.lines:"
    label: ungoverned
    reason: "The line of a finding."
  - id: "a13e1a61"
    file: core/yaml_scalars.py
    before: "  @lru_cache(maxsize=4096)"
    after: ""
    label: equivalent
    reason: "A cache of a pure function."
  - id: "232d2f0f"
    file: formats/laplaspack/compiler.py
    before: "self.graph = union.unite([(build[0].get(\"shard_id\") or \"\", self._compile(build)) for build in builds])"
    after: "self.graph = union.unite([(build[ -1].get(\"shard_id\") or \"\", self._compile(build)) for build in builds])"
    label: ungoverned
    reason: "Which shard's name labels a rebuilt conflict; the validator does not compare it."
  - id: "0bdec74f"
    file: formats/laplaspack/container.py
    before: "connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, min(2 * size + 2**16, 2**31 - 1))"
    after: "connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, min(2 * size + 2** 17, 2**31 - 1))"
    label: ungoverned
    reason: "The slack in a limit of our own."
  - id: "e4c70fad"
    file: formats/laplaspack/container.py
    before: "header = file.read(100)"
    after: "header = file.read( 101)"
    label: equivalent
    reason: "The extra byte is never looked at."
  - id: "ca803a08"
    file: formats/laplaspack/container.py
    before: "if len(header) < 100 or size < pages * (2**16 if page_size == 1 else page_size):"
    after: "if len(header) < 100 or size < pages * (2>>16 if page_size == 1 else page_size):"
    label: gap
    reason: "A cut pack with pages of 64 KiB is no longer noticed."
  - id: "61212a62"
    file: formats/laplaspack/container.py
    before: "columns = [column.lower() if column.lower() in known else column for column in stored]"
    after: "columns = [column.lower() if not column.lower() in known else column for column in stored]"
    label: gap
    reason: "Column names in capitals are no longer read."
  - id: "fab02646"
    file: formats/laplaspack/graph.py
    before: "@dataclass(slots=True)"
    after: "@dataclass(slots=False)"
    label: equivalent
    reason: "Slots change only the use of memory."
  - id: "55addb5b"
    file: formats/laplaspack/graph.py
    before: "\"title\": self.row.get(\"title\") or next(iter(lmd.prose_in(self.body)), \"\")[:_TITLE_LENGTH],"
    after: "\"title\": self.row.get(\"title\") and next(iter(lmd.prose_in(self.body)), \"\")[:_TITLE_LENGTH],"
    label: ungoverned
    reason: "The spec does not say how a think's title is derived."
  - id: "5b73bbc0"
    file: formats/laplaspack/recall.py
    before: "cards.append(self.card(other) | {\"via\": role, \"depth\": distance + 1})"
    after: "cards.append(self.card(other) | {\"via\": role, \"depth\": distance << 1})"
    label: ungoverned
    reason: "`depth` on a card is our own addition."
  - id: "c66657d4"
    file: formats/laplaspack/recall.py
    before: "for role, _, direction in self.neighbours[entity.id]:"
    after: "for role, _, direction in []:"
    label: ungoverned
    reason: "Flags, which the spec does not define (E18)."
  - id: "b53257ba"
    file: formats/laplaspack/recall.py
    before: "return value[: _FIELD_BUDGET - 1] + \"…\" if isinstance(value, str) and len(value) > _FIELD_BUDGET else value"
    after: "return value[: _FIELD_BUDGET - 1] + \"…\" if isinstance(value, str) and len(value) >= _FIELD_BUDGET else value"
    label: ungoverned
    reason: "The budget of a field is ours to choose."
  - id: "f93989ac"
    file: formats/laplaspack/redact.py
    before: "is_markup = found[2] == \"id\" or names.edge_role(found[2])"
    after: "is_markup = found[2] > \"id\" or names.edge_role(found[2])"
    label: gap
    reason: "A secret that recurs in an open field such as `what` is no longer masked there, and the export is refused."
  - id: "bdd1ecf0"
    file: formats/laplaspack/redact.py
    before: "shard |= {\"commit_sha\": sha, \"time\": shard[\"time\"] or time}"
    after: "shard |= {\"commit_sha\": sha, \"time\": shard[\"time\"] and time}"
    label: ungoverned
    reason: "Which time a partial view's shard carries."
  - id: "93a05a8c"
    file: formats/laplaspack/rules/history.py
    before: "elif len(commits) == 1 and (pack.manifest.get(\"head_sha\") or commits[0][\"sha\"]) not in shas:"
    after: "elif len(commits) == 1 and (pack.manifest.get(\"head_sha\") and commits[0][\"sha\"]) not in shas:"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "1039ab94"
    file: formats/laplaspack/rules/history.py
    before: "if not instant(commit[\"time\"]):"
    after: "if not not instant(commit[\"time\"]):"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "1114b9c9"
    file: formats/laplaspack/rules/pack.py
    before: "for shard, own in zip(source.shards, reports, strict=True):"
    after: "for shard, own in zip(source.shards, reports, strict=False):"
    label: equivalent
    reason: "Both lists always have one length."
  - id: "49a13127"
    file: formats/laplaspack/rules/rebuild.py
    before: "is_rivalry = role == \"contradicts\" and self.siblings & {src, dst}"
    after: "is_rivalry = role is not \"contradicts\" and self.siblings & {src, dst}"
    label: gap
    reason: "In a merged pack, any edge at a sibling node is excused."
  - id: "1dc996a2"
    file: formats/laplaspack/rules/rebuild.py
    before: "return len(builds_of(self.pack.shards)) <= merges + 1"
    after: "return len(builds_of(self.pack.shards)) == merges + 1"
    label: gap
    reason: "A lost conflict goes unnoticed in a pack with fewer builds than its merges allow."
  - id: "66b78301"
    file: formats/laplaspack/rules/rebuild.py
    before: "return names.slug(name) if self.pack.is_merged and self.stored.entities else self.derived.id_of(name)"
    after: "return names.slug(name) if not self.pack.is_merged and self.stored.entities else self.derived.id_of(name)"
    label: gap
    reason: "An edge's end that has no row resolves otherwise, which can change a verdict."
  - id: "96771876"
    file: formats/laplaspack/rules/rebuild.py
    before: "for edge in self.derived.edges:"
    after: "for edge in []:"
    label: gap
    reason: "A row for the undeclared end of a link is no longer excused."
  - id: "3385dba8"
    file: formats/laplaspack/rules/rebuild.py
    before: "role = role and (names.edge_role(role) or role.lower())"
    after: "role = role or (names.edge_role(role) or role.lower())"
    label: gap
    reason: "Roles are compared as typed, and an edge without one crashes the validator."
  - id: "52ab3bdb"
    file: formats/laplaspack/store.py
    before: "types = _TYPES | ({\"label\": \"TEXT NOT NULL\"} if name == \"entities\" else {})"
    after: "types = _TYPES | ({\"label\": \"TEXT NOT NULL\"} if name > \"entities\" else {})"
    label: ungoverned
    reason: "A constraint on `label` in the tables that we write, which no row breaks."
  - id: "320340c7"
    file: formats/memlink/conversion.py
    before: "continue"
    after: "break"
    label: gap
    reason: "After one lost record, the losses of later ones go unreported."
  - id: "cc85b3d7"
    file: formats/memlink/conversion.py
    before: "found.append(Loss(record[\"id\"], field, \"lost\" if is_gone else \"degraded\"))"
    after: "found.append(Loss(record[\"id\"], field, \"lost\" if not is_gone else \"degraded\"))"
    label: gap
    reason: "A lost field is called degraded, and the reverse."
  - id: "c29cc5e6"
    file: formats/memlink/equivalence.py
    before: "return _graded(before == after, unicodedata.normalize(\"NFC\", before) == unicodedata.normalize(\"NFC\", after))"
    after: "return _graded(before == after, unicodedata.normalize(\"NFC\", before) <= unicodedata.normalize(\"NFC\", after))"
    label: ungoverned
    reason: "Near against different, which only the judge tells apart."
  - id: "9ccfc6f1"
    file: formats/memlink/equivalence.py
    before: "return _graded(first == second, abs((first - second).total_seconds()) < 1)"
    after: "return _graded(first >= second, abs((first - second).total_seconds()) < 1)"
    label: gap
    reason: "A time that comes back earlier is not reported as a loss."
  - id: "d424ea53"
    file: formats/memlink/equivalence.py
    before: "return _graded(_holds(after, before) if field == \"extensions\" else equal(before, after), False)"
    after: "return _graded(_holds(after, before) if field == \"extensions\" else equal(before, after), True)"
    label: ungoverned
    reason: "Near against different, which only the judge tells apart."
  - id: "fa90ffbb"
    file: formats/memlink/fields.py
    before: "return lambda data: data if data in choices else None"
    after: "return lambda data: data if not data in choices else None"
    label: gap
    reason: "A native `status` is no longer read."
  - id: "91df7f22"
    file: formats/memlink/layout.py
    before: "if has_workspace_parts and not {path, path / \"memory\"} & set(stores):"
    after: "if has_workspace_parts and  {path, path / \"memory\"} & set(stores):"
    label: ungoverned
    reason: "Guessing the kind of store, which only the command line does."
  - id: "567fc1ce"
    file: formats/memlink/layout.py
    before: "return \"/\".join(next((parts[start:] for start in (-2, -3) if parts[start:][0] == \"memory\"), parts[-1:]))"
    after: "return \"/\".join(next((parts[start:] for start in (-2, 3) if parts[start:][0] == \"memory\"), parts[-1:]))"
    label: ungoverned
    reason: "Guessing the kind of store, which only the command line does."
  - id: "e9864123"
    file: formats/memlink/plugin.py
    before: "preserve_unknown_fields: bool = True"
    after: "preserve_unknown_fields: bool = False"
    label: ungoverned
    reason: "A plugin may declare less than it can do."
  - id: "83ed4183"
    file: formats/memlink/plugins/daily_notes.py
    before: "data = {key: item for key, item in without_defaults(record).items() if key != \"body\" or shown != body}"
    after: "data = {key: item for key, item in without_defaults(record).items() if key != \"body\" or shown < body}"
    label: equivalent
    reason: "The escaped text always sorts before the original."
  - id: "0dc979d8"
    file: formats/memlink/plugins/exports.py
    before: "for file in [file for file in files if fnmatch(file.name.lower(), pattern)] or files:"
    after: "for file in [file for file in files if fnmatch(file.name.lower(), pattern)] and files:"
    label: gap
    reason: "An export under another file name is no longer read, and stray JSON beside one is."
  - id: "93b43881"
    file: formats/memlink/plugins/ombre.py
    before: "\"importance\": None if score is None else min(10, max(1, round(score))),"
    after: "\"importance\": None if score is None else min( 9, max(1, round(score))),"
    label: gap
    reason: "An importance of 10 is written as 9."
  - id: "dde5f66e"
    file: formats/memlink/plugins/openclaw.py
    before: "\"domain\": \", \".join(domains) if domains and texts(\", \".join(domains)) == domains else domains,"
    after: "\"domain\": \", \".join(domains) if domains and texts(\", \".join(domains)) < domains else domains,"
    label: ungoverned
    reason: "Domains are written as a list and not as text; both are allowed."
  - id: "8cb1063a"
    file: formats/memlink/rules/native.py
    before: "if isinstance(type := native.get(\"type\"), str) and type not in ombre.TYPES:"
    after: "if isinstance(type := native.get(\"type\"), str) or type not in ombre.TYPES:"
    label: gap
    reason: "A bucket whose `type` is known gets a needless ML102."
  - id: "4034a049"
    file: formats/memlink/rules/native.py
    before: "daily_notes.comment_data(comment[1])"
    after: "daily_notes.comment_data(comment[ 0])"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "bbfdb679"
    file: formats/memlink/rules/records.py
    before: "if isinstance(format, str) and parts[\"scheme\"].lower() != format.lower().replace(\"_\", \"-\"):"
    after: "if not isinstance(format, str) and parts[\"scheme\"].lower() != format.lower().replace(\"_\", \"-\"):"
    label: gap
    reason: "A `source.format` that is not text can crash the validator."
  - id: "52989feb"
    file: formats/mif/body.py
    before: "if detail == \"]\" and found.wiki_link_line is None and _WIKI_LINK.search(run[-300:]):"
    after: "if detail == \"]\" or found.wiki_link_line is None and _WIKI_LINK.search(run[-300:]):"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "0f825e6a"
    file: formats/mif/body.py
    before: "if detail == \"]\" and found.wiki_link_line is None and _WIKI_LINK.search(run[-300:]):"
    after: "if detail == \"]\" and found.wiki_link_line is None and _WIKI_LINK.search(run[- 299:]):"
    label: ungoverned
    reason: "How long a wiki-link may be and still earn a warning."
  - id: "471cb609"
    file: formats/mif/collection.py
    before: " @abstractmethod"
    after: ""
    label: equivalent
    reason: "Every subclass defines the method."
  - id: "049d00b9"
    file: formats/mif/context.py
    before: "  @cache"
    after: ""
    label: equivalent
    reason: "A cache of a pure function."
  - id: "85a8f4ca"
    file: formats/mif/legacy/edges.py
    before: "role, parts = link.label if link.section == \"entities\" else \"\", link.parts"
    after: "role, parts = link.label if link.section >= \"entities\" else \"\", link.parts"
    label: gap
    reason: "A word before an entity link becomes its role outside `## Entities` too."
  - id: "0e7be41b"
    file: formats/mif/legacy/edges.py
    before: "return entity(found[0]) if len(found) == 1 else [entity(link) for link in found]"
    after: "return entity(found[0]) if len(found) < 1 else [entity(link) for link in found]"
    label: ungoverned
    reason: "One linked author becomes a list of one; the schema allows both."
  - id: "51b353fe"
    file: formats/mif/legacy/keys.py
    before: "for key in place:"
    after: "for key in []:"
    label: ungoverned
    reason: "The place that a finding names."
  - id: "26ebaf97"
    file: formats/mif/legacy/keys.py
    before: "node = node[key] if isinstance(node, list) and key < len(node) else None"
    after: "node = node[key] if isinstance(node, list) or key < len(node) else None"
    label: gap
    reason: "A fault below a list in the wrong shape can crash the validator."
  - id: "6a3525de"
    file: formats/mif/legacy/keys.py
    before: "if not isinstance(item, dict):"
    after: "if not not isinstance(item, dict):"
    label: gap
    reason: "Citations are written to front matter with `@type`, and with authors as objects."
  - id: "99218380"
    file: formats/mif/legacy/keys.py
    before: "if isinstance(edge.get(\"type\"), str) and \":\" not in edge[\"type\"]:  # a prefixed type is an IRI, and stays as it is"
    after: "if isinstance(edge.get(\"type\"), str) or \":\" not in edge[\"type\"]:  # a prefixed type is an IRI, and stays as it is"
    label: gap
    reason: "A prefixed relationship type in front matter is respelled."
  - id: "12cfea5b"
    file: formats/mif/legacy/note.py
    before: "if found and isinstance(declared, list):"
    after: "if found or isinstance(declared, list):"
    label: ungoverned
    reason: "An empty list is added where a note has no links, which means the same."
  - id: "39a83c83"
    file: formats/mif/legacy/note.py
    before: "if fields.get(\"blocks\") == _blocks(body) != {}:"
    after: "if fields.get(\"blocks\") == _blocks(body) is {}:"
    label: ungoverned
    reason: "`blocks` is written in front matter too, which means the same."
  - id: "ecf28412"
    file: formats/mif/legacy/note.py
    before: "if content.strip() and content + _appended(content, memory) == body:"
    after: "if not content.strip() and content + _appended(content, memory) == body:"
    label: ungoverned
    reason: "Content may have or lack the link sections (E17)."
  - id: "a9821ac0"
    file: formats/mif/legacy/obsidian.py
    before: "for index, tag in enumerate(front[\"tags\"] if isinstance(front.get(\"tags\"), list) else ()):"
    after: "for index, tag in []:"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "66c6e471"
    file: formats/mif/legacy/validator.py
    before: "if not file.name.lower().endswith(LEGACY_SUFFIXES):"
    after: "if not not file.name.lower().endswith(LEGACY_SUFFIXES):"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "407ce1e2"
    file: formats/mif/migration/fitting.py
    before: "for _, entity in objects(memory.get(\"entities\")):"
    after: "for _, entity in []:"
    label: gap
    reason: "A prefixed entity type is set aside in a migration and not respelled."
  - id: "b8ecd3b3"
    file: formats/mif/migration/fitting.py
    before: "if format == \"date-time\" and times.instant(value) and times.in_utc(value) != value:"
    after: "if format == \"date-time\" and times.instant(value) or times.in_utc(value) != value:"
    label: gap
    reason: "A citation's date with an offset is moved to UTC first, which can change its day."
  - id: "5355039c"
    file: formats/mif/migration/fitting.py
    before: "if place[-1] in owner:"
    after: "if not place[-1] in owner:"
    label: gap
    reason: "An unknown citation type is replaced in a migration without being kept aside."
  - id: "1599aaf7"
    file: formats/mif/migration/fitting.py
    before: "if format == \"date\" and (moment := times.instant(value)):"
    after: "if format is \"date\" and (moment := times.instant(value)):"
    label: ungoverned
    reason: "A citation's faulty date is only set aside, which the guide allows."
  - id: "634766d6"
    file: formats/mif/migration/relinking.py
    before: "if \"type\" in edge and \"target\" in edge:"
    after: "if \"type\" in edge or \"target\" in edge:"
    label: gap
    reason: "An edge without a type or a target crashes a migration."
  - id: "1fea452d"
    file: formats/mif/migration/relinking.py
    before: "edge[\"metadata\"] = extra | (edge[\"metadata\"] if isinstance(edge.get(\"metadata\"), dict) else {})"
    after: "edge[\"metadata\"] = extra | (edge[\"metadata\"] if not isinstance(edge.get(\"metadata\"), dict) else {})"
    label: gap
    reason: "An edge's own metadata is lost in a migration when it has further keys."
  - id: "abc47e8c"
    file: formats/mif/migration/relinking.py
    before: "if link.mark == \"!\" and re.search(r\"\\.(?!md$)\\w{2,4}$\", link.name):"
    after: "if not link.mark == \"!\" and re.search(r\"\\.(?!md$)\\w{2,4}$\", link.name):"
    label: gap
    reason: "A migrated embed and a link to a file with a suffix swap their forms."
  - id: "a36340d9"
    file: formats/mif/migration/relinking.py
    before: "return appended if body.outline(appended, 1).edges else f\"{_HEADING}\\n\\n{missing}\\n\\n## Content\\n\\n{content}\""
    after: "return appended if body.outline(appended, 0).edges else f\"{_HEADING}\\n\\n{missing}\\n\\n## Content\\n\\n{content}\""
    label: equivalent
    reason: "The line number is not used."
  - id: "ea4947a3"
    file: formats/mif/migration/relinking.py
    before: "words = (re.findall(\"[a-z0-9]+\", part) for part in edges.markdown_type(name).rsplit(\":\", 1))"
    after: "words = (re.findall(\"[a-z0-9]+\", part) for part in edges.markdown_type(name).rsplit(\":\", 0))"
    label: gap
    reason: "A relationship type loses its prefix in a migration."
  - id: "dc5df58f"
    file: formats/mif/migration/vendors.py
    before: "for quirk in parsed.quirks:"
    after: "for quirk in []:"
    label: ungoverned
    reason: "No guide says what to do with a repeated key in a vendor's export."
  - id: "40c4be07"
    file: formats/mif/ontology/export.py
    before: "document |= about | {key: value for key, value in data.items() if key != \"ontology\"}"
    after: "document |= about | {key: value for key, value in data.items() if key <= \"ontology\"}"
    label: gap
    reason: "An ontology's export can lose keys, such as `discovery`, or repeat its header."
  - id: "d40fd471"
    file: formats/mif/ontology/export.py
    before: "if \"entity_types\" in data:"
    after: "if not \"entity_types\" in data:"
    label: gap
    reason: "Exported entity types have no ids."
  - id: "84ff4e8e"
    file: formats/mif/ontology/export.py
    before: "node = {\"@id\": _iri(kind, path), \"@type\": f\"mif:{kind[0].upper()}{kind[1:]}\", \"name\": path.rpartition(\"/\")[2]}"
    after: "node = {\"@id\": _iri(kind, path), \"@type\": f\"mif:{kind[0].upper()}{kind[1:]}\", \"name\": path.rpartition(\"/\")[ 1]}"
    label: gap
    reason: "An exported node has the wrong `name`."
  - id: "9ea945e7"
    file: formats/mif/ontology/export.py
    before: "return node | definition | links | ({\"children\": nested} if nested else {})"
    after: "return node | definition | links | ({\"children\": nested} if not nested else {})"
    label: gap
    reason: "Nested namespaces are exported without ids."
  - id: "97309a73"
    file: formats/mif/ontology/references.py
    before: "named = [data for file, data in self.library.by_file.items() if file.name == name and \".ontology.\" in name]"
    after: "named = [data for file, data in self.library.by_file.items() if file.name == name or \".ontology.\" in name]"
    label: gap
    reason: "A memory is checked against the wrong ontology of several."
  - id: "a6fe06bb"
    file: formats/mif/ontology/rules.py
    before: "for name, trait in data.get(\"traits\", {}).items():"
    after: "for name, trait in []:"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "a0dccf22"
    file: formats/mif/revisions.py
    before: "elif rule not in _LIMITED or _LIMITED[rule][0] <= revision <= _LIMITED[rule][1]:"
    after: "elif rule not in _LIMITED or _LIMITED[rule][0] <= revision > _LIMITED[rule][1]:"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "777f25f5"
    file: formats/mif/rules/bundle.py
    before: "if not same:"
    after: "if not not same:"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "48f4804b"
    file: formats/mif/rules/bundle.py
    before: "is_note = target.startswith(\"/\") and target.endswith(\".md\") and not target.startswith(\"//\")"
    after: "is_note = target.startswith(\"/\") and target.endswith(\".md\") or not target.startswith(\"//\")"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "7e043f6c"
    file: formats/mif/rules/fields.py
    before: "if violation.place == (\"conceptType\",) and violation.keyword == \"enum\":"
    after: "if violation.place < (\"conceptType\",) and violation.keyword == \"enum\":"
    label: ungoverned
    reason: "A message's wording."
  - id: "18733bec"
    file: formats/mif/rules/fields.py
    before: "if violation.place == (\"conceptType\",) and violation.keyword == \"enum\":"
    after: "if violation.place == (\"conceptType\",) or violation.keyword == \"enum\":"
    label: ungoverned
    reason: "A message's wording."
  - id: "e53d1bbe"
    file: formats/mif/rules/fields.py
    before: "if str(document.get(\"namespace\")).partition(\"/\")[0] == \"_local\":"
    after: "if not str(document.get(\"namespace\")).partition(\"/\")[0] == \"_local\":"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "c6ccbdf4"
    file: formats/mif/rules/fields.py
    before: "for key in (\"category\", \"memoryCategory\"):"
    after: "for key in []:"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "4689f9ac"
    file: formats/mif/rules/fields.py
    before: "return first < second and (len(str(one)) > 10 or first.date() < second.date())"
    after: "return first is not second and (len(str(one)) > 10 or first.date() < second.date())"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "66792329"
    file: formats/mif/rules/fields.py
    before: "return first < second and (len(str(one)) > 10 or first.date() < second.date())"
    after: "return first < second and (len(str(one)) > 10 or first.date() >= second.date())"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "16cb75d6"
    file: formats/mif/storage.py
    before: "return path.name.lower() == \"readme.md\" and path.parent == root"
    after: "return path.name.lower() >= \"readme.md\" and path.parent == root"
    label: gap
    reason: "Plain Markdown at a bundle's root passes when its name sorts after README.md."
  - id: "17f5bd5d"
    file: formats/mif/versions.py
    before: "exports = [path] if name.endswith(\".jsonld\") else path.parent.glob(\"*.ontology.jsonld\")"
    after: "exports = [path] if not name.endswith(\".jsonld\") else path.parent.glob(\"*.ontology.jsonld\")"
    label: ungoverned
    reason: "Guessing an ontology's version, which no spec asks for."
  - id: "a4ae0e36"
    file: formats/mif/versions.py
    before: "except OSError:"
    after: "except CosmicRayTestingException:"
    label: ungoverned
    reason: "A file that cannot be opened is a matter of the file system."
  - id: "664586bc"
    file: formats/mif_v2/adapters/base.py
    before: " @abstractmethod"
    after: ""
    label: equivalent
    reason: "Every subclass defines the method."
  - id: "4343d66b"
    file: formats/mif_v2/adapters/base.py
    before: " @abstractmethod"
    after: ""
    label: equivalent
    reason: "Every subclass defines the method."
  - id: "46ef3874"
    file: formats/mif_v2/adapters/base.py
    before: "beside = (key for key, value in data.items() if value is not rows and value is not None)"
    after: "beside = (key for key, value in data.items() if value >= rows and value is not None)"
    label: gap
    reason: "A wrapper with further keys beside its records crashes the adapter."
  - id: "898ba9cd"
    file: formats/mif_v2/adapters/base.py
    before: "return value if rules.is_plain_time(value) else moment.isoformat().replace(\"+00:00\", \"Z\")"
    after: "return value if not rules.is_plain_time(value) else moment.isoformat().replace(\"+00:00\", \"Z\")"
    label: gap
    reason: "A time that is not RFC 3339 is passed into the document as it stands."
  - id: "5f19afae"
    file: formats/mif_v2/adapters/json_lines.py
    before: "envelope = {key: value for key, value in document.items() if key != \"memories\"}"
    after: "envelope = {key: value for key, value in document.items() if key is not \"memories\"}"
    label: ungoverned
    reason: "The layout of our own sample format."
  - id: "f4fa835c"
    file: formats/mif_v2/adapters/markdown.py
    before: "if re.search(r\"^---[ \\t]*$\", body, re.MULTILINE):"
    after: "if not re.search(r\"^---[ \\t]*$\", body, re.MULTILINE):"
    label: ungoverned
    reason: "Whether an adapter warns of a `---` that it keeps."
  - id: "e09be735"
    file: formats/mif_v2/importing.py
    before: "continue"
    after: "break"
    label: gap
    reason: "After a short vector, an import no longer sees later faults."
  - id: "cfd5b8b4"
    file: formats/mif_v2/meaning.py
    before: "return _as_32_bits(value) if key in _FLOATS else value"
    after: "return _as_32_bits(value) if not key in _FLOATS else value"
    label: ungoverned
    reason: "How near a number must be before a loss is announced."
  - id: "4e06b301"
    file: formats/mif_v2/registry.py
    before: "self.adapters.insert(0, adapter)"
    after: "self.adapters.insert( 1, adapter)"
    label: ungoverned
    reason: "The order of detection is not specified (E19)."
  - id: "d116446b"
    file: formats/mif_v2/rules.py
    before: "if document.get(\"knowledge_graph\", {}) is None:"
    after: "if not document.get(\"knowledge_graph\", {}) is None:"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "cc6800e7"
    file: formats/mif_v2/rules.py
    before: "if (first := first_with.setdefault(id.lower(), index)) != index:"
    after: "if not (first := first_with.setdefault(id.lower(), index)) != index:"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "8e642466"
    file: formats/mif_v2/rules.py
    before: "if _folded(id) in ids[part]:"
    after: "if not _folded(id) in ids[part]:"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "912365d4"
    file: formats/mif_v2/shapes.py
    before: "return bool(data) and isinstance(data[0], dict) and is_other_mif(data[0])"
    after: "return bool(data) and isinstance(data[0], dict) and is_other_mif(data[ -1])"
    label: ungoverned
    reason: "Which record names a neighbouring format in a message."
  - id: "83d0026a"
    file: formats/mif_v2/validator.py
    before: "raw = read_bytes(file, document=True)"
    after: "raw = read_bytes(file, document=False)"
    label: ungoverned
    reason: "Which of our size limits applies."
  - id: "d6fea8c1"
    file: formats/mif_v2/validator.py
    before: "if self.is_folder and not file.name.lower().endswith(\".mif.json\") and b'\"mif_version\"' not in raw:"
    after: "if self.is_folder or not file.name.lower().endswith(\".mif.json\") and b'\"mif_version\"' not in raw:"
    label: gap
    reason: "A lone `.json` file without `mif_version` passes, and no file in a folder is checked."
  - id: "e36272b7"
    file: formats/mif_v2/validator.py
    before: "if not isinstance(data, dict):"
    after: "if  isinstance(data, dict):"
    label: ungoverned
    reason: "Which requirement a rejection names."
  - id: "a668fe94"
    file: formats/remember/lint_layout.py
    before: "elif block.kind == \"H2\" and len(block.lines) == 1 and _is_odd(line):"
    after: "elif block.kind is not \"H2\" and len(block.lines) == 1 and _is_odd(line):"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "08d66b67"
    file: formats/remember/lint_layout.py
    before: "return not name or not line.startswith(\"## \") or line[3:].strip() != name"
    after: "return not name and not line.startswith(\"## \") or line[3:].strip() != name"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "41f982ac"
    file: formats/remember/lint_layout.py
    before: "if _spells_reserved(lines[index]):"
    after: "if not _spells_reserved(lines[index]):"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "417c0a6c"
    file: formats/remember/lint_layout.py
    before: "last = lines[-1].strip()"
    after: "last = lines[- 0].strip()"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "2d50a0bb"
    file: formats/remember/lint_names.py
    before: "if overrides and not section.body:"
    after: "if overrides or not section.body:"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "f7852254"
    file: formats/remember/lint_names.py
    before: "if not any(names.reserved(name) for name, _ in first_seen):"
    after: "if not not any(names.reserved(name) for name, _ in first_seen):"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "dee70be7"
    file: formats/remember/lint_names.py
    before: "if not any(names.reserved(name) for name, _ in first_seen):"
    after: "if  any(names.reserved(name) for name, _ in first_seen):"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "87495489"
    file: formats/remember/notes.py
    before: "\"confidence\": (lambda value: type(value) in (int, float) and 0 <= value <= 1, \"a number from 0 to 1\"),"
    after: "\"confidence\": (lambda value: type(value) in (int, float) and 0 <= value <= 0, \"a number from 0 to 1\"),"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "e3b5d395"
    file: formats/remember/notes.py
    before: "\"sources_count\": (lambda value: type(value) is int and value >= 0, \"a whole number from 0\"),"
    after: "\"sources_count\": (lambda value: type(value) is int and value >= -1, \"a whole number from 0\"),"
    label: ungoverned
    reason: "Whether a validator gives a warning."
  - id: "421f8122"
    file: formats/remember/parser.py
    before: "return 0 if first and names.reserved(names.split_override(first)[0]) else block[0].count(\"\\n\") + 1"
    after: "return 0 if first and names.reserved(names.split_override(first)[0]) else block[ 1].count(\"\\n\") + 1"
    label: equivalent
    reason: "The closing `---` becomes a rule in the preamble, which starts no block."
