"""Advice for the page: working it out in slices, and putting it into words.

The strategy is slow to import, so whatever is there at start-up reaches this through `loading`.
"""
