"""A table in the middle of every game, with a secret wherever one can be kept.

A word's first letters say who may know it: `Zq` GMs, `Wq` Alice and GMs, `Yq` Alice alone, and
`Hq` those who can see the hidden channel. Alice, Bob and the GM hold Cups, Swords and Wands.
"""

import json
from dataclasses import dataclass, field, replace

import discord

from bot.cogs.tarot import store
from bot.demo.stage import Person, Stage
from bot.play.core.asker import Asker
from bot.play.waiting import fights
from bot.play.waiting.fights import BOARDS
from rules.fights import Card
from tests.support.checks import is_refusal
from tests.support.conflicts import choose, insist, knock_out, play, rig, stored
from tests.support.fights import at_table, bleed, instruct
from tests.support.tables import rooms

NPC_LIFE = 7919
HANDS = {"alice": "C2 C3 C4", "bob": "S7 S8 S9", "gm": "W2 W3 W4"}
ROOMS = "gathering", "decided", "paused", "laying", "told"
UPLOAD = {"format": 1, "name": "Astrid", "macros": {"Yqupload": "d6"}}


@dataclass
class World:
    stage: Stage
    people: dict[str, Person]
    channels: dict = field(default_factory=dict)
    # Characters by name, and records and conflicts by their part in the story.
    ids: dict[str, int] = field(default_factory=dict)

    def __getattr__(self, name):
        return self.people[name]

    async def remember(self, name, table="records"):
        """Name the newest row."""
        query = f"SELECT max(id) FROM {table}"
        read = self.stage.client.tables.database.read
        self.ids[name] = await read(lambda db: db.exec_driver_sql(query).scalar_one())


async def do(person, command, **options):
    answer = await person.run(command, **options)
    assert not is_refusal(answer), answer
    return answer


async def prepare(stage, dice):
    people = {name: stage.person(name.title()) for name in ("alice", "bob", "carol", "stranger")}
    world = World(stage, people | {"gm": stage.person("Greta", manager=True)})
    abroad = stage.env.create_guild("Abroad").create_text_channel("table")
    world.people["foreigner"] = stage.join(stage.env.create_user("Fritz"), abroad, manager=True)
    unseen = discord.PermissionOverwrite(view_channel=False)
    barred = {world.people[name].member: unseen for name in ("bob", "stranger")}
    world.channels = {
        name: stage.server.create_text_channel(name) for name in (*ROOMS, "lent", "quiet")
    }
    world.channels["hidden"] = stage.server.create_text_channel("hidden", overwrites=barred)
    world.channels["table"] = stage.channel
    await stage.env.settle()

    await do(world.gm, "table gm", user=world.gm.member)
    await do(world.gm, "table settings", pictures=False)
    await do(world.gm, "session start")
    for part in _sheets, _conflicts, _fight, _questions, _secrets:
        await part(world)
    await _wing(world)
    await _attacks(world, dice)
    await _recovery(world, dice)
    await _growth(world, dice)
    await _rolls(world, dice)
    await do(world.alice, "sheet use", character="Astrid")
    await bleed(stage, "Troll", 0, injury="Zqgash")
    await _deal(world)
    return world


async def _create(world, person, name, **options):
    await do(person, "sheet create", name=name, **options)
    await world.remember(name, "characters")


async def _sheets(world):
    await _create(world, world.foreigner, "Fremder")
    await do(world.gm, "gm cast", lines="Zqnix: Might 8, Track (Zqwary +1, Zqgone)")
    for name in "Bodil", "Birger":
        await _create(world, world.bob, name)
    await do(world.bob, "vaesen set", values="Empathy 1")
    await do(world.bob, "d10 life", maximum=10)
    for name in "Sigrid", "Blenda", "Debtor", "Lucky", "Dying", "Fencer":
        await _create(world, world.alice, name)
    await do(world.alice, "vaesen set", values="Empathy 1", character="Fencer")
    await _create(world, world.alice, "Bodiless")
    await do(world.alice, "condition take", condition="angry")
    await world.remember("slip", "log")
    await do(world.alice, "condition take", condition="wounded")
    await do(world.alice, "undo")
    await do(world.gm, "gm broken", character="Dying", kind="physical")
    await do(world.alice, "d10 life", maximum=10, character="Dying")
    await do(world.alice, "d10 attribute", name="Konstitution", value=3, character="Dying")
    await do(world.gm, "d10 damage", amount=11, character="Dying")
    await do(world.alice, "d10 set", values="Constitution 2, Life 10", character="Fencer")
    for person, name, word, life in (
        (world.alice, "Astrid", "Own", 12),
        (world.gm, "Troll", "Zq", NPC_LIFE),
    ):
        await _create(world, person, name, npc=person is world.gm)
        for command, options in {
            "vaesen set": {"values": "physique 2, medicine 1"},
            "vaesen item": {"name": f"{word}lamp", "bonus": 1, "skills": "stealth"},
            "condition take": {"condition": "angry"},
            "d10 attribute": {"name": f"{word}might", "value": 2},
            "d10 set": {"values": "Constitution 2"},
            "d10 skill": {"name": "Axe", "value": 3, "attribute": f"{word}might"},
            "d10 stunt": {"name": f"{word}stunt"},
            "d10 status": {"name": f"{word}status"},
            "d10 life": {"maximum": life, "current": life - 2},
            "macro save": {"name": f"{word}macro", "expression": f"d6+{life}"},
            "tarot skill": {"name": f"{word}guile", "value": 2},
        }.items():
            await do(person, command, character=name, **options)


