"""memlink: Canonical v1 records, and the plugins that read and write other stores."""
