"""Erasing a user from one table, a batch at a time, so that everyone else's play goes on.

A short history goes in one transaction. A long one stores a post first, so that the erasure starts
over after a crash. Starting over is safe because the log is swept last and newest first: the entry
that a name or a statement came from is deleted only after every copy of it.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from bot.cogs.privacy.redaction import Marks, Redaction, texts_in
from bot.documents import dump
from bot.play import roster
from bot.play.core import history, topics
from bot.play.core.asker import NOBODY
from bot.play.core.events import Event
from bot.play.core.posts import Lane, Post
from bot.play.core.table import Table
from bot.play.sheets.sections import Section
from rules.personal import Personal
from storage import characters, personal, posts, sweeps
from storage.personal import DocumentColumn
from storage.sweeps import Row

TAKEN_OVER_AFTER = timedelta(minutes=1)
# Work is counted in rows read, and changing one takes as long as reading ten.
WORK_A_TRANSACTION, _A_CHANGE = 1000, 10
_ROWS_READ, _ROWS_SWEPT = 1000, 100
# With more texts than this to look for, it is quicker to parse every document.
_MOST_SOUGHT = 50
_SWEPT = (
    DocumentColumn.POSTS,
    DocumentColumn.CONFLICTS,
    DocumentColumn.FORMS,
    DocumentColumn.RECORDS,
    DocumentColumn.EVENTS,
)

Release = Callable[[Table, int], None]
Work = Iterator[int]


class Erase(Post, tag="privacy-erase"):
    user_id: int


class Erasure:
    """Give `advance` one transaction after another. If any fails, start over with a new one."""

    _table: Table

    def __init__(
        self, sections: Sequence[Section], releases: Sequence[Release], user_id: int
    ) -> None:
        self.is_done = False
        self._releases, self._user_id = releases, user_id
        self._marks = Marks(sections)
        self._characters: set[int] = set()
        # The names that only these characters have had, each with the log entry that began it.
        self._names: dict[str, int] = {}
        # The user's texts, which are blanked wherever they were copied, unless someone else typed
        # the same.
        self._prose: set[str] = set()
        self._copied_keys = self._marks.of(Personal.STATEMENT, Personal.SIDE)
        self._redactions: dict[frozenset[str], Redaction] = {}
        self._work = self._all()

    def advance(self, table: Table) -> None:
        """The table's asker is the bot, or what follows would be logged as the user's."""
        self._table, spent = table, 0
        for work in self._work:
            if (spent := spent + work) >= WORK_A_TRANSACTION:
                return
        self.is_done = True

    def _all(self) -> Work:
        self._withdraw()
        if not unfinished(self._table, self._user_id):
            later = self._table.now + TAKEN_OVER_AFTER
            self._table.post(history.erasures(self._table), Erase(self._user_id), at=later)
        yield from self._find_names_and_prose()
        yield from self._spare_shared_prose()
        for source in _SWEPT:
            yield from self._sweep(source)

        table = self._table
        self._withdraw()  # They may have played on meanwhile.
        personal.erase_characters(table.db, table.id, [*self._characters])
        personal.disown(table.db, table.id, self._user_id, NOBODY)
        for post_id in unfinished(table, self._user_id):
            posts.remove(table.db, post_id)

    def _withdraw(self) -> None:
        """Take the user and their characters out of play, and out of sight."""
        table, user_id = self._table, self._user_id
        self._characters = set(personal.character_ids(table.db, table.id, user_id))
        living = self._characters & {each.id for each in characters.listings(table.db, table.id)}
        for character in characters.several(table.db, table.id, living):
            roster.withdraw(table, character)
        for release in self._releases:
            release(table, user_id)
        table.cancel(Lane.user(user_id))
        personal.hide_characters(table.db, table.id, user_id, table.now)
        if user_id in table.house.gm_users:
            others = tuple(other for other in table.house.gm_users if other != user_id)
            table.set_house(replace(table.house, gm_users=others))
        table.changed.add(topics.EVERYTHING)

    def _find_names_and_prose(self) -> Work:
        theirs: dict[str, int] = {}
        others: set[str] = set()

        def note(character_id: int | None, name: str | None, entry_id: int) -> None:
            if name and character_id in self._characters:
                theirs[name] = entry_id
            elif name:
                others.add(name)

        for character_id, name in personal.present_names(self._table.db, self._table.id).items():
            note(character_id, name, 0)
        stated = _seeker(f'"{key}":' for key in self._copied_keys)
        for rows in self._batches(DocumentColumn.EVENTS, _ROWS_READ):
            for row in rows:
                note(row.character_id, row.character_name, row.id)
                if row.user_id == self._user_id and stated(row.text):
                    self._prose.update(self._statements(row))
            yield len(rows)
        self._names = {name: first for name, first in theirs.items() if name not in others}

    def _spare_shared_prose(self) -> Work:
        is_alike = _seeker(map(_as_stored, self._prose))
        for rows in self._batches(DocumentColumn.EVENTS, _ROWS_READ) if self._prose else ():
            for row in rows:
                if row.user_id != self._user_id and is_alike(row.text):
                    self._prose.difference_update(self._statements(row))
            yield len(rows)

    def _sweep(self, source: DocumentColumn) -> Work:
        has_trace = _seeker(map(_as_stored, [str(self._user_id), *self._names, *self._prose]))
        # The first entry with each name stays until its character goes, as it dates the name.
        firsts = set(self._names.values()) if source is DocumentColumn.EVENTS else set()
        for rows in self._batches(source, _ROWS_SWEPT):
            gone, handed_over, rewritten = [], [], 0
            for row in rows:
                is_own, traced = row.user_id == self._user_id, has_trace(row.text)
                if row.id in firsts or row.type == Erase.tag:
                    continue
                if self._goes(source, row, traced):
                    gone.append(row.id)
                    continue
                if is_own:
                    handed_over.append(row.id)
                if is_own or traced or row.undo:
                    rewritten += 1
                    self._redact(source, row)
            personal.discard(self._table.db, source, gone)
            sweeps.hand_over(self._table.db, source, handed_over, NOBODY)
            yield len(rows) + len(gone) * 2 + rewritten * _A_CHANGE

    def _goes(self, source: DocumentColumn, row: Row, traced: bool) -> bool:
        """Whether a row is deleted. An entry about someone else's character is only redacted."""
        is_own = row.user_id == self._user_id
        if source is DocumentColumn.FORMS:
            return is_own or traced or self._may_quote(row.document["about"])
        if row.character_id in self._characters:
            return True
        if is_own and row.character_id is None and not _kind(row).belongs_to_table:
            return True
        appointed = texts_in(row.document, self._marks.of(Personal.USER)) if traced else ()
        return source is DocumentColumn.EVENTS and str(self._user_id) in appointed

    def _may_quote(self, about: Sequence[str]) -> bool:
        """Whether someone else's form was filled in from what is the user's."""
        if not set(map(topics.character, self._characters)).isdisjoint(about):
            return True
        record_ids = [*filter(None, map(topics.record_id, about))]
        return sweeps.owns_any(self._table.db, self._user_id, record_ids)

    def _redact(self, source: DocumentColumn, row: Row) -> None:
        db, document = self._table.db, row.document
        redacted = document
        if row.user_id == self._user_id and not _kind(row).quotes_others:
            notes = set(texts_in(document, self._marks.of(Personal.NOTE)))
            redacted = Redaction(self._marks, self._user_id, (), notes).apply(redacted)
        # A name is blanked only in entries since its first use, or a character called "the" would
        # blank the whole log.
        in_log = source is DocumentColumn.EVENTS
        names = frozenset(n for n, first in self._names.items() if first <= row.id or not in_log)
        if names not in self._redactions:
            self._redactions[names] = Redaction(self._marks, self._user_id, names, self._prose)
        if (redacted := self._redactions[names].apply(redacted)) != document:
            personal.rewrite(db, source, row.id, redacted)
        if undo := row.undo:
            # /undo must give the user no character back, and the table none of their words.
            edit = undo.get("record")
            theirs = [
                undo.get("columns", {}).get("owner_id"),
                *([edit["author_id"], row.user_id] if edit else ()),
            ]
            if self._user_id in theirs:
                personal.rewrite(db, DocumentColumn.UNDOS, row.id, None)
            elif edit and (redacted := self._redactions[names].apply(undo)) != undo:
                personal.rewrite(db, DocumentColumn.UNDOS, row.id, redacted)

    def _batches(self, source: DocumentColumn, size: int) -> Iterator[list[Row]]:
        last = None
        while rows := sweeps.batch(
            self._table.db, self._table.id, source, self._user_id, last, size
        ):
            yield rows
            last = rows[-1]

    def _statements(self, row: Row) -> Iterator[str]:
        if not _kind(row).quotes_others:
            yield from texts_in(row.document, self._copied_keys)


def unfinished(table: Table, user_id: int) -> list[int]:
    """The ids of the posts that would carry on a user's erasure."""
    waiting = personal.posts_of(table.db, table.id, Erase.tag)
    return [post.id for post in waiting if post.document == dump(Erase(user_id))]


def _seeker(texts: Iterable[str]) -> Callable[[str], bool]:
    """Tells whether a stored document may have any of some texts."""
    sought = list(texts)
    if len(sought) > _MOST_SOUGHT:
        return lambda text: True
    return lambda text: any(each in text for each in sought)


def _as_stored(text: str) -> str:
    return json.dumps(text)[1:-1]


def _kind(row: Row) -> type[Event]:
    return Event.family().get(row.type or "", Event)
