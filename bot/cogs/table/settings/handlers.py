"""/table gm and /table settings, and the form that sets a table up."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

import discord
from discord.ext import commands

from bot.cogs.table.settings.actions import (
    begin_set_up,
    name_gms,
    reset_gms,
    set_settings,
    set_up,
    suggest_games,
    suggest_pace,
)
from bot.cogs.table.settings.model import NameMe, ResetGms, SubmitSetUp
from bot.cogs.table.settings.render import render_gms, render_set_up, render_settings
from bot.play.core.house import SetUp
from bot.text.typed import several
from bot.text.words import Language
from bot.ui.message import Among
from bot.wire.commands import Suggested, command
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules.d10.explosions import Explosions
from rules.errors import Refusal
from rules.tarot.card_play import CardPlay

handlers = Handlers()


Games = Annotated[str, Suggested(suggest_games)]


Pace = Annotated[str, Suggested(suggest_pace)]


@handlers.cog
class TableCommands(commands.GroupCog, group_name="table"):
    @command()
    async def gm(
        self,
        request: Request,
        user: discord.User | None = None,
        role: discord.Role | None = None,
        remove: bool = False,
    ) -> None:
        if user and user.bot:
            raise Refusal("bots-do-not-play")
        user_id, role_id = user.id if user else None, role.id if role else None
        view = await request.change(name_gms, user_id, role_id, remove)
        await request.whisper(render_gms, view)

    @command()
    async def settings(
        self,
        request: Request,
        language: Language | None = None,
        pictures: bool | None = None,
        explosions: Explosions | None = None,
        cards: CardPlay | None = None,
        npc_dice: bool | None = None,
        games: Games | None = None,
        pace: Pace | None = None,
    ) -> None:
        settings = await request.change(
            set_settings,
            None if games is None else several(games),
            language=language,
            pictures=pictures,
            explosions=explosions,
            cards=cards,
            npc_dice=npc_dice,
            pace=pace,
        )
        await request.announce(render_settings, settings)


@handlers.control
async def on_reset_gms(request: Request, control: ResetGms) -> None:
    await request.privately(render_gms, await request.change(reset_gms, control.table))


@handlers.control
async def name_me(request: Request, control: NameMe) -> None:
    view = await request.change(name_gms, request.asker.user_id, None, remove=False)
    await request.privately(render_gms, view)


@handlers.control
async def on_begin_set_up(request: Request, control: SetUp) -> None:
    await request.ask(render_set_up, await request.look(begin_set_up))


@handlers.control
async def on_set_up(request: Request, control: SubmitSetUp) -> None:
    shown = request.opened.shown if request.opened else {}
    altered = {
        key: given for key, given in request.answers.items() if {*given} != {*shown.get(key, ())}
    }
    data: Any = request.interaction.data
    if any(user.get("bot") for user in data.get("resolved", {}).get("users", {}).values()):
        raise Refusal("bots-do-not-play")
    settings, gms = await request.change(
        set_up,
        altered.get("games"),
        next((each for each in Language if each in altered.get("language", ())), None),
        _ids(altered.get(Among.USERS)),
        _ids(altered.get(Among.ROLES)),
    )
    await request.announce(render_settings, settings)
    if request.asker.manages_server:
        await request.whisper(render_gms, gms)


def _ids(picked: Sequence[str] | None) -> list[int] | None:
    if picked and not all(re.fullmatch(r"[0-9]{1,19}", each) for each in picked):
        raise Refusal("stale-control")
    return None if picked is None else [int(each) for each in picked]
