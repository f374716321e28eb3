"""The headquarters as a file."""

import json
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from bot.cogs.vaesen import foundry_headquarters
from bot.cogs.vaesen.headquarters import store
from bot.cogs.vaesen.headquarters.model import HeadquartersImported
from bot.cogs.vaesen.portable import Description, ItemEntry
from bot.documents import dump
from bot.play.core.table import Table
from bot.play.sheets.sections import EXPORT_FORMAT, LeftOut, Omission
from bot.reading.files import Few, Whole, read
from bot.text.typed import MAX_ENTRIES, MAX_NAME, clean_name, one_line
from bot.text.words import Words
from bot.ui.message import Download, Message
from rules.errors import Refusal
from rules.names import identity
from rules.vaesen.headquarters import MAX_POINTS, Headquarters, Upgrade

_KEY = "headquarters"
_Points = Annotated[Whole, Field(ge=0, le=MAX_POINTS)]


class _Upgrade(ItemEntry):
    model_config = ConfigDict(extra="allow")

    cost: _Points = 0


class _File(BaseModel):
    model_config = ConfigDict(extra="allow")

    name: str = ""
    description: Description = ""
    points: _Points | None = None
    upgrades: Annotated[list[_Upgrade], Few] = []


@dataclass(frozen=True)
class Uploaded:
    headquarters: Headquarters
    points: int | None  # None if the file does not say.


def render_file(words: Words, it: Headquarters) -> Message:
    upgrades = [dump(each.asset) | {"cost": each.cost} for each in it.upgrades]
    part = {"name": it.title, "description": it.description, "points": it.points}
    document = {"format": EXPORT_FORMAT, _KEY: part | {"upgrades": upgrades}}
    content = json.dumps(document, ensure_ascii=False, indent=2).encode()
    return Message([words("headquarters.exported"), Download(f"{_KEY}.json", content)])


def read_file(
    document: dict[str, Any], words: Words, name: str | None
) -> tuple[Uploaded, LeftOut] | None:
    """Our own export or Foundry's, or None for any other file. `name` overrules the file."""
    left_out: LeftOut = {}
    if "format" in document and _KEY in document and "name" not in document:
        part = document[_KEY]
    elif converted := foundry_headquarters.convert(document, words):
        part, left_out = converted
    else:
        return None
    file = read(_File, _KEY, part)
    unknown = [*(file.model_extra or ())]
    unknown += (f"{key} ({each.name})" for each in file.upgrades for key in each.model_extra or ())
    if unknown:
        left_out[Omission.UNKNOWN_KEYS] = [key[:MAX_NAME] for key in unknown[:MAX_ENTRIES]]
    title = one_line(name or file.name)
    it = Headquarters(title and clean_name(title), file.description)
    for each in file.upgrades:
        it = it.with_upgrade(Upgrade(each.item(), each.cost))
    return Uploaded(it, file.points), left_out


def restore(table: Table, file: Uploaded) -> HeadquartersImported:
    """What the file does not have is kept."""
    if not table.is_gm:
        raise Refusal("import-headquarters")
    before, given = store.load(table), file.headquarters
    names = {identity(each.name) for each in given.upgrades}
    kept = [each for each in before.upgrades if identity(each.name) not in names]
    title, description = given.title or before.title, given.description or before.description
    points = before.points if file.points is None else file.points
    after = replace(given, title=title, description=description, points=points)
    for upgrade in kept:
        after = after.with_upgrade(upgrade)
    event = HeadquartersImported(title, len(given.upgrades), before.points, after.points, len(kept))
    store.save(table, after, event)
    return event
