"""Dealing harm, and choosing its boxes."""

from dataclasses import replace

from bot.cogs.vaesen import proxy, store
from bot.cogs.vaesen.hurt.model import DealHarm, PlaceHarm, Spare
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.proxy import Deed, Tapped
from bot.cogs.vaesen.store import HURTS, ROLLS
from bot.cogs.vaesen.views import HurtView, hurt_seen
from bot.play import appearances, characters, fights, other_games, waits
from bot.play.asker import Asker
from bot.play.characters import Who
from bot.play.events import Event
from bot.play.sheet import Character
from bot.play.table import Table
from rules.errors import Refusal
from rules.secrecy import Seen
from rules.vaesen import hurts
from rules.vaesen.happenings import Harmed, HarmWaits
from rules.vaesen.scene import Hurt, Scene
from rules.vaesen.traits import Kind
from rules.vaesen.waiting import Step
from rules.waits import Awaited


def deal(table: Table, who: Who, kind: Kind, amount: int) -> Seen[HurtView]:
    table.require_gm()
    victim = characters.acting(table, who)
    if kind is Kind.PHYSICAL:
        other_games.require_for_harm(table, VAESEN.key, victim, amount)
    else:
        other_games.require(table, VAESEN.key, victim)
    scene = store.load(table, acting=[victim])
    if victim.npc:
        met = appearances.known(replace(table, asker=Asker()), here=True)
        scene = replace(scene, unmet=frozenset({victim.id} - {each.id for each in met}))
    after = hurts.deal(scene, victim.id, kind, amount, store.context(table))
    saved = store.save(table, scene, after)
    return hurt_seen(saved, max(saved.hurts))


def harm_by(table: Table, victim: Character, amount: int) -> DealHarm | None:
    return DealHarm(victim.id, amount) if table.is_gm else None


def place(table: Table, tap: PlaceHarm) -> Tapped[None]:
    scene = _load_own(table, tap.hurt, tap.roll)
    victim, waits = scene.people[scene.hurts[tap.hurt].victim], scene.hurts[tap.hurt].waits
    stand_in = proxy.ask_first(table, victim, tap, Deed.PAY, tap.chosen) if waits else None
    store.save(table, scene, hurts.place(scene, tap.hurt, tap.chosen, store.context(table)))
    return Tapped(None, stand_in)


def spare(table: Table, tap: Spare) -> None:
    table.require_gm()
    scene = _load_own(table, tap.hurt, tap.roll)
    hurt = store.save(table, scene, hurts.spare(scene, tap.hurt)).hurts[tap.hurt]
    _match_terror(table, table.loaded[hurt.victim], hurt)


def again(table: Table, hurt_id: int) -> Seen[HurtView]:
    return hurt_seen(_load_own(table, hurt_id), hurt_id)


def find(table: Table, hurt_id: int) -> Seen[HurtView] | None:
    record = HURTS.find(table, hurt_id)
    return hurt_seen(store.load(table, hurts=[record]), hurt_id) if record else None


def follow_undo(table: Table, victim: Character, event: Event, undone: bool) -> None:
    """/undo and /redo put the sheet back. This keeps the harm's messages true."""
    if isinstance(event, Harmed | HarmWaits) and (record := HURTS.find(table, event.hurt or 0)):
        hurt = HURTS.save(table, record, replace(record.state, taken_back=undone)).state
        _match_terror(table, victim, hurt)
        waits.expect(table, record.id, [Awaited(Step.HARM, victim.id)] if hurt.waits else [])


def _match_terror(table: Table, victim: Character, hurt: Hurt) -> None:
    if hurt.terror and hurt.taken_back:
        fights.calm(table, victim)
    elif hurt.terror:
        fights.terrify(table, victim, hurt.terror)


def _load_own(table: Table, hurt_id: int, roll_id: int | None = None) -> Scene:
    record = HURTS.get(table, hurt_id)
    characters.acting(table, record.state.victim)
    # An altered id must not have someone else's roll drawn.
    if roll_id is not None and ROLLS.get(table, roll_id).state.hurt != hurt_id:
        raise Refusal("stale-control")
    return store.load(table, hurts=[record])
