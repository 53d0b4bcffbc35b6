"""From a board to its verdict."""
