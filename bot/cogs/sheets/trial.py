"""Trying a file on a blank character, outside any transaction, so that nobody waits for it."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from bot.cogs.sheets.files import Parts, SharedUpload, Upload, read_upload
from bot.play.core.table import Table
from bot.play.sheets.sections import FileHooks, Omission
from bot.play.sheets.sheet import Standing
from bot.reading.files import decoded
from bot.text.typed import MAX_ENTRIES, MAX_NAME, clean_name, one_line
from bot.text.words import Language, words_in
from rules.errors import Refusal
from storage.characters import Character
from storage.sessions import Session


class _Nowhere(Table):
    """Stands in for the table in the child process, which has no database."""

    is_gm = True

    def __init__(self) -> None:
        pass

    def session(self) -> Session:
        now = datetime.now(UTC)
        return Session(0, 0, True, now, None, now)

    def running_sessions(self) -> frozenset[int]:
        return frozenset({0})


def read(
    data: bytes,
    file_hooks: Sequence[FileHooks],
    language: Language,
    name: str | None,
    npc: bool | None,
) -> tuple[Upload | SharedUpload, Parts]:
    """The file as every game has read it, and its secrets. `name` and `npc` overrule the file."""
    upload, secrets = read_upload(decoded(data), words_in(language), file_hooks, name)
    if isinstance(upload, SharedUpload):
        return upload, secrets
    if not one_line(name or upload.name):
        raise Refusal("import-nameless")
    npc = upload.npc if npc is None else npc
    character = Character(0, 0, clean_name(name or upload.name), npc, {})
    table = _Nowhere()
    for hooks in file_hooks:
        character = hooks.restore(table, character, upload.parts.get(hooks.key))
    standing = Standing(character, table.running_sessions())
    parts = {hooks.key: hooks.export(standing) for hooks in file_hooks}
    unknown = [key[:MAX_NAME] for key in _unknown_keys(upload.parts, parts)[:MAX_ENTRIES]]
    left_out = upload.left_out | ({Omission.UNKNOWN_KEYS: unknown} if unknown else {})
    given = {key: part for key, part in parts.items() if upload.parts.get(key) is not None}
    return Upload(character.name, npc, given, left_out, upload.converted), secrets


def _unknown_keys(given: dict[str, Any], known: dict[str, Any]) -> list[str]:
    unknown = []
    for key, part in given.items():
        if key not in known:
            unknown.append(key)
        elif isinstance(part, dict) and isinstance(known[key], dict):
            unknown += [f"{key}.{name}" for name in part if name not in known[key]]
    return unknown
