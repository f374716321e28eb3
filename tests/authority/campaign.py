"""The world's notes and counters, and a second table on its server.

The stranger is a GM there but visits the main table. The neighbour is one and stays there.
"""

from tests.authority.world import do


async def furnish(world):
    await _keep(world)
    stage = world.stage
    annex = stage.server.create_text_channel("annex")
    neighbour = world.people["neighbour"] = stage.person("Nora", manager=True).at(annex)
    await do(neighbour, "table open", name="Annex")
    world.ids["annex"] = (await stage.client.tables.database.read(_opened)).id
    for person in neighbour, world.stranger:
        await do(neighbour, "table gm", user=person.member)
    await do(neighbour, "sheet create", name="Nachbar")
    return world


def _opened(db):
    return db.exec_driver_sql("SELECT id FROM tables WHERE guild_id IS NOT NULL").one()


async def _keep(world):
    alice, gm = world.alice, world.gm
    for person, name, word in (alice, "Astrid", "Own"), (gm, "Troll", "Zq"):
        await do(person, "note set", title=f"{word}motto", text=f"{word}words", character=name)
        await do(person, "counter set", name=f"{word}ammo", value=2, maximum=6, character=name)
    hers = {"character": "Astrid", "secret": True}
    await do(alice, "note set", title="Wqshame", text="Wqfire", **hers)
    await do(alice, "counter set", name="Wqguilt", value=2, **hers)
    await do(gm, "note set", title="Headquarters", text="A castle", table=True)
    await do(gm, "note set", title="Zqplot", text="Zqmill", table=True, secret=True)
    await world.remember("table note")
    await do(gm, "counter set", name="Zqdoom", value=2, table=True, secret=True)
    await world.remember("table counter")
