"""Everyone at a glance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from discord.ext import commands

from bot.cogs.sheets import screen
from bot.cogs.sheets.screen import LiveScreen, OpenScreen, SwitchCharacter
from bot.cogs.sheets.sheet import actions as sheet_actions
from bot.cogs.sheets.sheet import pages
from bot.cogs.sheets.sheet.model import ROLL, Introduce, LiveParty, SheetView, TurnParty
from bot.cogs.sheets.sheet.pages import glance
from bot.play.core import topics
from bot.play.core.table import Table
from bot.play.live import Viewer
from bot.play.sheets import characters
from bot.play.sheets.sections import Section, load_shared
from bot.play.sheets.sheet import Standing
from bot.text.markup import bold, heading, join, lines, mention
from bot.text.words import Words
from bot.ui.controls import Control, Offer
from bot.ui.live import Live
from bot.ui.message import MAX_CHOICES, Block, Button, Buttons, Choice, Menu, Message, Style
from bot.ui.pages import page_of, pager
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.posting import require_posting
from bot.wire.request import Request
from rules.errors import Refusal
from rules.names import identity
from storage import characters as stored
from storage.characters import Listing

ON_A_PARTY_PAGE = 8
handlers = Handlers()


class OpenMine(Control, tag="party-mine"):
    """The sheet of whoever taps, or what they roll with."""

    roll: bool

    @property
    def shown_on(self) -> Live:
        return LiveParty(0, npcs=False)


class OpenMore(Control, tag="party-more"):
    @property
    def shown_on(self) -> Live:
        return LiveParty(0, npcs=False)


class PickMine(Control, tag="party-choose"):
    """For someone with several characters, none of them active."""

    roll: bool
    part: int
    more: bool = False


class PickNpc(Control, tag="party-npc"):
    pass


@dataclass(frozen=True)
class PartyView:
    members: list[Standing]
    npcs: bool
    page: int
    pages: int
    # Those of the games that the table plays.
    sections: Sequence[Section]
    live: bool
    shared: Mapping[str, object]


@handlers.cog
class Party(commands.Cog):
    @command()
    async def party(self, request: Request, npcs: bool = False, live: bool = False) -> None:
        if live and not npcs:
            await require_posting(request)
        view = await request.look(party, 0, npcs, live)
        answer = request.whisper if npcs else request.announce
        await answer(render_party, view)


@handlers.live
def draw_party(viewer: Viewer, live: LiveParty) -> Message:
    view = party(viewer.table, live.page, live.npcs, live=True)
    return render_party(viewer.words, view)


@handlers.control
async def turn_party(request: Request, control: TurnParty) -> None:
    npcs = control.npcs and request.on_private_message
    view = await request.look(party, control.page, npcs, control.live)
    await request.redraw(render_party, view)


@handlers.control
async def open_mine(request: Request, control: OpenMine) -> None:
    match await request.look(mine):
        case list() as owned:
            await request.whisper(render_who, owned, control.roll)
        case PartyView() as roster:
            await request.whisper(render_party, roster)
        case sheet:
            await request.whisper(pages.sheet, sheet, tab=ROLL if control.roll else None)


@handlers.control
async def open_more(request: Request, control: OpenMore) -> None:
    match await request.look(mine):
        case list() as owned:
            await request.whisper(render_who, owned, roll=False, more=True)
        case PartyView() as roster:
            await request.whisper(render_party, roster)
        case sheet:
            live = LiveScreen(sheet.standing.character.id)
            await request.whisper(
                screen.render, await request.look(screen.show, request.words, live)
            )


@handlers.control
async def pick_mine(request: Request, control: PickMine) -> None:
    if control.more:
        await screen.switch_character(request, SwitchCharacter(control.part))
        return
    view = await request.change(choose, request.chosen_id())
    await request.privately(pages.sheet, view, tab=ROLL if control.roll else None)


@handlers.control
async def pick_npc(request: Request, control: PickNpc) -> None:
    view = await request.look(sheet_actions.show, request.chosen_id())
    await request.privately(pages.sheet, view, tab=ROLL)


def party(table: Table, page: int, npcs: bool = False, live: bool = False) -> PartyView:
    """The GM's roster is always live. A live party may be empty, since it will fill."""
    if npcs:
        table.require_gm()
    table.read.add(topics.roster(table.id))
    listed = [c for c in stored.listings(table.db, table.id) if c.npc == npcs]
    if not listed and (npcs or not live):
        raise Refusal("no-npcs") if npcs else Offer("no-party", characters.NewCharacter())
    shown, page, pages = page_of(sorted(listed, key=_counting_order), page, ON_A_PARTY_PAGE)
    running = table.running_sessions()
    members = characters.several(table, (each.id for each in shown)).values()
    standings = [Standing(each, running) for each in members]
    shared = {} if npcs else load_shared(table)
    return PartyView(standings, npcs, page, pages, table.played, live or npcs, shared)


