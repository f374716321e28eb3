"""/gm."""

import asyncio

import discord
from discord.ext import commands

from bot.cogs.sheets.options import OwnCharacter
from bot.cogs.vaesen import answers, injury_file, typed
from bot.cogs.vaesen.actions import calls, conditions, injuries
from bot.cogs.vaesen.options import AilmentName, ConditionName, TraitName
from bot.cogs.vaesen.records import Plan
from bot.cogs.vaesen.render import asking, tables
from bot.play.table import Table
from bot.play.typed import clean_note
from bot.wire import uploads
from bot.wire.commands import command
from bot.wire.request import Request
from rules.vaesen.attempt import Difficulty, Risk
from rules.vaesen.traits import Kind


class Gm(commands.GroupCog, group_name="gm"):
    @command()
    async def condition(
        self, request: Request, character: OwnCharacter, condition: ConditionName
    ) -> None:
        given = typed.condition(request.words, condition)
        await answers.report(request, await request.change(conditions.give, character, given))

    @command()
    async def heal(
        self, request: Request, character: OwnCharacter, condition: AilmentName | None = None
    ) -> None:
        await answers.report(request, await request.change(conditions.heal, character, condition))

    @command()
    async def broken(self, request: Request, character: OwnCharacter, kind: Kind) -> None:
        await answers.report(request, await request.change(conditions.make_broken, character, kind))

    @command()
    async def call(
        self,
        request: Request,
        skill: TraitName,
        difficulty: Difficulty = Difficulty.NORMAL,
        risk: Risk = Risk.NONE,
        stakes: str | None = None,
        together: bool = False,
        bonus: int = 0,
    ) -> None:
        trait = typed.trait(request.words, skill)
        plan = Plan(trait, bonus=bonus, difficulty=difficulty, risk=risk, note=clean_note(stakes))
        await request.post(asking.call, await request.change(calls.announce, plan, together))

    @command("injuries")
    async def load_injuries(
        self, request: Request, file: discord.Attachment, kind: Kind | None = None
    ) -> None:
        await request.look(Table.require_gm)
        loaded = await asyncio.to_thread(injury_file.read, await uploads.read_text(file), kind)
        await request.whisper(tables.in_use, await request.change(injuries.load, loaded))
