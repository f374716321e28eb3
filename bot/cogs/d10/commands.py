"""/d10."""

from discord.ext import commands

from bot.cogs.d10 import answers, options
from bot.cogs.d10.actions import boosting, editing, loading, rolling, wounds
from bot.cogs.d10.actions.rolling import Said
from bot.cogs.d10.render import sheets
from bot.cogs.sheets.options import AnyCharacter, OwnCharacter
from bot.wire.commands import command
from bot.wire.request import Request
from rules.d10.checks import Circumstances
from rules.d10.life import REST_HOURS, LifeState
from rules.d10.sheet import TraitKind


class D10(commands.GroupCog, group_name="d10"):
    @command()
    async def roll(
        self,
        request: Request,
        skill: options.SkillName,
        target: int | None = None,
        advantages: int = 0,
        disadvantage: bool = False,
        boost: bool = False,
        character: OwnCharacter | None = None,
        using: options.TraitNames | None = None,
        waive: options.StatusNames | None = None,
        second_boost: bool = False,
        note: str | None = None,
    ) -> None:
        given = Circumstances(target, advantages, disadvantage, boost + second_boost)
        said = Said(using, waive, note)
        rolled = await request.change(rolling.roll_skill, character, skill, given, said)
        await answers.rolled(request, rolled)

    @command()
    async def attack(
        self,
        request: Request,
        skill: options.SkillName,
        second: bool = False,
        target: int | None = None,
        advantages: int = 0,
        disadvantage: bool = False,
        boost: bool = False,
        character: OwnCharacter | None = None,
        using: options.TraitNames | None = None,
        waive: options.StatusNames | None = None,
        second_boost: bool = False,
        note: str | None = None,
    ) -> None:
        boosts, said = boost + second_boost, Said(using, waive, note)
        given = Circumstances(target, advantages, disadvantage, boosts, second_attack=second)
        rolled = await request.change(rolling.roll_skill, character, skill, given, said)
        await answers.rolled(request, rolled)

    @command()
    async def pool(
        self,
        request: Request,
        dice: int,
        keep: int,
        target: int | None = None,
        advantages: int = 0,
        disadvantage: bool = False,
        note: str | None = None,
    ) -> None:
        given = Circumstances(target, advantages, disadvantage)
        rolled = await request.change(rolling.roll_pool, dice, keep, given, note)
        await answers.rolled(request, rolled)

    @command("set")
    async def enter(
        self, request: Request, values: str | None = None, character: OwnCharacter | None = None
    ) -> None:
        if values is None:
            view = await request.look(loading.view, character)
            await request.ask(lambda words: sheets.form(words, view))
        else:
            changed = await request.change(editing.enter_line, character, values)
            await request.about(changed.character)(sheets.entered, changed)

    @command()
    async def attribute(
        self,
        request: Request,
        name: options.NewAttributeName,
        value: int,
        character: OwnCharacter | None = None,
    ) -> None:
        changed = await request.change(editing.set_attribute, character, name, value)
        await answers.changed(request, changed)

    @command()
    async def skill(
        self,
        request: Request,
        name: options.SkillName,
        value: int,
        attribute: options.AttributeName,
        character: OwnCharacter | None = None,
    ) -> None:
        changed = await request.change(editing.set_skill, character, name, value, attribute)
        await answers.changed(request, changed)

    @command()
    async def stunt(
        self,
        request: Request,
        name: options.TraitName,
        disadvantage: bool = False,
        character: OwnCharacter | None = None,
    ) -> None:
        kind = TraitKind.STUNT
        changed = await request.change(editing.set_trait, character, name, kind, disadvantage)
        await answers.changed(request, changed)

    @command()
    async def aspect(
        self,
        request: Request,
        name: options.TraitName,
        disadvantage: bool = False,
        character: OwnCharacter | None = None,
    ) -> None:
        kind = TraitKind.ASPECT
        changed = await request.change(editing.set_trait, character, name, kind, disadvantage)
        await answers.changed(request, changed)

    @command()
    async def status(
        self,
        request: Request,
        name: options.StatusName,
        fits: options.RollableNames | None = None,
        remove: bool = False,
        character: OwnCharacter | None = None,
    ) -> None:
        if remove:
            changed = await request.change(editing.remove_status, character, name)
        else:
            changed = await request.change(editing.set_status, character, name, fits)
        await answers.changed(request, changed)

    @command()
    async def remove(
        self, request: Request, name: options.AnyName, character: OwnCharacter | None = None
    ) -> None:
        await answers.changed(request, await request.change(editing.remove, character, name))

    @command()
    async def help(
        self, request: Request, ally: AnyCharacter, character: OwnCharacter | None = None
    ) -> None:
        helper, boosted = await request.change(boosting.help_ally, character, ally)
        await request.post(sheets.helped, helper.name, boosted)

    @command()
    async def boost(
        self,
        request: Request,
        character: OwnCharacter | None = None,
        amount: int = 1,
        remove: bool = False,
    ) -> None:
        changed = await request.change(boosting.award, character, amount, remove)
        await answers.changed(request, changed)

    @command()
    async def life(
        self,
        request: Request,
        maximum: int,
        current: int | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        view = await request.change(wounds.set_life, character, maximum, current)
        await answers.life(request, view)

    @command()
    async def damage(
        self, request: Request, amount: int, character: OwnCharacter | None = None
    ) -> None:
        await answers.life(request, await request.change(wounds.damage, character, amount))

    @command()
    async def fall(
        self, request: Request, metres: int, character: OwnCharacter | None = None
    ) -> None:
        await answers.life(request, await request.change(wounds.fall, character, metres))

    @command()
    async def time(
        self, request: Request, minutes: int, character: OwnCharacter | None = None
    ) -> None:
        await answers.time_passed(
            request, await request.change(wounds.pass_time, character, minutes)
        )

    @command()
    async def stabilise(self, request: Request, character: OwnCharacter | None = None) -> None:
        await answers.life(request, await request.change(wounds.stabilise, character))

    @command()
    async def rest(
        self,
        request: Request,
        hours: int = REST_HOURS,
        doctor: float = 1.0,
        character: OwnCharacter | None = None,
    ) -> None:
        await answers.life(request, await request.change(wounds.rest, character, hours, doctor))

    @command()
    async def state(
        self, request: Request, state: LifeState, character: OwnCharacter | None = None
    ) -> None:
        await answers.life(request, await request.change(wounds.set_state, character, state))
