"""Opposed rolls."""

import re
from dataclasses import dataclass, replace

from discord.ext import commands

from bot.cogs.vaesen import answers, draft, proxy, store, typed, wording
from bot.cogs.vaesen.options import ItemNames, TraitName
from bot.cogs.vaesen.proxy import Deed, Tapped
from bot.cogs.vaesen.roll.actions import made
from bot.cogs.vaesen.roll.model import DraftView
from bot.cogs.vaesen.roll.render import roll_buttons
from bot.cogs.vaesen.store import CONTESTS
from bot.cogs.vaesen.views import Shown, seen
from bot.play import appearances
from bot.play.core.table import Table
from bot.play.live import Viewer
from bot.play.sheets import characters
from bot.text.markup import join, lines, mention, quote
from bot.text.typed import clean_note
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live
from bot.ui.message import GONE, Button, Buttons, Choice, Menu, Message
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import KnownCharacter, OwnCharacter
from bot.wire.request import Request
from rules import names
from rules.errors import Refusal
from rules.secrecy import Seen
from rules.vaesen import contests
from rules.vaesen.opposed import usual_answer
from rules.vaesen.plan import Plan
from rules.vaesen.scene import Contest, Scene
from rules.vaesen.traits import ALL_TRAITS, TRAITS, Trait
from storage.characters import Character

handlers = Handlers()
_BARE_POOL = re.compile(
    r"\s*(-?[0-9]{1,9})\s*(?:[dtw]6|dice|die|tärningar|würfel)?\s*", re.IGNORECASE
)


class LiveChallenge(Live, tag="vaesen.challenge"):
    contest: int
    names_record = True


class _OnChallenge(Control):
    contest: int

    @property
    def shown_on(self) -> Live | None:
        return LiveChallenge(self.contest)


class AnswerChallenge(_OnChallenge, tag="v-oppose-roll"):
    advantage: bool
    sure: bool = False
    trait: Trait | None = None  # As it was shown.

    @property
    def shown_on(self) -> Live | None:
        return None if self.sure else super().shown_on


class ChooseAnswer(_OnChallenge, tag="v-oppose-skill"):
    pass


class CancelChallenge(_OnChallenge, tag="v-oppose-cancel"):
    pass


@dataclass(frozen=True)
class ChallengeView:
    id: int
    challenger: str
    trait: Trait
    opponent: str
    opponent_user_id: int
    answer: Trait
    note: str
    answered: bool
    cancelled: bool
    npc: bool  # A GM answers.


@handlers.cog
class Contests(commands.Cog):
    @command()
    async def oppose(
        self,
        request: Request,
        skill: TraitName,
        opponent: KnownCharacter,
        against: TraitName | None = None,
        character: OwnCharacter | None = None,
        bonus: int = 0,
        item: ItemNames | None = None,
        helpers: int = 0,
        advantage: bool = False,
        against_bonus: int = 0,
        note: str | None = None,
    ) -> None:
        trait = typed.trait(request.words, skill)
        plan = Plan(
            trait, (item,) if item else (), bonus, helpers, advantage, note=clean_note(note)
        )
        answering = typed.trait(request.words, against) if against else usual_answer(trait)
        answer = Plan(answering, bonus=against_bonus)
        seen = await request.change(oppose, character, plan, opponent, answer)
        if isinstance(seen, ChallengeView):
            await request.announce(render_challenge, seen)
        else:
            await answers.new_roll(request, seen)


@handlers.control
async def answer_challenge(request: Request, control: AnswerChallenge) -> None:
    done = await request.change(answer, control)
    if done.stand_in or isinstance(done.result, DraftView):
        await request.close_question()
        await answers.new_roll(request, done.result)
    else:
        await request.update(answers.shown, done.result)


@handlers.control
async def on_choose_answer(request: Request, control: ChooseAnswer) -> None:
    trait = request.chosen(ALL_TRAITS)
    await request.redraw(
        render_challenge, await request.change(choose_answer, control.contest, trait)
    )


@handlers.control
async def cancel_challenge(request: Request, control: CancelChallenge) -> None:
    await request.redraw(render_challenge, await request.change(cancel, control.contest))


@handlers.live
def draw_challenge(viewer: Viewer, live: LiveChallenge) -> Message:
    return render_challenge(viewer.words, show(viewer.table, live.contest))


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
    return Tapped(draft.begin(table, opponent, plan), stand_in)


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


def render_challenge(words: Words, view: ChallengeView) -> Message:
    if view.answered or view.cancelled:
        return GONE
    sides = words(
        "vaesen-challenge",
        first=wording.roller(words, view.challenger, view.trait),
        second=wording.roller(words, view.opponent, view.answer),
    )
    text = lines(sides, view.note and quote(view.note))
    player = mention(view.opponent_user_id) if view.opponent_user_id else None
    waiting = words("vaesen-challenge.gm" if view.npc else "vaesen-challenge.waiting")
    buttons = roll_buttons(words, lambda used: AnswerChallenge(view.id, used, trait=view.answer))
    cancel = Button(words.plain("vaesen-button.cancel"), CancelChallenge(view.id))
    skills = [
        Choice(words.name(trait), trait.value) for trait in (ALL_TRAITS if view.npc else TRAITS)
    ]
    return Message(
        [
            text,
            join(": ", [player, waiting]),
            Buttons([*buttons, cancel]),
            Menu(words.plain("vaesen-button.other-skill"), ChooseAnswer(view.id), skills),
        ],
        pings=[view.opponent_user_id] if player else (),
        live=LiveChallenge(view.id),
        notification=words.plain(
            "vaesen-challenge.notification", name=view.challenger, opponent=view.opponent
        ),
    )
