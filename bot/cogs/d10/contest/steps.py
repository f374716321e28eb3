"""Answering and striking, whether a person, an NPC's tactics or a default does it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.d10.contest import habits, model, store
from bot.cogs.d10.contest.store import CONTESTS
from bot.cogs.d10.life import LifeView, follow_up_fall, wound
from bot.cogs.d10.part import PART, has_fallen
from bot.cogs.d10.roll.actions import Said, roll_for
from bot.cogs.d10.roll.form import Plan
from bot.cogs.d10.roll.model import Shown
from bot.play.core.asker import Asker
from bot.play.core.confirmations import NeedsConfirmation
from bot.play.core.records import Record
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters
from bot.play.sheets.reports import Report
from bot.play.waiting import endings, fights, waits
from bot.play.waiting.waits import TABLE_ENDINGS, Ending, Kind, Wait
from rules.d10.checks import Circumstances
from rules.d10.contests import Contest, ContestStep, Damage, Outcome
from rules.d10.life import LifeState
from rules.errors import Refusal
from rules.fights import Defence, Extras
from rules.notation import rolling
from storage.characters import Character


def answer(
    table: Table, record: Record[Contest], opponent: Character, plan: Plan
) -> tuple[Record[Contest], Shown | None]:
    """With what only the asker sees of the roll."""
    given = replace(plan.given, second_attack=False)
    rolled = roll_for(table, opponent, plan.skill, given, plan.said, record.id)
    roll_id, (total,) = totals(rolled.public)
    record = store.save(table, record, record.state.answered(roll_id, total))
    challenger = characters.by_id(table, record.state.challenger)
    compared = model.Compared(aliases.name(table, challenger), total, record.state.totals)
    table.log(compared, opponent, also=[challenger])
    if record.state.attack and rolled.public:
        fights.note_reaction(table, opponent.id)
        habits.remember(table, opponent, defence=rolled.public.view.skill or "")
    return record, rolled.private


def give_up(table: Table, record: Record[Contest], opponent: Character) -> Record[Contest]:
    record = store.save(table, record, record.state.given_up())
    challenger = characters.by_id(table, record.state.challenger)
    gave_up = model.GaveUp(aliases.name(table, challenger), record.state.attack)
    table.log(gave_up, opponent, also=[challenger])
    return record


def strike(
    table: Table, record: Record[Contest], attacker: Character, opponent: Character, typed: str
) -> LifeView | NeedsConfirmation:
    contest = record.state
    damage = (contest.expression == typed and contest.thrown) or _damage(table, typed)
    try:
        life = _wound(table, opponent, damage.amount, record)
    except NeedsConfirmation as question:
        store.save(table, record, replace(contest, expression=typed, thrown=damage))
        return question
    told = Damage(
        damage.amount,
        None if attacker.npc else damage.expression,
        damage.faces if table.house.npc_dice or not attacker.npc else {},
    )
    down = life.life.state is not LifeState.CONSCIOUS
    contest = contest.struck(len(contest.damage), damage.amount, typed)
    outcome = Outcome(told, down, None if opponent.npc else life.life)
    store.save(table, record, replace(contest, outcome=outcome))
    table.log(
        model.Struck.of(aliases.name(table, opponent, record.id), outcome),
        attacker,
        also=[opponent],
    )
    habits.remember(table, attacker, attack=contest.skill, expression=typed)
    if down and not opponent.npc:
        follow_up_fall(table, life)
    return life


def follow_tactics(table: Table, contest_id: int) -> None:
    """Take the steps that an attack waits for from NPCs in a fight, in their GM's name."""
    while (record := CONTESTS.get(table, contest_id)).state.attack and record.state.awaited:
        contest = record.state
        npc = characters.find(table, contest.awaited[0].character_id or 0)
        if (
            npc is None
            or store.stalling(table, record)
            or not (tactics := fights.tactics(table, npc))
        ):
            return
        theirs = replace(table, asker=Asker(fights.gm_of(table, npc), place=table.place))
        if contest.waiting:
            taken = tactics.defence is not Defence.ASK and _defend(theirs, record, tactics.defence)
        else:
            # A plain number may have come from real dice, and so is not repeated unasked.
            is_asked = tactics.extras is Extras.ASK or contest.expression.isdecimal()
            taken = not is_asked and _strike_as_before(theirs, record)
        if not taken:
            return


def _defend(table: Table, record: Record[Contest], way: Defence) -> bool:
    """False if no skill is known to answer with."""
    opponent = characters.by_id(table, record.state.opponent)
    if way is Defence.NONE or has_fallen(opponent):
        give_up(table, record, opponent)
        return True
    if (skill := store.usual_defence(table, opponent, way)) is None:
        return False
    try:
        answer(table, record, opponent, Plan(skill, Circumstances(), Said()))
    except Refusal:
        return False
    return True


def _strike_as_before(table: Table, record: Record[Contest]) -> bool:
    """False where a person must decide: new or undone damage, a tie, a player character's death."""
    contest = record.state
    if not contest.expression or contest.is_tied or contest.thrown or contest.undone:
        return False
    attacker, target = (
        characters.by_id(table, id) for id in (contest.challenger, contest.opponent)
    )
    sheet = PART.of(target)
    try:
        damage = _damage(table, contest.expression)
        if not target.npc and sheet.life.is_ended_by(damage.amount, sheet.constitution):
            store.save(table, record, replace(contest, thrown=damage))
            return False
        thrown = replace(record, state=replace(contest, thrown=damage))
        return isinstance(strike(table, thrown, attacker, target, contest.expression), LifeView)
    except Refusal:  # The target has no life stated, or is dead already.
        return False


def _default(table: Table, wait: Wait) -> Sequence[Report]:
    """With no skill to answer with, the attack is taken. One with no damage is called off."""
    record = CONTESTS.get(table, wait.subject_id)
    if record.state.waiting:
        if not _defend(table, record, Defence.BEST):
            _defend(table, record, Defence.NONE)
        follow_tactics(table, record.id)
    elif not _strike_as_before(table, record):
        waits.expect(table, record.id, [])
        return endings.lapse(table, wait)
    view = store.view(table, CONTESTS.get(table, record.id))
    is_here = wait.place.channel_id == table.asker.place.channel_id
    if not (is_here and view.contest.outcome and view.contest.damage != record.state.damage):
        return []
    return [Report(view.challenger, model.Struck.of(view.opponent or "", view.contest.outcome))]


def totals(rolled: Shown | None) -> tuple[int, tuple[int, ...]]:
    assert rolled
    assert rolled.id
    return rolled.id, tuple(roll.used.total for roll in rolled.view.rolls)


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
    asked_before = bool(CONTESTS.get(table, record.id).state.thrown)
    try:
        return wound(table, opponent, damage, record.id, asked_before=asked_before)
    except NeedsConfirmation:
        raise
    except Refusal as refused:
        if opponent.npc and not table.is_gm and "who" in refused.details:
            raise Refusal("d10-ask-gm", name=refused.details["who"]) from None
        raise


_ENDINGS = {*TABLE_ENDINGS, Ending.OWN_REST, Ending.MOVE}
Kind(ContestStep.OPPOSE, _ENDINGS, [Ending.MOVE], is_paused=store.is_stalled)
for _step in ContestStep.DEFEND, ContestStep.DAMAGE:
    Kind(_step, {*_ENDINGS, Ending.TURN}, (), _default, is_attack=True, is_paused=store.is_stalled)
