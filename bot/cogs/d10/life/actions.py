"""Everything that changes a character's life."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.cogs.d10.life.model import (
    Damaged,
    Fell,
    Healed,
    LifeChanged,
    LifeSet,
    LifeView,
    LiveLife,
    Rested,
    Stabilised,
    StateSet,
    TakeDamage,
    TimePassed,
    Told,
)
from bot.cogs.d10.part import PART
from bot.cogs.d10.store import about, acting, current, in_play, playing, save, stand_in
from bot.documents import load
from bot.play import aliases, characters, endings, other_games
from bot.play.characters import Who
from bot.play.confirmations import confirm
from bot.play.events import Cause, Event
from bot.play.sheet import Character
from bot.play.table import Table
from bot.play.waits import Ending, Scope
from rules.d10 import life as rules
from rules.d10.life import Life, LifeState
from rules.d10.sheet import Sheet
from rules.errors import Refusal
from rules.secrecy import Seen, audience_of
from storage import characters as stored

_MOST_NAMED = 10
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
        return _save(table, character, sheet, life, partial(Damaged, damage=amount))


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
    # Once asked, always asked: or trying lower amounts until one passes would tell an NPC's life.
    if secret and (asked_before or life.state is LifeState.DEAD):
        confirm(table, "d10-deadly-blow", who=aliases.name(table, character), amount=amount)
    event = partial(Damaged, damage=amount, contest=contest_id)
    return _store(table, character, sheet, life, event, Cause.PLAY, warned=secret)


def fall(table: Table, who: Who, metres: int) -> Seen[LifeView]:
    with in_play(table, who) as (character, sheet):
        # Before the dice, so that Cancel is no way to roll again.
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


def rest(table: Table, who: Who, hours: int, doctor: float) -> Seen[LifeView]:
    with in_play(table, who) as (character, sheet):
        life = sheet.life.rested(hours, doctor, sheet.constitution)
        endings.end(table, Ending.OWN_REST, Scope(character_ids=[character.id], game=PART.key))
        healed = life.current - sheet.life.current
        event = partial(Rested, hours=hours, doctor=doctor, healed=healed)
        return _save(table, character, sheet, life, event)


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