async def _conflicts(world):
    alice, carol, gm = world.alice, world.carol, world.gm
    for room in *ROOMS, "hidden":
        first, second = alice.at(world.channels[room]), carol.at(world.channels[room])
        await _create(world, carol, f"Rival {room}")
        await _create(world, alice, f"Hero {room}")
        await do(first, "conflict start", intent="Hqplot" if room == "hidden" else "Win")
        await world.remember(room, "conflicts")
        await do(second, "conflict join", intent="Win too")
        if room == "laying":
            await do(gm, "table settings", cards="open")
        if room in {"decided", "paused", "laying", "told"}:
            await do(first, "conflict begin")
        if room == "decided":
            await knock_out(second, first, hands=("C1", "S14 S2 S3 S4 S5"))
        if room == "paused":
            await rig(first, "C11", "C12")
            await _pause(first)
        if room in {"laying", "told"}:
            await do(gm, "table settings", cards="sealed")
            await rig(first, "P9 P2", "P1")
            await play(first, "Defensive", "P9")
            await play(second, "Defensive", "P1")
        if room in {"laying", "decided"}:
            scene = await stored(first)
            world.ids[f"stamp {room}"] = scene.stamp
            world.ids[f"revision {room}"] = scene.seats[world.ids[f"Hero {room}"]].revision

    await _create(world, alice, "Hero lent")
    await do(gm.at(world.channels["lent"]), "conflict start", intent="Win", character="Hero lent")
    await world.remember("lent", "conflicts")

    await do(alice, "conflict start", intent="Escape", character="Fencer")
    await world.remember("fight", "conflicts")
    await do(world.bob, "conflict join", intent="Catch her")
    await do(gm, "conflict join", intent="Feast", character="Troll", skill="Zqguile")
    await do(alice, "conflict begin")
    await rig(alice, *HANDS.values())
    await play(alice, "Offensive", "C4", target="Birger")
    await choose(world.bob, "Defensive", "S9", target="Fencer")
    await gm.run("conflict concede", character="Fencer", but="She keeps it")
    await world.remember("proposal")
    world.ids["revision"] = (await stored(alice)).seats[world.ids["Fencer"]].revision


async def _pause(person):
    def neglect(table):
        scene = store.latest(table, person.channel.id)
        store.save(table, replace(scene, attended_round=-9))

    await person.stage.client.tables.change(person.channel.guild.id, Asker(), neglect)


async def _fight(world):
    await do(world.gm, "fight start", npcs="Astrid, Troll, Sigrid, Rival paused")
    await instruct(world.gm)
    await _deal(world)


async def _deal(world):
    """The cards are put in a known order, with Astrid's turn first and the fight paused."""

    def deal(table):
        [board] = BOARDS.every(table)
        order = (world.ids[name] for name in ("Astrid", "Troll", "Sigrid", "Rival paused"))
        cards = tuple(Card(number, (who,)) for number, who in enumerate(order, 1))
        fight = replace(board.state.fight, cards=cards, acting=1, turn=1, attacked=())
        fights.save(table, board, fight, first_attack=None, paused=True)
        return board.id

    world.ids["board"] = await at_table(world.stage, deal)


async def _questions(world):
    alice, gm = world.alice, world.gm
    players = f"<@{alice.id}> <@{world.bob.id}> <@{world.carol.id}>"
    for name, asker, answer, terms in (
        ("open", gm, "Yqorders", {"players": players}),
        ("bid", gm, "12", {}),
        ("unanswered", alice, None, {}),
        ("revealed", gm, "North", {"players": f"<@{alice.id}>"}),
        ("hidden", gm.at(world.channels["hidden"]), "Hqway", {"players": f"<@{alice.id}>"}),
    ):
        asked = await do(asker, "facedown", question="Which way?", **terms)
        await world.remember(f"{name} question")
        if answer:
            await alice.submit(await alice.tap(asked, "Choose"), **{"pick-1": answer})


