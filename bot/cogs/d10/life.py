"""Wounds, dying and rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from discord.ext import commands

from bot.cogs.d10.contest import hits
from bot.cogs.d10.life_events import (
    Damaged,
    Fell,
    Healed,
    LifeChanged,
    LifeSet,
    Rested,
    Stabilised,
    StateSet,
    TimePassed,
)
from bot.cogs.d10.part import PART
from bot.cogs.d10.store import about, acting, current, in_play, playing, save, stand_in
from bot.documents import dump, load
from bot.play.core.confirmations import confirm
from bot.play.core.events import Cause, Event
from bot.play.core.table import Table
from bot.play.live import Viewer
from bot.play.sheets import aliases, characters, other_games, reports
from bot.play.sheets.characters import Who
from bot.play.sheets.reports import Report
from bot.play.waiting import endings
from bot.play.waiting.waits import Ending
from bot.text.markup import Markup, bold, join, lines, mention, small
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live
from bot.ui.message import MAX_CHOICES, Accent, Block, Button, Buttons, Choice, Menu, Message, Style
from bot.ui.pages import paginate
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.request import Request
from rules.d10 import life as rules
from rules.d10.life import REST_HOURS, Life, LifeState
from rules.d10.sheet import Sheet
from rules.errors import Refusal
from rules.secrecy import Seen, audience_of
from storage import characters as stored
from storage.characters import Character
from storage.waits import Scope

handlers = Handlers()
_MOST_NAMED = 10


class Stabilise(Control, tag="d10-stabilise"):
    character: int


class PassMinute(Control, tag="d10-minute"):
    """`life` is what the message showed, so that a double click passes one minute."""

    character: int
    life: int


class AdjustLife(Control, tag="d10-adjust"):
    """A menu of amounts, in the GM's roster."""

    character: int
    heal: bool


class TakeDamage(Control, tag="d10-risk"):
    """Damage, or a fall of so many metres. `life` is as it was, so a second tap does nothing."""

    character: int
    life: int
    amount: int
    fall: bool


@dataclass(frozen=True)
class LifeView:
    id: int
    name: str
    life: Life
    constitution: int | None
    event: LifeChanged
    user_id: int | None = None  # Someone other than the character's player, who did it.
    # They were dying then, and no longer are.
    past: bool = False


@dataclass(frozen=True)
class Told:
    """A change of life that a message tells of, as the log stores it."""

    character: int
    tag: str
    event: dict[str, Any]


class LiveLife(Live, tag="d10.life"):
    told: tuple[Told, ...]


