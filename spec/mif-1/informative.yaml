# Statements that look like rules to `memconform spec coverage`, and are none.
version: 1
statements:
  - reason: It states a goal of the design, and asks nothing of a file or a tool.
    fingerprints: [3fa7f5f0bab4, 779a465eb46c, 6e921f21a0fe]
  - reason: It describes OKF, or compares MIF with it.
    fingerprints: [382523da2134, 4fb652a83acc]
  - reason: It says where the pinned OKF text came from, and how it may be revised.
    fingerprints: [29a81dc1cdb8, 15d957771a67, 69413fd5bcd3]
  - reason: It gives the reason for a default that stands elsewhere.
    fingerprints: [3c6efe825ad1]
