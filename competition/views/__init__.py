"""Pages: each view parses, asks `permissions`, and calls a service."""
