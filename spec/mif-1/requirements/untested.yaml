version: 1
defaults: {level: "3", strength: SHOULD, basis: keyword}
requirements:
  - {id: service/exports-respect-access, strength: MUST, level: "1", section: §18.1, fingerprints: [2e366d413c09, b0ed7c75bb9d],
     statement: An export respects access controls., untested: "The spec defines no users or permissions, so no request can show it."}
  - {id: service/encrypts-at-rest, level: "1", section: §18.1, fingerprints: [a157f2ad740e],
     statement: Stored memories can be encrypted., untested: How a service stores its data cannot be seen from outside.}
  - {id: service/isolates-namespaces, level: "2", section: §18.1, fingerprints: [a6ccf7336ae7],
     statement: Namespaces are isolated from each other., untested: The spec does not say who may see which namespace.}
  - {id: service/checks-integrity, section: §18.2, fingerprints: [7516a7afdadb, 72b7a3166072],
     statement: "Content hashes are computed, and verified on import.", untested: The spec names no algorithm and does not say what is hashed.}
  - {id: namespace/inherits, strength: MAY, level: "2", section: §10.7, fingerprints: [0bc4077ceeb3],
     statement: A namespace inherits defaults from its parent., untested: "It is optional, and no operation shows its effect."}
  - {id: decay/is-tuned, section: §9.3, fingerprints: [949de299725c],
     statement: Half-lives are tuned to the deployment., untested: Any half-life can be the right one.}
  - {id: compression/replaces-content, section: "§5.6.2, §5.6.3", fingerprints: [1296972de855, 99a4525d9ed7],
     statement: Compression replaces the content with its summary., untested: "A system compresses when it likes, and needs a model to do it."}
  - {id: profile/ai-memory, strength: MAY, section: AI-memory profile,
     fingerprints: [2767df9c2c65, e8a8fca885ce, ef00206083c6, 1d30e88bf7f6, 2dcc38fa29b3, 592e0325cf15, e399b8d71bac, b79220eaf068, e939dec4fa0a],
     statement: "Under the AI-memory profile, sessions are linked, recall is ranked by strength, and each recall is counted.",
     untested: "The profile is optional, and the spec defines no recall operation through which to watch it."}
