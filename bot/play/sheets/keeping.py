"""What notes and counters share: each has a title, may be secret, and is kept by someone.

A character's are part of the sheet, so they are undone, exported, moved and erased with it. The
table's are records, which anyone may add and which their author or a GM may change.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Any, Generic, Protocol, TypeVar

from bot.documents import dump
from bot.play.core import topics
from bot.play.core.confirmations import choose
from bot.play.core.events import Cause, Event, RecordEdit, Undo
from bot.play.core.records import Record, Records
from bot.play.core.table import Table
from bot.play.sheets import characters, room
from bot.play.sheets.sheet import Part
from bot.text.typed import MAX_ENTRIES, clean_name, one_line
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import Choice, Pick
from rules import names
from rules.errors import Refusal
from rules.secrecy import Audience, audience_of
from storage import records as stored
from storage.characters import Character

MAX_ON_A_TABLE = 500
SECRET = "secret"


class Item(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def secret(self) -> bool: ...


T = TypeVar("T", bound=Item)
G = TypeVar("G")


@dataclass(frozen=True)
class Kept(Generic[T]):
    item: T
    # None if it is the table's.
    character: Character | None
    record: Record[T] | None = None

    @property
    def key(self) -> int:
        """What a control names it by, since a control holds no typed text."""
        if self.record:
            return self.record.id
        return int.from_bytes(
            blake2b(names.identity(self.item.title).encode(), digest_size=6).digest()
        )

    @property
    def audience(self) -> Audience:
        audience = audience_of(self.character)
        return Audience.ACTOR if self.item.secret and audience is Audience.TABLE else audience

    @property
    def holder_id(self) -> int | None:
        return self.character.id if self.character else None

    @property
    def holder_name(self) -> str | None:
        return self.character.name if self.character else None

    def yields_to(self, table: Table) -> bool:
        """Whether the asker may change it."""
        if self.character:
            return characters.controls(table, self.character)
        return table.is_gm or (self.record is not None and self.record.user_id == table.user_id)


class TableCounters(Control, tag="table-counters"):
    """Lists the table's counters."""


