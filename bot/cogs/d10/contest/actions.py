"""Challenging, answering, and the damage of an attack."""

import re
from dataclasses import replace

from bot.cogs.d10.contest import model
from bot.cogs.d10.life import LifeView, wound
from bot.cogs.d10.life_events import Damaged
from bot.cogs.d10.part import PART, has_fallen, plays
from bot.cogs.d10.roll import form
from bot.cogs.d10.roll.actions import ROLLS, roll_skill, shown
from bot.cogs.d10.roll.form import Asked, Plan
from bot.cogs.d10.roll.model import Shown
from bot.cogs.d10.store import about, stand_in
from bot.play import appearances
from bot.play.core.confirmations import NeedsConfirmation
from bot.play.core.events import Event
from bot.play.core.records import Lapses, Record, Records, none_needed
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters, other_games
from bot.play.sheets.characters import Who
from bot.play.waiting import fights, waits
from bot.play.waiting.waits import TABLE_ENDINGS, Ending, Kind
from bot.text.typed import clean_name, one_line
from bot.ui.controls import Question
from rules.d10.contests import Contest, ContestStep, Damage
from rules.d10.life import LifeState
from rules.errors import Refusal
from rules.fights import FightAction
from rules.notation import rolling
from storage.characters import Character

CONTESTS = Records("d10.contest", Contest, none_needed, Lapses.AT_AN_ENDING)
# The same records. An attack, unlike a challenge, is not left open for the next game session.
ATTACKS = replace(CONTESTS, lapses=Lapses.WITH_ITS_SESSION)


def oppose(table: Table, who: Who, opponent: str, against: str | None, plan: Plan) -> model.Step:
    challenger, other = _sides(table, who, opponent)
    if plays(challenger):  # Otherwise the roll is refused, with an offer of the right one.
        other_games.require(table, PART.key, other)
    if not other.npc:
        with about(table, other):
            PART.of(other).life.require_conscious()
    return _begin(table, challenger, other, plan, against and clean_name(against), attack=False)


def attack(table: Table, who: Who, at: str, plan: Plan) -> model.Step:
    attacker, other = _sides(table, who, at)
    other_games.require_for_attack(table, PART.key, attacker, other)
    if not other.npc:
        with about(table, other):
            PART.of(other).life.require_alive()
    fights.use(table, attacker.id, FightAction.SLOW)
    return _begin(table, attacker, other, plan, None, attack=True)


def plan_attack(table: Table, character_id: int) -> Asked:
    """With the skill and the target of their last attack."""
    roller, attacker = form.roller(table, character_id), characters.by_id(table, character_id)
    foes = {foe.id: foe.name for foe in appearances.foes(table, attacker)}
    by_another = bool(stand_in(attacker, table.user_id))
    asked = Asked(
        roller, model.SubmitAttack(attacker.id), foes=[*foes.values()], for_another=by_another
    )
    if (last := CONTESTS.latest(table, attacker)) and last.state.attack:
        return replace(asked, skill=last.state.skill, foe=foes.get(last.state.opponent, ""))
    return asked


def plan_answer(table: Table, contest_id: int) -> Asked:
    record, opponent = _to_answer(table, contest_id)
    return Asked(
        form.roller(table, opponent.id),
        model.SubmitAnswer(contest_id),
        "" if record.state.attack else record.state.skill,
        for_another=bool(stand_in(opponent, table.user_id)),
    )


def answer(table: Table, contest_id: int, plan: Plan) -> model.Step:
    record, opponent = _to_answer(table, contest_id)
    given = replace(plan.given, second_attack=False)
    rolled = roll_skill(table, opponent.id, plan.skill, given, plan.said, record.id)
    roll_id, (total,) = _totals(rolled.public)
    record = _save(table, record, record.state.answered(roll_id, total))
    challenger = characters.by_id(table, record.state.challenger)
    compared = model.Compared(aliases.name(table, challenger), total, record.state.totals)
    table.log(compared, opponent, also=[challenger])
    if record.state.attack:
        fights.use(table, opponent.id, FightAction.FAST)
    return model.Step(_view(table, record), rolled.private)


