"""Other people's JSON Schemas: reading them offline, and finding a document that tells two of them apart."""
