"""Characters for the Vaesen tests, and ways to look at them."""

import json

from bot.cogs.vaesen import portable
from bot.play.sheets.sheet import Standing
from storage.characters import Character
from tests.support.checks import logged

PHYSICAL = ["exhausted", "battered", "wounded"]
BLANK = Character(1, 1, "Astrid", npc=False, sheet={})
OUTS = ["Consequence", "Condition", "Requirement"]


async def create(person, name, values, **options):
    await person.run("sheet create", name=name, **options)
    await person.run("vaesen set", values=values, character=name)
    return person


async def exported(person, **options):
    (content,) = (await person.run("sheet export", **options)).files.values()
    return json.loads(content)["vaesen"]


async def take(person, *conditions, **options):
    for condition in conditions:
        await person.run("condition take", condition=condition, **options)


async def for_them(gm, seen, label):
    """Tap a player's button as the GM, and confirm."""
    return await gm.tap(await gm.tap(seen, label), "Do it for them")


async def events(stage, *types):
    return [entry for entry in await logged(stage) if entry.type in types]


def round_trip(data):
    return portable.export(Standing(portable.restore(None, BLANK, data), frozenset()))


async def behind_more(person, seen):
    """The private message with what a public roll keeps behind one control."""
    return await person.tap(seen, next(it for it in ("More", "GM", "View") if it in seen.buttons))


async def take_out(gm, seen, out):
    return await gm.tap(await behind_more(gm, seen), out)
