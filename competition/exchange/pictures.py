"""An uploaded picture as a puzzle. Only its pixels are kept."""

import base64
import io
import struct
import tomllib

from django.utils.translation import gettext
from PIL import Image, ImageOps

import solvers
from competition.threads import caught_warnings
from solvers.catalog.unverified import PICTURE
from solvers.clues.artwork import IMAGE
from solvers.formats.toml import puzzle_of
from solvers.limits import MAX_IMAGE_BYTES, MAX_IMAGE_SIDE

MAX_BYTES = 10_000_000
MAX_PIXELS = 30_000_000

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
_COLOURS = 32  # enough for a photograph of a page
_SHRINK = 0.8


def picture_puzzle(data: bytes, name: str, *, rules: str = "", key: str = "") -> solvers.Puzzle:
    """`key` has a line for each answer, as `Row 1: 123 | 321`; without any, a judge marks it.

    The label and further spellings may be left out. Labels alone give a judge several fields.
    """
    lines = [" ".join(line.split()) for line in key.splitlines() if line.strip()]
    labels, answers = [], []
    for number, line in enumerate(lines, 1):
        # A colon with no space after it belongs to the answer, as in 12:30.
        label, colon, answer = f"{line} ".partition(": ")
        usual = f"Answer {number}" if lines[1:] else "Answer"
        labels.append(label if colon else usual)
        answers.append([s.strip() for s in (answer if colon else line).split("|") if s.strip()])
    document: dict[str, object] = {"fields": labels or ["Answer"], "rules": rules}
    if any(answers):
        if [] in answers:
            raise solvers.PuzzleError(
                gettext("This line of the key has no answer."), answers.index([]) + 1
            )
        document["key"] = answers
    document[IMAGE.key] = base64.b64encode(_re_encoded(data, name)).decode()
    return puzzle_of(document, PICTURE)


def cleaned(puzzle: solvers.Puzzle) -> solvers.Puzzle:
    """A puzzle from a file, with any image in it treated as an upload. Ours come out the same."""
    if not (images := puzzle.clues(IMAGE.key)):
        return puzzle
    encoded = base64.b64encode(_re_encoded(images[""].data, gettext("The image"))).decode()
    others = (given for given in puzzle.givens if given[0] != IMAGE.key)
    image = IMAGE.key, "", IMAGE.read(puzzle.grid, encoded)[""]
    return solvers.Puzzle(puzzle.genre, puzzle.grid, frozenset([*others, image]))


def _re_encoded(data: bytes, name: str) -> bytes:
    if len(data) > MAX_BYTES:
        raise solvers.PuzzleError(
            gettext("%(name)s is too large: the limit is %(limit)s MB.")
            % {"name": name, "limit": MAX_BYTES // 10**6}
        )
    image = _opened(data, name)
    image.thumbnail((MAX_IMAGE_SIDE, MAX_IMAGE_SIDE))
    png = _as_png(image)
    while len(png) > MAX_IMAGE_BYTES:
        if len(png := _as_png(image.convert("RGB").quantize(_COLOURS))) > MAX_IMAGE_BYTES:
            width, height = (max(1, int(side * _SHRINK)) for side in image.size)
            image = image.convert("RGB").resize((width, height))
    return png


def _opened(data: bytes, name: str) -> Image.Image:
    too_many = solvers.PuzzleError(
        gettext("%(name)s has over the limit of %(limit)s pixels.")
        % {"name": name, "limit": f"{MAX_PIXELS:,}"}
    )
    try:
        with caught_warnings():
            file = Image.open(io.BytesIO(data), formats=_FORMATS)
            if file.width * file.height > MAX_PIXELS:
                raise too_many
            image = ImageOps.exif_transpose(file)
    except Image.DecompressionBombError:
        raise too_many from None
    except solvers.PuzzleError:
        raise
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, struct.error):
        cause = gettext("%(name)s is damaged, or is no picture in PNG, JPEG, GIF, WebP or BMP.") % {
            "name": name
        }
        raise solvers.PuzzleError(cause) from None
    if image.has_transparency_data:
        paper = Image.new("RGBA", image.size, "white")
        return Image.alpha_composite(paper, image.convert("RGBA")).convert("RGB")
    if image.mode.startswith("I"):  # 16 bits of grey
        return image.point(lambda level: level / 256).convert("L")
    small = max(image.size) <= MAX_IMAGE_SIDE  # a palette cannot be scaled smoothly
    return image if image.mode == "L" or (image.mode == "P" and small) else image.convert("RGB")


def _as_png(image: Image.Image) -> bytes:
    image.info = {}
    image.save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def image_of(picture: solvers.Puzzle) -> bytes:
    data: bytes = picture.clues(IMAGE.key)[""].data
    return data


def words_of(picture: solvers.Puzzle) -> tuple[str, str]:
    """Its rules and its key, as `picture_puzzle` takes them."""
    document = tomllib.loads(solvers.dump(picture))
    answers = document.get("key") or [[] for _ in document["fields"]]
    lines = zip(document["fields"], answers, strict=True)
    key = "\n".join(f"{label}: {' | '.join(spellings)}".strip() for label, spellings in lines)
    return document.get("rules", "").strip(), key
