"""Rolling by a tap: at once, or after asking which of the fitting talents and gear count."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.vaesen.actions import access, calls, contests, following, rolling
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.records import DRAFTS, Draft, Plan
from bot.cogs.vaesen.views import DraftView, Outcome
from bot.play import characters
from bot.play.records import Record
from bot.play.sheet import Character
from bot.play.table import Table
from bot.ui.message import MAX_CHOICES
from rules.errors import Refusal
from rules.vaesen.sheet import Item
from rules.vaesen.traits import Trait


def from_sheet(table: Table, character_id: int, trait: Trait) -> Outcome | DraftView:
    return _begin(table, access.own_character(table, character_id), Plan(trait))


def from_call(table: Table, call_id: int, advantage: bool) -> Outcome | DraftView:
    character = characters.active(table)
    plan = calls.plan_for(table, call_id, character)
    return _begin(table, character, replace(plan, advantage=advantage))


def from_challenge(table: Table, contest_id: int, advantage: bool) -> Outcome | DraftView:
    character, plan = contests.challenged(table, contest_id)
    return _begin(table, character, replace(plan, advantage=advantage))


def choose(table: Table, draft_id: int, names: Sequence[str]) -> DraftView:
    draft, character = _own(table, draft_id)
    plan = draft.state.plan
    chosen = tuple(item.name for item in _offered(character, plan) if item.name in names)
    return _view(table, DRAFTS.save(table, draft, Draft(replace(plan, items=chosen))), character)


def roll(table: Table, draft_id: int, advantage: bool) -> Outcome:
    draft, character = _own(table, draft_id)
    DRAFTS.save(table, draft, replace(draft.state, rolled=True))
    return _roll(table, character, replace(draft.state.plan, advantage=advantage))


def _begin(table: Table, character: Character, plan: Plan) -> Outcome | DraftView:
    if _offered(character, plan):
        return _view(table, DRAFTS.add(table, Draft(plan), character), character)
    return _roll(table, character, plan)


def _roll(table: Table, character: Character, plan: Plan) -> Outcome:
    if plan.call:
        return calls.answer(table, plan.call, character, plan)
    if plan.contest:
        return contests.answer(table, plan.contest, character, plan)
    return following.conclude(table, rolling.make(table, character, plan))


def _offered(character: Character, plan: Plan) -> tuple[Item, ...]:
    """The weightiest, if a menu cannot hold them all."""
    fitting = VAESEN.of(character).items_for(plan.skill)
    return tuple(sorted(fitting, key=lambda item: -abs(item.bonus))[:MAX_CHOICES])


def _own(table: Table, draft_id: int) -> tuple[Record[Draft], Character]:
    draft = access.here(table, DRAFTS, draft_id)
    character = access.own_character(table, draft.character_id or 0)
    if draft.state.rolled:
        raise Refusal("draft-rolled")
    return draft, character


def _view(table: Table, draft: Record[Draft], character: Character) -> DraftView:
    plan = draft.state.plan
    return DraftView(
        draft.id,
        character.name,
        plan.skill,
        _offered(character, plan),
        plan.items,
        rolling.pool_for(table, character, plan),
        advantage_declared=plan.advantage,
        advantage_left=VAESEN.of(character).has_advantage(table.running_sessions()),
    )
