"""Choosing the talents and gear for a roll that was made by a tap."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cogs.vaesen import answers, store
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.roll import render as renders
from bot.cogs.vaesen.roll.actions import made
from bot.cogs.vaesen.roll.model import ChooseItems, DraftView, LiveDraft, RollDraft
from bot.cogs.vaesen.store import CALLS, CONTESTS, ROLLS
from bot.cogs.vaesen.views import AttackView, Shown, VolleyView
from bot.play.core.records import Lapses, Record, Records, none_needed
from bot.play.core.table import Table
from bot.play.live import Viewer
from bot.play.sheets import characters
from bot.text.typed import picked
from bot.ui.message import GONE, MAX_CHOICES, Message
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules.errors import Refusal
from rules.secrecy import Seen
from rules.vaesen import attacks, calls, contests, rolling
from rules.vaesen.effects import Gains
from rules.vaesen.plan import Plan
from rules.vaesen.pool import optional
from rules.vaesen.scene import Scene
from rules.vaesen.traits import Trait
from storage.characters import Character

handlers = Handlers()


@dataclass(frozen=True)
class Draft:
    """A roll that waits for its player to say which talents and gear count."""

    plan: Plan
    rolled: bool = False


@handlers.control
async def choose_items(request: Request, control: ChooseItems) -> None:
    await request.redraw(renders.draft, await request.change(choose, control.draft, request.values))


@handlers.control
async def roll_draft(request: Request, control: RollDraft) -> None:
    seen = await request.change(roll, control.draft, control.advantage)
    await request.dismiss()
    # A reaction goes on the attack's own message.
    if not isinstance(seen.public, AttackView | VolleyView):
        await answers.new_roll(request, seen)


@handlers.live
def draw_draft(viewer: Viewer, live: LiveDraft) -> Message:
    view = show(viewer.table, live.draft)
    return renders.draft(viewer.words, view) if view else GONE


DRAFTS = Records("vaesen.draft", Draft, none_needed, Lapses.WITH_ITS_SESSION)


def from_sheet(table: Table, character_id: int, trait: Trait) -> Seen[Shown] | DraftView:
    return begin(table, characters.acting(table, character_id), Plan(trait))


def show(table: Table, draft_id: int) -> DraftView | None:
    """None once it has been rolled."""
    if DRAFTS.here(table, draft_id).state.rolled:
        return None
    draft, character = _own(table, draft_id)
    return _view(*_load(table, character, draft.state.plan), draft_id, character)


def choose(table: Table, draft_id: int, names: Sequence[str]) -> DraftView:
    draft, character = _own(table, draft_id)
    scene, plan = _load(table, character, draft.state.plan)
    chosen = picked(names, [item.name for item in _offered(scene, character, plan)])
    DRAFTS.save(table, draft, Draft(replace(plan, items=chosen)))
    return _view(scene, replace(plan, items=chosen), draft_id, character)


def roll(table: Table, draft_id: int, advantage: bool) -> Seen[Shown]:
    draft, character = _own(table, draft_id)
    DRAFTS.save(table, draft, replace(draft.state, rolled=True))
    scene, plan = _load(table, character, replace(draft.state.plan, advantage=advantage))
    return _roll(table, scene, character, plan)


def begin(table: Table, character: Character, chosen: Plan) -> Seen[Shown] | DraftView:
    scene, plan = _load(table, character, chosen)
    if _offered(scene, character, plan):
        return _view(scene, plan, DRAFTS.add(table, Draft(plan), character).id, character)
    return _roll(table, scene, character, plan)


def _load(table: Table, character: Character, chosen: Plan) -> tuple[Scene, Plan]:
    """The scene, and the roll that is asked for now, with the player's choices."""
    if chosen.call is not None:
        scene = store.load(table, acting=[character], calls=[CALLS.here(table, chosen.call)])
        plan = calls.plan_for(scene, chosen.call, character.id, chosen.trait)
    elif chosen.contest is not None:
        contest = CONTESTS.here(table, chosen.contest)
        challenger = characters.several(table, [contest.state.challenger]).values()
        scene = store.load(table, acting=[character, *challenger], contests=[contest])
        plan = contests.plan_for(scene, chosen.contest)
    elif chosen.reacting:
        attack = ROLLS.get(table, chosen.reacting.attack)
        scene = store.load(table, acting=[character], rolls=[attack])
        plan = attacks.plan_for(scene, chosen.reacting)
    else:
        scene, plan = store.load(table, acting=[character]), chosen
    fitting = {item.name for item in _offered(scene, character, plan)}
    items = tuple(name for name in chosen.items if name in fitting)
    return scene, replace(plan, items=items, advantage=chosen.advantage)


def _roll(table: Table, scene: Scene, character: Character, plan: Plan) -> Seen[Shown]:
    context = store.context(table)
    if plan.call:
        after = calls.answer(scene, plan.call, character.id, plan, context)
    elif plan.contest:
        asked_by = CONTESTS.get(table, plan.contest).user_id
        after = contests.answer(scene, plan.contest, plan, asked_by, context)
    elif plan.reacting:
        after = attacks.react(scene, plan.reacting, plan, context)
    else:
        after = rolling.roll_skill(scene, character.id, plan, context)
    return made(table, scene, after)


def _offered(scene: Scene, character: Character, plan: Plan) -> Gains:
    """The items that may count in the roll, or the strongest if a menu cannot hold them all."""
    gains = optional(scene.people[character.id].equipped, plan.skill, plan.occasion)
    return dict(sorted(gains.items(), key=lambda each: -abs(each[0].bonus))[:MAX_CHOICES])


def _own(table: Table, draft_id: int) -> tuple[Record[Draft], Character]:
    draft = DRAFTS.here(table, draft_id)
    character = characters.acting(table, draft.character_id or 0)
    if draft.state.rolled:
        raise Refusal("draft-rolled")
    return draft.require_current(), character


def _view(scene: Scene, plan: Plan, draft_id: int, character: Character) -> DraftView:
    return DraftView(
        draft_id,
        character.name,
        plan.skill,
        _offered(scene, character, plan),
        plan.items,
        rolling.pool_for(scene, character.id, plan),
        advantage_declared=plan.advantage,
        advantage_left=VAESEN.of(character).has_advantage(scene.running_sessions),
    )
