"""Rolls that the GM calls for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from discord.ext import commands

from bot.cogs.d10 import options
from bot.cogs.d10.roll import form
from bot.cogs.d10.roll import render as roll_render
from bot.cogs.d10.roll.actions import ROLLS, Said, roll_skill
from bot.cogs.d10.roll.form import Asked, Plan
from bot.cogs.d10.roll.model import RollView, Shown, verdict
from bot.cogs.d10.store import CALLS, stand_in
from bot.play.core.events import Event
from bot.play.core.records import Record
from bot.play.core.table import Table
from bot.play.live import Viewer
from bot.play.sheets import aliases, characters
from bot.play.waiting import calls
from bot.reading import deadlines
from bot.text.markup import Markup, bold, heading, join, lines, mention, moment, quote, small
from bot.text.typed import clean_name, clean_note
from bot.text.words import Words
from bot.ui.controls import Control, Offer
from bot.ui.live import Live
from bot.ui.message import (
    GONE,
    MAX_CHOICES,
    Button,
    Buttons,
    Choice,
    Menu,
    Message,
    Style,
    first_that_fits,
)
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import TimeLimit
from bot.wire.posting import require_posting
from bot.wire.request import Request
from rules import names
from rules.d10.calls import MAX_NAMED, Call
from rules.d10.checks import Circumstances
from rules.d10.roll import Edge
from rules.errors import Refusal
from rules.personal import SheetWord, Statement
from rules.secrecy import Seen
from storage import characters as stored
from storage.characters import Character

handlers = Handlers()
_MOST_MENUS = 4


class LiveCall(Live, tag="d10.call"):
    call: int
    names_record = True


class CallControl(Control):
    call: int

    @property
    def shown_on(self) -> Live | None:
        return LiveCall(self.call)


class AnswerCall(CallControl, tag="d10-call"):
    """With `choose`, it opens the form instead of rolling."""

    choose: bool


class CloseCall(CallControl, tag="d10-call-close"):
    pass


class AnswerFor(Control, tag="d10-call-for"):
    """The GM's menu of those who have yet to roll."""

    call: int
    choose: bool
    first: int = 0  # Sets it apart from the other menus of a long list.


class PlanReply(Control, tag="d10-call-plan"):
    call: int
    character: int


class SubmitReply(Control, tag="d10-call-roll"):
    call: int
    character: int


class Called(Event, tag="d10.call"):
    skill: SheetWord
    target: int | None
    stakes: Statement

    is_play = True

    def tell(self, words: Words, character: str | None) -> Markup:
        target = None if self.target is None else words("d10-call.target", target=self.target)
        return join(" · ", [words("log-d10-call", skill=self.skill), target, self.stakes])


@dataclass(frozen=True)
class Awaited:
    name: str
    player_id: int | None


@dataclass(frozen=True)
class CallView:
    id: int
    call: Call
    awaited: Sequence[Awaited]
    rolls: Sequence[RollView]


@dataclass(frozen=True)
class Candidates:
    """Those for whom a GM can roll, by their ids."""

    call: int
    names: Mapping[int, str]


@handlers.cog
class D10Calls(commands.GroupCog, group_name="d10"):
    @command()
    async def call(
        self,
        request: Request,
        skill: options.CalledName,
        target: int | None = None,
        who: options.CharacterNames | None = None,
        deadline: TimeLimit | None = None,
        advantages: int = 0,
        disadvantage: bool = False,
        note: str | None = None,
    ) -> None:
        given = Circumstances(target, advantages, disadvantage)
        if deadline:
            await require_posting(request)
        view = await request.change(announce, skill, given, note, who, deadline)
        await request.announce(render_called, view)


@handlers.control
async def answer_call(request: Request, control: AnswerCall) -> None:
    roller = await request.look(roller_for, control.call)
    if isinstance(roller, Candidates):
        await request.whisper(render_whom, roller, control.choose)
    elif control.choose:
        await on_plan_reply(request, PlanReply(control.call, roller))
    else:
        await _reply(request, control.call, roller, None)


