"""The files of a contest package, in a folder or a zip. Nothing outside it can be read."""

import contextlib
import functools
import io
import lzma
import posixpath
import re
import unicodedata
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from django.utils.translation import gettext

from competition.exchange.faults import BadFile, Fault, read_bytes, too_large

MANIFEST = "contest.toml"
MAX_FILE_BYTES = 8 * 1024**2
MAX_TOTAL_BYTES = 64 * 1024**2
MAX_ZIP_ENTRIES = 5000

_LITTER = re.compile(r"(^|/)(\.|__MACOSX/|Thumbs\.db$|desktop\.ini$)")

ZIP_ERRORS = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError),
    *(EOFError, OSError, RuntimeError, ValueError),
)


class PackageFiles:
    def __init__(
        self, manifest: str, fetch: Callable[[str], bytes | None], names: Sequence[str] = ()
    ) -> None:
        self.manifest = manifest
        self.names = names  # of a zip's files, without those that a system hides
        self._fetch = fetch
        self._bytes_read = 0

    def read(self, name: str) -> bytes | None:
        """The file that the manifest calls `name`, or None if the package has no such file."""
        inside = posixpath.normpath(name.replace("\\", "/"))
        if inside.startswith(("/", "../")) or "\0" in inside:
            return None
        if self._bytes_read > MAX_TOTAL_BYTES:
            limit = MAX_TOTAL_BYTES // 1024**2
            raise BadFile(
                Fault(
                    name,
                    None,
                    gettext("the package is over the limit of %(limit)s MB") % {"limit": limit},
                )
            )
        data = self._fetch(inside)
        self._bytes_read += len(data or b"")
        return data


@contextlib.contextmanager
def open_package(path: Path) -> Iterator[PackageFiles]:
    """`path` is a folder, the manifest in a folder, or a zip."""
    try:
        found = path.exists()
    except OSError as error:  # a name that is too long, or a folder that may not be entered
        raise BadFile(
            Fault(
                str(path),
                None,
                gettext("cannot be read: %(strerror)s") % {"strerror": error.strerror},
            )
        ) from error
    if path.is_dir():
        yield _folder(path, MANIFEST)
    elif not found:
        raise BadFile(Fault(str(path), None, gettext("there is no such file or folder")))
    elif path.suffix.lower() == ".toml":
        yield _folder(path.parent, path.name)
    else:
        try:
            archive = zipfile.ZipFile(path)
        except ZIP_ERRORS as error:
            message = gettext("this is neither a folder nor a zip that can be read (%(error)s)") % {
                "error": error
            }
            raise BadFile(Fault(str(path), None, message)) from error
        with archive:
            yield _zip(archive, str(path))


@contextlib.contextmanager
def open_upload(data: bytes, name: str) -> Iterator[PackageFiles]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except ZIP_ERRORS as error:
        raise BadFile(
            Fault(
                name,
                None,
                gettext("this is no zip that can be read (%(error)s)") % {"error": error},
            )
        ) from error
    with archive:
        yield _zip(archive, name)


def _folder(folder: Path, manifest: str) -> PackageFiles:
    root = folder.resolve()

    def fetch(name: str) -> bytes | None:
        try:
            path = functools.reduce(_child, name.split("/"), root).resolve()
            found = path.is_relative_to(root) and path.is_file()
        except (OSError, RuntimeError):  # a name too long for the system, or a loop of links
            return None
        return read_bytes(path, MAX_FILE_BYTES, name) if found else None

    return PackageFiles(manifest, fetch)


def _key(name: str) -> str:
    """macOS stores accents apart from their letters, and Windows may write backslashes."""
    return unicodedata.normalize("NFC", posixpath.normpath(name.replace("\\", "/")))


def _child(folder: Path, name: str) -> Path:
    """As Windows and macOS would find it, whatever its letter case."""
    if (folder / name).exists():
        return folder / name
    alike = [each for each in folder.iterdir() if _key(each.name).lower() == _key(name).lower()]
    return alike[0] if len(alike) == 1 else folder / name


def _zip(archive: zipfile.ZipFile, shown_as: str) -> PackageFiles:
    if len(archive.infolist()) > MAX_ZIP_ENTRIES:
        raise BadFile(
            Fault(
                shown_as,
                None,
                gettext("the zip has over %(limit)s files") % {"limit": MAX_ZIP_ENTRIES},
            )
        )
    files = (entry for entry in archive.infolist() if entry.filename and not entry.is_dir())
    entries = {_key(entry.filename): entry for entry in files}
    names = [name for name in entries if not _LITTER.search(name)]
    for name, entry in list(entries.items()):
        # Some tools write UTF-8 names without saying so.
        with contextlib.suppress(UnicodeError):
            entries.setdefault(_key(name.encode("cp437").decode()), entry)

    # Zipping a folder puts that folder round everything.
    roots = {
        posixpath.dirname(_key(entry.filename))
        for entry in entries.values()
        if posixpath.basename(_key(entry.filename)).lower() == MANIFEST
    }
    if len(roots) > 1 and "" not in roots:
        raise BadFile(
            Fault(
                shown_as,
                None,
                gettext("the zip holds more than one %(manifest)s") % {"manifest": MANIFEST},
            )
        )
    root = min(roots, default="")
    spellings = Counter(map(str.lower, entries))
    folded = {
        name.lower(): entry for name, entry in entries.items() if spellings[name.lower()] == 1
    }

    def fetch(name: str) -> bytes | None:
        wanted = _key(posixpath.join(root, name))
        entry = entries.get(wanted) or folded.get(wanted.lower())
        if entry is None:
            return None
        if entry.file_size > MAX_FILE_BYTES:
            raise too_large(name, MAX_FILE_BYTES)
        try:
            with archive.open(entry) as file:
                return file.read(MAX_FILE_BYTES)
        except ZIP_ERRORS as error:
            cause = gettext("it needs a password") if entry.flag_bits & 1 else str(error)
            raise BadFile(
                Fault(name, None, gettext("cannot be unzipped: %(cause)s") % {"cause": cause})
            ) from error

    return PackageFiles(MANIFEST, fetch, names)
