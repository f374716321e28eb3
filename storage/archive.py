"""The backup file: gzipped JSON lines that end in a checksum. docs/formats.md has the format."""

import gzip
import hashlib
import json
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from storage.errors import StorageError
from storage.files import replacing

FORMAT = 1
_MARK = b'{"facedown":"backup",'
_GZIP_MARK = b"\x1f\x8b"
_SQLITE_MARK = b"SQLite format 3"


def write(file: Path, header: dict[str, Any], entries: Iterable[object]) -> None:
    """An earlier backup at the same path is replaced, once the new one is whole."""
    digest = hashlib.sha256()
    try:
        if file.exists() and not _is_replaceable(file):
            raise StorageError(f"{file} exists and is not a Facedown backup; name another file.")
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        with replacing(file) as draft, draft.open("wb") as raw, gzip.open(raw, "wb", 6) as out:
            for part in [{"facedown": "backup", "format": FORMAT, **header}], entries:
                for line in map(_line, part):
                    digest.update(line)
                    out.write(line)
            out.write(_line({"sha256": digest.hexdigest()}))
    except OSError as error:
        raise StorageError(f"{file} cannot be written: {error.strerror or error}.") from None


def read(file: Path) -> Iterator[Any]:
    """The header, then each entry. Only a reader who gets to the end knows that they are sound."""
    try:
        yield from _verified(file, _lines(file))
    except (ValueError, EOFError, zlib.error, gzip.BadGzipFile):
        raise damaged(file) from None
    except OSError as error:
        raise StorageError(f"{file} cannot be read: {error.strerror or error}.") from None


def damaged(file: Path) -> StorageError:
    return StorageError(f"{file} is damaged or cut short, so nothing was restored.")


def newer(file: Path) -> StorageError:
    return StorageError(f"{file} is from a newer version of Facedown; upgrade to restore it.")


def _verified(file: Path, lines: Iterator[bytes]) -> Iterator[Any]:
    line = next(lines, b"")
    if line.startswith(_SQLITE_MARK):
        raise StorageError(f"{file} is a database, not a backup: name it in DATABASE_URL instead.")
    if not line.startswith(_MARK):
        raise StorageError(f"{file} is not a Facedown backup.")
    if (version := json.loads(line).get("format")) != FORMAT:
        raise newer(file) if isinstance(version, int) and version > FORMAT else damaged(file)
    digest = hashlib.sha256()
    for following in lines:
        digest.update(line)
        yield json.loads(line)
        line = following
    if json.loads(line) != {"sha256": digest.hexdigest()}:
        raise damaged(file)


def _lines(file: Path) -> Iterator[bytes]:
    """Browsers unpack what they download, and editors change line ends: neither is damage."""
    with file.open("rb") as raw:
        for line in gzip.open(raw) if raw.peek(2).startswith(_GZIP_MARK) else raw:  # noqa: SIM115
            if content := line.removeprefix(b"\xef\xbb\xbf").strip():
                yield content + b"\n"


def _line(entry: object) -> bytes:
    return json.dumps(entry, separators=(",", ":")).encode() + b"\n"


def _is_replaceable(file: Path) -> bool:
    try:
        return file.is_file() and next(_lines(file), _MARK).startswith(_MARK)
    except (EOFError, zlib.error, gzip.BadGzipFile):
        return False
