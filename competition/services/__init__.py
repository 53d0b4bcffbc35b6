"""Every state change, one function each, and the reads that pages and REST share."""
