"""Measurements and overviews of the engine, for its maintainers."""
