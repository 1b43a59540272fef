"""The shapes of other products' exports, each known in this one place.

A format's reader decides where the fields go. It does not decide what a product calls them.
"""
