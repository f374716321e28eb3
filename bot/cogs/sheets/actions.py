"""Making, choosing, showing and parting with characters."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from bot.cogs.sheets import events
from bot.cogs.sheets.views import (
    ON_A_LIST_PAGE,
    ON_A_PARTY_PAGE,
    ListedCharacter,
    ListView,
    PartyView,
    SheetView,
)
from bot.play import characters
from bot.play.events import Audience
from bot.play.sections import Section
from bot.play.sheet import Character, Standing
from bot.play.table import Table
from bot.play.typed import clean_name, distinct
from bot.ui.controls import Offer
from bot.ui.pages import clamp
from rules.errors import Refusal
from rules.names import identity
from storage import characters as stored

T = TypeVar("T")

MAX_A_PLAYER = 50
MAX_A_SERVER = 2000
EXPORT_FORMAT = 1


def create(table: Table, name: str, npc: bool = False) -> Character:
    if npc:
        table.require_gm()
    name = clean_name(name)
    require_free_name(table, name)
    require_room(table, None if npc else table.user_id)
    character = stored.create(
        table.db, table.id, owner_id=table.user_id, name=name, name_key=identity(name), npc=npc
    )
    if not npc:
        _activate(table, character, here=False)
    table.log(events.Created(npc), character, Audience.GM if npc else Audience.TABLE)
    return character


def use(table: Table, typed: str, here: bool) -> Character:
    character = characters.acting(table, typed)
    _activate(table, character, here=here)
    table.log(events.Activated(here), character, Audience.ACTOR)
    return character


def rename(table: Table, name: str, typed: str | None) -> tuple[Character, Character]:
    character = characters.acting(table, typed)
    name = clean_name(name)
    if identity(name) != identity(character.name):
        require_free_name(table, name)
    renamed = replace(character, name=name)
    return character, characters.save(table, character, renamed, events.Renamed(character.name))


def give(table: Table, user_id: int, typed: str | None) -> Character:
    """An NPC that is given to someone becomes their player character."""
    character = characters.acting(table, typed)
    characters.require_out_of_conflict(table, character)
    if character.owner_id == user_id and not character.npc:
        raise Refusal("already-theirs", name=character.name)
    require_room_with(table, user_id)
    given = replace(character, owner_id=user_id, npc=False)
    return characters.save(table, character, given, events.Given(str(user_id)))


def delete(table: Table, sections: Sequence[Section], typed: str | None) -> Character:
    """The character is only marked, so that /undo can bring them back."""
    character = characters.acting(table, typed)
    for section in sections:
        if section.on_delete:
            section.on_delete(table, character)
    character = characters.by_id(table, character.id)
    deleted = replace(character, deleted_at=table.now)
    return characters.save(table, character, deleted, events.Deleted())


def show(table: Table, typed: str | None) -> SheetView:
    return view(table, characters.named(table, typed) if typed else characters.active(table))


def show_by_id(table: Table, character_id: int) -> SheetView:
    return view(table, characters.by_id(table, character_id))


def view(table: Table, character: Character) -> SheetView:
    if character.npc and not table.is_gm:
        raise Refusal("npc-is-private")
    standing = Standing(character, table.running_sessions())
    return SheetView(standing, characters.controls(table, character))


def public_view(table: Table, character_id: int) -> SheetView:
    character = characters.by_id(table, character_id)
    if character.npc:
        raise Refusal("npc-is-private")
    return SheetView(Standing(character, table.running_sessions()), controlled=False)


def export(table: Table, sections: Sequence[Section], typed: str | None) -> dict[str, Any]:
    return document(table, sections, characters.acting(table, typed))


def document(table: Table, sections: Sequence[Section], character: Character) -> dict[str, Any]:
    standing = Standing(character, table.running_sessions())
    parts = {section.key: section.export(standing) for section in sections}
    return {"format": EXPORT_FORMAT, "name": character.name, "npc": character.npc, **parts}


def listing(table: Table, page: int) -> ListView:
    """A player's own characters. A GM sees everyone's, with the NPCs last."""
    everyone = stored.listings(table.db, table.id)
    mine = sorted((c for c in everyone if characters.controls(table, c)), key=lambda c: c.npc)
    if not mine:
        raise Offer("no-character", characters.NewCharacter())
    try:
        active_id = characters.active(table).id
    except Refusal:
        active_id = None
    shown, page, pages = _page(mine, page, ON_A_LIST_PAGE)
    rows = [ListedCharacter(c.name, c.owner_id, c.npc, c.id == active_id) for c in shown]
    return ListView(rows, page, pages)


def party(table: Table, page: int, npcs: bool = False) -> PartyView:
    if npcs:
        table.require_gm()
    ids = [c.id for c in stored.listings(table.db, table.id) if c.npc == npcs]
    if not ids:
        raise Refusal("no-npcs") if npcs else Offer("no-party", characters.NewCharacter())
    shown, page, pages = _page(ids, page, ON_A_PARTY_PAGE)
    running = table.running_sessions()
    members = [Standing(c, running) for c in stored.several(table.db, table.id, shown)]
    return PartyView(members, npcs, page, pages)


def require_free_name(table: Table, name: str) -> None:
    if stored.named(table.db, table.id, identity(name)):
        raise Refusal("name-taken", name=name)


def free_name(table: Table, name: str) -> str:
    """The name, or if it is taken, the name with a number."""
    return distinct(name, (listing.name for listing in stored.listings(table.db, table.id)))


def require_room(table: Table, player_id: int | None) -> None:
    """Room for one more character: this player's, or with None an NPC."""
    if len(stored.listings(table.db, table.id)) >= MAX_A_SERVER:
        raise Refusal("server-is-full", limit=MAX_A_SERVER)
    if player_id is not None:
        require_room_with(table, player_id)


def require_room_with(table: Table, player_id: int) -> None:
    if len(characters.owned(table, player_id)) >= MAX_A_PLAYER:
        raise Refusal("player-is-full", limit=MAX_A_PLAYER)


def _activate(table: Table, character: Character, *, here: bool) -> None:
    place = table.place
    if here:
        channel_id, instead_of = place.channel_id, []
    else:
        # An earlier choice for this channel would hide the new one just where it was made.
        channel_id, instead_of = stored.EVERY_CHANNEL, [place.channel_id, place.home_id]
    stored.activate(table.db, table.id, table.user_id, character.id, channel_id, instead_of)


def _page(items: list[T], page: int, each: int) -> tuple[list[T], int, int]:
    pages = math.ceil(len(items) / each)
    page = clamp(page, pages)
    return items[page * each : (page + 1) * each], page, pages
