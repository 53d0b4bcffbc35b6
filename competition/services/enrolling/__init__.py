"""Accounts, and who is in a contest."""
