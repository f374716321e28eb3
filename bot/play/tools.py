"""What a feature puts on the GM's screen, or behind a player's More.

A tool is a tap or one form that stands for a slash command, so both have one action, one set of
questions and one answer. bot/cogs/sheets/screen.py shows the tools and runs them.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import TypeVar

from bot.play import appearances
from bot.play.core import topics
from bot.play.core.forms import Answers
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.play.sheets.sections import may_play
from bot.play.waiting import fights
from bot.text.typed import MAX_NOTE, whole_number
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import MAX_CHOICES, Choice, Field, Pick
from rules.errors import Refusal
from storage import characters as stored
from storage.characters import Character

E = TypeVar("E", bound=StrEnum)
# None is a field that has nothing to offer, and is left out.
Fields = Sequence[Field | Pick | None]

_MOST_LOADED = 100


@dataclass(frozen=True)
class Command:
    name: str
    options: Mapping[str, object]


def command(name: str, /, **options: object) -> Command:
    """An option that is None is not given."""
    return Command(name, {key: value for key, value in options.items() if value is not None})


@dataclass(frozen=True)
class Given:
    """What a tool is used with: the answers in its form, and for a player's tool the character."""

    answers: Answers
    character: str = ""
    character_id: int = 0

    def text(self, key: str) -> str:
        """Several picks come on a line each."""
        return "\n".join(self.answers.get(key, ()))

    def one(self, key: str) -> str:
        """A pick that the form requires."""
        if len(picked := self.answers.get(key, ())) != 1 or not picked[0].strip():
            raise Refusal("stale-control")
        return picked[0]

    def has(self, key: str, value: str) -> bool:
        return value in self.answers.get(key, ())

    def number(self, key: str) -> int | None:
        return whole_number(self.text(key))

    def member(self, key: str, among: Iterable[E]) -> E | None:
        return next((each for each in among if self.has(key, each.value)), None)


@dataclass(frozen=True)
class Asking:
    """What a tool is offered from, and its form is made from. A label is `tool-field-<key>`."""

    table: Table
    words: Words
    # None on the GM's screen.
    holder: Character | None = None

    @property
    def character(self) -> Character:
        assert self.holder is not None
        return self.holder

    @cached_property
    def cast(self) -> list[Character]:
        """Those whom the asker may list: the party, the NPCs in the fight here, the newest."""
        table = self.table
        table.read.add(topics.roster(table.id))
        fighting = board.state.fight.combatants if (board := fights.here(table)) else {}
        listed = [c for c in stored.listings(table.db, table.id) if characters.may_list(table, c)]
        listed.sort(key=lambda c: (c.npc, c.id not in fighting, -c.id if c.npc else 0))
        return [*characters.several(table, (each.id for each in listed[:_MOST_LOADED])).values()]

    @property
    def party(self) -> list[Character]:
        return [each for each in self.cast if not each.npc]

    @cached_property
    def others(self) -> list[str]:
        """Whom the character's player can name here, with the NPCs first and newest first."""
        known = sorted(appearances.known(self.table, here=True), key=lambda c: (not c.npc, -c.id))
        known = [each for each in known if each.id != self.character.id][:_MOST_LOADED]
        # An erasure finds a stored form by the characters that were read for it.
        self.table.read |= {topics.roster(self.table.id), *(topics.character(c.id) for c in known)}
        return [each.name for each in known]

    def using(self, game: str, among: Iterable[Character]) -> list[Character]:
        return [each for each in among if may_play(self.table, game, each)]

    def field(
        self, key: str, *, required: bool = False, limit: int = MAX_NOTE, long: bool = False
    ) -> Field:
        return Field(key, self._label(key), "", self._hint(key), limit, required, long)

    def pick(
        self, key: str, among: Iterable[Choice | str], *, required: bool = True, most: int = 1
    ) -> Pick | None:
        """Give the likeliest first, since a list is cut to what Discord shows."""
        choices = [Choice(each, each) if isinstance(each, str) else each for each in among]
        if required and len(choices) == 1:
            choices = [Choice(choices[0].label, choices[0].value, chosen=True)]
        hint = self.words.plain("tool-list-cut") if choices[MAX_CHOICES:] else self._hint(key)
        pick = Pick(key, self._label(key), choices[:MAX_CHOICES], hint, int(required), most)
        return pick if choices else None

    def several(
        self, key: str, among: Iterable[Choice | str], *, required: bool = False
    ) -> Pick | None:
        return self.pick(key, among, required=required, most=MAX_CHOICES)

    def pick_or_type(self, key: str, among: Sequence[str]) -> Field | Pick | None:
        """For a name that may be any of a list, however long."""
        fits = 0 < len(among) <= MAX_CHOICES
        return self.pick(key, among) if fits else self.field(key, required=True)

    def members(self, among: Iterable[E], chosen: E | None = None) -> list[Choice]:
        return [Choice(self.words.name(each), each.value, chosen=each is chosen) for each in among]

    def choices(self, key: str, *values: str, chosen: str | None = None) -> list[Choice]:
        """Each is named by an attribute of the field's label."""
        return [
            Choice(self.words.plain(f"tool-field-{key}.{each}"), each, chosen=each == chosen)
            for each in values
        ]

    def _label(self, key: str) -> str:
        return self.words.plain(f"tool-field-{key}")

    def _hint(self, key: str) -> str | None:
        hint = f"tool-field-{key}.hint"
        return self.words.plain(hint) if self.words.has(hint) else None


@dataclass(frozen=True)
class Tool:
    """Its button and its form are named by the message `tool-<name>`."""

    name: str
    # The command that it stands for, or a control to hand the tap or the form to.
    does: Callable[[Given], Command | Control]
    form: Callable[[Asking], Fields] | None = None
    # Whether it could do anything just now.
    ready: Callable[[Asking], object] = lambda asking: True
    # A game's tool takes the place of a shared one with its name.
    game: str = ""
    # It is for something under way, so it shows only while it is ready, and beside any game's.
    passing: bool = False

    @property
    def key(self) -> str:
        return f"{self.game}-{self.name}" if self.game else self.name


@dataclass(frozen=True)
class Tools:
    gm: Sequence[Tool] = ()
    player: Sequence[Tool] = ()
