"""A playoff, from its seeding to its placings."""
