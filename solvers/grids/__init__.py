"""Tilings, as graphs of cells, edges and vertices. Only this package knows about coordinates."""
