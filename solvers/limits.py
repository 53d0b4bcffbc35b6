"""The most that the engine accepts. Input beyond a limit is refused, never cut short."""

MAX_SIDE = 512  # rows, or columns
MAX_TILED_SIDE = 64  # the same, on tilings other than of squares or of hexagons
MAX_EDITED_SIDE = 64  # the same in the editor, which sends the whole draft with every change
MAX_NUMBER = 2**31 - 1  # in a clue or in a cell
MAX_CLUES_IN_LANE = 512
MAX_CLUE_TEXT = 8192  # characters in one lane's clue, with room for the largest numbers
MAX_SOURCE = 4_000_000  # bytes of a file, or characters of a text
MAX_NESTING = 16  # of brackets or dotted keys in a puzzle file
MAX_SCRATCH = 12  # characters in a spare place
MAX_DRAWN_SIDE = 120  # rows, or columns, of a Penpa+ drawing
MAX_SHAPES = 40_000  # elements in one layer of a drawing
MAX_RULES = 10_000  # characters of a puzzle's own rules
MAX_IMAGE_BYTES = 600_000  # as it is stored, and sent to every solver
MAX_IMAGE_SIDE = 2000  # pixels
MAX_FIELDS = 30  # answers to type for one picture
MAX_TYPED = 100  # characters in one of them
