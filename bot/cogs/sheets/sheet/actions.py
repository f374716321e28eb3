"""Choosing, showing and parting with characters."""

import itertools
from dataclasses import replace
from typing import Any

from bot.cogs.sheets.sheet.model import (
    MOST_AT_ONCE,
    ON_A_LIST_PAGE,
    Activated,
    Deleted,
    Given,
    GiveSheet,
    ListedCharacter,
    ListView,
    Made,
    Named,
    Renamed,
    SheetView,
)
from bot.play import roster
from bot.play.core.table import Table
from bot.play.roster import activate, take_name
from bot.play.sheets import characters, reports, room
from bot.play.sheets.characters import Who
from bot.play.sheets.reports import Report
from bot.play.sheets.sections import load_shared
from bot.play.sheets.sheet import Standing
from bot.text.markup import mention
from bot.text.typed import MAX_NAME, clean_name
from bot.ui.controls import Offer, Question
from bot.ui.pages import page_of
from rules.errors import Refusal
from rules.names import identity
from rules.secrecy import Audience, Seen, audience_of
from storage import characters as stored
from storage.characters import Character


def create(
    table: Table,
    name: str,
    npc: bool = False,
    count: int = 1,
    like: str | None = None,
) -> Seen[Made]:
    """Several at once are NPCs, and so is the copy of one."""
    if not 1 <= count <= MOST_AT_ONCE:
        raise Refusal("sheet-count", count=count, limit=MOST_AT_ONCE)
    model = characters.acting(table, like) if like else None
    npc = npc or count > 1 or (model is not None and model.npc)
    sheet = _copy(table, model) if model else {} if count > 1 else None
    names = _numbered(table, clean_name(name), count) if count > 1 else [name]
    made = [roster.create(table, each, npc, sheet) for each in names]
    named = [Named(each.id, each.name, npc) for each in made]
    view = Made(named, model.name) if model else Made(named, games=() if npc else table.played)
    return characters.seen(table, made[0], view)


def _copy(table: Table, model: Character) -> dict[str, Any]:
    """Another player's notes are not copied, since a copy would outlive that player's erasure."""
    is_theirs = not model.npc and model.owner_id != table.user_id
    left_out = {section.key for section in table.sections if section.personal and is_theirs}
    return {key: part for key, part in model.sheet.items() if key not in left_out}


def _numbered(table: Table, name: str, count: int) -> list[str]:
    """From 1, past any that are taken, so that reinforcements can be made the same way."""
    taken = {identity(each.name) for each in stored.listings(table.db, table.id)}
    names = (f"{name[: MAX_NAME - len(f' {n}')].rstrip()} {n}" for n in itertools.count(1))
    return list(itertools.islice((each for each in names if identity(each) not in taken), count))


def use(table: Table, typed: Who, here: bool) -> Character:
    character = characters.acting(table, typed)
    activate(table, character, here=here)
    table.log(Activated(here), character, Audience.ACTOR)
    return character


def rename(table: Table, name: str, typed: str | None) -> Seen[Report]:
    character = characters.acting(table, typed)
    name = clean_name(name)
    if identity(name) != identity(character.name):
        take_name(table, name)
    renamed = replace(character, name=name)
    return reports.edit(table, character, renamed, Renamed(character.name))


def give(table: Table, user_id: int, typed: str | None) -> Report:
    """An NPC that is given to someone becomes their player character."""
    character = _giveable(table, user_id, typed)
    if user_id != table.user_id and any(
        section.has_secrets(character) for section in table.sections
    ):
        confirm = GiveSheet(character.id, user_id, character.owner_id)
        raise Question(
            "give-secrets", confirm, name=character.name, player=mention(user_id), npc=character.npc
        )
    return _give(table, character, user_id)


def give_confirmed(table: Table, control: GiveSheet) -> Report:
    character = _giveable(table, control.to, control.character)
    if character.owner_id != control.owner:
        raise Refusal("stale-control")
    return _give(table, character, control.to)


def _giveable(table: Table, user_id: int, who: Who) -> Character:
    character = characters.acting(table, who)
    characters.require_out_of_conflict(table, character)
    if character.owner_id == user_id and not character.npc:
        raise Refusal("already-theirs", name=character.name, player=mention(user_id))
    room.require_seat_with(table, user_id)
    return character


def _give(table: Table, character: Character, user_id: int) -> Report:
    given = replace(character, owner_id=user_id, npc=False)
    event = Given(str(user_id), None if character.npc else str(character.owner_id))
    return reports.edit(table, character, given, event).fullest


def delete(table: Table, typed: str | None) -> Seen[Named]:
    """The character is only marked, so that /undo can bring them back."""
    character = characters.acting(table, typed)
    for section in table.sections:
        section.guard_delete(table, character)
    character = roster.withdraw(table, character)
    deleted = replace(character, deleted_at=table.now)
    characters.save(table, character, deleted, Deleted())
    room.limit_deleted(table, deleted)
    return characters.seen(table, deleted, Named(deleted.id, deleted.name, deleted.npc))


def show(table: Table, who: Who) -> SheetView:
    if isinstance(who, int):
        character = characters.by_id(table, who)
    else:
        character = characters.named(table, who) if who else characters.active(table)
    if not table.onlooker.may_see(audience_of(character)):
        raise Refusal("npc-is-private")
    standing = Standing(character, table.running_sessions(), load_shared(table))
    return SheetView(standing, characters.controls(table, character), table.played)


def public_view(table: Table, character_id: int) -> SheetView:
    view = show(table, character_id)
    if audience_of(view.standing.character) is not Audience.TABLE:
        raise Refusal("npc-is-private")
    return replace(view, controlled=False)


def listing(table: Table, page: int) -> ListView:
    """A player's own characters. A GM sees everyone's, with the NPCs last."""
    everyone = stored.listings(table.db, table.id)
    mine = sorted((c for c in everyone if characters.controls(table, c)), key=lambda c: c.npc)
    if not mine:
        raise Offer("no-character", characters.NewCharacter())
    active_id = active.id if (active := characters.active_if_any(table)) else None
    shown, page, pages = page_of(mine, page, ON_A_LIST_PAGE)
    rows = [ListedCharacter(c.name, c.owner_id, c.npc, c.id == active_id) for c in shown]
    return ListView(rows, page, pages)