@dataclass(frozen=True)
class Keeper(Generic[T]):
    """The notes, or the counters, of characters and of the table. `part` holds a character's."""

    part: Part[Any]
    records: Records[T]
    # The table's ones are their author's words, and are erased with that user, even a GM.
    personal: bool = False
    # The other titles that a typed one may stand for.
    synonyms: Callable[[str], Sequence[str]] = lambda typed: ()

    def of(self, character: Character) -> tuple[T, ...]:
        entries: tuple[T, ...] = self.part.of(character).entries
        return entries

    def has_secrets(self, character: Character) -> bool:
        return any(
            Kept(item, character).audience is not Audience.TABLE for item in self.of(character)
        )

    def onto(self, character: Character, entries: tuple[T, ...]) -> Character:
        self._require_room(len(entries), MAX_ENTRIES, character)
        return self.part.put(character, self.part.kind(entries))

    def put(self, character: Character, item: T, instead_of: T | None = None) -> Character:
        """The character with the item, in place of its namesake or of the one that it renames."""
        entries = (item if each == instead_of else each for each in (*self.of(character), item))
        return self.onto(character, tuple({names.identity(e.title): e for e in entries}.values()))

    def restore(
        self, character: Character, given: Mapping[str, G], make: Callable[[str, G], T]
    ) -> Character:
        """Replace a character's with those of a file, by title."""
        entries: dict[str, T] = {}
        for title, each in given.items():
            bad_value = Refusal("file-bad-value", place=f"{self.part.key}.{one_line(title)}")
            try:
                item = make(clean_name(title), each)
            except Refusal:
                raise bad_value from None
            if entries.setdefault(names.identity(item.title), item) is not item:
                raise bad_value
        return self.onto(character, tuple(entries.values()))

    def readable(self, table: Table, character: Character | None) -> list[Kept[T]]:
        """A character's or the table's, as far as the asker may know of them."""
        if character is None:
            return _readable(table, self.records.every(table))
        if not table.onlooker.may_see(audience_of(character)):
            raise Refusal("npc-is-private")
        trusted = characters.controls(table, character)
        return [Kept(item, character) for item in self.of(character) if trusted or not item.secret]

    def _likely(
        self, table: Table, character: Character | None, titles: Collection[str]
    ) -> list[Kept[T]]:
        """The readable ones that may have some titles. A table's others are not loaded."""
        if character:
            return self.readable(table, character)
        return _readable(table, self.records.titled_like(table, titles))

    def added(self, table: Table) -> list[dict[str, Any]]:
        """Those of the table's that are the asker's, as they are stored."""
        kept = self.readable(table, None)
        return [dump(k.item) for k in kept if k.record and k.record.user_id == table.user_id]

    def titled(self, table: Table, character: Character | None, typed: str) -> list[Kept[T]]:
        """Those with a title. Two at most: a GM's secret one, and a player's namesake."""
        spellings = one_line(typed), *self.synonyms(typed)
        readable = self._likely(table, character, spellings)
        titles = {names.identity(each.item.title) for each in readable}
        title = next(filter(None, (names.find_title(each, titles) for each in spellings)), None)
        alike = (each for each in readable if names.identity(each.item.title) == title)
        return sorted(alike, key=lambda each: each.item.secret)

    def meant(
        self,
        table: Table,
        title: str,
        typed: str | None,
        on_table: bool | None,
        secret: bool | None,
    ) -> tuple[Character | None, Kept[T] | None]:
        """For a command that sets one: whose it is, and the existing one if there is one."""
        found = []
        for each in holders(table, typed, on_table):
            alike = self.titled(table, each, title)
            found += [kept for kept in alike if kept.item.secret == secret] or alike
        if not typed and on_table is None and not table.is_gm:
            # If the player could not change the table's, they must mean their own character's.
            found = [k for k in found if k.character or (k.yields_to(table) and not secret)]
        if found:
            kept = _which(table, found)
            self.require_right(table, kept)
            return kept.character, kept
        try:
            return holder(table, typed, bool(on_table)), None
        except Refusal:
            if typed or not table.is_gm:
                raise
            raise Refusal("kept-by-whom") from None

    def require_free(self, table: Table, kept: Kept[T], title: str, *, new: bool) -> None:
        """Refuse a title that is taken, since a form does not show what it would overwrite."""
        alike = set(map(names.identity, [title, *self.synonyms(title)]))
        for other in self._likely(table, kept.character, alike):
            is_namesake = names.identity(other.item.title) in alike
            if is_namesake and (new or other.key != kept.key):
                raise Refusal("kept-title-taken", title=other.item.title)

    def suggest(
        self, table: Table, words: Words, typed: str, others: dict[str, Any], change: bool = True
    ) -> list[Choice]:
        """The titles that the asker may change, or read, where a command's other options point."""
        whose = holders(table, others.get("character"), others.get("table"))
        readable = (kept for each in whose for kept in self.readable(table, each))
        titles = {kept.item.title: None for kept in readable if kept.yields_to(table) or not change}
        return [Choice(title, title) for title in names.containing(typed, titles)]

    def named(
        self, table: Table, typed: str, whose: str | None, on_table: bool | None, *, change: bool
    ) -> Kept[T]:
        """One that exists. To `change` it, those that the asker may only read come last."""
        places = holders(table, whose, on_table)
        if found := [kept for each in places for kept in self.titled(table, each, typed)]:
            return _which(
                table, [k for k in found if k.yields_to(table) or not change] or found[:1]
            )
        titles = (each.item.title for place in places for each in self.readable(table, place))
        raise Refusal(
            "kept-unknown",
            kind=self.part.key,
            typed=one_line(typed),
            holder=places[0].name if places[0] else "",
            nearest=names.nearest(typed, titles),
            on_table=places[0] is None,
        )

    def keyed(self, table: Table, character: Character | None, key: int | None) -> Kept[T] | None:
        if character:
            return next((each for each in self.readable(table, character) if each.key == key), None)
        if not (found := self.records.several(table, [key] if key else [])):
            table.read.add(topics.latest_on(self.records.tag, table.id))  # /undo may bring it back.
        return next(iter(_readable(table, found)), None)

    def by_key(self, table: Table, character_id: int | None, key: int) -> Kept[T]:
        if kept := self.keyed(table, holder_by_id(table, character_id), key):
            return kept
        raise Refusal("kept-gone", kind=self.part.key)

    def save(self, table: Table, kept: Kept[T], item: T, event: Event) -> Kept[T]:
        """`kept` is as it was, or for a new one a blank that is not stored."""
        after = replace(kept, item=item)
        if kept.character:
            before = characters.require_control(table, kept.character)
            changed = self.put(before, item, kept.item)
            characters.save(table, before, changed, event, audience=after.audience)
            return replace(after, character=changed)
        if item.secret:
            table.require_gm()
        if kept.record:
            self.require_right(table, kept)
            record = self.records.save(table, kept.record, item)
        else:
            by_author = stored.titles_by_user(table.db, table.id, self.records.tag)
            self._require_room(sum(by_author.values()) + 1, MAX_ON_A_TABLE, None)
            if not table.is_gm and by_author.get(table.user_id, 0) >= MAX_ENTRIES:
                raise Refusal("kept-many", kind=self.part.key, limit=MAX_ENTRIES)
            unowned = table.is_gm and not self.personal
            record = (self.records.add_for_table if unowned else self.records.add)(table, item)
        log_edit(
            table,
            self.records,
            record,
            kept.item if kept.record else None,
            item,
            event,
            after.audience,
        )
        return replace(after, record=record)

    def remove(self, table: Table, kept: Kept[T], event: Event) -> None:
        self.require_right(table, kept)
        if kept.character:
            others = tuple(item for item in self.of(kept.character) if item != kept.item)
            after = self.onto(kept.character, others)
            characters.save(table, kept.character, after, event, audience=kept.audience)
        elif kept.record:
            self.records.remove(table, kept.record)
            log_edit(table, self.records, kept.record, kept.item, None, event, kept.audience)

    def require_right(self, table: Table, kept: Kept[T]) -> None:
        if kept.character:
            characters.require_control(table, kept.character)
        elif not kept.yields_to(table):
            raise Refusal("kept-not-yours", title=kept.item.title)

    def _require_room(self, count: int, limit: int, character: Character | None) -> None:
        if count > limit:
            raise Refusal(
                "kept-full",
                kind=self.part.key,
                limit=limit,
                holder=character.name if character else "",
                on_table=character is None,
            )


