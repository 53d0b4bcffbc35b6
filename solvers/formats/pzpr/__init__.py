"""The formats of puzz.link and its relatives: links, and pzprv3 files.

To read another genre, declare it in `dialects/` as a list of sections.
"""
