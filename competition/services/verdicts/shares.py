"""Marking a linked puzzle's board, which its own rules cannot settle."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from django.utils.translation import gettext

import solvers
from competition.models import Board, Definition, Entrant, Puzzle
from competition.models.puzzles import INCOMPLETE
from competition.services.building import groups
from competition.services.playing import versions
from competition.services.storing import boards
from solvers.joints import joint_named
from solvers.joints.rule import Boards, Linked, Marking, Share
from solvers.notation import difference
from solvers.notation.reading import readings

_BLANK = solvers.Marks([])
_GROUP_NOTES = ("symmetry", "net-slot", "net-turn")  # static/js/board/counts.js has them too
# With these proofs, a solution that is not stored may exist.
OPEN_ENDED = (solvers.Status.MULTIPLE, solvers.Status.UNKNOWN, "")


def beside(board: Board) -> dict[str, solvers.Marks]:
    """The entrant's other boards in the group, as they are now, by slug."""
    others = Board.objects.filter(
        attempt_id=board.attempt_id,
        is_copy=board.is_copy,
        puzzle__definition__link=board.puzzle.definition.link,
    ).exclude(pk=board.pk)
    rows = list(others.select_related("puzzle"))
    positions = zip(rows, boards.replay_all(rows), strict=True)
    return {row.puzzle.slug: position.marks for row, position in positions}


def beside_puzzle(entrant: Entrant, puzzle: Puzzle, *, copy: bool = False) -> Boards:
    """The same, where the puzzle may have no board yet. A copy starts as its scored board ended."""
    linked = puzzle.round.puzzles.filter(definition__link=puzzle.definition.link)
    others = list(linked.exclude(pk=puzzle.pk))
    positions = zip(others, boards.positions(entrant, others, copy=copy), strict=True)
    return {other.slug: position.marks for other, position in positions}


class Marker:
    """For one version of one linked puzzle.

    `others` gives the entrant's other boards. It is asked only if the group is not proved unique.
    """

    def __init__(
        self,
        definition: Definition,
        *,
        require_filled: bool,
        others: Callable[[], Boards] = dict,
    ) -> None:
        self._definition, self._filled, self._ask_others = definition, require_filled, others
        self._grid, self._rule = definition.load(), joint_named(definition.joint)

    def mark(self, marks: solvers.Marks) -> Marking:
        """Against the nearest known solution, unless the board is part of another."""
        unfilled = self._unfilled(marks)
        known = [self._rule.mark(self._grid, marks, each) for each in _solutions(self._definition)]
        best = min(known, key=_shortfall, default=None)
        if best is None or not is_right(best):
            if not unfilled and self._in_another_solution(marks):
                return _all(self._rule.mark(self._grid, marks, marks), right=True)
            if best is None:
                return Marking((Share("Whole grid", tuple(self._grid.grid.cells), False),), ())
            if not difference(self._grid, marks, _BLANK):  # an empty part is no work
                return replace(_all(best, right=False), wrong=best.wrong)
        shares = tuple(
            replace(share, right=share.right and unfilled.isdisjoint(share.cells))
            for share in best.shares
        )
        return Marking(shares, tuple(dict.fromkeys([*best.wrong, *sorted(unfilled)])))

    def is_right(self, marks: solvers.Marks) -> bool:
        return is_right(self.mark(marks))

    def check(self, marks: solvers.Marks) -> solvers.Verdict:
        """The rules that the board breaks among right neighbours, and the parts that are wrong."""
        marking = self.mark(marks)
        if is_right(marking):
            return solvers.Verdict(())
        if self._definition.solution is None:
            said = gettext(
                "The linked puzzles have no known solution, and these boards do not solve them."
            )
            return solvers.Verdict((solvers.Violation("linked", said, ()),))
        broken = self._broken({**self._known[0], self._slug: marks})
        own = [violation for slug, violation in broken if slug == self._slug]
        return solvers.Verdict((*own, _differing(marking)))

    def _unfilled(self, marks: solvers.Marks) -> set[str]:
        if not self._filled:
            return set()
        read = next(readings(self._grid, marks))
        fillable = (layer for layer in self._grid.genre.answer if layer.fillable)
        return {cell for layer in fillable for cell in read[layer.name].blank}

    def _in_another_solution(self, marks: solvers.Marks) -> bool:
        """With the entrant's own boards, or with a known solution in place of the faulty ones."""
        if self._definition.proof not in OPEN_ENDED or not self._whole:
            return False
        own = {**self._others, self._slug: marks}
        faulty = {slug for slug, _ in self._broken(own)}
        mended = (own | {slug: known[slug] for slug in faulty} for known in self._known)
        tries = ({**each, self._slug: marks} for each in (*self._known, *mended))
        deciding = set(self._rule.deciding(self._grids, self._slug))
        broken = ((slug for slug, _ in self._broken(each)) for each in tries)
        return deciding.isdisjoint(faulty) or any(map(deciding.isdisjoint, broken))

    def _broken(self, marks: Boards) -> Iterator[tuple[str, solvers.Violation]]:
        return self._rule.violations(self._grids, marks) if self._whole else iter(())

    @cached_property
    def _members(self) -> Mapping[str, Definition]:
        return groups.linked_with(self._definition)

    @cached_property
    def _slug(self) -> str:
        return next((slug for slug, each in self._members.items() if each == self._definition), "")

    @cached_property
    def _grids(self) -> Linked:
        return {slug: definition.load() for slug, definition in self._members.items()}

    @cached_property
    def _whole(self) -> bool:
        """A practice round can lose a member of a former version."""
        listed = self._slug and self._definition.proof != INCOMPLETE
        return bool(listed) and not groups.lack_of(self._grids)

    @cached_property
    def _known(self) -> list[Boards]:
        parts = zip(*map(_solutions, self._members.values()), strict=False)
        return [dict(zip(self._members, solution, strict=True)) for solution in parts]

    @cached_property
    def _others(self) -> Boards:
        found = self._ask_others()
        return {
            slug: versions.allowed(grid, found.get(slug, _BLANK))
            for slug, grid in self._grids.items()
        }


def is_begun(marks: solvers.Marks) -> bool:
    """A row of the matching table and a place in the net are kept on a board, but are no work."""
    return any(layer not in _GROUP_NOTES for layer, _, _ in marks)


def is_right(marking: Marking) -> bool:
    return all(share.right for share in marking.shares)


def _solutions(definition: Definition) -> list[solvers.Marks]:
    stored = (definition.solution, definition.second_solution)
    return [solvers.Marks(each) for each in stored if each is not None]


def _shortfall(marking: Marking) -> tuple[int, int]:
    return -sum(share.right for share in marking.shares), len(marking.wrong)


def _all(marking: Marking, *, right: bool) -> Marking:
    return Marking(tuple(Share(each.name, each.cells, right) for each in marking.shares), ())


def _differing(marking: Marking) -> solvers.Violation:
    """It has no places, which in practice would give more away than a broken rule does."""
    wrong, count = sum(not share.right for share in marking.shares), len(marking.shares)
    said = gettext("It is not as in the solution of the linked puzzles.")
    if count > 1:
        said = gettext(
            "It is not as in the solution of the linked puzzles, in %(wrong)s of its "
            "%(count)s parts."
        ) % {"wrong": wrong, "count": count}
    return solvers.Violation("linked", said, ())