@handlers.control
async def answer_for(request: Request, control: AnswerFor) -> None:
    if control.choose:
        await on_plan_reply(request, PlanReply(control.call, request.chosen_id()))
    else:
        await _reply(request, control.call, request.chosen_id(), None)


@handlers.control
async def on_plan_reply(request: Request, control: PlanReply) -> None:
    await request.ask(form.form, await request.look(plan_reply, control.call, control.character))


@handlers.control
async def submit_reply(request: Request, control: SubmitReply) -> None:
    await _reply(request, control.call, control.character, form.plan(request.answers))


@handlers.control
async def close_call(request: Request, control: CloseCall) -> None:
    await request.redraw(render_call, await request.change(close, control.call))


@handlers.live
def draw_call(viewer: Viewer, live: LiveCall) -> Message:
    return render_call(viewer.words, show(viewer.table, live.call))


async def _reply(request: Request, call_id: int, character_id: int, plan: Plan | None) -> None:
    rolled = await request.change(reply, call_id, character_id, plan)
    if request.on_private_message:
        await request.close_question()
    else:
        await request.redraw_as(LiveCall(call_id))
    await request.show(roll_render.roll, rolled)


def announce(
    table: Table,
    skill: str,
    given: Circumstances,
    note: str | None,
    who: str | None,
    deadline: str | None,
) -> CallView:
    table.require_gm()
    skill, note, named = clean_name(skill), clean_note(note), CALLS.named(table, who)
    call = Call(skill, given.target, given.advantages, given.disadvantage, note, who=named)
    minutes = deadlines.minutes_in(deadline) if deadline else None
    aliases.ask_which(table, characters.several(table, named).values())
    table.log(Called(skill, given.target, note))
    return _view(table, CALLS.open(table, call, minutes))


def roller_for(table: Table, call_id: int) -> int | Candidates:
    """The asker's own character, or for a GM who has none to roll, all that could."""
    call = _open(table, call_id).state
    own = [each.id for each in characters.owned(table, table.user_id) if call.may_roll(each.id)]
    if own and (call.who or table.is_gm) and len(own) == 1:
        return own[0]
    if table.is_gm:
        everyone = sorted(stored.listings(table.db, table.id), key=lambda each: each.npc)
        return Candidates(call_id, {c.id: c.name for c in everyone if call.may_roll(c.id)})
    return own[0] if own and call.who else characters.active(table).id


def plan_reply(table: Table, call_id: int, character_id: int) -> Asked:
    record, character = _to_answer(table, call_id, character_id)
    return Asked(
        form.roller(table, character_id),
        SubmitReply(call_id, character_id),
        record.state.skill,
        for_another=bool(stand_in(character, table.user_id)),
    )


def reply(table: Table, call_id: int, character_id: int, plan: Plan | None) -> Seen[Shown]:
    """With no plan, it is rolled as it was called."""
    record, character = _to_answer(table, call_id, character_id)
    call = record.state
    if plan is None and not form.roller(table, character_id).sheet.can_roll(call.skill):
        instead = PlanReply(call_id, character_id)
        raise Offer("d10-call-lacks", instead, name=character.name, skill=call.skill)
    plan = plan or Plan(call.skill, Circumstances(), Said())
    rolled = roll_skill(table, character_id, plan.skill, call.circumstances(plan.given), plan.said)
    assert rolled.public
    assert rolled.public.id
    CALLS.save(table, record, call.answered(character_id, rolled.public.id))
    return rolled


def close(table: Table, call_id: int) -> CallView:
    table.require_gm()
    return _view(table, CALLS.close(table, CALLS.here(table, call_id)))


def show(table: Table, call_id: int) -> CallView:
    return _view(table, CALLS.here(table, call_id))


def _open(table: Table, call_id: int) -> Record[Call]:
    record = CALLS.here(table, call_id)
    record.state.require_open(gm=table.is_gm)
    return record


def _to_answer(table: Table, call_id: int, character_id: int) -> tuple[Record[Call], Character]:
    record, character = _open(table, call_id), characters.acting(table, character_id)
    call = record.state
    if not call.may_roll(character.id):
        called = not call.who or character.id in call.who
        raise Refusal("d10-call-not-for", name=character.name, answered=called)
    return record, character


