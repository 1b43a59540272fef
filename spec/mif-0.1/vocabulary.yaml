# The terms of MIF 0.1, as a merge patch (RFC 7396) on those of 1.x.
prefixes:
  mif: https://raw.githubusercontent.com/zircote/MIF/main/ns/
containers:
  "@index": [blocks, extensions]
scoped: null

without:
  - DocumentReference
  - byteLength
  - conceptType
  - contentType
  - documentType
  - documents
  - retrievedAt
  - wasAssociatedWith
  - wasAttributedTo
  - wasDerivedFrom
  - wasGeneratedBy
