"""MIF, the Modeled Information Format: Markdown notes and their JSON-LD projection.

A memory is a plain dict: the keys of its front matter, and its body under `content`.
"""
