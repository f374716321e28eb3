"""/tarot and /conflict."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.sheets.options import AnyCharacter, OwnCharacter
from bot.cogs.tarot.actions import (
    gathering,
    picking,
    quick_tests,
    refereeing,
    sheets,
    stakes,
    upkeep,
)
from bot.cogs.tarot.actions.gathering import Entry
from bot.cogs.tarot.buttons import announce, show_test
from bot.cogs.tarot.options import (
    ActorName,
    AnySkill,
    Armour,
    OpponentSkill,
    Side,
    TarotSkill,
    TimeLimit,
    Weapon,
)
from bot.cogs.tarot.render import board, picker
from bot.cogs.tarot.render import quick_tests as render_tests
from bot.cogs.tarot.render import sheets as render_sheets
from bot.cogs.tarot.scene import Venue
from bot.wire.commands import command
from bot.wire.request import Request
from rules.errors import Refusal
from rules.tarot.conflict import ConflictKind


class Tarot(commands.GroupCog, group_name="tarot"):
    @command()
    async def skill(
        self,
        request: Request,
        name: TarotSkill,
        value: int,
        knowledge: int | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        edit = await request.change(sheets.set_skill, name, value, knowledge, character)
        await request.about(edit[0])(render_sheets.edited, *edit)

    @command()
    async def remove(
        self, request: Request, skill: TarotSkill, character: OwnCharacter | None = None
    ) -> None:
        edit = await request.change(sheets.remove_skill, skill, character)
        await request.about(edit[0])(render_sheets.edited, *edit)

    @command()
    async def equip(
        self,
        request: Request,
        weapon: Weapon | None = None,
        armour: Armour | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        edit = await request.change(sheets.equip, weapon, armour, character)
        await request.about(edit[0])(render_sheets.edited, *edit)

    @command()
    async def test(
        self,
        request: Request,
        skill: AnySkill | None = None,
        difficulty: int | None = None,
        character: OwnCharacter | None = None,
        note: str | None = None,
    ) -> None:
        sections = request.client.sections
        tested = await request.change(
            quick_tests.test, sections, character, skill, difficulty, note
        )
        await show_test(request, tested)

    @command()
    async def oppose(
        self,
        request: Request,
        opponent: AnyCharacter,
        skill: AnySkill | None = None,
        against: OpponentSkill | None = None,
        character: OwnCharacter | None = None,
        note: str | None = None,
    ) -> None:
        event = await request.change(
            quick_tests.oppose, request.client.sections, character, skill, opponent, against, note
        )
        await request.post(render_tests.opposed, event)


# Discord offers a whole group in DMs or none of it. All but `hand` refuse there.
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=False)
class Conflicts(commands.GroupCog, group_name="conflict"):
    @command()
    async def start(
        self,
        request: Request,
        intent: str,
        character: OwnCharacter | None = None,
        skill: AnySkill | None = None,
        kind: ConflictKind = ConflictKind.MELEE,
        side: str | None = None,
        lethal: bool = False,
        deadline: TimeLimit | None = None,
        auto: bool | None = None,
    ) -> None:
        entry, sections = Entry(intent, character, skill, side, auto), request.client.sections
        view = await request.change(
            gathering.start, sections, _venue(request), entry, kind, lethal, deadline
        )
        await request.post(board.board, view)
        await request.change(upkeep.board_posted, view.conflict_id, request.responder.posted_id)

    @command()
    async def join(
        self,
        request: Request,
        intent: str,
        character: OwnCharacter | None = None,
        skill: AnySkill | None = None,
        side: Side | None = None,
        auto: bool | None = None,
    ) -> None:
        entry, sections = Entry(intent, character, skill, side, auto), request.client.sections
        await announce(request, await request.change(gathering.join, sections, None, entry))

    @command()
    async def begin(self, request: Request) -> None:
        sections = request.client.sections
        await announce(request, await request.change(gathering.begin, sections, None))

    @command()
    async def hand(self, request: Request) -> None:
        asker, database = request.asker, request.client.tables.database
        venues = await database.read(lambda db: picking.venues_of(db, asker.user_id))
        if not asker.in_dm:
            venues = [(server, venue) for server, venue in venues if server == request.server_id]
            venues = [found for found in venues if found[1].place == asker.place] or venues
        if not venues:
            raise Refusal("conflict-no-seat")
        if len(venues) > 1:
            return await request.whisper(picker.which_conflict, venues)
        [(server_id, venue)] = venues
        request.at_server(server_id)
        view = await request.look(picking.hand, venue.place.channel_id)
        return await request.whisper(picker.hand, view)

    @command()
    async def status(self, request: Request) -> None:
        await request.whisper(board.status, await request.change(refereeing.status))

    @command()
    async def concede(self, request: Request, but: str, character: ActorName | None = None) -> None:
        await announce(request, await request.change(stakes.concede, character, but))

    @command("raise")
    async def raise_stakes(
        self,
        request: Request,
        intent: str,
        character: ActorName | None = None,
        lethal: bool = False,
    ) -> None:
        news = await request.change(stakes.raise_stakes, character, intent, lethal)
        await announce(request, news)

    @command()
    async def leave(self, request: Request, character: ActorName | None = None) -> None:
        await announce(request, await request.change(stakes.leave, character))

    @command()
    async def force(self, request: Request) -> None:
        await announce(request, await request.change(refereeing.force))

    @command()
    async def damage(self, request: Request, character: ActorName, boxes: int) -> None:
        await announce(request, await request.change(refereeing.correct, character, boxes))

    @command()
    async def remove(self, request: Request, character: ActorName) -> None:
        await announce(request, await request.change(refereeing.remove, character))

    @command()
    async def end(self, request: Request) -> None:
        await announce(request, await request.change(refereeing.end))


def _venue(request: Request) -> Venue:
    """Where a conflict would be. Commands work even where the bot may not post its reveals."""
    if request.asker.in_dm:
        raise Refusal("server-only")
    interaction = request.interaction
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = "view_channel", "send_messages_in_threads" if in_thread else "send_messages"
    missing = [name for name in needed if not getattr(interaction.app_permissions, name)]
    if missing:
        names = [request.words.plain(f"conflict-permission.{name}") for name in missing]
        raise Refusal("conflict-cannot-post", permissions=names)
    server_name, channel_name = (
        getattr(named, "name", None) or "" for named in (interaction.guild, interaction.channel)
    )
    return Venue(request.asker.place, server_name, channel_name)
