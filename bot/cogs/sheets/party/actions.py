"""Gathering the party."""

from bot.cogs.sheets.party.model import ON_A_PARTY_PAGE, PartyView, WhoView
from bot.cogs.sheets.sheet import actions as sheet_actions
from bot.cogs.sheets.sheet.model import SheetView
from bot.play import characters, topics
from bot.play.sheet import Standing
from bot.play.table import Table
from bot.ui.controls import Offer
from bot.ui.pages import page_of
from rules.errors import Refusal
from rules.names import identity
from storage import characters as stored
from storage.characters import Listing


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
    return PartyView(standings, npcs, page, pages, table.played, live or npcs)


def mine(
    table: Table,
) -> SheetView | WhoView | PartyView:
    """The asker's active character, or else those to choose from: for a GM, the NPCs."""
    try:
        return sheet_actions.show(table, None)
    except Refusal:
        if owned := characters.owned(table, table.user_id):
            return WhoView(owned)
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
