"""Putting a file on a sheet, and telling what became of the sheet's earlier contents."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.cogs.sheets.files import Upload
from bot.cogs.sheets.transfer.model import Earlier
from bot.play.sections import Section
from bot.play.sheet import Character, Standing
from bot.play.table import Table


def filled(table: Table, character: Character, upload: Upload) -> Character:
    """A part that the file does not have stays as it is."""
    for section in (section for section in table.sections if section.key in upload.parts):
        fill = (upload.converted and section.merge) or section.restore
        character = fill(table, character, upload.parts[section.key])
    return character


def is_whole(sections: Sequence[Section], upload: Upload) -> bool:
    return not upload.converted and all(section.key in upload.parts for section in sections)


def earlier(
    sections: Sequence[Section], before: Character, after: Character, upload: Upload
) -> Earlier:
    kept, emptied, gone = [], [], list[str]()
    sheets = [Standing(each, frozenset()) for each in (before, after, replace(after, sheet={}))]
    for section in sections:
        old, new, blank = map(section.export, sheets)
        if old == blank:
            continue
        given = upload.parts.get(section.key)
        if given is None or (upload.converted and section.merge and len(new) > len(given)):
            kept.append(section.key)
        elif new == blank:
            emptied.append(section.key)
        else:
            gone += sorted(_names(old) - _names(new))
    return Earlier(kept, emptied, gone)


def _names(part: dict[str, Any]) -> set[str]:
    """An exported part names things by its keys, as macros do, or in its lists, as gear does."""
    listed = (each for value in part.values() if isinstance(value, list) for each in value)
    return {*part, *(each["name"] for each in listed if isinstance(each, dict))}
