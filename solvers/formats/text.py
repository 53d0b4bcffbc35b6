"""Text from the bytes of a file, as people really save them."""

import codecs
import re

from solvers.errors import PuzzleError

# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)

# What word processors, chat programs and East Asian keyboards put in place of ASCII.
_LOOKALIKES = {
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys((0xA0, 0x2007, 0x2009, 0x202F, 0x3000), " "),
    **dict.fromkeys((0xAD, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0xFEFF), ""),
    **dict.fromkeys((0x2018, 0x2019), "'"),
    **dict.fromkeys((0x201C, 0x201D, 0x201E), '"'),
    0x3001: ",",
}
_FENCED = re.compile(r"(\s*+)```[\w ]*+(\n.*)```", re.S)


def decode(data: bytes, name: str) -> str:
    """The text of the file `name`, with no byte order mark and with `\\n` ending its lines."""
    encoding = _declared(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise PuzzleError(f"{name} is damaged: it is not all {encoding.upper()}.") from None
        text = _legacy(data)
    if "\0" in text:
        raise PuzzleError(f"{name} is not a text file.")
    return tidy(text)


def tidy(text: str) -> str:
    # Ctrl-Z ends a file under DOS, and CR CR LF is a CR LF that Windows has converted again.
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def unpasted(text: str) -> str:
    """The text without what a chat or a web page adds to it. Every line keeps its number."""
    if fenced := _FENCED.fullmatch(text.rstrip()):
        text = fenced[1] + fenced[2]
    return text.replace("\N{NO-BREAK SPACE}", " ")


def plain(text: str) -> str:
    """The text with ASCII for its lookalikes, for formats in which only ASCII has meaning."""
    return text if text.isascii() else text.translate(_LOOKALIKES)


def _declared(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 without a mark shows itself by the zero in every ASCII character.
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    if abs(even - odd) > len(data[:400]) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _legacy(data: bytes) -> str:
    # Imported late: it is slow to load, and nearly every file is UTF-8.
    from charset_normalizer import from_bytes

    # A few accents among ASCII are too little for a detector, and are most often Western.
    western = data.decode("cp1252", errors="replace")
    foreign = "".join(" " if character.isascii() else "x" for character in western)
    if "\ufffd" not in western and "xxx" not in foreign:
        return western
    guess = from_bytes(data).best()
    return western if guess is None else str(guess)
