"""Files that only their owner can read, and that a crash leaves old or new, never half of each."""

import logging
import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

log = logging.getLogger(__name__)


def make_private(files: Iterable[Path]) -> None:
    """None is opened, since closing a database's file would drop this process's locks on it."""
    for file in files:
        try:
            if file.is_file() and (mode := file.stat().st_mode) & 0o077:
                file.chmod(mode & 0o600)
        except FileNotFoundError:
            continue
        except OSError as error:
            log.warning("Others can read %s, and its mode cannot be set: %s", file, error.strerror)


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """A draft that only its owner can read. It becomes the file if the block ends well."""
    handle, name = tempfile.mkstemp(dir=file.parent, prefix=f".{file.name}.")
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        _flush(draft, os.O_RDWR)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # Windows cannot open a folder.
        _flush(file.parent, os.O_RDONLY)


def _flush(path: Path, mode: int) -> None:
    handle = os.open(path, mode)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
