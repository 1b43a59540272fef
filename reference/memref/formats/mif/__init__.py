"""MIF: Markdown notes and their JSON-LD form, in 1.x and, under `legacy`, in 0.1.

In both versions a memory is a plain dict: the keys of 1.x front matter, and its body under `content`.
"""
