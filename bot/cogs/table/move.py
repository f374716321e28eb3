"""Taking a character to another table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from discord.ext import commands

from bot.play import neighbours, roster
from bot.play.core.confirmations import confirm
from bot.play.core.events import Event
from bot.play.core.table import Table
from bot.play.sheets import characters, room
from bot.play.sheets.reports import Report
from bot.play.waiting import endings, fights
from bot.play.waiting.waits import Ending
from bot.text.markup import channel_mention, lines
from bot.text.typed import one_line
from bot.text.words import Words
from bot.ui.message import Choice, Message
from bot.wire.commands import Suggested, command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.request import Request
from rules import names
from rules.errors import Refusal
from rules.secrecy import Seen, audience_of
from storage import characters as stored
from storage.characters import Character
from storage.tables import Site
from storage.waits import Scope

handlers = Handlers()


class Moved(Event, tag="sheet.move"):
    arrived: bool


@dataclass(frozen=True)
class MoveView:
    name: str
    # None for the main table.
    table: str | None
    # What they still owed, and paid as they left.
    settled: Sequence[Report]


def suggest(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
    known = [site.name for site in neighbours.sites(table) if site.channel_id]
    return [Choice(n, n) for n in names.containing(typed, [neighbours.main_name(words), *known])]


Destination = Annotated[str, Suggested(suggest)]


@handlers.cog
class Move(commands.GroupCog, group_name="sheet"):
    @command()
    async def move(self, request: Request, character: OwnCharacter, table: Destination) -> None:
        seen = await request.change(move, character, table)
        await request.show(render_moved, seen)


def move(table: Table, typed: str, destination: str) -> Seen[MoveView]:
    site = _destination(table, destination)
    if (to := site.id if site else table.server_id) == table.id:
        with neighbours.visit(table, _origin(table, typed)) as there:
            character, settled = _carry(there, table, typed)
    else:
        with neighbours.visit(table, to) as there:
            character, settled = _carry(table, there, typed)
    view = MoveView(character.name, site.name if site else None, settled)
    return characters.seen(table, character, view)


def _destination(table: Table, typed: str) -> Site | None:
    if neighbours.is_main(typed):
        return None
    site = neighbours.named(table, one_line(typed))
    if site is None:
        nearest = names.nearest(typed, (each.name for each in neighbours.sites(table)))
        raise Refusal("unknown-table", typed=one_line(typed), nearest=nearest)
    if site.channel_id is None:
        raise Refusal("table-is-closed", name=site.name)
    return site


def _origin(table: Table, typed: str) -> int:
    """The table that has the character, for fetching them from one that is closed."""
    found = []
    for table_id in {table.server_id, *(site.id for site in neighbours.sites(table))} - {table.id}:
        if character := stored.named(table.db, table_id, names.identity(typed)):
            with neighbours.visit(table, table_id) as there:
                found += [table_id] if characters.controls(there, character) else []
    if not found:
        raise Refusal("already-at-table", name=characters.acting(table, typed).name)
    if len(found) > 1:
        raise Refusal("move-ambiguous", name=one_line(typed))
    return found[0]


def _carry(origin: Table, to: Table, typed: str) -> tuple[Character, list[Report]]:
    character = characters.acting(origin, typed)
    characters.require_out_of_conflict(origin, character)
    # Nobody can flee or end a fight at a closed table.
    is_open = origin.site is None or origin.site.channel_id is not None
    if is_open and (board := fights.board_of(origin, character.id)):
        raise Refusal("move-in-fight", name=character.name, where=channel_mention(board.channel_id))
    if character.npc and not to.is_gm:
        raise Refusal("move-npc", name=character.name)
    roster.take_name(to, character.name, "move-name-taken")
    room.require_seat(to, None if character.npc else character.owner_id)

    theirs = Scope(character_ids=[character.id])
    if endings.at_stake(origin, Ending.MOVE, theirs):
        confirm(origin, "move-settles", name=character.name)
    settled = endings.settle(origin, Ending.MOVE, theirs, call_off=True)
    character = roster.withdraw(origin, character)
    characters.store(origin, replace(character, sheet=stored.MOVED, deleted_at=origin.now))
    stored.blank(origin.db, character.id, stored.MOVED)
    origin.log(Moved(arrived=False), character, audience_of(character))

    blank = stored.create(
        to.db,
        to.id,
        owner_id=character.owner_id,
        name=character.name,
        name_key=names.identity(character.name),
        npc=character.npc,
    )
    arrived = replace(blank, sheet=character.sheet)
    characters.save(to, blank, arrived, Moved(arrived=True), cause=None)
    if not arrived.npc:
        stored.activate(to.db, to.id, arrived.owner_id, arrived.id, stored.EVERY_CHANNEL)
    return arrived, settled


def render_moved(words: Words, view: MoveView) -> Message:
    settled = (report.event.tell(words, report.name) for report in view.settled)
    if view.table is None:
        return Message([lines(*settled, words("sheet-moved.main", name=view.name))])
    return Message([lines(*settled, words("sheet-moved", name=view.name, table=view.table))])
