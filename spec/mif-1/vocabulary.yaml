# The terms of MIF 1.x, from which the reference builds its offline JSON-LD context.
prefixes:
  mif: https://mif-spec.dev/ns/
  dc: http://purl.org/dc/terms/
  prov: http://www.w3.org/ns/prov#
  schema: https://schema.org/
  xsd: http://www.w3.org/2001/XMLSchema#

# A term's IRI is mif:TERM unless it is listed here.
iris:
  title: dc:title
  created: dc:created
  modified: dc:modified
  name: schema:name
  url: schema:url
  author: schema:author
  date: schema:datePublished
  wasAssociatedWith: prov:wasAssociatedWith
  wasAttributedTo: prov:wasAttributedTo
  wasDerivedFrom: prov:wasDerivedFrom
  wasGeneratedBy: prov:wasGeneratedBy
  semantic: mif:SemanticType
  episodic: mif:EpisodicType
  procedural: mif:ProceduralType

# Values whose IRI is their name in PascalCase.
values:
  - user_explicit
  - user_implicit
  - agent_inferred
  - external_import
  - system_generated
  - verified
  - user_stated
  - high_confidence
  - moderate_confidence
  - low_confidence
  - uncertain

plain:
  - Citation
  - Concept
  - DocumentReference
  - EmbeddingReference
  - Entity
  - EntityData
  - EntityReference
  - File
  - Memory
  - OntologyReference
  - Organization
  - Person
  - Relationship
  - Technology
  - TemporalMetadata
  - Vector
  - ConflictsWith
  - Created
  - DerivedFrom
  - Implements
  - MentionedIn
  - PartOf
  - RelatesTo
  - Supersedes
  - Uses
  - semantic
  - episodic
  - procedural
  - agent
  - agentVersion
  - author
  - contentType
  - data
  - decay
  - embedding
  - encoding
  - entityType
  - entity_id
  - entity_type
  - model
  - modelVersion
  - name
  - namespace
  - note
  - ontology
  - provenance
  - role
  - sourceText
  - temporal
  - title
  - vector
  - version

typed:
  "@id":
    - entity
    - sourceRef
    - target
    - uri
    - url
    - vectorUri
    - wasAssociatedWith
    - wasAttributedTo
    - wasDerivedFrom
    - wasGeneratedBy
  "@vocab":
    - citationRole
    - citationType
    - conceptType
    - documentType
    - memoryType
    - relationshipType
    - sourceType
    - trustLevel
  xsd:boolean: [normalized]
  xsd:date: [date]
  xsd:dateTime:
    - accessed
    - created
    - lastAccessed
    - lastReinforced
    - modified
    - recordedAt
    - retrievedAt
    - validFrom
    - validUntil
  xsd:decimal: [confidence, currentStrength, relevance, strength]
  xsd:duration: [halfLife, ttl]
  xsd:integer: [accessCount, byteLength, dimensions]
  xsd:string: [content]

containers:
  "@set": [aliases, citations, documents, entities, relationships, tags]
  "@list": [reinforcementHistory]
  "@index": [extensions]

# Terms that mean something else inside one property.
scoped:
  relationships:
    "@vocab": https://mif-spec.dev/ns/
    type:
      "@id": mif:relationshipType
      "@type": "@vocab"
    metadata:
      "@id": mif:metadata
      "@type": "@json"
  documents:
    hash:
      "@id": mif:hash
      "@context":
        algorithm: mif:algorithm
        value: mif:value
