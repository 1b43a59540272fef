version: 1
format: laplaspack
topic: generated/answers
cases:
- id: address-seed-1
  title: An address is split into its parts
  requirements:
  - address/parts
  roles:
  - resolver
  op: address
  options:
    address: laplas://wa/wa
  expect:
    data:
      publisher: wa
      slug: wa
      version: null
      stable_id: null
