"""Taking clues away for as long as the puzzle stays unique and within a depth."""

from collections.abc import Callable, Hashable, Sequence
from random import Random

from solvers.generation.draft import Draft, Rejected
from solvers.generation.lookahead import within
from solvers.puzzle import Given

# What to try in a clue's place, with None for no clue.
Weaker = Callable[[Given], Sequence[Hashable | None]]

_FIRST_BATCH = 8


def thin(
    draft: Draft, givens: list[Given], weaker: Weaker, ceiling: int, effort: int, random: Random
) -> Draft:
    """Early on nearly every clue can go, so several are tried at once."""

    def acceptable(trial: Draft) -> bool:
        try:
            return trial.valid and within(trial, ceiling, effort)
        except Rejected:
            return False

    shuffled = random.sample(givens, len(givens))
    waiting = [(given, choices) for given in shuffled if (choices := weaker(given))]
    batch = min(_FIRST_BATCH, len(waiting) // 8)
    while waiting:
        if batch > 1:
            trial = draft
            for (key, place, _), choices in waiting[:batch]:
                trial = trial.with_clues({place: choices[0]}, key)
            if acceptable(trial):
                draft, waiting = trial, waiting[batch:]
            else:
                batch //= 2
        else:
            (key, place, _), choices = waiting.pop(0)
            trials = (draft.with_clues({place: choice}, key) for choice in choices)
            draft = next(filter(acceptable, trials), draft)
    return draft
