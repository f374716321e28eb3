"""A roll as the table sees it, and as the asker does. What is secret is left out here."""

from dataclasses import dataclass, field, replace

from bot.cogs.vaesen.roll.model import LiveAttack
from bot.cogs.vaesen.store import live_attack
from bot.text.markup import shorten
from rules.secrecy import Audience, Seen, audience_of
from rules.vaesen import adding, attacks, hurts
from rules.vaesen.attacks import AttackOptions
from rules.vaesen.attempt import Attempt
from rules.vaesen.blows import Exchange
from rules.vaesen.combat import BlowEffect, Reaction
from rules.vaesen.conditions import Harm
from rules.vaesen.effects import Gains
from rules.vaesen.happenings import Terrified
from rules.vaesen.moves import Options, options
from rules.vaesen.opposed import Opposed
from rules.vaesen.plan import Visibility
from rules.vaesen.pool import Pool
from rules.vaesen.roll import SIX, Roll
from rules.vaesen.scene import Scene, Sequel, SkillTest
from rules.vaesen.traits import Kind, Trait


@dataclass(frozen=True)
class HurtView:
    id: int
    name: str
    kind: Kind
    sequels: tuple[Sequel, ...]
    taken_back: bool
    # While there are boxes to choose.
    player_id: int = 0
    owed: int = 0
    choices: tuple[tuple[Harm, ...], ...] = ()


@dataclass(frozen=True)
class RollView:
    id: int
    name: str | None  # None for a pool with no sheet.
    user_id: int
    trait: Trait | None
    note: str
    attempt: Attempt
    opposed: bool
    patient: str | None
    # Nothing more can come of it, so its message is history.
    settled: bool
    visibility: Visibility = Visibility.PUBLIC
    pool: Pool | None = None  # None where an NPC's numbers are kept from the table.
    sequels: tuple[Sequel, ...] = ()
    options: Options = field(default_factory=Options)
    # The attempt then has a die for each success, and no others.
    dice_hidden: bool = False
    called: bool = False  # The note is what failure would mean.
    for_another: bool = False  # It was not the character's own player who rolled.
    counter: str = ""
    hurt: HurtView | None = None
    # Everyone reads it, so what is for GMs is behind one control.
    public: bool = False
    addable: Gains = field(default_factory=dict)
    missed: Gains = field(default_factory=dict)


@dataclass(frozen=True)
class SecretView:
    """All that the table learns of a secret roll."""

    id: int
    name: str | None  # None for an NPC, whom the players may not have met, and for no character.
    visibility: Visibility


@dataclass(frozen=True)
class ContestView:
    sides: tuple[RollView, RollView]
    between_players: bool

    @property
    def opposed(self) -> Opposed:
        return Opposed(*(side.attempt for side in self.sides))


@dataclass(frozen=True)
class BlowView:
    """None stands for what would tell an NPC's weapon or armour."""

    weapon_damage: int | None
    damage: int | None
    landed: bool
    armour: tuple[int, ...] = ()
    stopped: int = 0
    harm: int | None = None


@dataclass(frozen=True)
class AttackView:
    roll: RollView
    weapon: str
    target: str | None  # None once they have been erased.
    target_user_id: int
    reaction: Reaction | None
    answer: RollView | None
    hits: bool
    extras: int
    effects: tuple[BlowEffect, ...]
    options: AttackOptions
    blow: BlowView
    hurt: HurtView | None
    # One side has dropped or been deleted, and an /undo may let it go on.
    paused: bool
    live: LiveAttack
    attacker_user_id: int
    # A GM has more to see.
    partial: bool = False

    @property
    def awaited_user_id(self) -> int | None:
        if self.options.take or (self.hurt and self.hurt.choices):
            return self.target_user_id
        return self.attacker_user_id if self.options.effects else None


@dataclass(frozen=True)
class VolleyView:
    attacks: tuple[AttackView, ...]


Shown = RollView | SecretView | ContestView | AttackView | VolleyView


def seen(scene: Scene, roll_id: int | None) -> Seen[Shown]:
    assert roll_id is not None
    test = scene.rolls[roll_id]
    if sides := scene.sides(test):
        return _contest(scene, *sides)
    if attack := scene.attack_of(test):
        return _attacks(scene, Exchange.of(scene, attack))
    roller, whole = scene.roller(test), _whole(scene, test)
    if test.audience is not Audience.TABLE:
        name = roller.name if roller and not roller.npc else None
        stub = SecretView(test.id, name, test.plan.visibility)
        can = whole.options if scene.asker.gm else replace(whole.options, outs=False, healable=())
        whole = replace(whole, name=roller.secret_name if roller else None, options=can)
        return scene.asker.sees(test.audience, whole, stub, test.by)
    public = _for_table(scene, whole)
    return Seen(public, scene.asker.sees(audience_of(roller), whole).private)


def hurt_seen(scene: Scene, hurt_id: int) -> Seen[HurtView]:
    """Of an NPC's the table learns nothing, unless it drops them."""
    whole, victim = _hurt(scene, hurt_id), scene.people[scene.hurts[hurt_id].victim]
    assert whole is not None
    public = _hurt_for_table(whole)
    if victim.npc and victim.secret_name:
        told = (replace(each, name=victim.secret_name) for each in whole.sequels)
        whole = replace(whole, sequels=tuple(told))
    return scene.asker.sees(
        audience_of(victim), whole, public if public and public.sequels else None
    )


