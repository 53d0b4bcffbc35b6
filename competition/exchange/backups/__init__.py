"""Backups of a whole site, for either database. docs/reference/packages.md has the format."""
