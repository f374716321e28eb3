"""What the tarot commands suggest as one types."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any

import discord
from discord import app_commands

from bot.cogs.tarot import store
from bot.cogs.tarot.scene import SHEET
from bot.cogs.tarot.skills import Repertoire
from bot.cogs.tarot.wording import gear
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters
from bot.text.words import Words
from bot.ui.message import Choice
from bot.wire.base import BaseClient
from bot.wire.commands import Suggested
from rules import names
from rules.secrecy import audience_of
from rules.tarot.sheet import ARMOURS, WEAPONS, TarotGear

Others = dict[str, Any]
Suggestions = list[app_commands.Choice[Any]]


class _SuggestedNumber(Suggested):
    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.integer

    async def autocomplete(
        self, interaction: discord.Interaction[BaseClient], value: float | str, /
    ) -> Suggestions:
        found = await super().autocomplete(interaction, value)
        return [app_commands.Choice(name=c.name, value=int(c.value)) for c in found]


def _matching(typed: str, candidates: Sequence[str]) -> list[Choice]:
    return [Choice(name, name) for name in names.containing(typed, candidates)]


def _skills(option: str, table: Table, words: Words, typed: str, others: Others) -> list[Choice]:
    named = others.get(option)
    character = characters.named(table, named) if named else characters.active(table)
    if not table.onlooker.may_see(audience_of(character)):
        return []
    return _matching(typed, [s.name for s in Repertoire(table, character).trained()])


def _tarot_skills(table: Table, words: Words, typed: str, others: Others) -> list[Choice]:
    character = characters.acting(table, others.get("character"))
    return _matching(typed, [skill.name for skill in SHEET.of(character).skills])


def _gear(
    known: dict[int, TarotGear], table: Table, words: Words, typed: str, others: Others
) -> list[Choice]:
    levels = {gear(words, level, known): str(level) for level in known}
    return [Choice(name, levels[name]) for name in names.containing(typed, levels)]


def _sides(table: Table, words: Words, typed: str, others: Others) -> list[Choice]:
    scene = store.meant(table)
    cast = store.cast(table, scene)
    sides = dict.fromkeys(actor.side or cast[actor.id].name for actor in scene.conflict.actors)
    return _matching(typed, list(sides))


def _actors(table: Table, words: Words, typed: str, others: Others) -> list[Choice]:
    open_scenes = [scene for scene in store.of_table(table) if not scene.ended]
    open_scenes.sort(key=lambda scene: scene.channel_id != table.place.channel_id)
    theirs = [
        character
        for scene in open_scenes
        for character in characters.several(table, (a.id for a in scene.conflict.engaged)).values()
        if store.speaks_for(table, scene, character)
    ]
    return _matching(typed, [character.name for character in aliases.offered(table, theirs)])


AnySkill = Annotated[str, Suggested(partial(_skills, "character"))]
OpponentSkill = Annotated[str, Suggested(partial(_skills, "opponent"))]
TarotSkill = Annotated[str, Suggested(_tarot_skills)]
Weapon = Annotated[int, _SuggestedNumber(partial(_gear, WEAPONS))]
Armour = Annotated[int, _SuggestedNumber(partial(_gear, ARMOURS))]
Side = Annotated[str, Suggested(_sides)]
ActorName = Annotated[str, Suggested(_actors)]