@handlers.cog
class D10Life(commands.GroupCog, group_name="d10"):
    @command()
    async def life(
        self,
        request: Request,
        maximum: int,
        current: int | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        view = await request.change(set_life, character, maximum, current)
        await request.show(render_life, view)

    @command()
    async def damage(
        self, request: Request, amount: int, character: OwnCharacter | None = None
    ) -> None:
        await request.show(render_life, await request.change(damage, character, amount))

    @command()
    async def heal(
        self, request: Request, amount: int, character: OwnCharacter | None = None
    ) -> None:
        await request.show(render_life, await request.change(heal, character, amount))

    @command()
    async def fall(
        self, request: Request, metres: int, character: OwnCharacter | None = None
    ) -> None:
        await request.show(render_life, await request.change(fall, character, metres))

    @command()
    async def time(
        self, request: Request, minutes: int, character: OwnCharacter | None = None
    ) -> None:
        each = await request.change(pass_time, character, minutes)
        public = [seen.public for seen in each if seen.public]
        private = [seen.private for seen in each if seen.private]
        await request.show(render_time_passed, Seen(public or None, private or None))

    @command()
    async def stabilise(self, request: Request, character: OwnCharacter | None = None) -> None:
        await request.show(render_life, await request.change(stabilise, character))

    @command()
    async def rest(
        self,
        request: Request,
        hours: int = REST_HOURS,
        doctor: float = 1.0,
        character: OwnCharacter | None = None,
    ) -> None:
        settled, seen = await request.change(rest, character, hours, doctor)
        if settled:
            await request.announce(reports.render_all, settled)
        await request.show(render_life, seen)

    @command()
    async def state(
        self, request: Request, state: LifeState, character: OwnCharacter | None = None
    ) -> None:
        await request.show(render_life, await request.change(set_state, character, state))


@handlers.control
async def on_stabilise(request: Request, control: Stabilise) -> None:
    await request.show(render_life, await request.change(stabilise, control.character))


@handlers.control
async def on_take_damage(request: Request, control: TakeDamage) -> None:
    view = await request.change(take_damage, control)
    await request.close_question()
    await request.show(render_life, view)


@handlers.control
async def on_pass_minute(request: Request, control: PassMinute) -> None:
    view = await request.change(pass_minute, control.character, control.life)
    await request.show(render_life, view)


@handlers.control
async def adjust_life(request: Request, control: AdjustLife) -> None:
    action = heal if control.heal else damage
    view = await request.change(action, control.character, request.chosen_id())
    await request.show(render_life, view)


@handlers.live
def draw_life(viewer: Viewer, live: LiveLife) -> Message:
    return render_time_passed(viewer.words, retell(viewer.table, live))


_EventFor = Callable[[int, int, LifeState], LifeChanged]


def set_life(table: Table, who: Who, maximum: int, now: int | None) -> Seen[LifeView]:
    with playing(table, who) as (character, sheet):
        after = sheet.with_life(maximum, now)
        sheet.life.require_editable(after.life, by_gm=table.is_gm)
        return _save(table, character, sheet, after.life, LifeSet)


def set_state(table: Table, who: Who, state: LifeState) -> Seen[LifeView]:
    table.require_gm()
    with in_play(table, who) as (character, sheet):
        life = sheet.life.ruled(state, sheet.constitution)
        return _save(table, character, sheet, life, StateSet)


def damage(table: Table, who: Who, amount: int) -> Seen[LifeView]:
    with playing(table, who) as (character, sheet):
        other_games.require_for_harm(table, PART.key, character, amount)
        life = sheet.life.damaged(amount, sheet.constitution)
        event = partial(
            Damaged, damage=amount, contest=hits.take_as_dealt(table, character, amount)
        )
        return _save(table, character, sheet, life, event)


def heal(table: Table, who: Who, amount: int) -> Seen[LifeView]:
    with in_play(table, who) as (character, sheet):
        life = sheet.life.healed(amount)
        healed = life.current - sheet.life.current
        return _save(table, character, sheet, life, partial(Healed, healed=healed))


def wound(
    table: Table, character: Character, amount: int, contest_id: int, *, asked_before: bool
) -> LifeView:
    """Damage from someone who need not control the character, nor may see its life."""
    sheet = current(table, character)
    with about(table, character):
        life = sheet.life.damaged(amount, sheet.constitution)
    secret = not table.onlooker.may_see(audience_of(character))
    # A player who was asked once is always asked, or trying lower amounts would tell an NPC's life.
    if secret and (asked_before or life.state is LifeState.DEAD):
        confirm(table, "d10-deadly-blow", who=aliases.name(table, character), amount=amount)
    event = partial(Damaged, damage=amount, contest=contest_id)
    return _store(table, character, sheet, life, event, Cause.PLAY, warned=secret)


def follow_up_fall(table: Table, view: LifeView) -> None:
    """Tell the table of a player character who has gone down, with what can be done for them."""
    table.follow_up(LiveLife((Told(view.id, view.event.tag, dump(view.event)),)))


def fall(table: Table, who: Who, metres: int) -> Seen[LifeView]:
    with in_play(table, who) as (character, sheet):
        # Asked before the dice are thrown, so that Cancel is no way to roll again.
        if sheet.life.is_ended_by(rules.worst_fall(metres), sheet.constitution):
            facts = {"who": character.name, "life": sheet.life.current, "metres": metres}
            confirm(table, "d10-deadly-fall", **facts, gm=table.is_gm)
        fell = rules.fall(table.random, metres)
        life = sheet.life.damaged(fell.damage, sheet.constitution)
        event = partial(Fell, metres=metres, dice=fell.dice, damage=fell.damage)
        return _save(table, character, sheet, life, event, Cause.PLAY, warned=True)


def harm_by(table: Table, character: Character, amount: int) -> TakeDamage:
    return TakeDamage(character.id, PART.of(character).life.current, amount, fall=False)


def take_damage(table: Table, control: TakeDamage) -> Seen[LifeView]:
    character, sheet = acting(table, control.character)
    if sheet.life.current != control.life:
        raise Refusal("d10-risk-moved-on", who=character.name, life=sheet.life.current)
    return (fall if control.fall else damage)(table, character.id, control.amount)


def stabilise(table: Table, who: Who) -> Seen[LifeView]:
    with in_play(table, who) as (character, sheet):
        view = _store(table, character, sheet, sheet.life.stabilised(), Stabilised, Cause.EDIT)
        by = stand_in(character, table.user_id)
        return characters.seen(table, character, replace(view, user_id=by))


def rest(table: Table, who: Who, hours: int, doctor: float) -> tuple[list[Report], Seen[LifeView]]:
    with in_play(table, who) as (character, sheet):
        life = sheet.life.rested(hours, doctor, sheet.constitution)
        theirs = Scope(character_ids=[character.id], game=PART.key)
        settled = endings.end(table, Ending.OWN_REST, theirs)
        healed = life.current - sheet.life.current
        event = partial(Rested, hours=hours, doctor=doctor, healed=healed)
        return settled, _save(table, character, sheet, life, event)


def pass_time(table: Table, who: Who, minutes: int) -> list[Seen[LifeView]]:
    """For the one named, or else for everyone at the table who is dying."""
    table.require_gm()
    rules.check_minutes(minutes)
    if who:
        everyone = [acting(table, who)]
    else:
        ids = [listing.id for listing in stored.listings(table.db, table.id)]
        everyone = [(c, current(table, c)) for c in stored.several(table.db, table.id, ids)]
    dying = [(c, sheet) for c, sheet in everyone if sheet.life.state is LifeState.DYING]
    if not dying:
        if who:
            raise Refusal("d10-not-dying", who=everyone[0][0].name)
        raise Refusal("d10-nobody-dying")
    later = [(c, sheet, sheet.life.after(minutes, sheet.constitution)) for c, sheet in dying]
    if dead := [c.name for c, _, life in later if life.state is LifeState.DEAD]:
        named = [*dead[:_MOST_NAMED], f"+{len(dead) - _MOST_NAMED}"] if dead[_MOST_NAMED:] else dead
        confirm(table, "d10-deadly-time", who=named, minutes=minutes)
    event = partial(TimePassed, minutes=minutes)
    return [
        _save(table, c, sheet, life, event, Cause.PLAY, warned=True) for c, sheet, life in later
    ]


def pass_minute(table: Table, character_id: int, shown_life: int) -> Seen[LifeView]:
    table.require_gm()
    character, sheet = acting(table, character_id)
    if sheet.life.state is LifeState.DYING and sheet.life.current != shown_life:
        raise Refusal("d10-life-moved-on", who=character.name, life=sheet.life.current)
    return pass_time(table, character_id, 1)[0]


def retell(table: Table, live: LiveLife) -> list[LifeView]:
    views = []
    for told in live.told:
        character, event = characters.as_they_were(table, told.character), _event_of(told)
        if not table.onlooker.may_see(audience_of(character)):
            raise Refusal("gm-only")
        sheet, life = PART.of(character), Life(event.max_life, event.life, event.state)
        still_dying = sheet.life.state is LifeState.DYING and not character.deleted_at
        past = life.state is LifeState.DYING and not still_dying
        if life.state is LifeState.DYING and not past:
            life = sheet.life
        views.append(
            LifeView(character.id, character.name, life, sheet.constitution, event, past=past)
        )
    return views


def _event_of(told: Told) -> LifeChanged:
    event = load(Event.family()[told.tag], told.event)
    assert isinstance(event, LifeChanged)
    return event


def _save(
    table: Table,
    character: Character,
    sheet: Sheet,
    life: Life,
    event_for: _EventFor,
    cause: Cause = Cause.EDIT,
    *,
    warned: bool = False,
) -> Seen[LifeView]:
    view = _store(table, character, sheet, life, event_for, cause, warned=warned)
    return characters.seen(table, character, view)


def _store(
    table: Table,
    character: Character,
    sheet: Sheet,
    life: Life,
    event_for: _EventFor,
    cause: Cause,
    *,
    warned: bool = False,
) -> LifeView:
    event = replace(event_for(life.current, life.maximum, life.state), before=sheet.life)
    save(table, character, replace(sheet, life=life), event, cause, warned=warned)
    return LifeView(character.id, character.name, life, sheet.constitution, event)


def render_life(words: Words, view: LifeView) -> Message:
    now, event = view.life, view.event
    dice = None
    if isinstance(event, Fell) and event.dice:
        faces = " + ".join(map(str, event.dice))
        dice = small(words("d10-fall-dice", count=len(event.dice), dice=faces))
    by = small(words("d10-by", user=mention(view.user_id))) if view.user_id else None
    buttons = None
    if _is_dying(view):
        buttons = Buttons(
            [
                Button(words.plain("d10-stabilise"), Stabilise(view.id), Style.PRIMARY),
                Button(words.plain("d10-minute"), PassMinute(view.id, now.current)),
            ]
        )
    accent = Accent.BAD if _is_dying(view) or now.state is LifeState.DEAD else Accent.NEUTRAL
    return Message([lines(_row(words, view), dice, by), buttons], accent, live=_live([view]))


def render_time_passed(words: Words, views: Sequence[LifeView]) -> Message:
    if len(views) == 1:
        return render_life(words, views[0])
    first, *more = paginate([_row(words, view) for view in views])
    live = None if more else _live(views)
    return Message([first, small(words("d10-see-party")) if more else None], Accent.BAD, live=live)


def render_adjusters(words: Words, character_id: int) -> list[Block]:
    amounts = [Choice(str(amount), str(amount)) for amount in range(1, MAX_CHOICES + 1)]
    return [
        Menu(words.plain("d10-adjust.damage"), AdjustLife(character_id, heal=False), amounts),
        Menu(words.plain("d10-adjust.heal"), AdjustLife(character_id, heal=True), amounts),
    ]


def _row(words: Words, view: LifeView) -> Markup:
    now = None if view.past else render_standing(words, view.life, view.constitution)
    return lines(view.event.headline(words, view.name), now)


def _is_dying(view: LifeView) -> bool:
    return view.life.state is LifeState.DYING and not view.past


def _live(views: Sequence[LifeView]) -> LiveLife | None:
    """Only a message about someone who is dying has buttons, and so needs redrawing."""
    if not any(map(_is_dying, views)):
        return None
    return LiveLife(tuple(Told(view.id, view.event.tag, dump(view.event)) for view in views))


def render_standing(words: Words, now: Life, constitution: int | None) -> Markup:
    """Life, and the state unless all is well: `Life −2/12 · Dying · dead in 5 minutes`."""
    minutes = now.minutes_left(constitution)
    stable = now.state is LifeState.UNCONSCIOUS and now.maximum and now.current <= 0
    return join(
        " · ",
        [
            words("d10-life", life=now.current, maximum=now.maximum) if now.maximum else None,
            None if now.state is LifeState.CONSCIOUS else bold(words.name(now.state)),
            words("d10-minutes-left", minutes=minutes) if minutes else None,
            words("d10-stable") if stable else None,
        ],
    )