def log_edit(
    table: Table,
    records: Records[G],
    record: Record[G],
    old: G | None,
    new: G | None,
    event: Event,
    audience: Audience = Audience.TABLE,
) -> None:
    """Log a change to one of the table's records, so that /undo can take it back."""
    before, after = (None if each is None else dump(each) for each in (old, new))
    edit = RecordEdit(records.tag, record.id, record.user_id, before, after)
    undo = None if old == new else Undo(Cause.EDIT, record=edit)
    table.log(event, audience=audience, undo=undo)
    if undo:
        room.limit_undo(table, undo)


def _readable(table: Table, records: Iterable[Record[T]]) -> list[Kept[T]]:
    return [Kept(it.state, None, it) for it in records if table.is_gm or not it.state.secret]


def _which(table: Table, found: Sequence[Kept[T]]) -> Kept[T]:
    """Ask which of some namesakes is meant. A guess could post a secret text for everyone."""
    by_place = {
        "character" if each.character else SECRET if each.item.secret else "table": each
        for each in found
    }
    if len(by_place) == 1:
        return found[0]
    title, name = found[0].item.title, found[0].holder_name
    secret = found[0].item.secret
    return by_place[choose(table, "kept-which", [*by_place], title=title, name=name, secret=secret)]


def secrecy(words: Words, secret: bool) -> Pick:
    """The field of a form that says who may read it."""
    choices = [
        Choice(words.plain("kept-readers.everyone"), "everyone", chosen=not secret),
        Choice(words.plain("kept-readers.secret"), SECRET, chosen=secret),
    ]
    return Pick("readers", words.plain("kept-readers"), choices)


def altered(given: Mapping[str, str], shown: Mapping[str, str]) -> dict[str, str]:
    """The fields that were changed. Secret is always applied, in case it was revealed since."""
    return {
        key: value
        for key, value in given.items()
        if value != shown.get(key) or (key, value) == ("readers", SECRET)
    }


def holder(table: Table, typed: str | None, on_table: bool) -> Character | None:
    """Whom a command's `character` and `table` options mean, for something new."""
    if on_table and typed:
        raise Refusal("kept-by-both")
    return None if on_table else characters.acting(table, typed)


def holders(table: Table, typed: str | None, on_table: bool | None) -> list[Character | None]:
    """Where to look: where the options say, or else on the active character and then the table."""
    if on_table:
        return [holder(table, typed, on_table)]
    if typed:
        return [characters.named(table, typed)]
    if on_table is False:
        return [characters.active(table)]
    return [active, None] if (active := characters.active_if_any(table)) else [None]


def holder_by_id(table: Table, character_id: int | None) -> Character | None:
    return None if character_id is None else characters.by_id(table, character_id)
