"""Making a roll, and deciding about one. Each action loads, calls one rule, and saves."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.vaesen import proxy, store, typed
from bot.cogs.vaesen.attack import aiming
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.proxy import Deed, StandIn, Tapped
from bot.cogs.vaesen.roll import items, model
from bot.cogs.vaesen.store import ROLLS
from bot.cogs.vaesen.views import ContestView, RollView, Shown, seen
from bot.play.core.confirmations import confirm
from bot.play.core.table import Table
from bot.play.sheets import characters, counters, keeping, other_games
from bot.text.words import words_in
from rules.errors import Refusal
from rules.secrecy import Onlooker, Seen
from rules.vaesen import adding, moves, rolling
from rules.vaesen.attempt import Difficulty, Out
from rules.vaesen.conditions import Harm
from rules.vaesen.plan import Plan, Visibility
from rules.vaesen.scene import Person, Scene
from rules.vaesen.traits import ALL_TRAITS, Condition, Kind
from storage.characters import Character


def roll_named(table: Table, name: str | None, text: str, plan: Plan) -> Seen[Shown]:
    """A trait or a counter. A name that only another game has on this sheet leads there."""
    trait = typed.find(text, ALL_TRAITS)
    if trait is None and (rolled := _roll_counter(table, name, text, plan)):
        return rolled
    character = characters.acting(table, name)
    if trait is None or not VAESEN.of(character).has_values:
        other_games.offer_roll(table, VAESEN.key, character.id, text)
    plan = replace(plan, trait=typed.trait(words_in(table.asker.language), text))
    scene = store.load(table, acting=[character])
    return made(table, scene, rolling.roll_skill(scene, character.id, plan, store.context(table)))


def _roll_counter(table: Table, name: str | None, text: str, plan: Plan) -> Seen[Shown] | None:
    """Roll a character's counter, or else the table's. None if no counter has the name."""
    named = characters.acting(table, name) if name else None
    holders = [named, None] if named else keeping.holders(table, None, None)
    if (kept := counters.at_hand(table, holders, text)) is None:
        return None
    roller, counter = kept.character or named, kept.item
    # The number of dice would tell the value.
    if (counter.secret or (roller and roller.npc)) and plan.visibility is Visibility.PUBLIC:
        plan = replace(plan, visibility=Visibility.GM)
    scene = store.load(table, acting=[roller] if roller else [])
    plan, roller_id = replace(plan, counter=counter.title), roller.id if roller else None
    after = rolling.roll_counter(scene, roller_id, plan, counter.value, store.context(table))
    return made(table, scene, after)


def roll_for_name(character: Character, text: str) -> model.RollTrait | None:
    trait = typed.find(text, ALL_TRAITS)
    return (
        model.RollTrait(character.id, trait) if trait and VAESEN.of(character).has_values else None
    )


def roll_pool(table: Table, dice: int, difficulty: Difficulty) -> Seen[Shown]:
    scene = store.load(table)
    return made(table, scene, rolling.roll_pool(scene, dice, difficulty, store.context(table)))


def made(table: Table, before: Scene, after: Scene) -> Seen[Shown]:
    """Save a scene in which a roll was made, and show that roll."""
    saved = store.save(table, before, after)
    return seen(saved, saved.made)


def push(table: Table, tap: model.Push) -> Tapped[Seen[Shown]]:
    scene = load_own(table, tap.roll)
    stand_in = _ask_first(table, scene, tap, Deed.PUSH, tap.harm)
    after = moves.push(scene, tap.roll, tap.harm, tap.stamp, store.context(table), tap.advantage)
    return Tapped(seen(store.save(table, scene, after), tap.roll), stand_in)


def push_latest(
    table: Table, name: str | None, named: tuple[Harm, ...], advantage: bool | None
) -> Seen[Shown]:
    """By the command, which means the asker's bare pool if that was the last they rolled."""
    record = None if name else ROLLS.latest_by(table, table.user_id)
    if record is None or record.character_id or record.state.plan.contest:
        character = characters.acting(table, name)
        if (record := ROLLS.latest(table, character)) is None:
            raise Refusal("nothing-to-push", name=character.name)
    scene = store.load(table, rolls=[record])
    if record.state.plan.visibility is not Visibility.BLIND:
        _require_sight(scene, record.id)
    offer, roller = moves.options(scene, record.id).offer, scene.roller(scene.rolls[record.id])
    # Only the command asks, since a button's label already says Broken.
    if offer and roller and not set(named) & set(Kind):
        ask_before_broken(table, roller, offer.prices)
    after = moves.push_for(scene, record.id, named, advantage, store.context(table))
    return seen(store.save(table, scene, after), record.id)


def ask_before_broken(table: Table, person: Person, price: Sequence[Harm]) -> None:
    """Before the injury's dice. A GM can take Broken back, and a player cannot."""
    for harm in price:
        if isinstance(harm, Kind) and harm not in person.sheet.broken and not table.is_gm:
            confirm(table, "vaesen-breaks", name=person.name, kind=harm)


def declare_advantage(table: Table, tap: model.DeclareAdvantage) -> Tapped[Seen[Shown]]:
    scene = load_own(table, tap.roll)
    after = moves.declare_advantage(scene, tap.roll, tap.declared)
    stand_in = _ask_first(table, scene, tap, Deed.ADVANTAGE) if tap.declared else None
    return Tapped(seen(store.save(table, scene, after), tap.roll), stand_in)


