"""Clauses, counting and arithmetic for the SAT solver."""
