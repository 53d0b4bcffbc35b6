"""One puzzle of a round in the making, and the steps that the genres share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from solvers.answer import State
from solvers.generation import Draft, Job, require
from solvers.joints.symmetries.cages import CAGE, Cage, with_types
from solvers.joints.symmetries.clauses import image_of
from solvers.joints.symmetries.figures import drawing, type_of_drawing
from solvers.joints.symmetries.motions import MOTIONS, TYPES, Motion
from solvers.marks import Value
from solvers.puzzle import Given, Puzzle


@dataclass(frozen=True, kw_only=True)
class CagedJob(Job):
    plain: Job  # the same request, without a cage
    cage: Cage  # in the middle of the grid
    kind: str  # the type that the answer is to have
    free: tuple[str, ...]  # the types, that one included, among which the answer must be unique

    def blank(self, regions: Iterable[Iterable[str]] = (), givens: Iterable[Given] = ()) -> Puzzle:
        return with_types(super().blank(regions, [*givens, CAGE.given(self.cage)]), self.free)

    @cached_property
    def inside(self) -> frozenset[str]:
        return frozenset(self.cage.cells)

    @cached_property
    def outside(self) -> list[str]:
        return [cell for cell in self.grid.cells if cell not in self.inside]

    @cached_property
    def _images(self) -> dict[Motion, dict[str, str]]:
        places = {self.cage.offset(point): place for place, point in self.grid.points.items()}
        return {m: {place: places[m.of(at)] for at, place in places.items()} for m in MOTIONS}

    def orbit(self, place: str, kind: str) -> list[str]:
        places = [place]
        for each in places:
            images = dict.fromkeys(self._images[motion][each] for motion in TYPES[kind].motions)
            places += [image for image in images if image not in places]
        return places

    def closed(self, marks: Mapping[str, Value]) -> dict[str, Value] | None:
        """These marks with all their images; None if two of them clash, or one has no image."""
        whole, queue = dict(marks), list(marks)
        for cell in queue:
            for motion in TYPES[self.kind].motions:
                twin, image = (
                    self._images[motion][cell],
                    whole[cell] and image_of(whole[cell], motion),
                )
                if twin not in whole:
                    queue.append(twin)
                if image is None or whole.setdefault(twin, image) != image:
                    return None
        return whole

    def disguise(self) -> str:
        """A richer type, for clues that cannot help being symmetric."""
        own = set(TYPES[self.kind].motions)
        richer = [name for name, each in TYPES.items() if own < set(each.motions)]
        return self.random.choice(richer or [self.kind])

    def symmetric(
        self, puzzle: Puzzle, shares: Mapping[State, float], ignoring: tuple[type, ...] = ()
    ) -> Draft:
        """The puzzle with a random answer of the wanted type."""
        typed = with_types(puzzle, [self.kind])
        return self.fitting(Draft(puzzle, self.answered(typed, shares, ignoring=ignoring).answer))

    def adopted(self, draft: Draft) -> Draft:
        """A draft that was made without the cage, or for other types."""
        givens = with_types(draft.puzzle, None).givens
        return self.fitting(Draft(self.blank(givens=givens), draft.answer))

    def fitting(self, draft: Draft) -> Draft:
        figures = drawing(draft.puzzle, draft.answer)
        require(type_of_drawing(figures) == self.kind, "the cage has another type")
        require(len(figures) >= self.cage.side, "the cage is nearly empty")
        return draft

    def tells(self, draft: Draft) -> bool:
        """Whether the cage's clues have just the answer's type. In cells, only places count."""
        signs = {**dict.fromkeys(draft.puzzle.clues("cells")), **draft.puzzle.clues("vertices")}
        at = {self.cage.offset(self.grid.points[place]): sign for place, sign in signs.items()}
        shown = type_of_drawing({(at[p], frozenset([p])) for p in at if self.cage.surrounds(p)})
        return shown == self.kind != "every-line"  # which no richer type can hide