def _view(table: Table, record: Record[Call]) -> CallView:
    call = record.state
    rolls = ROLLS.several(table, [each.roll for each in call.replies[-MAX_NAMED:]])
    awaited = aliases.shown(table, calls.awaited(table, call), record.id)
    return CallView(
        record.id,
        replace(call, closed=True) if call.who and not awaited else call,
        [Awaited(each.name, None if each.npc else each.owner_id) for each in awaited],
        [roll.state for roll in sorted(rolls, key=lambda roll: roll.id)],
    )


def render_called(words: Words, view: CallView) -> Message:
    players = list(dict.fromkeys(each.player_id for each in view.awaited if each.player_id))
    summons = words.plain("d10-call", skill=view.call.skill) if players else None
    return replace(render_call(words, view), pings=players, notification=summons)


def render_call(words: Words, view: CallView) -> Message:
    if view.call.closed and not view.rolls and not view.call.due_at:
        return GONE  # One that was called off before anyone rolled is only in the log.
    return first_that_fits(_call(words, view, most) for most in (MAX_NAMED, 10, 4))


def render_whom(words: Words, candidates: Candidates, choose: bool) -> Message:
    choices = [Choice(name, str(key)) for key, name in candidates.names.items()]
    starts = range(0, len(choices), MAX_CHOICES)[:_MOST_MENUS]
    menus = [
        Menu(
            words.plain("d10-call.menu"),
            AnswerFor(candidates.call, choose, start),
            choices[start : start + MAX_CHOICES],
        )
        for start in starts
    ]
    return Message([words("d10-call.whom" if choices else "d10-call.nobody"), *menus])


def _call(words: Words, view: CallView, most: int) -> Message:
    state = view.call
    title = heading(words("d10-call", skill=state.skill))
    buttons = [
        Button(words.plain("d10-call.roll"), AnswerCall(view.id, choose=False), Style.PRIMARY),
        Button(words.plain("d10-call.choose"), AnswerCall(view.id, choose=True)),
        Button(words.plain("d10-call.close"), CloseCall(view.id)),
    ]
    return Message(
        [
            lines(title, join(" · ", _terms(words, view)), state.stakes and quote(state.stakes)),
            lines(*(_result(words, roll, state.skill) for roll in view.rolls[-most:])),
            lines(*_progress(words, view, most)),
            None if state.closed else Buttons(buttons),
        ],
        live=LiveCall(view.id),
    )


def _terms(words: Words, view: CallView) -> Iterator[str]:
    state = view.call
    if state.target is not None:
        yield words("d10-call.target", target=state.target)
    if state.advantages:
        times = f" ×{state.advantages}" if state.advantages > 1 else ""
        yield words.name(Edge.ADVANTAGE) + times
    if state.disadvantage:
        yield words.name(Edge.DISADVANTAGE)


def _result(words: Words, view: RollView, called: str) -> Markup:
    used, target = view.rolls[0].used, view.target
    other = None if names.find(called, [view.skill or ""]) else view.skill
    return join(
        " · ",
        [
            words("d10-total", what=join(" · ", [view.name, other]), total=bold(str(used.total))),
            None if target is None else verdict(words, used.total - target, target),
            words("d10-botch") if used.botch else None,
        ],
    )


def _progress(words: Words, view: CallView, most: int) -> Iterator[Markup]:
    state = view.call
    if view.awaited:
        key = "d10-call.missing" if state.closed or state.overdue else "d10-call.waiting"
        yield words(key, names=_awaited(words, view, most))
    if state.closed:
        yield small(words("d10-call.closed"))
    elif state.overdue:
        yield small(words("d10-call.time-up"))
    elif state.due_at:
        yield small(words("d10-call.due", when=moment(state.due_at)))


def _awaited(words: Words, view: CallView, most: int) -> Markup:
    """Names past `most` are counted, and their players are still mentioned."""
    shown, more = view.awaited[:most], len(view.awaited) - most
    told = [*(each.name for each in shown), words("d10-more", count=more) if more > 0 else None]
    players = dict.fromkeys(each.player_id for each in view.awaited if each.player_id)
    return join(" ", [join(", ", told), *map(mention, players)])
