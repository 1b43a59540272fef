version: 1
format: laplaspack
topic: generated/seal
cases:
- id: signs-seed-1
  title: Any pack can be sealed
  requirements:
  - sign/follows-digest-v1
  roles:
  - signer
  op: seal
  inputs:
    document: ""
    key:
      name: private.key
      text: "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f\n"
  input:
    name: memory.laplaspack
    build: pack
    with:
      nodes:
        N0:
          id: lp_01JP0000000000000000000000
          type: fact
      links: []
      thinks: []
  expect:
    is_sealed: true
