"""Whether the site works, and how hard."""
