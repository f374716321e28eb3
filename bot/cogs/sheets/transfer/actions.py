"""Exporting a character, and making one from a file. An import asks before it overwrites."""

from dataclasses import dataclass, replace
from typing import Any

from bot.cogs.sheets.files import Parts, Upload
from bot.cogs.sheets.transfer import replacing
from bot.cogs.sheets.transfer.model import (
    ClashView,
    ImportAnswer,
    Imported,
    ImportView,
    SecretsKept,
)
from bot.play import characters, roster
from bot.play.exports import document
from bot.play.records import Records
from bot.play.sections import require_allowed
from bot.play.sheet import Character, Standing
from bot.play.table import Table
from rules.errors import Refusal
from rules.secrecy import Audience


def export(table: Table, typed: str | None) -> dict[str, Any]:
    return document(table, characters.acting(table, typed))


@dataclass(frozen=True)
class Pending:
    """A file that waits for an answer, since a character has its name."""

    upload: Upload
    namesake_id: int


PENDING = Records("sheet.import", Pending)


def begin(table: Table, upload: Upload) -> ImportView | ClashView:
    """`upload` has been through `trial.read`, so a bad file is refused before any question."""
    if upload.npc and not table.is_gm:
        raise Refusal("import-npc")
    namesake = roster.namesake(table, upload.name)
    if namesake is None:
        return _create(table, upload)
    if earlier := PENDING.latest_by(table, table.user_id):
        PENDING.remove(table, earlier)
    pending = PENDING.add(table, Pending(upload, namesake.id))
    may_replace = characters.controls(table, namesake) and namesake.npc == upload.npc
    free_name, whole = (
        roster.free_name(table, upload.name),
        replacing.is_whole(table.sections, upload),
    )
    return ClashView(pending.id, namesake.name, free_name, may_replace, whole)


def answer(table: Table, pending_id: int, choice: ImportAnswer) -> ImportView | None:
    pending = PENDING.find(table, pending_id)
    if pending is None or pending.user_id != table.user_id:
        raise Refusal("import-answered")
    PENDING.remove(table, pending)
    upload, namesake_id = pending.state.upload, pending.state.namesake_id
    if choice is ImportAnswer.CANCEL:
        return None
    if choice is ImportAnswer.KEEP_BOTH:
        return _create(table, replace(upload, name=roster.free_name(table, upload.name)))
    character = characters.require_control(table, characters.by_id(table, namesake_id))
    if character.npc != upload.npc:
        raise Refusal("import-other-kind", name=character.name)
    characters.require_out_of_conflict(table, character)
    return _fill(table, character, upload, replaced=True)


def keep_secrets(table: Table, character_id: int, parts: Parts) -> str:
    """Adds what an import withheld. Returns the character's name."""
    before = characters.acting(table, character_id)
    if not parts:
        raise Refusal("import-secrets-gone")
    secrets = Upload(before.name, before.npc, parts, {}, converted=True)
    after = replacing.filled(table, before, secrets)
    audience = Audience.GM if after.npc else Audience.ACTOR
    return characters.save(table, before, after, SecretsKept(), audience=audience).name


def _create(table: Table, upload: Upload) -> ImportView:
    character = roster.create(table, upload.name, upload.npc)
    return _fill(table, character, upload, replaced=False)


def _fill(table: Table, before: Character, upload: Upload, *, replaced: bool) -> ImportView:
    after = replacing.filled(table, before, upload)
    require_allowed(table, before, after)
    characters.save(table, before, after, Imported(replaced))
    earlier = replacing.earlier(table.sections, before, after, upload)
    return ImportView(Standing(after, table.running_sessions()), replaced, upload.left_out, earlier)
