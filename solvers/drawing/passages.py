"""Where the clues of `clues.passages` and `clues.beams` are drawn."""

from collections.abc import Mapping
from math import dist

from solvers.clues.beams import LineCounts, counted_lines
from solvers.clues.forms import Clue
from solvers.clues.inside import Inside
from solvers.clues.passages import Doors, Hubs, Terminals, inward_heading
from solvers.drawing import scene
from solvers.drawing.clues import Givens, draw
from solvers.grids.grid import Grid, heading_of
from solvers.notation.compass import king_moves
from solvers.shapes import circle, placed, stroke

_plainly = draw.dispatch(Inside)
_DASH = 0.08


@draw.register(Hubs)
def _hubs(kind: Hubs, grid: Grid, clues: Mapping[str, Clue], givens: Givens) -> None:
    _plainly(kind, grid, clues, givens)
    givens.ruled = False
    for one, other in king_moves(grid).ends.values():
        if one in clues and other in clues:
            start, end = grid.points[one], grid.points[other]
            length = dist(start, end)
            for away in (-0.1, 0.1) if length < 1.1 else (-0.3, -0.1, 0.1, 0.3):
                ends = ((length / 2 + away + side * _DASH / 2, 0) for side in (-1, 1))
                dash = stroke(*ends, colour="faint", width=0.03)
                givens.outlines.append(placed(dash, start, heading_of(start, end)))


@draw.register(Terminals)
def _terminals(kind: Terminals, grid: Grid, clues: Mapping[str, Clue], givens: Givens) -> None:
    for cell, name in ((grid.cells[0], "start"), (grid.cells[-1], "finish")):
        givens.shapes.append(circle(0.38, "white", "ink", grid.points[cell]))
        givens.labels.setdefault(cell, []).append(name)
    _plainly(kind, grid, clues, givens)


@draw.register(Doors)
def _doors(kind: Doors, grid: Grid, clues: Mapping[str, Clue], givens: Givens) -> None:
    gap = stroke((0, -0.33), (0, 0.33), colour="white", width=0.14)
    for door in clues:
        length = dist(*grid.segments[door])
        givens.shapes.append(placed(gap, grid.points[door], inward_heading(grid, door), length))
    usual = Givens(labels=givens.labels)
    _plainly(kind, grid, clues, usual)
    givens.shapes += (shape for shape in usual.shapes if shape["kind"] != "circle")


@draw.register(LineCounts)
def _counts(kind: LineCounts, grid: Grid, clues: Mapping[str, Clue], givens: Givens) -> None:
    points = kind.points(grid)
    for side, lines in counted_lines(grid).items():
        for number, place in enumerate(lines, 1):
            if place in clues:
                count, centre = str(clues[place]), points[place]
                way = "level" if side == "right" else "upright"
                lane = scene.Lane(
                    side="right" if side == "right" else "bottom",
                    name="",
                    centre=centre,
                    label=f"{kind.key} on {way} line {number}: {count}",
                    cells=[cell for vertex in lines[place] for cell in grid.around[vertex]],
                    clues=[scene.Clue(place=place, text=count, centre=centre)],
                )
                givens.lanes.append({**lane, "cells": list(dict.fromkeys(lane["cells"]))})
