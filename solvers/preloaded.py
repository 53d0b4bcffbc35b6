"""Importing this loads what the engine otherwise loads on first use.

It is for processes that must answer quickly from their first request on, or that fork others.
Recipes and joint rules are left out, as few requests need them.
"""

from importlib import import_module

from solvers.catalog import FAMILIES, members
from solvers.formats.dispatch import FORMATS
from solvers.formats.pzpr.dialects import every_dialect

for family in (*FAMILIES, "unverified"):
    members(family)
for module in ("combining.variants", "drawing", "generation"):
    import_module(f"solvers.{module}")
for each in FORMATS:
    import_module(each.module, "solvers.formats")
every_dialect()
