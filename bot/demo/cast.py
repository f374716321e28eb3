"""The demo's table: a GM, two players and their characters."""

import contextlib
import tempfile
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.demo.seen import Seen
from bot.demo.stage import Person, Stage, open_stage
from rules.dice import Randomness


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
async def open_table(random: Randomness) -> AsyncIterator[Cast]:
    """The characters are made with the bot's own commands, in a database that is thrown away."""
    with tempfile.TemporaryDirectory() as folder:
        async with open_stage(f"sqlite:///{folder}/demo.db", random, datetime.now(UTC)) as stage:
            greta = stage.person("Greta", manager=True)
            cast = Cast(stage, greta, stage.person("Alice"), stage.person("Bob"))
            await _make_characters(cast)
            yield cast


async def choose_play(person: Person, hand: Seen, maneuver: str = "Offensive") -> None:
    """Fill in a picker with its first card and the others of that suit, short of locking in."""
    await person.tap(hand, maneuver)
    if "Discard" in hand.menus:
        spare = list(hand.choices("Discard"))[-hand.menus["Discard"]["min_values"] :]
        await person.pick(hand, "Discard", *spare)
    test, *others = hand.choices("Test card")
    await person.pick(hand, "Test card", test)
    suit = test.split()[-1]
    if extras := [card for card in others if card.endswith(suit)]:
        await person.pick(hand, "Extra cards", *extras)


async def _make_characters(cast: Cast) -> None:
    backstage = cast.stage.server.create_text_channel("backstage")
    alice, bob, greta = (person.at(backstage) for person in cast.everyone)

    await alice.run("sheet create", name="Astrid")
    await alice.run(
        "vaesen set",
        values="Physique 2, Precision 3, Logic 4, Empathy 3, Stealth 2, Investigation 3",
    )
    await bob.run("sheet create", name="Birger")
    await bob.run(
        "vaesen set",
        values="Physique 4, Precision 3, Logic 2, Empathy 3, Close Combat 3, Inspiration 1",
    )
    await greta.run("sheet create", name="Thief", npc=True)
    await greta.run("vaesen set", values="Physique 3, Precision 4, Stealth 2", character="Thief")
