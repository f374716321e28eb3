"""`facedown demo --transcript`: a scene played to the terminal, by the real bot."""

import io
import re
import sys
import textwrap
from random import Random
from typing import Any

from bot.demo.cast import Cast, choose_play, open_table
from bot.demo.seen import Answer, SeenMessage
from bot.demo.stage import Person


async def play() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal has dice.
    # Seeded, so that the scene is the same for everyone who reads it.
    async with open_table(Random(7), emojis=False) as cast:
        scene = _Scene(cast)
        await scene.roll_and_push()
        await scene.conflict()
    print("The scene is over. `facedown demo` lets you play it yourself.")


class _Scene:
    def __init__(self, cast: Cast) -> None:
        self._cast = cast

    async def roll_and_push(self) -> None:
        alice, greta = self._cast.alice, self._cast.greta
        await self._run(alice, "sheet show")
        roll = await self._run(alice, "roll", skill="stealth", bonus=1)
        await self._tap(alice, roll, "Push: Exhausted")
        await self._run(alice, "roll", skill="stealth", bonus=1)
        await self._run(greta, "gm condition", character="Birger", condition="angry")
        await self._run(greta, "gm heal", character="Astrid")

    async def conflict(self) -> None:
        alice, bob, stage = self._cast.alice, self._cast.bob, self._cast.stage
        await self._run(alice, "conflict start", intent="Get the letter back")
        await self._run(bob, "conflict join", intent="Burn it unread")
        await self._run(alice, "conflict begin")
        while "Lock in" in alice.dms[-1].buttons:
            told = len(stage.messages())
            for person, hand in (alice, alice.dms[-1]), (bob, bob.dms[-1]):
                await choose_play(person, hand)
                self._show(f"{person.user.name} picks a play by DM, and taps Lock in", hand)
                await person.tap(hand, "Lock in")
            reveal, *after = stage.messages()[told:]
            for message in reveal, *after:
                self._show("In #table", message)

    async def _run(self, person: Person, command: str, **options: Any) -> Answer:
        answer = await person.run(command, **options)
        typed = " ".join([f"/{command}", *(f"{name}:{value}" for name, value in options.items())])
        self._show(f"{person.user.name}: {typed}", answer)
        return answer

    async def _tap(self, person: Person, seen: SeenMessage, label: str) -> None:
        self._show(f"{person.user.name} taps {label}", await person.tap(seen, label))

    def _show(self, step: str, seen: SeenMessage) -> None:
        names = {str(person.id): person.user.name for person in self._cast.everyone}
        text = re.sub(r"<@(\d+)>", lambda mention: f"@{names[mention[1]]}", repr(seen))
        print(f"{step}{' (private)' if seen.private else ''}\n{textwrap.indent(text, '  | ')}\n")
