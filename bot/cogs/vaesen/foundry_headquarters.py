"""A headquarters from Foundry VTT, rewritten as the part of one of our own exports."""

from typing import Any

from pydantic import RootModel

from bot.cogs.vaesen.foundry import Actor, Json, Loose, is_actor
from bot.cogs.vaesen.foundry_items import Belongings
from bot.play.sheets.sections import LeftOut, Omission
from bot.reading.files import read
from bot.text.words import Words
from rules.vaesen.headquarters import MAX_POINTS

_System = RootModel[dict[str, Any]]


def convert(document: Json, words: Words) -> tuple[Json, LeftOut] | None:
    """None for any other file."""
    if not is_actor(document) or (actor := read(Actor, "", document)).type != "headquarter":
        return None
    key = "system" if "system" in document else "data"
    loose = Loose(read(_System, key, document[key]).root)
    has = Belongings(words, npc=False, creature=False)
    for place, item in enumerate(actor.items or ()):
        has.add_upgrade(item, place)
    texts = [loose.rich(path) for path in ("building", "location", "note")]
    part = {
        "name": actor.name,
        "description": has.open_text(words.plain("headquarters"), texts),
        "points": loose.number("points", MAX_POINTS),
        "upgrades": has.items,
    }
    has.left_out[Omission.FIELDS] += loose.unread()
    return part, {why: names for why, names in has.left_out.items() if names}
