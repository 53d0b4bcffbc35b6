"""Disputes, rulings, decisions and rejudges, with the evidence for them."""
