"""Puzzles of words."""

from collections.abc import Iterator, Mapping

from solvers.catalog.options import adding
from solvers.clues.cells import blocked
from solvers.clues.characters import KNOWN_DIGIT
from solvers.clues.forms import BLOCK, LETTER
from solvers.clues.inside import in_cells
from solvers.clues.lists import WEIGHED_WORDS, WORDS, EntryList
from solvers.grids.letters import LetterBoxes
from solvers.marks import Value
from solvers.notation import pens
from solvers.notation.characters import characters, given_characters
from solvers.puzzle import Genre, Puzzle
from solvers.rules.filling import EachOnce, Occupancy
from solvers.rules.reach import Group
from solvers.rules.totals import Sums, Total
from solvers.rules.words import AllShown, crossword

WEIGHTS = EntryList(singly=True)


def _alphabet(puzzle: Puzzle) -> list[str]:
    return sorted(set("".join(WORDS.of(puzzle))))


def _given(puzzle: Puzzle) -> Mapping[str, Value]:
    """In a word, a digit is a character like any other."""
    return {cell: str(value) for cell, value in given_characters(empty_in=blocked)(puzzle).items()}


def _all_letters(puzzle: Puzzle) -> list[Group]:
    return [Group("the answer", puzzle.grid.cells)]


def _each_word(puzzle: Puzzle) -> Iterator[Total]:
    return (Total(word, tuple(word), total) for word, total in WEIGHED_WORDS.of(puzzle))


SCRABBLE = Genre(
    "scrabble",
    "Scrabble",
    answer=(
        characters(
            "Write a character in some of the empty white cells.",
            _alphabet,
            on=(pens.LETTER,),
            given=_given,
            sparse=True,
        ),
    ),
    derived=(Occupancy(),),
    clues=(WORDS, in_cells(LETTER, KNOWN_DIGIT, BLOCK)),
    rules=crossword(WORDS.of),
    options={"all-shown": adding(AllShown(_given))},
)
LETTER_WEIGHTS = Genre(
    "letter-weights",
    "Letter Weights",
    tiling=LetterBoxes,
    answer=(characters("Give each letter one of the boxed numbers as its weight.", WEIGHTS.of),),
    clues=(WEIGHTS, WEIGHED_WORDS),
    rules=(
        EachOnce("Each number is used exactly as often as it is listed.", _all_letters, WEIGHTS.of),
        Sums(
            "The weights of a word's letters add up to its total; "
            "a letter that repeats counts each time.",
            _each_word,
        ),
    ),
)

GENRES = (SCRABBLE, LETTER_WEIGHTS)
