"""/roll, /pool, /push, /oppose, /condition and /vaesen."""

from discord.ext import commands

from bot.cogs.sheets.options import AnyCharacter, OwnCharacter
from bot.cogs.vaesen import answers, typed
from bot.cogs.vaesen.actions import conditions, contests, editing, pushing, rolling
from bot.cogs.vaesen.options import (
    AilmentName,
    ConditionName,
    ItemName,
    ItemNames,
    TraitName,
    TraitNames,
)
from bot.cogs.vaesen.records import Plan, Visibility
from bot.play.typed import clean_note
from bot.wire.commands import command
from bot.wire.request import Request
from rules.vaesen.attempt import Difficulty, Risk
from rules.vaesen.opposed import usual_answer
from rules.vaesen.sheet import ItemType
from rules.vaesen.traits import Kind


def _named(items: str | None) -> tuple[str, ...]:
    return (items,) if items else ()


class Rolls(commands.Cog, name="VaesenRolls"):
    @command()
    async def roll(
        self,
        request: Request,
        skill: TraitName,
        character: OwnCharacter | None = None,
        bonus: int = 0,
        item: ItemNames | None = None,
        helpers: int = 0,
        advantage: bool = False,
        difficulty: Difficulty = Difficulty.NORMAL,
        risk: Risk = Risk.NONE,
        visibility: Visibility = Visibility.PUBLIC,
        note: str | None = None,
    ) -> None:
        plan = Plan(
            typed.trait(request.words, skill),
            items=_named(item),
            bonus=bonus,
            helpers=helpers,
            advantage=advantage,
            difficulty=difficulty,
            risk=risk,
            visibility=visibility,
            note=clean_note(note),
        )
        await answers.announce(request, await request.change(rolling.roll_skill, character, plan))

    @command()
    async def pool(
        self, request: Request, dice: int, difficulty: Difficulty = Difficulty.NORMAL
    ) -> None:
        await answers.announce(request, await request.change(rolling.roll_pool, dice, difficulty))

    @command()
    async def push(
        self,
        request: Request,
        condition: ConditionName | None = None,
        character: OwnCharacter | None = None,
        advantage: bool | None = None,
    ) -> None:
        named = typed.harms(request.words, condition) if condition else ()
        outcome = await request.change(pushing.push_latest, character, named, advantage)
        await answers.repeat(request, outcome)

    @command()
    async def oppose(
        self,
        request: Request,
        skill: TraitName,
        opponent: AnyCharacter,
        against: TraitName | None = None,
        character: OwnCharacter | None = None,
        bonus: int = 0,
        item: ItemNames | None = None,
        helpers: int = 0,
        advantage: bool = False,
        against_bonus: int = 0,
        note: str | None = None,
    ) -> None:
        trait = typed.trait(request.words, skill)
        plan = Plan(trait, _named(item), bonus, helpers, advantage, note=clean_note(note))
        answering = typed.trait(request.words, against) if against else usual_answer(trait)
        answer = Plan(answering, bonus=against_bonus)
        outcome = await request.change(contests.oppose, character, plan, opponent, answer)
        await answers.announce(request, outcome)


class Conditions(commands.GroupCog, group_name="condition"):
    @command()
    async def take(
        self, request: Request, condition: ConditionName, character: OwnCharacter | None = None
    ) -> None:
        taken = typed.condition(request.words, condition)
        await answers.report(request, await request.change(conditions.take, character, taken))

    @command()
    async def heal(
        self, request: Request, condition: AilmentName, character: OwnCharacter | None = None
    ) -> None:
        await answers.report(
            request, await request.change(conditions.heal_own, character, condition)
        )


class Vaesen(commands.GroupCog, group_name="vaesen"):
    @command("set")
    async def set_values(
        self, request: Request, values: str, character: OwnCharacter | None = None
    ) -> None:
        read = typed.values(request.words, values)
        await answers.report(request, await request.change(editing.set_values, character, read))

    @command()
    async def item(
        self,
        request: Request,
        name: ItemName,
        bonus: int | None = None,
        skills: TraitNames | None = None,
        kind: ItemType | None = None,
        remove: bool = False,
        character: OwnCharacter | None = None,
    ) -> None:
        if remove:
            change = await request.change(editing.remove_item, character, name)
        else:
            fits = None if skills is None else typed.traits(request.words, skills)
            change = await request.change(editing.set_item, character, name, bonus, fits, kind)
        await answers.report(request, change)

    @command()
    async def care(
        self,
        request: Request,
        patient: AnyCharacter,
        kind: Kind | None = None,
        character: OwnCharacter | None = None,
        bonus: int = 0,
        item: ItemNames | None = None,
        helpers: int = 0,
        advantage: bool = False,
    ) -> None:
        plan = Plan(None, _named(item), bonus, helpers, advantage)
        outcome = await request.change(rolling.give_care, character, patient, kind, plan)
        await answers.announce(request, outcome)
