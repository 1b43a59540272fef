"""What MIF 0.1 does otherwise than 1.x: snake_case front matter and wiki-links.

Read the modules in this order:

- `projection`: a memory as a `.memory.json` document.
- `wikilinks`: Obsidian's syntax in a body.
- `edges`: from a wiki-link to a relationship or an entity, and back.
- `keys`: from front matter to the keys of a memory, and back.
- `note`: a memory as a `.memory.md` note.
- `meaning`: when two memories say the same.
"""
