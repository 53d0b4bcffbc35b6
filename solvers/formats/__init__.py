"""Puzzle files and links."""
