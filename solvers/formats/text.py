"""Text from the bytes of a file, as people really save them."""

import codecs

from solvers.errors import PuzzleError

# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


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
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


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
