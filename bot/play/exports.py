"""A character as the document that /sheet export gives."""

from typing import Any

from bot.play.sheet import Character, Standing
from bot.play.table import Table

EXPORT_FORMAT = 1


def document(table: Table, character: Character) -> dict[str, Any]:
    standing = Standing(character, table.running_sessions())
    parts = {section.key: section.export(standing) for section in table.sections}
    return {"format": EXPORT_FORMAT, "name": character.name, "npc": character.npc, **parts}
