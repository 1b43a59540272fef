# What is built in (§10.8.2, §10.8.5). A file with this id takes its place.
ontology:
  id: mif-base
  version: 1.0.0

namespaces:
  _semantic:
    type_hint: semantic
    children:
      decisions: {}
      entities: {}
      knowledge: {}
      preferences: {}
  _episodic:
    type_hint: episodic
    children:
      blockers: {}
      incidents: {}
      sessions: {}
  _procedural:
    type_hint: procedural
    children:
      migrations: {}
      patterns: {}
      runbooks: {}

traits:
  confidence:
    fields:
      confidence:
        type: number
  provenance:
    fields:
      author:
        type: string
      source:
        type: string
  timestamped:
    fields:
      created_at:
        type: string
        format: date-time
      updated_at:
        type: string
        format: date-time
