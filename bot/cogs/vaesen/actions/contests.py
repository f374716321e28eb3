"""Opposed rolls. Another player's character is challenged, and nobody rolls until they answer."""

import re
from dataclasses import replace

from bot.cogs.vaesen.actions import access, following, harm, rolling
from bot.cogs.vaesen.events import Cancelled, Challenged
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.records import CONTESTS, Contest, Plan, RollRecord
from bot.cogs.vaesen.views import ChallengeView, Outcome
from bot.play import characters
from bot.play.asker import Asker
from bot.play.records import Record
from bot.play.sheet import Character
from bot.play.table import Table
from rules import names
from rules.errors import Refusal
from rules.vaesen.pool import bare_pool
from rules.vaesen.traits import Trait
from storage import characters as stored

_BARE_POOL = re.compile(
    r"\s*(-?[0-9]{1,9})\s*(?:[dtw]6|dice|die|tärningar|würfel)?\s*", re.IGNORECASE
)


def oppose(table: Table, name: str | None, plan: Plan, opponent_name: str, answer: Plan) -> Outcome:
    challenger, opponent = characters.acting(table, name), _opponent(table, opponent_name)
    if answer.bonus:
        table.require_gm()
    if isinstance(opponent, int):
        contest = CONTESTS.add(table, Contest(challenger.id, plan, None, Plan()), challenger)
        first = rolling.make(table, challenger, replace(plan, contest=contest.id))
        pool = bare_pool(opponent + answer.bonus)
        return _compare(
            table, contest, first, rolling.throw(table, None, Plan(contest=contest.id), pool)
        )
    if opponent.id == challenger.id:
        raise Refusal("vaesen-oppose-self", name=challenger.name)
    if opponent.npc and not table.is_gm and VAESEN.of(opponent).broken:
        raise Refusal("npc-cannot-oppose", name=opponent.name)
    contest = CONTESTS.add(table, Contest(challenger.id, plan, opponent.id, answer), challenger)
    if opponent.npc or opponent.owner_id == table.user_id:
        first = rolling.make(table, challenger, replace(plan, contest=contest.id))
        second = rolling.make(table, opponent, replace(answer, contest=contest.id))
        return _compare(table, contest, first, second)
    rolling.pool_for(table, challenger, plan)
    harm.require_unbroken(opponent)
    table.log(Challenged(opponent.name, plan.skill), challenger)
    return _challenge(table, contest)


def challenged(table: Table, contest_id: int) -> tuple[Character, Plan]:
    """The character that the asker answers a challenge for, and the roll that they would make."""
    contest = _waiting(table, contest_id).state
    assert contest.opponent is not None
    opponent = access.own_character(table, contest.opponent)
    return opponent, replace(contest.answer, contest=contest_id)


def choose_answer(table: Table, contest_id: int, trait: Trait) -> Outcome:
    _, plan = challenged(table, contest_id)
    contest = _waiting(table, contest_id)
    answer = replace(plan, trait=trait)
    return _challenge(table, CONTESTS.save(table, contest, replace(contest.state, answer=answer)))


def answer(table: Table, contest_id: int, opponent: Character, plan: Plan) -> Outcome:
    contest = _waiting(table, contest_id)
    challenger = characters.by_id(table, contest.state.challenger)
    # The first roll is logged as made by the one who asked for it.
    theirs = replace(table, asker=Asker(contest.user_id, table.house.language, table.place))
    try:
        first = rolling.make(theirs, challenger, replace(contest.state.plan, contest=contest_id))
    except Refusal:
        # The reason may be an NPC's state, or the result of a secret roll.
        raise Refusal("challenger-cannot-roll", name=challenger.name) from None
    return _compare(table, contest, first, rolling.make(table, opponent, plan))


def cancel(table: Table, contest_id: int) -> Outcome:
    contest = _waiting(table, contest_id)
    both = access.several(table, [contest.state.challenger, contest.state.opponent or 0])
    if not table.is_gm and not any(characters.controls(table, side) for side in both):
        raise Refusal("not-your-challenge")
    table.log(Cancelled(contest.state.plan.skill))
    return _challenge(table, CONTESTS.save(table, contest, replace(contest.state, closed=True)))


def _opponent(table: Table, text: str) -> Character | int:
    """A character, or a number of dice unless that is someone's whole name."""
    dice = _BARE_POOL.fullmatch(text)
    if dice and not stored.named(table.db, table.id, names.identity(text)):
        return int(dice[1])
    return characters.named(table, text)


def _waiting(table: Table, contest_id: int) -> Record[Contest]:
    contest = access.here(table, CONTESTS, contest_id)
    if contest.state.rolls or contest.state.closed:
        raise Refusal("challenge-over")
    return contest


def _compare(
    table: Table, contest: Record[Contest], first: RollRecord, second: RollRecord
) -> Outcome:
    CONTESTS.save(table, contest, replace(contest.state, rolls=(first.id, second.id)))
    return following.conclude(table, first)


def _challenge(table: Table, record: Record[Contest]) -> Outcome:
    contest = record.state
    # Either may have been deleted since, and the challenge must still be possible to cancel.
    challenger = stored.get(table.db, table.id, contest.challenger)
    opponent = stored.get(table.db, table.id, contest.opponent or 0)
    if challenger is None or opponent is None:
        raise Refusal("stale-control")
    view = ChallengeView(
        record.id,
        challenger.name,
        contest.plan.skill,
        opponent.name,
        opponent.owner_id,
        contest.answer.skill,
        contest.plan.note,
        cancelled=contest.closed,
    )
    return Outcome(view)
