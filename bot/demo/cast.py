"""The demo's table: a GM, two players and their characters."""

import contextlib
import re
import tempfile
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import UTC, datetime

import simcord

from bot.cogs.tarot import store
from bot.demo.seen import SeenMessage
from bot.demo.stage import Person, Stage, open_stage
from bot.play.core.asker import Asker
from rules.dice import Randomness

_ASTRID = (
    "Archetype: Telegraphist, Age 29, Motivation: To find her brother. "
    "Dark secret: She set the fire. Memento: His last telegram. "
    "Talents: Almanac mind (+2 Learning, always): She never forgets a date."
)
_BIRGER = (
    "Archetype: Ferryman, Age 51, "
    "Talents: Sea legs (ignores conditions for Agility): No deck has thrown him yet."
)
_AT_THE_MILL = (
    "Thug x2: Physique 3, Close Combat 1, Toughness 2, Club (Close Combat +1, damage 1)",
    "The Nix: Might 6, Body Control 4, Claws (Might, damage 2), Track (Enraged +1, Gone)",
)


@dataclass(frozen=True)
class Cast:
    stage: Stage
    greta: Person
    alice: Person
    bob: Person

    @property
    def everyone(self) -> list[Person]:
        return [self.alice, self.bob, self.greta]


@contextlib.asynccontextmanager
async def open_table(random: Randomness, *, emojis: bool = True) -> AsyncIterator[Cast]:
    """The characters are made with the bot's own commands, in a database that is thrown away."""
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/demo.db"
        async with open_stage(url, random, datetime.now(UTC), emojis=emojis) as stage:
            greta = stage.person("Greta", manager=True)
            cast = Cast(stage, greta, stage.person("Alice"), stage.person("Bob"))
            await _make_characters(cast)
            yield cast


async def choose_play(person: Person, hand: SeenMessage, maneuver: str = "Offensive") -> None:
    """Tap a maneuver and the suit of the highest card, short of locking in."""
    await person.tap(hand, maneuver)
    values = dict(re.findall(r"(\w+) \S.* · value (\d+)", hand.text))
    await person.tap(hand, max(values, key=lambda suit: int(values[suit])))


async def _make_characters(cast: Cast) -> None:
    backstage = cast.stage.server.create_text_channel("backstage")
    alice, bob, greta = (person.at(backstage) for person in cast.everyone)

    await alice.run("sheet create", name="Astrid")
    await alice.run("vaesen set", values="Physique 2, Precision 3, Logic 4, Empathy 3")
    await alice.run("vaesen set", values="Stealth 2, Investigation 3, Medicine 1, Vigilance 2")
    await alice.run("tarot skill", name="Fencing", value=2, knowledge=1)
    await alice.run("counter set", name="Bullets", value=4, maximum=6)
    await alice.run("vaesen set", values=_ASTRID)

    await bob.run("sheet create", name="Birger")
    await bob.run("vaesen set", values="Physique 4, Precision 3, Logic 2, Empathy 3")
    await bob.run("vaesen set", values="Close Combat 3, Force 2, Inspiration 1")
    await bob.run("vaesen item", name="Crowbar", bonus=1, skills="Force")
    await bob.run("vaesen item", name="Axe", bonus=1, skills="Close Combat", damage=2)
    await bob.run("vaesen set", values=_BIRGER)
    await bob.run("d10 set", values="Strength 2, Swords 4 (Strength), Constitution 3, Life 12")
    await bob.run("tarot skill", name="Brawling", value=3)
    await bob.run("counter set", name="Experience", value=5)

    headquarters = await greta.tap(await greta.run("party", live=True), "Headquarters")
    form = await greta.tap(headquarters, "Points and name")
    await greta.submit(form, points="7", name="The Pilot House", description="It leans to the sea.")
    await alice.run(
        "vaesen item",
        name="Chart room",
        table=True,
        cost=3,
        bonus=1,
        skills="Learning",
        always=True,
        description="Every shoal and chapel along the coast.",
    )

    await greta.run("sheet create", name="Thief", npc=True)
    await greta.run("vaesen set", values="Physique 3, Precision 4, Stealth 2", character="Thief")
    await greta.run(
        "d10 set", values="Speed 2, Dodge 3 (Speed), Constitution 2, Life 8", character="Thief"
    )
    # Players can name an NPC only once it has appeared.
    await greta.run("roll", skill="Stealth", character="Thief")
    await greta.run(
        "note set", title="Clue", text="Wax on the chapel floor.", table=True, secret=True
    )


async def lay_ambush(cast: Cast) -> simcord.ChannelHandle:
    """A channel with a conflict that one person can play alone, since the bot plays the NPC."""
    road = cast.stage.server.create_text_channel("ambush")
    greta = cast.greta.at(road)
    await greta.run("sheet create", name="Highwayman", npc=True)
    await _lie_in_wait(greta)
    return road


async def renew_ambush(cast: Cast, road: simcord.ChannelHandle, renewed: set[int]) -> None:
    """Once the ambush is over, lay it again. `renewed` keeps that to one try for each conflict."""
    latest = await cast.stage.client.tables.look(
        cast.stage.server.id, Asker(), lambda table: store.latest(table, road.id)
    )
    if (scene := latest.result) and scene.ended and scene.id not in renewed:
        renewed.add(scene.id)
        await _lie_in_wait(cast.greta.at(road))


async def _lie_in_wait(greta: Person) -> None:
    await greta.run("conflict start", intent="Take your purse", character="Highwayman", auto=True)


async def start_fight(cast: Cast) -> simcord.ChannelHandle:
    """A channel with a fight that one person can play as Greta, since a GM acts for anyone."""
    mill = cast.stage.server.create_text_channel("fight")
    greta = cast.greta.at(mill)
    await greta.run("gm cast", lines="; ".join(_AT_THE_MILL))
    await greta.run("fight start", npcs="Astrid, Birger, Thug, The Nix")
    return mill


async def ask_face_down(cast: Cast) -> simcord.ChannelHandle:
    """A channel with a question that Bob has answered, and that Alice's answer will reveal."""
    parlour = cast.stage.server.create_text_channel("facedown")
    bob = cast.bob.at(parlour)
    asked = await bob.run(
        "facedown",
        question="Who goes down to the cellar? Best of three",
        choices="Rock, Paper, Scissors",
        picks=3,
        players=f"<@{cast.alice.id}> <@{bob.id}>",
    )
    await bob.submit(
        await bob.tap(asked, "Choose"), **{"pick-1": "0", "pick-2": "2", "pick-3": "0"}
    )
    return parlour
