"""Reusable rules, by subject."""
