"""Pieces of view that several screens use."""
