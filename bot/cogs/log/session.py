"""Starting and ending game sessions."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from discord.ext import commands

from bot.cogs.log.experience import OfferExperience
from bot.cogs.log.export import roller
from bot.cogs.log.guild import channels_read_alike
from bot.cogs.log.history import TurnLog, render_download
from bot.cogs.log.numbering import SessionView, gaps, latest, session_count, when
from bot.cogs.log.reports import Reading
from bot.play.core.confirmations import confirm
from bot.play.core.events import Event
from bot.play.core.history import LoggedEvent
from bot.play.core.table import Table
from bot.play.sheets import characters, reports
from bot.play.sheets.reports import Report
from bot.play.waiting import endings
from bot.play.waiting.waits import Ending
from bot.text.markup import Markup, bold, heading, join, lines, small
from bot.text.words import Words
from bot.ui.message import Button, Buttons, Divider, Message, first_that_fits
from bot.ui.notices import notice
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules.errors import Refusal
from storage import characters as stored
from storage import sessions
from storage.log import Span
from storage.waits import Scope

MOMENTS_IN_A_RECAP = 10
handlers = Handlers()
_MOST_NAMED = 12
CHARACTERS_IN_A_RECAP = 12


class SessionStarted(Event, tag="session.start"):
    belongs_to_table = True


class SessionEnded(Event, tag="session.end"):
    belongs_to_table = True


@dataclass
class Recap:
    """Filled from the newest happening backwards."""

    session: SessionView
    totals: Counter[str] = field(default_factory=Counter)
    names: dict[int, str] = field(default_factory=dict)
    tallies: defaultdict[int, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    moments: list[LoggedEvent] = field(default_factory=list)
    # How many entries were read, if the game session had still older ones.
    stopped_after: int | None = None
    has_gaps: bool = False

    def add(self, happenings: Iterable[LoggedEvent]) -> None:
        for happening in happenings:
            event = happening.event
            if event.memorable and not happening.undone and len(self.moments) < MOMENTS_IN_A_RECAP:
                self.moments.append(happening)
            if event.tally:
                self.totals[event.tally] += 1
                if happening.character_id and happening.character:
                    self.names.setdefault(happening.character_id, happening.character)
                    self.tallies[happening.character_id][event.tally] += 1


@handlers.cog
class Session(commands.GroupCog, group_name="session"):
    @command()
    async def start(self, request: Request) -> None:
        settled = await request.change(start)
        if settled:
            await request.announce(reports.render_all, settled)
        await request.announce(notice, "session-started", took_over=settled is not None)

    @command()
    async def end(self, request: Request) -> None:
        session, settled = await request.change(end)
        if settled:
            await request.announce(reports.render_all, settled)
        await request.announce(render_recap, await read_recap(request, session))


async def read_recap(request: Request, session: SessionView) -> Recap:
    found = Recap(session)
    reading = Reading(request, channels_read_alike(request.interaction), public=True)
    found.stopped_after = await reading.count([Span(session.id)], found.add)
    found.has_gaps = reading.has_gaps
    return found


def start(table: Table) -> list[Report] | None:
    """If it ends one that a GM had started and never ended, it returns what that settled."""
    table.require_gm()
    running, settled = table.running_session(), None
    if running and not running.automatic:
        losers = _holding_boosts(table, running.id)
        number = str(session_count(table))
        confirm(table, "session-running", number=number, names=losers, count=len(losers))
        settled = _settle(table)
    table.start_session(automatic=False)
    table.log(SessionStarted())
    return settled


def end(table: Table) -> tuple[SessionView, list[Report]]:
    """One that has lapsed can still be ended, for its recap the morning after."""
    table.require_gm()
    last = sessions.in_channel(table.db, table.id, table.session_home, 1)
    if not last or last[0].ended_at or not last[0].begun:
        raise Refusal("session-not-running")
    running = table.running_session()
    if running and (losers := _holding_boosts(table, running.id)):
        confirm(table, "session-boosts", number=str(session_count(table)), names=losers)
    settled = _settle(table)
    if running:
        table.log(SessionEnded())
    table.end_session()
    return latest(table, 1)[0], settled


def _settle(table: Table) -> list[Report]:
    return endings.end(
        table, Ending.SESSION, Scope(home_id=None if table.site else table.place.home_id)
    )


def _holding_boosts(table: Table, session_id: int) -> list[str]:
    party = (each.id for each in stored.listings(table.db, table.id) if not each.npc)
    names = [
        each.name
        for each in characters.several(table, party).values()
        if any(section.unspent(each, session_id) for section in table.played)
    ]
    return names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], "…"]


def render_recap(words: Words, view: Recap) -> Message:
    return first_that_fits(_recap(words, view, n) for n in range(MOMENTS_IN_A_RECAP, -1, -1))


def _recap(words: Words, view: Recap, moments: int) -> Message:
    number = view.session.number
    busiest = sorted(view.tallies, key=lambda id: (-view.tallies[id].total(), view.names[id]))
    cast = [
        join(" · ", [bold(view.names[id]), _counted(words, view.tallies[id])])
        for id in busiest[:CHARACTERS_IN_A_RECAP]
    ]
    others = len(busiest) - len(cast)
    retold = [join(" · ", [it.tell(words), roller(it)]) for it in reversed(view.moments[:moments])]
    return Message(
        [
            lines(
                heading(words("recap")),
                small(when(words, view.session)),
                _counted(words, view.totals) or words("recap.quiet"),
                small(words("recap.latest", count=view.stopped_after))
                if view.stopped_after
                else None,
                gaps(words, view.has_gaps),
            ),
            lines(*cast, small(words("recap.others", count=others)) if others else None),
            Divider() if retold else None,
            bold(words("recap.moments")) if retold else None,
            *retold,
            Buttons(
                [
                    Button(words.plain("recap.open"), TurnLog(number, None)),
                    render_download(words, number),
                ]
            ),
            Buttons([Button(words.plain("recap.experience"), OfferExperience(number))]),
        ]
    )


def _counted(words: Words, tallies: Counter[str]) -> Markup:
    return join(", ", (words(key, count=count) for key, count in tallies.most_common()))
