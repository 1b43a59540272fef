"""REMEMBER.md: a Markdown file of rules for a memory engine, in sections that cascade."""