async def _secrets(world):
    alice, gm = world.alice, world.gm
    await _create(world, gm, "Zqlurker", npc=True)
    await _create(world, gm, "Ghoul", npc=True)
    for person, name in (gm, "Zqslain"), (alice, "Buried"):
        await _create(world, person, name, npc=person is gm)
        await do(person, "sheet delete", character=name)
    await do(gm, "d10 life", maximum=NPC_LIFE, character="Ghoul")
    await do(gm, "macro save", name="Bite", expression=f"d6+{NPC_LIFE}", character="Troll")
    await do(alice, "dice", expression="d6 # Wqdice", private=True)
    await do(alice, "sheet import", file=upload(UPLOAD))
    await world.remember("import")
    await do(world.bob, "sheet import", file=upload({"format": 1, "name": "Astrid"}))
    await world.remember("bob's import")
    await do(gm, "gm injuries", file=("own.csv", b"mental,11-66,Zqdread"))
    await do(alice.at(world.channels["hidden"]), "d10 pool", dice=2, keep=1, note="Hqnote")
    await do(gm.at(world.channels["hidden"]), "gm call", skill="agility", stakes="Hqstakes")
    await world.remember("hidden call")


async def _wing(world):
    wing = await rooms(world.stage, "Wing")
    world.channels["wing"] = wing.hall
    await do(world.bob.at(wing.study), "pool", dice=1)
    await world.gm.at(wing.hall).run("table open", name="Wing")
    await world.remember("question", "forms")


async def _attacks(world, dice):
    alice, gm = world.alice, world.gm
    await do(gm, "gm cast", lines="Bandit: Physique 1, Toughness 3, Zqmail (protection 1)")
    await world.remember("Bandit", "characters")
    for name in "Parrier", "Bruised", "Archer", "Brawler":
        await _create(world, alice, name)
    dice.script(6)
    await do(gm, "roll", skill="force", character="Bandit", at="Parrier")
    await world.remember("attacked")
    await do(gm, "gm harm", character="Bruised", amount=1)
    await world.remember("hurt")
    dice.script(6, 6)
    attack = await do(alice, "roll", skill="force", bonus=2, at="Bandit")
    await world.remember("attack")
    [attack] = (await gm.tap(attack, "Take it")).followups
    await alice.use(attack, f"v-aim:{world.ids['Archer']}")
    await world.remember("aim")
    await do(gm, "gm fear", value=1, who="Archer")
    await world.remember("fear")
    world.ids["stamp"] = int(attack.buttons["Strike"]["custom_id"].split(":")[2])
    [blow] = [seen for seen in world.stage.messages() if "Dodge" in seen.buttons]
    world.ids["blow stamp"] = int(blow.buttons["Take it"]["custom_id"].split(":")[2])
    dice.script(1)
    roll = await do(alice, "roll", skill="force", character="Archer")
    await world.remember("archer's roll")
    world.ids["push stamp"] = int(roll.buttons["Push: Wounded"]["custom_id"].split(":")[3])


async def _recovery(world, dice):
    injuries = [{"name": name, "kind": "mental"} for name in ("Ownfright", "Owndream")]
    sheet = {"format": 1, "name": "Mending", "vaesen": {"injuries": injuries}}
    await do(world.alice, "sheet import", file=("a.json", json.dumps(sheet).encode()))
    dice.script(6)
    await insist(world.alice, "vaesen recover", kind="mental", character="Mending")
    await world.remember("recovery")


async def _growth(world, dice):
    alice, gm = world.alice, world.gm
    items = [
        {"name": "Ownspa", "bonus": 1, "skills": ["mental_recovery", "force"], "always": False}
    ]
    sheet = {
        "format": 1,
        "name": "Veteran",
        "vaesen": {
            "conditions": ["angry"],
            "items": items,
            "injuries": [{"name": "Ownnerves", "kind": "mental"}],
        },
        "notes": {"Memento": {"text": "Wqrose", "secret": True}},
        "counters": {"Experience": {"value": 5}},
    }
    await do(alice, "sheet import", file=upload(sheet))
    await world.remember("Veteran", "characters")
    offer = await alice.tap(await do(alice, "sheet show", character="Veteran"), "Advance")
    world.ids["advance stamp"] = int(offer.menus["Raise a skill"]["custom_id"].split(":")[2])
    dice.script(1)
    await insist(alice, "vaesen recover", kind="mental", character="Veteran")
    await world.remember("open recovery")
    dice.script(1)
    await do(alice, "roll", skill="force", character="Veteran")
    await world.remember("forgetful")
    await do(gm, "sheet import", file=upload({"format": 1, "headquarters": {"points": 9}}))
    await world.remember("headquarters")
    await do(alice, "vaesen item", name="Attic", table=True, cost=1)


