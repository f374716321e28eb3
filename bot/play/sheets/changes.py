"""What a change to a character stores, and how it is taken back."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime

from bot.play.core.events import Cause, Undo
from storage import patches
from storage.characters import Character


def between(before: Character, after: Character, cause: Cause) -> Undo | None:
    columns = {
        name: value
        for name, value in vars(before).items()
        if name != "sheet" and value != getattr(after, name)
    }
    # Both sheets get every game's part, so that a game's first change is stored field by field too.
    patch = patches.diff(_with_parts_of(after, before), _with_parts_of(before, after))
    return Undo(cause, columns, patch) if columns or patch else None


def reverted(
    character: Character, undo: Undo, now: datetime, tallies: Collection[str]
) -> Character:
    sheet = patches.revert(character.sheet, undo.patch, tallies)
    earlier = replace(character, sheet=sheet, **undo.columns)
    # The time that a deleted character is kept for starts again.
    return replace(earlier, deleted_at=now) if undo.columns.get("deleted_at") else earlier


def _with_parts_of(other: Character, character: Character) -> dict[str, object]:
    return {key: {} for key in other.sheet} | character.sheet
