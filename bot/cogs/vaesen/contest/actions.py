"""Opposing someone, and a challenge that waits for its answer."""

import re
from dataclasses import replace

from bot.cogs.vaesen import proxy, store
from bot.cogs.vaesen.contest.model import AnswerChallenge, ChallengeView
from bot.cogs.vaesen.draft import actions as draft_actions
from bot.cogs.vaesen.draft.model import DraftView
from bot.cogs.vaesen.proxy import Deed, Tapped
from bot.cogs.vaesen.roll.actions import made
from bot.cogs.vaesen.store import CONTESTS
from bot.cogs.vaesen.views import Shown, seen
from bot.play import appearances, characters
from bot.play.sheet import Character
from bot.play.table import Table
from rules import names
from rules.errors import Refusal
from rules.secrecy import Seen
from rules.vaesen import contests
from rules.vaesen.plan import Plan
from rules.vaesen.scene import Contest, Scene
from rules.vaesen.traits import Trait

_BARE_POOL = re.compile(
    r"\s*(-?[0-9]{1,9})\s*(?:[dtw]6|dice|die|tärningar|würfel)?\s*", re.IGNORECASE
)


def oppose(
    table: Table, name: str | None, plan: Plan, opponent_name: str, answer: Plan
) -> Seen[Shown] | ChallengeView:
    challenger, opponent = characters.acting(table, name), _opponent(table, opponent_name)
    if answer.bonus:
        table.require_gm()
    context = store.context(table)
    if isinstance(opponent, int):
        scene, dice = store.load(table, acting=[challenger]), opponent + answer.bonus
        return made(table, scene, contests.oppose_pool(scene, challenger.id, plan, dice, context))
    scene = store.load(table, acting=[challenger, opponent])
    contest = Contest(challenger.id, plan, opponent.id, answer)
    saved = store.save(table, scene, contests.oppose(scene, contest, context))
    return seen(saved, saved.made) if saved.made else _view(saved, max(saved.contests))


def show(table: Table, contest_id: int) -> ChallengeView:
    return _view(_load(table, contest_id), contest_id)


def answer(table: Table, tap: AnswerChallenge) -> Tapped[Seen[Shown] | DraftView]:
    scene = _load(table, tap.contest)
    contest = contests.waiting(scene, tap.contest)
    opponent, trait = characters.acting(table, contest.opponent or 0), contest.answer.skill
    if tap.trait not in {None, trait}:
        raise Refusal("challenge-changed", skill=trait)
    asked = replace(tap, trait=trait)
    stand_in = proxy.ask_first(table, scene.people[opponent.id], asked, Deed.ROLL, [trait])
    plan = Plan(contest=tap.contest, advantage=tap.advantage)
    return Tapped(draft_actions.begin(table, opponent, plan), stand_in)


def choose_answer(table: Table, contest_id: int, trait: Trait) -> ChallengeView:
    scene = _load(table, contest_id)
    characters.acting(table, contests.waiting(scene, contest_id).opponent or 0)
    after = contests.choose_answer(scene, contest_id, trait)
    return _view(store.save(table, scene, after), contest_id)


def cancel(table: Table, contest_id: int) -> ChallengeView:
    scene = _load(table, contest_id)
    contest = contests.waiting(scene, contest_id)
    both = (table.loaded[each.id] for each in scene.present([contest.challenger, contest.opponent]))
    if not table.is_gm and not any(characters.controls(table, side) for side in both):
        raise Refusal("not-your-challenge")
    return _view(store.save(table, scene, contests.cancel(scene, contest_id)), contest_id)


def _opponent(table: Table, text: str) -> Character | int:
    """A character, or a number of dice unless that is someone's whole name."""
    dice = _BARE_POOL.fullmatch(text)
    if dice and not names.find(text, (each.name for each in appearances.known(table))):
        return int(dice[1])
    return appearances.named(table, text)


def _load(table: Table, contest_id: int) -> Scene:
    return store.load(table, contests=[CONTESTS.here(table, contest_id)])


def _view(scene: Scene, contest_id: int) -> ChallengeView:
    contest = scene.contests[contest_id]
    challenger, opponent = map(scene.people.get, [contest.challenger, contest.opponent or 0])
    if challenger is None or opponent is None:
        raise Refusal("stale-control")
    return ChallengeView(
        contest_id,
        challenger.name,
        contest.plan.skill,
        opponent.name,
        opponent.player,
        contest.answer.skill,
        contest.plan.note,
        answered=bool(contest.rolls),
        cancelled=not contest.rolls and (contest.closed or challenger.deleted or opponent.deleted),
        npc=opponent.npc,
    )
