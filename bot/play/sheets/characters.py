"""Finding the character that is meant, checking who may act for them, and saving changes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from bot.play.core import topics
from bot.play.core.events import Cause, Event
from bot.play.core.table import Table
from bot.play.sheets import aliases, changes, room
from bot.text.typed import one_line
from bot.ui.controls import Control, Offer
from bot.ui.live import Live
from rules import names
from rules.errors import Refusal
from rules.secrecy import Audience, Seen, audience_of
from storage import appearances, characters, conflicts
from storage.characters import Character, Listing

T = TypeVar("T")

# A name as typed, None for the active character, or an id from a control.
Who = str | int | None


class NewCharacter(Control, tag="sheet-new"):
    """Opens the form that makes a character."""


class OpenSheet(Control, tag="sheet-open"):
    character: int


class LiveSheet(Live, tag="sheet"):
    character: int
    page: int = 0
    tab: str | None = None

    def in_place_of(self, shown: Live) -> Live:
        """A game's control may be on a tab too, and leaves its user there."""
        on_a_tab = isinstance(shown, LiveSheet) and shown.character == self.character
        return shown if on_a_tab and self.tab is None else self


class SheetControl(Control):
    """One of a game's controls on a sheet's first page."""

    character: int

    @property
    def shown_on(self) -> Live | None:
        return LiveSheet(self.character)


def controls(table: Table, character: Character | Listing) -> bool:
    return table.is_gm or (not character.npc and character.owner_id == table.user_id)


def may_list(table: Table, character: Character | Listing) -> bool:
    """Whether a list may show them. A list of NPCs would tell players whom the GM has prepared."""
    return table.is_gm or not character.npc


def require_control(table: Table, character: Character) -> Character:
    if not controls(table, character):
        raise Refusal("not-your-character", name=character.name, npc=character.npc)
    return character


def require_out_of_conflict(table: Table, character: Character) -> None:
    if conflicts.of_character(table.db, table.id, character.id) is not None:
        raise Refusal("character-in-conflict", name=character.name)


def seen(table: Table, character: Character, whole: T, public: T | None = None) -> Seen[T]:
    """`whole` for those who may see the character's numbers, and `public` for everyone else."""
    return table.onlooker.sees(audience_of(character), whole, public)


def find(table: Table, character_id: int) -> Character | None:
    """Anyone's character, deleted or not."""
    character = table.loaded.get(character_id) or characters.get(table.db, table.id, character_id)
    return character and _noted(table, character)


def several(table: Table, ids: Iterable[int]) -> dict[int, Character]:
    """Those that exist, deleted or not, in the order given."""
    ids = list(ids)
    if missing := set(ids) - table.loaded.keys():
        table.loaded |= {each.id: each for each in characters.several(table.db, table.id, missing)}
    return {each: _noted(table, table.loaded[each]) for each in ids if each in table.loaded}


def by_id(table: Table, character_id: int) -> Character:
    """Anyone's character, as a control names them."""
    character = find(table, character_id)
    if character and not character.deleted_at:
        return character
    if character and table.onlooker.may_see(audience_of(character)):
        if character.sheet == characters.MOVED:
            raise Refusal("character-moved", name=character.name)
        if character.sheet != characters.ERASED:
            raise Refusal("character-deleted", name=character.name)
    raise Refusal("character-gone")


def as_they_were(table: Table, character_id: int) -> Character:
    """For telling what has happened, which stays as it was shown if they are deleted or moved."""
    return find(table, character_id) or by_id(table, character_id)


def named(table: Table, typed: str) -> Character:
    """Anyone's character. To a player, an NPC that has yet to appear is an unknown name."""
    typed = one_line(typed)
    character = characters.named(table.db, table.id, names.identity(typed))
    if character and may_list(table, character):
        return _noted(table, character)
    everyone = characters.listings(table.db, table.id)
    hidden = unmet(table, everyone, aliases.channels(table, anywhere=True))
    if found := among(table, typed, (each for each in everyone if each.id not in hidden)):
        return found
    raise unknown("unknown-character", typed, [c.name for c in everyone if may_list(table, c)])


