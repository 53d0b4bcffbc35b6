"""A puzzle as shapes, for the browser and as SVG."""

from solvers.drawing.layout import scene_of
from solvers.drawing.svg import render, svg_of

__all__ = ["render", "scene_of", "svg_of"]
