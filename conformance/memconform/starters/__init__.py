"""What `memconform init` writes."""