def give_up(table: Table, contest_id: int, *, confirmed: bool) -> model.Step:
    record, opponent = _to_answer(table, contest_id)
    if (by := stand_in(opponent, table.user_id)) and not confirmed:
        raise Question("d10-yield-for", model.ConfirmGiveUp(contest_id), name=opponent.name)
    record = _save(table, record, record.state.given_up())
    challenger = characters.by_id(table, record.state.challenger)
    gave_up = model.GaveUp(aliases.name(table, challenger), record.state.attack)
    table.log(gave_up, opponent, also=[challenger])
    return model.Step(_view(table, record), stand_in=by)


def plan_damage(table: Table, contest_id: int) -> model.DamageAsked:
    record, _, opponent = _to_strike(table, contest_id)
    contest = record.state
    contest.require_hit(hit := len(contest.damage))
    name = aliases.name(table, opponent, contest_id)
    return model.DamageAsked(model.SubmitDamage(contest_id, hit), name, contest.expression)


def strike(table: Table, control: model.SubmitDamage, typed: str) -> model.Blow | NeedsConfirmation:
    """A question is returned and not raised, so that its damage is stored and dice fall once."""
    record, attacker, opponent = _to_strike(table, control.contest)
    record.state.require_hit(control.hit)
    contest, typed = record.state, one_line(typed)
    damage = (contest.expression == typed and contest.thrown) or _damage(table, typed)
    try:
        life = _wound(table, opponent, damage.amount, record)
    except NeedsConfirmation as question:
        _save(table, record, replace(contest, expression=typed, thrown=damage))
        return question
    record = _save(table, record, contest.struck(control.hit, damage.amount, typed))
    event = model.Struck(
        aliases.name(table, opponent, record.id),
        damage.amount,
        expression=None if attacker.npc else damage.expression,
        faces=damage.faces if table.house.npc_dice or not attacker.npc else {},
        down=life.life.state is not LifeState.CONSCIOUS,
    )
    table.log(event, attacker, also=[opponent])
    return model.Blow(_view(table, record), event, characters.seen(table, opponent, life))


def follow_undo(table: Table, character: Character, event: Event, undone: bool) -> None:
    """Damage that is taken back can be entered again."""
    if isinstance(event, Damaged) and (record := CONTESTS.find(table, event.contest or 0)):
        _save(table, record, record.state.amended(event.damage, taken_back=undone))


def show(table: Table, contest_id: int) -> model.ContestView:
    return _view(table, CONTESTS.here(table, contest_id))


def _sides(table: Table, who: Who, typed: str) -> tuple[Character, Character]:
    one, other = characters.acting(table, who), appearances.named(table, typed)
    if one.id == other.id:
        raise Refusal("d10-against-self", name=one.name)
    return one, other


def _begin(
    table: Table, one: Character, other: Character, plan: Plan, against: str | None, *, attack: bool
) -> model.Step:
    last = CONTESTS.latest(table, one)
    aliases.appear(table, one)
    table.log(model.Challenged(aliases.name(table, other), attack), one, also=[other])
    rolled = roll_skill(table, one.id, plan.skill, plan.given, plan.said)
    assert rolled.public
    contest = Contest(
        attack,
        one.id,
        other.id,
        *_totals(rolled.public),
        skill=against or rolled.public.view.skill or "",
        # An NPC never yields by itself, since that would tell its state.
        yielded=not other.npc and PART.of(other).life.state is not LifeState.CONSCIOUS,
        expression=last.state.expression if last else "",
    )
    record = (ATTACKS if attack else CONTESTS).add(table, contest, one)
    waits.expect(table, record.id, contest.awaited)
    return model.Step(_view(table, record), rolled.private)


