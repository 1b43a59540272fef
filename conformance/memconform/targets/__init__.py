"""The ready-made target that no one format owns."""
