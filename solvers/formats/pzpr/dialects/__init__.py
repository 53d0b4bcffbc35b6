"""The genres that links and files can hold, by family."""

from difflib import get_close_matches
from importlib import import_module

from solvers.errors import PuzzleError, quoted
from solvers.formats.pzpr.dialect import Dialect

# The names in each module here, so that a link loads no genres but its own family's.
_NAMES = {
    "nonograms": "nonogram",
    "areas": """
        nurikabe tapa kurodoko kurotto lightshadow canal nurimisaki cave bag creek yinyang snake
        hitori""",
    "dynasty": "yajikazu context aquapelago",
    "oblongs": "cbanana lookair nuribou scrin",
    "streams": "cts coral",
    "rooms": "aqre heyawake heyawacky lits norinori aquarium nurimaze",
    "stones": "shimaguni stostone cocktail martini",
    "placements": """
        mines starbattle lightup akari bijutsukan tents battleship magnets shakashaka""",
    "loops": """
        slither slitherlink simpleloop castle mashu masyu pearl balance geradeweg midloop
        yajilin yajirin koburin yajilin-regions yajirin-regions tslither lineofsight myopia
        bwloop tapaloop""",
    "tours": "country detour dotchi doubleback moonsun railpool maxi nothing",
    "paths": "hashikake hashi bridges numlin numberlink wblink walllogic gokigen",
    "courses": """
        barns icebarn vertigo nagenawa slalom suraromu angleloop ubahn anglers mintonette""",
    "moves": "herugolf yosenabe rectslider",
    "figures": "statuepark pentopia tren",
    "divisions": """
        shikaku tatamibari tentaisho araf fillomino fillomino01 symmarea snakepit wafusuma
        subomino pentominous fivecells sashigane dbchoco compass lohkous nikoji squarejam voxas
        heavydots kramma slashpack""",
    "numbers": """
        sudoku skyscrapers building skyscraper easyasabc doppelblock japanesesums kropki
        simplegako suguru ripple hakyukoka cojun makaro kakuro sukoro""",
    "words": "scrabble",
}
_MODULES = {name: module for module, names in _NAMES.items() for name in names.split()}


def _dialects_in(module: str) -> list[Dialect]:
    return list(import_module(f"{__name__}.{module}").DIALECTS)


def every_dialect() -> list[Dialect]:
    return [dialect for module in _NAMES for dialect in _dialects_in(module)]


def dialect_named(name: str, line: int | None = None) -> Dialect:
    if module := _MODULES.get(name.lower()):
        return next(each for each in _dialects_in(module) if name.lower() in each.names)
    close = get_close_matches(name[:100].lower(), _MODULES, n=1, cutoff=0.8)
    advice = f"Did you mean {close[0]}?" if close else "The manual lists those that can."
    raise PuzzleError(f"The puzz.link genre {quoted(name)} cannot be read. {advice}", line)