def _save(table: Table, record: Record[Contest], contest: Contest) -> Record[Contest]:
    waits.expect(table, record.id, [] if record.lapsed else contest.awaited)
    return CONTESTS.save(table, record, contest)


def _is_stalled(table: Table, contest_id: int) -> bool:
    return _stalling(table, CONTESTS.get(table, contest_id)) is not None


def _stalling(table: Table, record: Record[Contest]) -> Refusal | None:
    """Why nothing can come of a contest just now."""
    contest = record.state
    cast = characters.several(table, [contest.challenger, contest.opponent])
    if record.lapsed:
        return Refusal("lapsed")
    if len(cast) < 2 or any(each.deleted_at for each in cast.values()):
        return Refusal("character-gone")
    if contest.attack and contest.waiting and has_fallen(attacker := cast[contest.challenger]):
        return Refusal("attacker-fell", name=aliases.name(table, attacker, record.id))
    return None


# Only the players know which skill answers and what a weapon does, so no step has a default.
_ENDINGS = {*TABLE_ENDINGS, Ending.OWN_REST, Ending.MOVE}
Kind(ContestStep.OPPOSE, _ENDINGS, [Ending.MOVE], is_paused=_is_stalled)
Kind(ContestStep.DEFEND, _ENDINGS, is_attack=True, is_paused=_is_stalled)
Kind(ContestStep.DAMAGE, _ENDINGS, is_attack=True, is_paused=_is_stalled)


def _totals(rolled: Shown | None) -> tuple[int, tuple[int, ...]]:
    assert rolled
    assert rolled.id
    return rolled.id, tuple(roll.used.total for roll in rolled.view.rolls)


def _to_answer(table: Table, contest_id: int) -> tuple[Record[Contest], Character]:
    record = CONTESTS.here(table, contest_id)
    opponent = characters.acting(table, record.state.opponent)
    record.state.require_waiting()
    characters.by_id(table, record.state.challenger)
    if refusal := _stalling(table, record):
        raise refusal
    return record, opponent


def _to_strike(table: Table, contest_id: int) -> tuple[Record[Contest], Character, Character]:
    record = CONTESTS.here(table, contest_id)
    attacker = characters.acting(table, record.state.challenger)
    return record.require_current(), attacker, characters.by_id(table, record.state.opponent)


def _damage(table: Table, typed: str) -> Damage:
    if re.fullmatch(r"[0-9]{1,9}", typed):
        return Damage(int(typed))
    dice = rolling.roll(typed, table.random, table.house.explosions)
    formula, total = dice.formula, dice.runs[0].total
    # `1d4-3` may come to nothing, but `-3` and `2-5` are slips.
    is_negative = str(formula).startswith("−") or (total < 0 and not formula.groups)
    if dice.more or len(dice.runs) > 1 or formula.goal or is_negative:
        raise Refusal("d10-one-damage")
    return Damage(max(total, 0), str(formula), dice.faces)


def _wound(table: Table, opponent: Character, damage: int, record: Record[Contest]) -> LifeView:
    try:
        return wound(table, opponent, damage, record.id, asked_before=bool(record.state.thrown))
    except NeedsConfirmation:
        raise
    except Refusal as refused:
        if opponent.npc and not table.is_gm and "who" in refused.details:
            raise Refusal("d10-ask-gm", name=refused.details["who"]) from None
        raise


def _view(table: Table, record: Record[Contest]) -> model.ContestView:
    contest = record.state
    challenger = characters.as_they_were(table, contest.challenger)
    opponent = characters.find(table, contest.opponent)
    answer = ROLLS.find(table, contest.answer) if contest.answer else None
    return model.ContestView(
        record.id,
        contest,
        aliases.name(table, challenger, record.id),
        aliases.name(table, opponent, record.id) if opponent else None,
        opponent.owner_id if opponent else None,
        shown(ROLLS.get(table, contest.roll), challenger),
        shown(answer, opponent) if answer and opponent else None,
        stalled=refusal.code if (refusal := _stalling(table, record)) else None,
    )