def add_item(table: Table, tap: model.AddItem) -> Tapped[Seen[Shown]]:
    scene = load_own(table, tap.roll)
    item = items.keyed(adding.addable(scene, tap.roll), tap.key)
    stand_in = _ask_first(table, scene, tap, Deed.ADD, item.name) if item else None
    after = adding.add(scene, tap.roll, item, store.context(table))
    test = scene.rolls[tap.roll]
    if item and test.state.attack and test.roller:
        aiming.remember_aid(table, table.loaded[test.roller], item)
    return Tapped(seen(store.save(table, scene, after), tap.roll), stand_in)


def stand(table: Table, tap: model.Stand) -> Tapped[Seen[Shown]]:
    scene, stand_in = load_own(table, tap.roll), None
    if (can := moves.options(scene, tap.roll)).stand:
        price = scene.rolls[tap.roll].plan.skill.kind if can.breaks else None
        stand_in = _ask_first(table, scene, tap, Deed.STAND, price)
    after = moves.stand(scene, tap.roll, tap.stamp, store.context(table))
    return Tapped(seen(store.save(table, scene, after), tap.roll), stand_in)


def pay(table: Table, tap: model.Pay) -> Tapped[Seen[Shown]]:
    scene = load_own(table, tap.roll)
    stand_in = _ask_first(table, scene, tap, Deed.PAY, tap.harm)
    after = moves.pay(scene, tap.roll, tap.debt, tap.harm, store.context(table))
    return Tapped(seen(store.save(table, scene, after), tap.roll), stand_in)


def take_out(table: Table, roll_id: int, out: Out) -> Seen[Shown]:
    table.require_gm()
    scene = load_own(table, roll_id)
    after = moves.take_out(scene, roll_id, out, store.context(table))
    return seen(store.save(table, scene, after), roll_id)


def heal_with_extra(table: Table, roll_id: int, condition: Condition) -> Seen[Shown]:
    table.require_gm()
    scene = load_own(table, roll_id)
    after = moves.heal_with_extra(scene, roll_id, condition, store.context(table))
    return seen(store.save(table, scene, after), roll_id)


def look_for_receivers(table: Table, roll_id: int) -> Seen[Shown]:
    scene = load_own(table, roll_id)
    if not moves.options(scene, roll_id).receivers:
        raise Refusal("success-not-needed")
    return seen(scene, roll_id)


def give_success(
    table: Table, tap: model.GiveSuccess, to: int
) -> tuple[Tapped[Seen[Shown]], Seen[Shown]]:
    """The giver's roll, and the receiver's."""
    scene = load_own(table, tap.roll, also=to)
    after = moves.give_success(scene, tap.roll, tap.spent, to)
    stand_in = _ask_first(table, scene, replace(tap, to=to), Deed.GIVE)
    saved = store.save(table, scene, after)
    return Tapped(seen(saved, tap.roll), stand_in), seen(saved, to)


def find(table: Table, roll_id: int) -> Seen[Shown] | None:
    record = ROLLS.find(table, roll_id)
    return seen(store.load(table, rolls=[record]), roll_id) if record else None


def view(table: Table, roll_id: int) -> Shown:
    """What the public message leaves out."""
    if private := seen(store.load(table, rolls=[ROLLS.get(table, roll_id)]), roll_id).private:
        return private
    raise Refusal("roll-is-secret")


def more(table: Table, roll_id: int) -> tuple[RollView, bool]:
    """The roll, and whether a GM is asking."""
    shown = seen(load_own(table, roll_id), roll_id).fullest
    for side in shown.sides if isinstance(shown, ContestView) else [shown]:
        if isinstance(side, RollView) and side.id == roll_id:
            return side, table.is_gm
    raise Refusal("stale-control")


def again(table: Table, roll_id: int) -> Seen[Shown]:
    """An attack is for both its sides to look at."""
    record = ROLLS.get(table, roll_id)
    target = characters.find(table, record.state.plan.at) if record.state.plan.at else None
    if target and characters.controls(table, target):
        return seen(store.load(table, rolls=[record]), roll_id)
    return seen(load_own(table, roll_id), roll_id)


def load_own(table: Table, roll_id: int, *, also: int | None = None) -> Scene:
    """The scene of a roll that the asker decides about."""
    record = ROLLS.get(table, roll_id)
    if record.character_id:
        characters.acting(table, record.character_id)
    elif record.user_id != table.user_id and not table.is_gm:
        raise Refusal("not-your-pool")
    others = ROLLS.several(table, [also]) if also else []
    scene = store.load(table, rolls=[record, *others])
    _require_sight(scene, roll_id)
    return scene


def _ask_first(
    table: Table,
    scene: Scene,
    tap: model.Decision,
    deed: Deed,
    what: str | None = None,
) -> StandIn | None:
    """Ask a GM who taps for a player, unless the roll is secret from that player."""
    test = scene.rolls[tap.roll]
    person = scene.roller(test)
    if person and not Onlooker(person.player).may_see(test.audience, test.by):
        return None
    return proxy.ask_first(table, person or test.by or 0, tap, deed, (what,) if what else ())


def _require_sight(scene: Scene, roll_id: int) -> None:
    if not scene.asker_sees(scene.rolls[roll_id]):
        raise Refusal("roll-is-secret")
