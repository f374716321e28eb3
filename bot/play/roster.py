"""Adding to a table's characters, each under a name that nobody else has."""

from dataclasses import replace
from typing import Any

from bot.play import appearances
from bot.play.core import topics
from bot.play.core.asker import NOBODY, Asker
from bot.play.core.events import Event
from bot.play.core.posts import Lane, Post
from bot.play.core.table import Table
from bot.play.sheets import characters, room
from bot.play.waiting import endings
from bot.play.waiting.waits import Ending
from bot.text.typed import clean_name, distinct
from rules.errors import Refusal
from rules.names import identity
from rules.personal import CharacterName
from rules.secrecy import audience_of
from storage import characters as stored
from storage.characters import Character
from storage.waits import Scope


def create(
    table: Table, name: str, npc: bool = False, sheet: dict[str, Any] | None = None
) -> Character:
    """If they come with a `sheet`, /undo deletes them again."""
    if npc:
        table.require_gm()
    name = clean_name(name)
    take_name(table, name)
    room.require_seat(table, None if npc else table.user_id)
    character = stored.create(
        table.db, table.id, owner_id=table.user_id, name=name, name_key=identity(name), npc=npc
    )
    if not npc:
        activate(table, character, here=False)
    table.changed.add(topics.roster(table.id))
    if sheet is None:
        table.log(Created(npc), character, audience_of(character), lasting=True)
        return character
    filled = replace(character, sheet=sheet)
    return characters.save(table, replace(filled, deleted_at=table.now), filled, Created(npc))


def withdraw(table: Table, character: Character) -> Character:
    """Take someone out of play before a deletion, a move or an erasure, and return them."""
    endings.settle(table, Ending.DELETION, Scope(character_ids=[character.id]))
    for section in table.sections:
        if section.on_delete:
            section.on_delete(table, character)
    table.begin_change()  # What became of their conflicts is not undone with the deletion.
    return characters.by_id(table, character.id)


def namesake(table: Table, name: str) -> Character | None:
    """Who has the name, as far as the asker may know."""
    found = stored.named(table.db, table.id, identity(name))
    return found if found and appearances.knows_by_name(table, found) else None


def take_name(table: Table, name: str, refusal: str = "name-taken") -> None:
    """Refuse a name that is taken. An NPC that the asker has not met is renamed instead.

    A refusal would prove that the NPC exists.
    """
    # A renamed NPC's old name is still taken.
    old_names = () if table.is_gm else appearances.known(table)
    if namesake(table, name) or any(identity(each.name) == identity(name) for each in old_names):
        raise Refusal(refusal, name=name)
    if npc := stored.named(table.db, table.id, identity(name)):
        everyone = stored.listings(table.db, table.id)
        renamed = replace(npc, name=distinct(npc.name, (each.name for each in everyone)))
        characters.save(replace(table, asker=Asker()), npc, renamed, MadeWay(npc.name), cause=None)
        # The bot cannot list the GMs that a role makes, so it tells the one who made the NPC.
        house = table.house
        makers = [npc.owner_id] if house.gm_roles or not house.gm_users else []
        for gm in {*house.gm_users, *makers} - {NOBODY, table.user_id}:
            table.post(Lane.user(gm), TellMadeWay(npc.name, renamed.name))


def free_name(table: Table, name: str) -> str:
    """The name, or if the asker knows of someone who has it, the name with a number."""
    return distinct(name, (listing.name for listing in appearances.known(table)))


def activate(table: Table, character: Character, *, here: bool) -> None:
    place = table.place
    if here:
        channel_id, instead_of = place.channel_id, []
    else:
        # An earlier choice for this channel would hide the new one just where it was made.
        channel_id, instead_of = stored.EVERY_CHANNEL, [place.channel_id, place.home_id]
    stored.activate(table.db, table.id, table.user_id, character.id, channel_id, instead_of)


class Created(Event, tag="sheet.create"):
    npc: bool


class MadeWay(Event, tag="sheet.make-way"):
    old_name: CharacterName


class TellMadeWay(Post, tag="sheet-made-way"):
    old_name: CharacterName
    name: CharacterName
