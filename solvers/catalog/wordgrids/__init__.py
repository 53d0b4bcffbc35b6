"""Puzzles in which the words of a list are fitted into a grid, or found in one."""

from dataclasses import replace

from solvers.catalog.words import SCRABBLE
from solvers.clues.banks import Amount
from solvers.clues.bounded import in_few_cells
from solvers.clues.cells import unblocked
from solvers.clues.characters import KNOWN_DIGIT
from solvers.clues.forms import LETTER, Form
from solvers.clues.inside import on_edges
from solvers.clues.lists import WORDS
from solvers.limits import MAX_SIDE
from solvers.notation.characters import Characters, centre_pen, corner_pen
from solvers.notation.compass import compass_lines
from solvers.notation.pens import border_pen
from solvers.puzzle import Genre
from solvers.rules.blanks import no_blanks
from solvers.rules.filling import Occupancy
from solvers.rules.pairs import Unequal
from solvers.rules.word_pairs import DOT, EqualAtDots, WordsApart, without_dots
from solvers.rules.word_search import OnlyWordsStruck, WordsFound
from solvers.rules.word_slots import FittedWords
from solvers.shapes import Glyph, circle

MISSING = Amount("missing", "Missing words: {}", range(MAX_SIDE))

_LETTERS = SCRABBLE.answer[0]
assert isinstance(_LETTERS, Characters)

CRISSCROSS = Genre(
    "crisscross",
    "Crisscross",
    answer=(
        replace(
            _LETTERS,
            wording="Write a character in every empty white cell.",
            notes=(corner_pen, centre_pen),
        ),
    ),
    derived=(Occupancy(),),
    clues=SCRABBLE.clues,
    rules=(no_blanks(unblocked), FittedWords(WORDS.of)),
)
LETTER_PAIRS = Genre(
    "letter-pairs",
    "Letter Pairs",
    answer=(
        replace(
            _LETTERS,
            wording="Write the words in the white cells, one character to a cell.",
            notes=(*_LETTERS.notes, border_pen),
        ),
    ),
    clues=(*SCRABBLE.clues, on_edges(Form(DOT, Glyph("black circle", (circle(0.13, "ink"),))))),
    rules=(
        WordsApart(WORDS.of),
        EqualAtDots(),
        Unequal(
            "Every possible dot is given, within a word too: "
            "neighbours with no dot between them never hold the same character.",
            without_dots,
        ),
    ),
)
WORD_SEARCH = Genre(
    "word-search",
    "Word Search",
    answer=(
        compass_lines("Draw a line through each word of the list that is in the grid.", pale=True),
    ),
    clues=(MISSING, WORDS, in_few_cells(LETTER, KNOWN_DIGIT)),
    rules=(OnlyWordsStruck(), WordsFound(MISSING.of)),
)

GENRES = (CRISSCROSS, LETTER_PAIRS, WORD_SEARCH)
