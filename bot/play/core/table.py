"""One table, for the length of one transaction: the first argument of every action."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from bot.documents import dump
from bot.play.core import topics
from bot.play.core.asker import Asker, Place
from bot.play.core.events import Cause, Event, Undo
from bot.play.core.house import HouseRules
from bot.play.core.posts import FollowUp, Lane, Post, Way
from bot.ui.live import Live
from rules.dice import Randomness
from rules.errors import Refusal
from rules.secrecy import Audience, Onlooker
from storage import appearances, log, posts, sessions, tables, waits
from storage.characters import Character
from storage.sessions import Session
from storage.tables import Site

if TYPE_CHECKING:
    from bot.play.sheets.sections import Section
    from bot.play.tools import Tools

SESSION_LAPSES_AFTER = timedelta(hours=8)
# How long a wait can hold a game session open. It is longer than any deadline.
LONGEST_HOLD = timedelta(days=31)


@dataclass
class _Change:
    """All that an action logs, which is undone as one. Its id is its first undoable entry's."""

    id: int | None = None
    # The entries that were logged before the first undoable one.
    earlier: list[int] = field(default_factory=list)


@dataclass
class Table:
    db: Connection
    id: int
    house: HouseRules
    asker: Asker
    # Where play happens: the asker's channel, unless an action from a DM or a timer sets it.
    place: Place
    now: datetime
    random: Randomness
    lanes: set[Lane] = field(default_factory=set)
    # The game sessions that have not been ended, by their homes.
    unended: dict[int, Session] = field(default_factory=dict)
    # Whether it had any wait when the transaction began.
    had_waits: bool = True
    revision: int = 0
    # The topics that this transaction has loaded and saved. bot/play/live.py works from them.
    read: set[str] = field(default_factory=set)
    changed: set[str] = field(default_factory=set)
    # The characters that it has loaded, as they are now.
    loaded: dict[int, Character] = field(default_factory=dict)
    # The characters whose sheets it has filled in, as they were before.
    prepared: dict[int, Character] = field(default_factory=dict)
    # None for a server's main table.
    site: Site | None = None
    # Whether its server has other tables, open or closed.
    divided: bool = False
    # The keys of the games that the host has left out.
    unhosted: frozenset[str] = frozenset()
    sections: Sequence["Section"] = ()
    tools: Sequence["Tools"] = ()
    # The asker's answers to the questions of `confirmations`, and the keys of those that were used.
    confirmed: Mapping[str, str] = field(default_factory=dict)
    heeded: set[str] = field(default_factory=set)
    # Gives the channels that Discord lets the asker read, which few actions need.
    readable: Callable[[], Collection[int]] = tuple
    # Pings are kept by the id of the record that waits, and other follow-ups by what they show.
    follow_ups: dict[int | str, FollowUp] = field(default_factory=dict)
    # While an ending settles waits, entries go into the latest game session even if it has lapsed.
    settling: bool = False
    # Copies of the table share it.
    _change: _Change = field(default_factory=_Change)

    @property
    def server_id(self) -> int:
        """Discord's id, for links. Storage and controls go by `id`."""
        return self.site.guild_id if self.site else self.id

    @property
    def session_home(self) -> int:
        """What a game session belongs to: an opened table as a whole, or else a channel."""
        return self.id if self.site else self.place.home_id

    @property
    def user_id(self) -> int:
        return self.asker.user_id

    @property
    def is_gm(self) -> bool:
        return self.house.makes_gm(self.asker)

    @property
    def onlooker(self) -> Onlooker:
        return Onlooker(self.user_id, self.is_gm)

    def require_gm(self) -> None:
        if not self.is_gm:
            raise Refusal("gm-only")

    def plays(self, game: str) -> bool:
        """By a section's key. What is no game, such as notes, is always played."""
        return game not in self.house.games_off and game not in self.unhosted

    @property
    def played(self) -> list["Section"]:
        """The sections to show. Exports and erasure take them all."""
        return [section for section in self.sections if self.plays(section.key)]

    @property
    def games(self) -> list[str]:
        """The keys of all games, played here or not."""
        return [section.key for section in self.sections if section.is_game]

    def set_house(self, house: HouseRules) -> None:
        self.house = house
        self.changed.add(topics.EVERYTHING)
        tables.save_settings(self.db, self.id, dump(house))

    def running_sessions(self) -> frozenset[int]:
        """The ids of the game sessions that are going on anywhere at the table."""
        self.read.add(topics.sessions(self.id))
        return frozenset(s.id for s in self.unended.values() if not self._lapsed(s))

    def running_session(self) -> Session | None:
        session = self.unended.get(self.session_home)
        return session if session and not self._lapsed(session) else None

    def session(self) -> Session:
        """The game session in this place. Play starts one if there is none."""
        return self.running_session() or self.start_session(automatic=True)

    def start_session(self, *, automatic: bool) -> Session:
        """A GM's start takes over an automatic game session, with all that was earned in it."""
        last = self.unended.get(self.session_home)
        if last and not last.begun:
            session = sessions.begin(self.db, self.id, last, self.now, automatic=automatic)
        elif last and last.automatic and not automatic and not self._lapsed(last):
            session = sessions.begin(self.db, self.id, last, last.started_at, automatic=False)
        else:
            self.end_session()
            session = sessions.start(
                self.db, self.id, self.session_home, self.now, automatic=automatic
            )
        self.unended[self.session_home] = session
        self.changed.add(topics.sessions(self.id))
        return session

    def keep_session(self) -> None:
        """Play goes on, so the game session lasts even if this action ends what held it open."""
        if session := self.running_session():
            self.unended[self.session_home] = replace(session, last_played_at=self.now)

    def end_session(self) -> None:
        if session := self.unended.pop(self.session_home, None):
            at = session.last_played_at if self._lapsed(session) else self.now
            sessions.end(self.db, self.id, session.id, at)
            waits.remove_lapsed(self.db, self.id, session.id)
            self.changed.add(topics.sessions(self.id))

    def log(
        self,
        event: Event,
        character: Character | None = None,
        audience: Audience = Audience.TABLE,
        undo: Undo | None = None,
        *,
        also: Iterable[Character] = (),
        undoes: int | None = None,
        lasting: bool = False,
    ) -> None:
        """`also` are the other characters that it is about, and `undoes` a change that it undid.

        A `lasting` event stays true when the rest of the action is undone.
        """
        change = _Change() if lasting else self._change
        session = (
            self.session()
            if _is_play(event, undo) and not self.settling
            else self._session_for_edits()
        )
        player_id = character.owner_id if character and not character.npc else self.user_id
        entry = log.Entry(
            session_id=session.id,
            channel_id=self.place.channel_id,
            user_id=self.user_id,
            character_id=character.id if character else None,
            character_name=self._logged_name(character, audience) if character else None,
            at=self.now,
            audience=audience.value,
            type=event.tag,
            event=dump(event),
            undo=dump(undo) if undo else None,
            in_private_thread=self.place.private,
            home_id=self.place.home_id,
            change_id=change.id,
            undoes=undoes,
            for_player=player_id != self.user_id and self.is_gm and not event.outcome,
        )
        others = {other.id for other in also if other.id != entry.character_id}
        entry_id = log.append(self.db, self.id, entry, others)
        self.keep_session()
        if change.id is None and undo:
            change.id = entry_id
            log.add_to_change(self.db, change.earlier, entry_id)
        elif change.id is None:
            change.earlier.append(entry_id)

    def adopt(self, entry_ids: Collection[int]) -> None:
        """Make an earlier action's entries part of this change, so that they are undone with it."""
        if self._change.id:
            log.add_to_change(self.db, entry_ids, self._change.id)

    def begin_change(self) -> None:
        """What is saved from here on is undone apart from what this action has saved so far."""
        self._change.id, self._change.earlier = None, []

    def post(self, lane: Lane, post: Post, at: datetime | None = None) -> None:
        posts.add(self.db, self.id, lane.key, post.tag, dump(post), at or posts.AT_ONCE)
        self.retry(lane)

    def follow_up(self, live: Live) -> None:
        self.follow_ups[repr(live)] = FollowUp(live, self.place.channel_id)

    def retry(self, lane: Lane) -> None:
        """Have a lane worked after the commit, even if a missing permission had parked it."""
        if lane not in self.lanes:
            if lane.way is Way.CHANNEL:
                posts.unpark(self.db, lane.key)
            self.lanes.add(lane)

    def cancel(self, lane: Lane) -> None:
        """Drop a lane's posts. One may be under way, so a timer's handler checks the state too."""
        posts.clear(self.db, self.id, lane.key)

    def _logged_name(self, character: Character, audience: Audience) -> str:
        """A renamed NPC has the name that the channel knows (bot/play/sheets/aliases.py)."""
        masked = [character.id] if character.npc and audience is Audience.TABLE else []
        known = appearances.aliases(self.db, masked, [self.place.channel_id])
        return known.get(character.id, character.name)

    def _session_for_edits(self) -> Session:
        """The latest game session, even one that is over. Before the first, one yet to begin."""
        unended, home = self.unended, self.session_home
        if home not in unended:
            if ended := sessions.in_channel(self.db, self.id, home, 1):
                return ended[0]
            unended[home] = sessions.prepare(self.db, self.id, home, self.now)
        elif not unended[home].idle and self._lapsed(unended[home]):
            unended[home] = sessions.mark_idle(self.db, self.id, unended[home])
        return unended[home]

    def _lapsed(self, session: Session) -> bool:
        if session.idle:
            return True
        idle = self.now - session.last_played_at
        if not session.automatic or idle < SESSION_LAPSES_AFTER:
            return False
        holds = waits.holding(self.db, self.id) if idle < LONGEST_HOLD else ()
        return not any(self.site or hold.home_id == session.channel_id for hold in holds)


def _is_play(event: Event, undo: Undo | None) -> bool:
    if undo:
        return undo.cause is Cause.PLAY
    return event.is_play or event.tally is not None or any(event.thrown())
