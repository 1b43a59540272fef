"""`selftest`: the cases catch every seeded fault, and fail no correct variant."""