async def _rolls(world, dice):
    alice, bob, gm = world.alice, world.bob, world.gm

    async def roll(person, name, *faces, command="roll", **options):
        dice.script(*faces)
        answer = await do(person, command, **options)
        await world.remember(name, "records WHERE type != 'd10.habit'")
        return answer

    force = {"skill": "force"}
    await roll(gm, "npc roll", 1, 2, **force, character="Troll")
    await roll(alice, "secret", 2, **force, character="Sigrid", visibility="gm", note="Wqnote")
    await roll(alice, "blind", 3, **force, character="Blenda", visibility="blind", note="Zqblind")
    owed = await roll(alice, "debt", 1, **force, character="Debtor", risk="condition")
    await alice.use(owed, f"v-stand:{world.ids['debt']}")

    await do(alice, "sheet use", character="Lucky")
    await do(alice, "condition take", condition="angry")
    group = await roll(gm, "group call", command="gm call", **force, together=True, bonus=2)
    for person, name, faces in (alice, "lucky", (6, 6)), (bob, "unlucky", (1, 1)):
        dice.script(*faces)
        await person.tap(group, "Roll")
        await world.remember(name)
    call = await roll(gm, "call", command="gm call", skill="agility")
    await world.carol.tap(call, "Help")

    await do(alice, "oppose", **force, opponent="Troll", character="Fencer")
    await world.remember("opposing")
    await do(world.carol, "vaesen set", values="Empathy 1")
    await do(world.carol, "oppose", **force, opponent="Astrid")
    await world.remember("challenge")
    await roll(alice, "d10 roll", command="d10 roll", skill="Axe", character="Astrid")
    await roll(gm, "npc d10 roll", command="d10 roll", skill="Axe", character="Troll")
    await roll(gm, "d10 call", command="d10 call", skill="Axe", who="Astrid")
    axe = {"command": "d10 attack", "skill": "Axe"}
    await roll(gm, "d10 at Astrid", **axe, character="Troll", at="Astrid")
    # Astrid has a usual answer and a usual damage.
    attack = await do(gm, "d10 attack", skill="Axe", character="Troll", at="Astrid")
    await alice.submit(await alice.tap(attack, "Answer"), skill="Axe")
    attack = await do(alice, "d10 attack", skill="Axe", character="Astrid", at="Troll")
    [attack] = (await gm.tap(attack, "Take it")).followups
    await alice.submit(await alice.tap(attack, "Damage"), damage="1")
    for name in "d10 at Troll", "d10 hit":
        attack = await roll(alice, name, **axe, character="Astrid", at="Troll")
    await gm.tap(attack, "Take it")
    sheet = await do(alice, "sheet show", character="Astrid")
    await alice.use(sheet, f"v-sheet-roll:{world.ids['Astrid']}", ["stealth"])
    await world.remember("draft")
    await alice.use(sheet, f"v-sheet-edit:{world.ids['Astrid']}")
    await world.remember("form", "forms")
    await roll(alice, "open", 1, 2, **force, character="Astrid")
    await roll(alice, "pool", 1, 2, command="pool", dice=2)
    await roll(world.bob, "mixed pool", 1, 2, command="pool", dice=1, base=1)


def upload(document):
    return "sheet.json", json.dumps(document).encode()


async def change_secrets(world, dice):
    """Alter all that Bob must not know, and nothing else."""
    alice, gm = world.alice, world.gm
    for command, options in {
        "vaesen set": {"values": "physique 5, force 4"},
        "condition heal": {"condition": "angry"},
        "d10 skill": {"name": "Axe", "value": 5, "attribute": "Zqmight"},
        "d10 boost": {"amount": 3},
        "gm broken": {"kind": "mental"},
        "tarot skill": {"name": "Zqguile", "value": 4},
        "tarot equip": {"weapon": 2},
    }.items():
        await do(gm, command, character="Troll", **options)
    killing = await gm.run("d10 damage", character="Troll", amount=NPC_LIFE + 100)
    await gm.tap(await gm.tap(killing, "No, something else"), "Yes, go on")
    await do(gm, "sheet create", name="Zqsecond", npc=True)
    dice.script(6, 6)
    await do(alice, "roll", skill="force", character="Blenda", visibility="blind")
    await do(alice, "roll", skill="logic", character="Sigrid", visibility="gm")
    await rig(alice, "C5 C6 C7", HANDS["bob"], "W5 W6 W7")
    await play(alice, "Preparatory", "C7", target="Troll")
