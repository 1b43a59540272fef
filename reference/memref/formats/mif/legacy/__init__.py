"""What MIF 0.1 does otherwise than 1.x: snake_case front matter, wiki-links and vaults."""
