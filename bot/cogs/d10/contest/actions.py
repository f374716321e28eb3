"""Challenging, answering, and the damage of an attack."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.d10.contest import habits, model, steps, store
from bot.cogs.d10.contest.store import ATTACKS, CONTESTS, usual_defence
from bot.cogs.d10.life import LifeView
from bot.cogs.d10.life_events import Damaged
from bot.cogs.d10.part import PART, plays
from bot.cogs.d10.roll import form
from bot.cogs.d10.roll.actions import Said, roll_skill
from bot.cogs.d10.roll.form import Asked, Plan
from bot.cogs.d10.roll.model import Shown
from bot.cogs.d10.store import about, stand_in
from bot.play import appearances
from bot.play.core.confirmations import NeedsConfirmation, confirm
from bot.play.core.events import Event
from bot.play.core.records import Record
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters, other_games
from bot.play.sheets.characters import Who
from bot.play.waiting import fights
from bot.text.typed import clean_name, one_line
from bot.ui.controls import Question
from rules.d10.checks import Circumstances
from rules.d10.contests import Contest
from rules.d10.life import LifeState
from rules.errors import Refusal
from storage.characters import Character


def oppose(table: Table, who: Who, opponent: str, against: str | None, plan: Plan) -> model.Step:
    challenger, other = _sides(table, who, opponent)
    if plays(challenger):  # Otherwise the roll is refused, with an offer of the right one.
        other_games.require(table, PART.key, other)
    if not other.npc:
        with about(table, other):
            PART.of(other).life.require_conscious()
    return _begin(table, challenger, other, plan, against and clean_name(against), attack=False)


def attack(table: Table, who: Who, at: str, plan: Plan) -> model.Step:
    return _attack(table, *_sides(table, who, at), plan)


def _attack(table: Table, attacker: Character, other: Character, plan: Plan) -> model.Step:
    other_games.require_for_attack(table, PART.key, attacker, other)
    if not other.npc:
        with about(table, other):
            PART.of(other).life.require_alive()
    return _begin(table, attacker, other, plan, None, attack=True)


def attack_all(
    table: Table, pairs: Sequence[tuple[Character, Character]], skill: str | None
) -> model.LiveContest:
    """From the board. Each attack is played as far as it can be before the next is made."""
    ids = []
    for attacker, target in pairs:
        plan = Plan(skill or habits.of(table, pairs[0][0]).attack, Circumstances(), Said())
        ids.append(_attack(table, attacker, characters.by_id(table, target.id), plan).view.id)
    for record in CONTESTS.several(table, ids) if len(ids) > 1 else ():
        CONTESTS.save(table, record, replace(record.state, volley=tuple(ids)))
    return model.LiveContest(ids[0])


def plan_attack(table: Table, character_id: int) -> Asked:
    """With the skill and the target of their last attack."""
    roller, attacker = form.roller(table, character_id), characters.by_id(table, character_id)
    foes = {foe.id: foe.name for foe in appearances.foes(table, attacker)}
    by_another = bool(stand_in(attacker, table.user_id))
    asked = Asked(
        roller, model.SubmitAttack(attacker.id), foes=[*foes.values()], for_another=by_another
    )
    habit = habits.of(table, attacker)
    return replace(asked, skill=habit.attack, foe=foes.get(habit.target or 0, ""))


def plan_answer(table: Table, contest_id: int) -> Asked:
    record, opponent = _to_answer(table, contest_id)
    return Asked(
        form.roller(table, opponent.id),
        model.SubmitAnswer(contest_id),
        habits.of(table, opponent).defence if record.state.attack else record.state.skill,
        for_another=bool(stand_in(opponent, table.user_id)),
    )


def answer(table: Table, contest_id: int, plan: Plan | None) -> model.Step:
    """With no plan, by the skill that its button names."""
    record, opponent = _to_answer(table, contest_id)
    if plan is None:
        if stand_in(opponent, table.user_id):
            confirm(table, "d10-answer-for", name=opponent.name)
        if (skill := usual_defence(table, opponent)) is None:
            raise Refusal("stale-control")
        plan = Plan(skill, Circumstances(), Said())
    record, private = steps.answer(table, record, opponent, plan)
    return _step(table, record, opponent, private)


def give_up(table: Table, contest_id: int, *, confirmed: bool) -> model.Step:
    record, opponent = _to_answer(table, contest_id)
    if (by := stand_in(opponent, table.user_id)) and not confirmed:
        raise Question("d10-yield-for", model.ConfirmGiveUp(contest_id), name=opponent.name)
    return replace(_step(table, steps.give_up(table, record, opponent), opponent), stand_in=by)


def plan_damage(table: Table, contest_id: int) -> model.DamageAsked:
    record, _, opponent = _to_strike(table, contest_id)
    contest = record.state
    contest.require_hit(hit := len(contest.damage))
    name = aliases.name(table, opponent, contest_id)
    return model.DamageAsked(model.SubmitDamage(contest_id, hit), name, contest.expression)


def strike(
    table: Table, contest_id: int, hit: int, typed: str | None
) -> LifeView | NeedsConfirmation | None:
    """With nothing typed, as the last time. It returns an NPC's life, if the asker is to see it.

    A question is returned and not raised, so that its damage is stored and dice fall once.
    """
    record, attacker, opponent = _to_strike(table, contest_id)
    record.state.require_hit(hit)
    if typed is None and stand_in(attacker, table.user_id):
        confirm(table, "d10-answer-for", name=attacker.name)
    expression = record.state.expression if typed is None else one_line(typed)
    life = steps.strike(table, record, attacker, opponent, expression)
    if isinstance(life, NeedsConfirmation):
        return life
    for each in CONTESTS.several(table, record.state.volley or [record.id]):
        if not each.state.expression:
            CONTESTS.save(table, each, replace(each.state, expression=expression))
        steps.follow_tactics(table, each.id)
    in_a_fight = fights.board_of(table, opponent.id)
    return None if in_a_fight else characters.seen(table, opponent, life).private


def follow_undo(table: Table, character: Character, event: Event, undone: bool) -> None:
    """Damage that is taken back can be entered again."""
    if isinstance(event, Damaged) and (record := CONTESTS.find(table, event.contest or 0)):
        store.save(table, record, record.state.amended(event.damage, taken_back=undone))


def _sides(table: Table, who: Who, typed: str) -> tuple[Character, Character]:
    one, other = characters.acting(table, who), appearances.named(table, typed)
    if one.id == other.id:
        raise Refusal("d10-against-self", name=one.name)
    return one, other


def _begin(
    table: Table, one: Character, other: Character, plan: Plan, against: str | None, *, attack: bool
) -> model.Step:
    aliases.appear(table, one)
    table.log(model.Challenged(aliases.name(table, other), attack), one, also=[other])
    rolled = roll_skill(table, one.id, plan.skill, plan.given, plan.said)
    assert rolled.public
    habit, skill = habits.of(table, one), rolled.public.view.skill or ""
    damage = habit.expression if habit.attack == skill else ""
    contest = Contest(
        attack,
        one.id,
        other.id,
        *steps.totals(rolled.public),
        skill=against or skill,
        # An NPC never yields by itself, since that would tell its state.
        yielded=not other.npc and PART.of(other).life.state is not LifeState.CONSCIOUS,
        expression=damage,
    )
    record = (ATTACKS if attack else CONTESTS).add(table, contest, one)
    store.save(table, record, contest)
    if attack:
        fights.note_attack(table, one.id, record.id)
        habits.remember(table, one, attack=skill, expression=damage, target=other.id)
    return _step(table, record, one, rolled.private)


def _step(
    table: Table, record: Record[Contest], roller: Character, private: Shown | None = None
) -> model.Step:
    """In a fight an NPC's roll leaves no private message behind. The GM's log has it."""
    steps.follow_tactics(table, record.id)
    private = None if fights.board_of(table, roller.id) else private
    return model.Step(store.view(table, CONTESTS.get(table, record.id)), private)


def _to_answer(table: Table, contest_id: int) -> tuple[Record[Contest], Character]:
    record = CONTESTS.here(table, contest_id)
    opponent = characters.acting(table, record.state.opponent)
    record.state.require_waiting()
    characters.by_id(table, record.state.challenger)
    if refusal := store.stalling(table, record):
        raise refusal
    return record, opponent


def _to_strike(table: Table, contest_id: int) -> tuple[Record[Contest], Character, Character]:
    record = CONTESTS.here(table, contest_id)
    attacker = characters.acting(table, record.state.challenger)
    return record.require_current(), attacker, characters.by_id(table, record.state.opponent)