def unmet(table: Table, everyone: Iterable[Listing], channel_ids: set[int]) -> set[int]:
    """The NPCs of whom the log has told the asker nothing in some channels."""
    hidden = {each.id for each in everyone if not may_list(table, each)}
    return hidden and hidden - appearances.among(
        table.db, hidden, Audience.TABLE.value, channel_ids
    )


def among(table: Table, typed: str, listings: Iterable[Listing]) -> Character | None:
    """By a name that the asker knows, or by one word of it that is theirs alone."""
    listings = sorted(listings, key=lambda each: not each.npc)
    known = *aliases.offered(table, listings, anywhere=True), *aliases.offered(table, listings)
    ids = {listing.name: listing.id for listing in known}
    by_word = {ids[name]: name for name in ids if names.find(typed, name.split())}
    name = names.find(typed, ids) or (len(by_word) == 1 and next(iter(by_word.values())))
    return by_id(table, ids[name]) if name else None


def unknown(code: str, typed: str, listed: Sequence[str]) -> Refusal:
    """For a name that fits nobody, or several, as Thug does Thug 1 and Thug 2."""
    sharing = [name for name in listed if names.find(typed, name.split())]
    if len(sharing) > 1:
        return Refusal("several-characters", typed=typed, one=sharing[0], other=sharing[1])
    by_first = {name.partition(" ")[0]: name for name in listed}
    nearest = names.nearest(typed, listed) or by_first.get(names.nearest(typed, by_first) or "")
    return Refusal(code, typed=typed, nearest=nearest)


def acting(table: Table, typed: Who) -> Character:
    """The character that the asker acts for: the one named, or else their active one."""
    if isinstance(typed, int):
        return require_control(table, by_id(table, typed))
    return require_control(table, named(table, typed)) if typed else active(table)


def active(table: Table) -> Character:
    place = table.place
    chosen = characters.active_in(
        table.db, table.id, table.user_id, place.channel_id, place.home_id
    )
    for character in chosen:
        if controls(table, character):
            return _noted(table, character)
    match owned(table, table.user_id):
        case [] if table.is_gm and characters.listings(table.db, table.id):
            raise Offer("no-character-named", NewCharacter())
        case []:
            raise Offer("no-character", NewCharacter())
        case [only]:
            return by_id(table, only.id)
    raise Refusal("no-active-character")


def active_if_any(table: Table) -> Character | None:
    try:
        return active(table)
    except Refusal:
        return None


def owned(table: Table, user_id: int) -> list[Listing]:
    """A user's player characters."""
    everyone = characters.listings(table.db, table.id)
    return [listing for listing in everyone if listing.owner_id == user_id and not listing.npc]


def save(
    table: Table,
    before: Character,
    after: Character,
    event: Event,
    cause: Cause | None = Cause.EDIT,
    audience: Audience | None = None,
) -> Character:
    """Store a changed character with its log entry, which is for GMs alone if it is an NPC's.

    All that one action saves is one change. With no cause, /undo passes it by.
    """
    if cause is not Cause.PLAY:
        room.require_for(table, before, after)
    store(table, after)
    if event.prepares:
        table.prepared.setdefault(before.id, before)
    undo = changes.between(before, after, cause) if cause else None
    table.log(event, after, audience or audience_of(after), undo, lasting=cause is None)
    if undo and cause is not Cause.PLAY:
        room.limit_undo(table, undo)
    return after


def store(table: Table, character: Character) -> None:
    """Store a change that is logged as part of something larger, such as a round."""
    known = table.loaded.get(character.id) or characters.get(table.db, table.id, character.id)
    if known:
        aliases.note_change(table, known, character)
    characters.save(table.db, table.id, character, names.identity(character.name))
    table.changed.add(topics.character(character.id))
    if known is None or replace(known, sheet={}) != replace(character, sheet={}):
        table.changed.add(topics.roster(table.id))
    _noted(table, character)


def _noted(table: Table, character: Character) -> Character:
    table.loaded[character.id] = character
    table.read.add(topics.character(character.id))
    return character