def _hurt(scene: Scene, hurt_id: int | None) -> HurtView | None:
    if hurt_id is None or (hurt := scene.hurts.get(hurt_id)) is None:
        return None
    victim, choices = scene.people[hurt.victim], hurts.choices(scene, hurt_id)
    done = hurt_id, victim.name, hurt.kind, hurt.sequels, hurt.taken_back
    return HurtView(*done, victim.player, hurt.owed, choices) if choices else HurtView(*done)


def _hurt_for_table(whole: HurtView | None) -> HurtView | None:
    return whole and replace(whole, sequels=_public(whole.sequels))


def _public(sequels: tuple[Sequel, ...]) -> tuple[Sequel, ...]:
    return tuple(each for each in sequels if audience_of(each) is Audience.TABLE)


def _attacks(scene: Scene, exchange: Exchange) -> Seen[Shown]:
    tests = [scene.rolls[each] for each in exchange.attack.volley if each in scene.rolls]
    if len(tests) < 2:
        return _attack(scene, exchange)
    each = [_attack(scene, Exchange.of(scene, test)) for test in tests]
    public = VolleyView(tuple(it.public for it in each if it.public))
    return scene.asker.sees(Audience.GM, VolleyView(tuple(it.fullest for it in each)), public)


def _attack(scene: Scene, exchange: Exchange) -> Seen[AttackView]:
    test, attack, answer = exchange.test, exchange.attack, exchange.answer
    attacker, target = scene.roller(test), scene.people.get(test.plan.at or 0)
    blow = BlowView(attack.damage, exchange.damage, landed=False)
    if landed := attack.blow:
        blow = BlowView(
            attack.damage, landed.damage, True, landed.armour, landed.stopped, landed.harm
        )
    whole = AttackView(
        _whole(scene, test),
        attack.weapon,
        target.name if target else None,
        target.player if target else 0,
        answer.plan.reacting.way if answer and answer.plan.reacting else None,
        _whole(scene, answer) if answer else None,
        exchange.hits,
        exchange.extras,
        exchange.effects,
        attacks.options(scene, test.id),
        blow,
        _hurt(scene, test.state.hurt),
        paused=exchange.unfinished and exchange.hits and not exchange.open,
        live=live_attack(test),
        attacker_user_id=(test.by or 0) if attacker is None or attacker.npc else attacker.player,
    )
    by_npc, on_npc = (audience_of(each) is not Audience.TABLE for each in (attacker, target))
    if by_npc:
        blow = replace(blow, weapon_damage=None, damage=None, harm=None if on_npc else blow.harm)
    public = replace(
        whole,
        roll=_for_table(scene, whole.roll),
        answer=whole.answer and _for_table(scene, whole.answer),
        blow=replace(blow, armour=()) if scene.hides_dice(target) else blow,
        hurt=_hurt_for_table(whole.hurt),
        partial=by_npc or on_npc,
    )
    return scene.asker.sees(Audience.GM, whole, public) if public.partial else Seen(public)


def _contest(scene: Scene, first: SkillTest, second: SkillTest) -> Seen[Shown]:
    rollers = scene.roller(first), scene.roller(second)
    between_players = all(roller and not roller.npc for roller in rollers)
    one, other = _whole(scene, first), _whole(scene, second)
    whole = ContestView((one, other), between_players)
    public = ContestView((_for_table(scene, one), _for_table(scene, other)), between_players)
    hidden = any(audience_of(roller) is Audience.GM for roller in rollers)
    return scene.asker.sees(Audience.GM, whole, public) if hidden else Seen(public)


def _for_table(scene: Scene, whole: RollView) -> RollView:
    roller, sequels = scene.roller(scene.rolls[whole.id]), _public(whole.sequels)
    if audience_of(roller) is Audience.TABLE:
        return replace(whole, sequels=sequels, public=True)
    hidden, attempt = scene.hides_dice(roller), whole.attempt
    # Field by field, so that a new one is secret until it is listed here.
    return RollView(
        whole.id,
        whole.name,
        whole.user_id,
        whole.trait,
        whole.note,
        replace(attempt, roll=Roll((SIX,) * attempt.roll.successes)) if hidden else attempt,
        whole.opposed,
        whole.patient,
        whole.settled,
        sequels=sequels,
        dice_hidden=hidden,
        called=whole.called,
        hurt=_hurt_for_table(whole.hurt),
        public=True,
    )


def _whole(scene: Scene, test: SkillTest) -> RollView:
    roller, plan, can = scene.roller(test), test.plan, options(scene, test.id)
    patients = scene.cast(plan.care.patients if plan.care else [])
    may_share = plan.call is not None and (test.attempt.can_receive or test.attempt.extras > 0)
    hurt = None if test.state.attack else _hurt(scene, test.state.hurt)
    calmed = hurt is not None and hurt.taken_back
    return RollView(
        test.id,
        roller.name if roller else None,
        test.by or 0,
        plan.trait,
        plan.note,
        test.attempt,
        opposed=plan.contest is not None,
        patient=shorten(", ".join(each.name for each in patients), 150) or None,
        settled=not (
            can.any or test.state.hurt or ((test.latest or may_share) and not test.lapsed)
        ),
        visibility=plan.visibility,
        pool=test.state.pool,
        sequels=tuple(
            each
            for each in test.state.sequels
            if not (calmed and isinstance(each.event, Terrified))
        ),
        options=can,
        called=plan.call is not None,
        for_another=bool(roller and not roller.npc and test.by and test.by != roller.player),
        counter=plan.counter,
        hurt=hurt,
        addable=adding.addable(scene, test.id),
        missed=adding.missed(scene, test.id),
    )