def mine(table: Table) -> SheetView | list[Listing] | PartyView:
    """The asker's active character, or else those to choose from: for a GM, the NPCs."""
    try:
        return sheet_actions.show(table, None)
    except Refusal:
        if owned := characters.owned(table, table.user_id):
            return owned
        if table.is_gm and any(each.npc for each in stored.listings(table.db, table.id)):
            return party(table, 0, npcs=True)
        raise Offer("no-character", characters.NewCharacter()) from None


def choose(table: Table, character_id: int) -> SheetView:
    sheet_actions.use(table, character_id, here=False)
    return sheet_actions.show(table, character_id)


def _counting_order(listing: Listing) -> tuple[str, int]:
    """Thug 10 comes after Thug 9."""
    name = identity(listing.name)
    stem = name.rstrip("0123456789")
    return stem, int(name[len(stem) :] or 0)


def render_party(words: Words, view: PartyView) -> Message:
    rows = []
    for member in view.members:
        character = member.character
        player = None if character.npc else mention(character.owner_id)
        name = join(" · ", [bold(character.name), player])
        rows.append(lines(name, glance(words, view.sections, member)))
    shared = [
        section.shared.on_panel(words, view.shared[section.key])
        for section in view.sections
        if section.shared and section.key in view.shared
    ]
    return Message(
        [
            heading(words("party", npcs=view.npcs)),
            *(rows or [words("party.empty")]),
            lines(*(line for line, _ in shared)),
            *(_controls(words, view, [button for _, button in shared]) if view.live else ()),
            pager(words, view.page, view.pages, lambda to: TurnParty(to, view.npcs, view.live)),
        ],
        live=LiveParty(view.page, view.npcs) if view.live else None,
    )


def render_who(words: Words, owned: Sequence[Listing], roll: bool, more: bool = False) -> Message:
    choices = [Choice(each.name, str(each.id)) for each in owned]
    menus = (
        Menu(
            words.plain("party-who.menu"),
            PickMine(roll, part, more),
            choices[at : at + MAX_CHOICES],
        )
        for part, at in enumerate(range(0, len(choices), MAX_CHOICES))
    )
    return Message([words("party-who"), *menus])


def _controls(words: Words, view: PartyView, shared: Sequence[Button]) -> list[Block]:
    if view.npcs:
        choices = [Choice(each.character.name, str(each.character.id)) for each in view.members]
        return [
            Menu(words.plain("party-roster.menu"), PickNpc(), choices),
            Menu(words.plain("introduce.menu"), Introduce(None), choices, most=len(choices)),
        ]
    buttons = [
        Button(words.plain("party-mine"), OpenMine(roll=False)),
        Button(words.plain("sheet-tab-roll"), OpenMine(roll=True), Style.PRIMARY),
        Button(words.plain("party-more"), OpenMore()),
        Button(words.plain("party-gm"), OpenScreen()),
        *shared,
    ]
    return [Buttons(buttons)]
