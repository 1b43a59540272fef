version: 1

defaults:
  level: core
  strength: MUST
  basis: claim

requirements:
  # Every adapter
  - id: adapters/output-is-valid
    section: Adapters
    source: adapters#L9
    fingerprints: [3e907f173023]
    statement: What an adapter makes is a valid document.

  - id: adapters/content-returns
    basis: loss
    section: Adapters
    source: adapters#L9
    errata: [E18, E19]
    statement: Content comes back from the adapter's own format.

  - id: adapters/time-returns
    basis: loss
    section: Adapters
    source: adapters#L9
    errata: [E18]
    statement: The creation time comes back from the adapter's own format.

  - id: adapters/mapped-fields-return
    strength: SHOULD
    basis: ruling
    section: Adapters
    errata: [E18]
    statement: A field of the adapter's mapping comes back from its own format.

  - id: adapters/whole-values
    basis: loss
    section: Adapters
    source: adapters#L9
    errata: [E18]
    statement: >-
      A field that an adapter carries at all is carried whole, or else its loss is announced.
    fix: Carry the value unchanged, or name the field in a warning.

  - id: adapters/other-fields-return
    strength: MAY
    basis: ruling
    section: Adapters
    errata: [E18]
    statement: Any other field comes back, or its loss is announced.

  - id: adapters/detects-own-output
    section: Adapters
    source: adapters#L173
    statement: An adapter recognises what it wrote.

  - id: adapters/writes-documented-shape
    section: Adapters
    source: adapters#L9
    errata: [E18]
    statement: An export has the text and the time under the keys that the adapter page shows.

  - id: adapters/says-what-it-changes
    strength: MAY
    basis: ruling
    section: Adapters
    errata: [E20]
    statement: No time is made up, and no record left out, without a warning.

  - id: custom/time-returns
    strength: SHOULD
    basis: ruling
    section: "Adapters, custom"
    errata: [E18]
    statement: The creation time comes back from a custom format.

  - id: custom/leaves-others-alone
    strength: SHOULD
    basis: ruling
    section: "Adapters, custom"
    fingerprints: [37cac1a3d2e7]
    statement: A custom adapter, which is asked first, does not claim the input of the others.

  # shodh
  - id: shodh/detection
    section: "Adapters, shodh"
    source: adapters#L17
    fingerprints: [92df3767ae11]
    statement: An object with the key `mif_version` or `shodh-memory` is recognised, and no other.
    fix: Parse the input and look at its keys. A search of the text also finds values.

  - id: shodh/native
    section: "Adapters, shodh"
    source: adapters#L15
    fingerprints: [0399b06d8619]
    statement: A v2 document is read as it stands.

  - id: shodh/imports-v1
    section: "Adapters, shodh"
    source: adapters#L15
    fingerprints: [48838b60f46e]
    errata: [E14]
    statement: The text, time, type and tags of a v1 memory are imported.

  - id: shodh/v1-details
    strength: MAY
    basis: ruling
    section: "Adapters, shodh"
    errata: [E14]
    statement: The ids, entities and other fields of a v1 document are imported.

  # mem0
  - id: mem0/detection
    section: "Adapters, mem0"
    source: adapters#L34
    fingerprints: [b7065b132b3a]
    statement: A list whose items have the key `memory` is recognised, and no other.
    fix: Parse the input and look at its keys. A search of the text also finds values.

  - id: mem0/content
    section: "Adapters, mem0"
    source: adapters#L52
    fingerprints: [89afd8ebbd2d]
    statement: "`memory` becomes `content`."

  - id: mem0/id
    section: "Adapters, mem0"
    source: adapters#L53
    fingerprints: [2ed466570bd1]
    statement: "`id` becomes `external_id`, and also `id` if it is a UUID."

  - id: mem0/category
    section: "Adapters, mem0"
    source: adapters#L54
    fingerprints: [8b7055f3193a]
    errata: [E22]
    statement: "`metadata.category` gives `memory_type`."

  - id: mem0/tags
    section: "Adapters, mem0"
    source: adapters#L55
    fingerprints: [8e6653d84e9e]
    statement: "`metadata.tags`, as a list or as text with commas, becomes `tags`."

  - id: mem0/user
    section: "Adapters, mem0"
    source: adapters#L56
    fingerprints: [d6d3a3681991]
    statement: "`user_id` becomes `export_meta.user_id`."

  - id: mem0/created
    section: "Adapters, mem0"
    source: adapters#L42
    fingerprints: [8bca3399e758]
    statement: "`created_at` stays the same instant."

  - id: mem0/users-stay-apart
    strength: SHOULD
    basis: ruling
    section: "Adapters, mem0"
    errata: [E21]
    statement: No memory is put under another user.
    fix: Leave `export_meta.user_id` out when the records are of several users.

  - id: mem0/real-output
    strength: MAY
    basis: ruling
    section: "Adapters, mem0"
    errata: [E20, E22]
    statement: What mem0 really emits is read.

  # CrewAI
  - id: crewai/detection
    section: "Adapters, CrewAI"
    source: adapters#L64
    fingerprints: [46bdb51b4359]
    statement: A list whose items have the key `task_description` is recognised, and no other.
    fix: Parse the input and look at its keys. A search of the text also finds values.

  - id: crewai/content
    section: "Adapters, CrewAI"
    source: adapters#L81
    fingerprints: [67ebf752ef24]
    statement: "`task_description` becomes `content`."

  - id: crewai/metadata
    section: "Adapters, CrewAI"
    source: adapters#L82
    fingerprints: [1c065370fe81]
    statement: The JSON in `metadata` becomes an object.

  - id: crewai/created
    section: "Adapters, CrewAI"
    source: adapters#L83
    fingerprints: [b9bfe46285c1]
    statement: The Unix time in `datetime` becomes `created_at`.

  - id: crewai/score
    section: "Adapters, CrewAI"
    source: adapters#L84
    fingerprints: [5a4b938a45d0]
    errata: [E13]
    statement: "`score` becomes `metadata.score`."

  - id: crewai/real-output
    strength: MAY
    basis: ruling
    section: "Adapters, CrewAI"
    errata: [E20]
    statement: What CrewAI really stores is read.

  # LangChain
  - id: langchain/detection
    section: "Adapters, LangChain"
    source: adapters#L92
    fingerprints: [d5f9fea0cd2b]
    statement: A list whose items have the keys `namespace` and `value` is recognised, and no other.
    fix: Parse the input and look at its keys. A search of the text also finds values.

  - id: langchain/content
    section: "Adapters, LangChain"
    source: adapters#L110
    fingerprints: [74d1533a8920]
    statement: "`value.content` becomes `content`."

  - id: langchain/kind
    section: "Adapters, LangChain"
    source: adapters#L111
    fingerprints: [e84c1b44155e]
    errata: [E22]
    statement: "`value.kind`, in lower case, gives `memory_type`."

  - id: langchain/namespace
    section: "Adapters, LangChain"
    source: adapters#L112
    fingerprints: [db81b490a3ce]
    statement: "`namespace` becomes `tags`."

  - id: langchain/key
    section: "Adapters, LangChain"
    source: adapters#L113
    fingerprints: [af2da39b33f4]
    statement: "`key` becomes `external_id`."

  - id: langchain/created
    section: "Adapters, LangChain"
    source: adapters#L114
    fingerprints: [103398e0c526]
    statement: "`created_at` stays the same instant."

  - id: langchain/updated
    section: "Adapters, LangChain"
    source: adapters#L115
    fingerprints: [983c02bcf6aa]
    statement: "`updated_at` stays the same instant."

  - id: langchain/score
    section: "Adapters, LangChain"
    source: adapters#L116
    fingerprints: [5a4b938a45d0]
    statement: "`score` becomes `metadata.score`."

  - id: langchain/real-output
    strength: MAY
    basis: ruling
    section: "Adapters, LangChain"
    errata: [E20, E22]
    statement: What LangGraph and LangMem really emit is read.

  # Generic JSON
  - id: generic/detection
    section: "Adapters, generic"
    source: adapters#L124
    fingerprints: [6a1728ddc75a]
    statement: A list whose items have the key `content` is recognised, and no other.
    fix: Parse the input and look at its keys. A search of the text also finds values.

  - id: generic/content
    section: "Adapters, generic"
    source: adapters#L122
    fingerprints: [92f72ffaa100]
    statement: "`content` stays as it is."

  - id: generic/created
    section: "Adapters, generic"
    source: adapters#L137
    fingerprints: [7e3ae8db6aaf]
    statement: "`timestamp`, `created_at` or `date` becomes `created_at`."

  - id: generic/type
    section: "Adapters, generic"
    source: adapters#L137
    fingerprints: [192b69dafb1a]
    statement: "`type` or `memory_type` becomes `memory_type`."

  - id: generic/tags
    section: "Adapters, generic"
    source: adapters#L132
    statement: "`tags` stays as it is."

  - id: generic/real-output
    strength: MAY
    basis: ruling
    section: "Adapters, generic"
    errata: [E20]
    statement: The lists that people really make are read.

  # Markdown
  - id: markdown/detection
    section: "Adapters, Markdown"
    source: adapters#L145
    fingerprints: [1cb8142cc59e]
    statement: Text that starts with `---` is recognised, and no other.

  - id: markdown/blocks
    section: "Adapters, Markdown"
    source: adapters#L143
    fingerprints: [dbdd8241024c]
    errata: [E19]
    statement: Each block is one memory, with its body as `content`.

  - id: markdown/type
    section: "Adapters, Markdown"
    source: adapters#L149
    fingerprints: [3894111f5164]
    statement: "`type` in the YAML becomes `memory_type`."
    fix: Read the front matter with a YAML parser.

  - id: markdown/created
    section: "Adapters, Markdown"
    source: adapters#L150
    fingerprints: [3894111f5164]
    statement: "`created_at` in the YAML stays the same instant."
    fix: Read the front matter with a YAML parser.

  - id: markdown/tags
    section: "Adapters, Markdown"
    source: adapters#L151
    fingerprints: [3894111f5164]
    statement: The YAML list under `tags` becomes `tags`.
    fix: Read the front matter with a YAML parser.

  - id: markdown/real-output
    strength: MAY
    basis: ruling
    section: "Adapters, Markdown"
    errata: [E19, E20]
    statement: Notes as people really write them are read.
