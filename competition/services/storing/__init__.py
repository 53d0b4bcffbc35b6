"""The way of an edit, from its arrival to the log, and reading boards from the log."""
