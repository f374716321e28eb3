"""What the fight board asks of Vaesen."""

from bot.cogs.vaesen import wording
from bot.cogs.vaesen.attack import actions, aiming
from bot.cogs.vaesen.attack.model import TakeAim
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.sheet.render import wear
from bot.play.core.events import Cause, Event
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.play.sheets.sections import Fighting
from bot.text.markup import Markup, join
from bot.text.words import Words
from rules.fights import Extras
from rules.vaesen.conditions import pass_time
from rules.vaesen.injuries import TimeUnit
from storage.characters import Character


class ClockRan(Event, tag="vaesen.clock"):
    injury: str
    left: int

    outcome = True


def _plays(character: Character) -> bool:
    """Even a blank sheet can be Broken, and must then be skipped and have its clocks run."""
    sheet = VAESEN.of(character)
    return sheet.has_values or bool(sheet.broken)


def _status(words: Words, character: Character) -> Markup | None:
    sheet = VAESEN.of(character)
    clocks = [injury.clock for injury in sheet.injuries if injury.clock]
    soonest = min(clocks, key=lambda it: (list(TimeUnit).index(it.unit), it.left), default=None)
    conditions = ", ".join(map(words.name, sheet.conditions))
    clock = wording.clock(words, soonest) if soonest else None
    return join(" · ", [wear(words, sheet), conditions, clock]) or None


def _new_round(table: Table, character: Character) -> bool:
    before = VAESEN.of(character)
    after = pass_time(before, TimeUnit.ROUNDS)
    ran = [
        ClockRan(now.name, now.clock.left)
        for was, now in zip(before.injuries, after.injuries, strict=True)
        if now.clock and now != was
    ]
    for event in ran:
        character = characters.save(
            table, character, VAESEN.put(character, after), event, Cause.PLAY
        )
    return any(not event.left for event in ran)


def _alarms(character: Character) -> list[Event]:
    clocks = ((injury.name, injury.clock) for injury in VAESEN.of(character).injuries)
    return [
        ClockRan(name, 0)
        for name, it in clocks
        if it and it.unit is TimeUnit.ROUNDS and not it.left
    ]


FIGHTING = Fighting(
    plays=_plays,
    # What a creature's last step means is for the GM to say, so it keeps its turns.
    fallen=lambda character: bool(VAESEN.of(character).broken),
    status=_status,
    attack=lambda character: TakeAim(character.id),
    cards=lambda character: 2 if VAESEN.of(character).creature else 1,
    arms=aiming.arms,
    strike=actions.attack_all,
    extras=(*Extras,),
    new_round=_new_round,
    alarms=_alarms,
)
