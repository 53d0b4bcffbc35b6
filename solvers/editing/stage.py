"""What a browser is told so that a draft can be edited: as with a scene, nothing of any rule."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import TypedDict

from solvers.clues.boxes import NumberedRooms
from solvers.clues.cages import InMainGrid
from solvers.clues.tallies import Tallies
from solvers.drawing import scene
from solvers.drawing.clues import Givens, draw
from solvers.drawing.grid_lines import grid_lines
from solvers.drawing.lanes import lanes_of
from solvers.drawing.layout import box_of, edges_of
from solvers.editing import surfaces
from solvers.editing.draft import BORDER, NO_REGION, ON, OPTIONS, SETTINGS, Draft
from solvers.editing.form import Input, inputs_of
from solvers.editing.parts import Beside, OnGrid, Outlines, Part, Setting, Typed, parts_of
from solvers.editing.spelling import Paint, Picture, picture_of, samples_of
from solvers.editing.tools import CELLS, SetterTool, tools_of
from solvers.editing.varying import joint_inputs, variant_inputs
from solvers.errors import PuzzleError
from solvers.grids.grid import Grid
from solvers.puzzle import ADD, DROP, WITH
from solvers.shapes import Point, Shape, placed, polygon, stroke

Pictures = dict[str, dict[str, Picture]]  # by layer and word


class Site(TypedDict):
    centre: Point
    points: list[Point]  # a cell's corners, or an edge's ends


class Board(TypedDict):
    surfaces: dict[str, scene.Drawing]
    tools: list[SetterTool]
    sites: dict[str, Site]  # by place
    pictures: Pictures  # of the words that are likely, with the layers in the order drawn


class Stage(TypedDict):
    key: str
    name: str
    rules: str
    inputs: list[Input]
    variants: list[Input]
    pastes: dict[str, str]  # what a block from a spreadsheet may hold: names by layer
    board: Board | None  # None while there is no grid, or if nothing is placed on it


def stage_key(draft: Draft) -> str:
    """Equal for drafts that have the same stage."""
    depths = {}
    with suppress(PuzzleError):
        depths = _depths(draft, parts_of(draft.genre))
    facts = [sorted(draft.on(n).items()) for n in (SETTINGS, OPTIONS, WITH, ADD, DROP)], depths
    return sha256(ascii(facts).encode()).hexdigest()[:16]


def stage_of(draft: Draft) -> Stage:
    genre, parts = draft.genre, parts_of(draft.genre)
    board = None
    if not all(isinstance(part, Setting) for part in parts):
        with suppress(PuzzleError):
            board = _board(draft, parts)
    pastes = {t["surface"]: t["name"] for t in (board["tools"] if board else ()) if t["fields"]}
    if board and any(isinstance(part, Outlines) for part in parts):
        pastes[BORDER] = "Region letters"
    return Stage(
        key=stage_key(draft),
        name=genre.name,
        rules=genre.rules_text,
        inputs=[*inputs_of(draft, parts), *joint_inputs(draft)],
        variants=list(variant_inputs(draft)),
        pastes=pastes,
        board=board,
    )


def pictures_of(draft: Draft) -> Pictures:
    """Of every word that the draft has on its board."""
    return {
        part.layer: {w: picture_of(part.forms, w) for w in set(draft.on(part.layer).values())}
        for part in parts_of(draft.genre)
        if isinstance(part, Typed)
    }


def _depths(draft: Draft, parts: Sequence[Part]) -> dict[str, int]:
    return next((part.depths(draft) for part in parts if isinstance(part, Beside)), {})


def _board(draft: Draft, parts: Sequence[Part]) -> Board:
    grid, depths = draft.grid, _depths(draft, parts)
    found = {CELLS: surfaces.of_cells(grid, depths)}
    for part in parts:
        if isinstance(part, OnGrid) and part.layer != CELLS:
            found[part.layer] = surfaces.of_points(
                grid, part.kind.table(grid), part.kind.points(grid)
            )
    # Where a place is on two surfaces, the outline of the cell is the true one.
    cells = [cell for surface in reversed(found.values()) for cell in surface.cells]
    sites = {cell["place"]: Site(centre=cell["centre"], points=cell["points"]) for cell in cells}
    edges = edges_of(grid) if any(isinstance(part, Outlines) for part in parts) else []
    for edge in edges:
        sites[edge["place"]] = Site(centre=grid.points[edge["place"]], points=edge["points"])
    tools = tools_of(draft, parts, [cell["place"] for cell in found[CELLS].cells])
    pictures = _likely_pictures(parts)
    frame = box_of((point for cell in cells for point in cell["points"]), 0)
    lanes = _coordinates(grid, depths, 1.4 if len(found) > 1 else 0.9)
    whole = box_of([frame[:2], frame[2:], *(lane["centre"] for lane in lanes)], 0.3)
    shapes, looks = list(_backdrop(draft, parts, sites)), list(_looks(tools, pictures))
    drawings = {
        name: scene.Drawing(
            bounds=whole,
            board=whole,
            frame=frame,
            cells=surface.cells,
            edges=edges if name == CELLS else [],
            table=surface.table,
            blank="white",
            filled=False,
            shapes=shapes,
            givens=[],
            spots=[],
            bank=[],
            lanes=lanes if name == CELLS else [{**lane, "cells": []} for lane in lanes],
            looks=looks,
            spare=[],
        )
        for name, surface in found.items()
        if any(tool["surface"] == name for tool in tools)
    }
    if grid.names_inside and CELLS in drawings:
        drawings[CELLS]["rows"] = [list(row) for row in grid.table]
    return Board(surfaces=drawings, tools=tools, sites=sites, pictures=pictures)


def _coordinates(grid: Grid, depths: Mapping[str, int], gap: float) -> list[scene.Lane]:
    lanes = lanes_of(grid, {})
    for drawn in lanes:
        lane = grid.lane_at[drawn["side"] + drawn["name"]]
        drawn["centre"] = surfaces.beyond(grid, lane, depths.get(lane.side, 0) + gap)
        drawn["label"] = lane.name
    return lanes


def _backdrop(draft: Draft, parts: Sequence[Part], sites: Mapping[str, Site]) -> Iterator[Shape]:
    """All that stays as it is while clues are typed."""
    grid, givens = draft.grid, Givens()
    for outline in grid.page.outlines:
        yield polygon(*(start for start, _ in outline), fill="white")
    for part in parts:
        if isinstance(part, Setting):
            written, clues = part.keys(draft, []).get(part.kind.key), None
            with suppress(PuzzleError):
                clues = None if written is None else part.kind.read(grid, written)
            draw(part.kind, grid, clues or {}, givens)
        elif isinstance(part, OnGrid) and isinstance(part.kind, InMainGrid):
            givens.outlines += part.kind.frame(grid)
        elif isinstance(part, Beside):
            draw(part.kind, grid, {}, Givens(outlines=givens.outlines))
            for place in part.places(draft):
                face = polygon(*sites[place]["points"], fill="tint3")
                yield {**face, "stroke": "white", "width": 0.06}
            if isinstance(part.kind, Tallies):
                for depth, heading in enumerate(reversed(part.kind.headings)):
                    at = -0.5 - depth, -0.5 - depth
                    yield placed(
                        polygon(*grid.corners(grid.cells[0]), fill="white"), (at[0] - 0.5,) * 2
                    )
                    yield from (placed(shape, at, scale=0.8) for shape in heading.shapes)
    yield from grid_lines(grid, givens.outlines, framed=True)


def _likely_pictures(parts: Sequence[Part]) -> Pictures:
    pictures: Pictures = {}
    for part in parts:
        if isinstance(part, Outlines):
            line = Paint(stroke="ink", width=0.09)
            gap = Paint(
                fill="black" if isinstance(part.regions, NumberedRooms) else "blank", **line
            )
            pictures[NO_REGION] = {ON: Picture(name="in no region", shapes=[], paint=gap)}
            pictures[BORDER] = {ON: Picture(name="border", shapes=[], paint=line)}
    for part in parts:
        if isinstance(part, Typed):
            short = (word for word, clue in samples_of(part.forms).items() if not clue.numbers[1:])
            words = {word.replace("1", digit) for word in short for digit in "0123456789"}
            pictures[part.layer] = {word: picture_of(part.forms, word) for word in sorted(words)}
    return pictures


def _looks(tools: Sequence[SetterTool], pictures: Pictures) -> Iterator[scene.Look]:
    """For the keypad and for screen readers. The board shows `pictures`."""
    for tool in tools:
        for choice in tool["choices"]:
            layer, word = choice["layer"], str(choice["value"])
            picture = pictures[layer][word]
            look = scene.Look(
                layer=layer, value=word, name=choice["name"], shapes=picture["shapes"]
            )
            fill = picture["paint"].get("fill") if "paint" in picture else None
            yield {**look, "fill": fill} if fill else look
        for field in tool["fields"]:
            yield scene.Look(layer=field["layer"], value=None, name="{}", shapes=[])
    border = stroke((-0.5, 0), (0.5, 0), width=0.09)
    yield scene.Look(layer=BORDER, value=ON, name="border", shapes=[border], span="along")
