"""A roll that the GM calls for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from discord.ext import commands

from bot.cogs.vaesen import answers, draft, events, store, typed
from bot.cogs.vaesen.options import CharacterNames, TraitName
from bot.cogs.vaesen.roll.model import DraftView
from bot.cogs.vaesen.roll.render import roll_buttons
from bot.cogs.vaesen.store import CALLS
from bot.cogs.vaesen.views import Shown
from bot.play.core.table import Table
from bot.play.live import Viewer
from bot.play.sheets import aliases, characters
from bot.play.waiting import fights
from bot.reading import deadlines
from bot.text.figures import signed
from bot.text.markup import Markup, bold, heading, join, lines, mention, moment, small
from bot.text.typed import clean_note
from bot.text.words import Words
from bot.ui.controls import Control, Dismiss
from bot.ui.live import Live
from bot.ui.message import (
    GONE,
    Block,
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
from rules.errors import Refusal
from rules.secrecy import Seen
from rules.vaesen import calls
from rules.vaesen.attempt import Difficulty, Risk
from rules.vaesen.calls import FEAR_TRAITS, MOST_NAMED
from rules.vaesen.happenings import Called
from rules.vaesen.plan import Plan
from rules.vaesen.pool import PoolSource
from rules.vaesen.scene import Call, Scene
from rules.vaesen.traits import Attribute
from storage import characters as stored
from storage.characters import Character, Listing

handlers = Handlers()
ROLLERS_NAMED = 12


class LiveCall(Live, tag="vaesen.call"):
    call: int


class _OnCall(Control):
    call: int

    @property
    def shown_on(self) -> Live:
        return LiveCall(self.call)


class AnswerCall(_OnCall, tag="v-call-roll"):
    advantage: bool
    trait: Attribute | None = None  # For a fear test.


class AnswerFor(Control, tag="v-call-for"):
    """Says whom a tap on a call was for, where that is not plain."""

    call: int
    advantage: bool
    trait: Attribute | None
    character: int


class Help(_OnCall, tag="v-call-help"):
    pass


class RefuseHelper(Control, tag="v-call-refuse"):
    call: int


class CloseCall(Control, tag="v-call-close"):
    """It is on the call, or behind its GM button."""

    call: int


class OpenForGm(_OnCall, tag="v-call-gm"):
    pass


@dataclass(frozen=True)
class CallView:
    id: int
    call: Call
    helpers: Mapping[int, str]
    rollers: tuple[str, ...]
    # Those who are named and have yet to roll, each with their player.
    awaited: Mapping[str, int]
    present: tuple[str, ...]


@dataclass(frozen=True)
class WhomView:
    tap: AnswerCall
    candidates: Mapping[int, str]
    for_others: bool


@handlers.cog
class Calls(commands.GroupCog, group_name="gm"):
    @command()
    async def call(
        self,
        request: Request,
        skill: TraitName,
        difficulty: Difficulty = Difficulty.NORMAL,
        risk: Risk = Risk.NONE,
        stakes: str | None = None,
        together: bool = False,
        bonus: int = 0,
        who: CharacterNames | None = None,
        deadline: TimeLimit | None = None,
    ) -> None:
        trait = typed.trait(request.words, skill)
        plan = Plan(trait, bonus=bonus, difficulty=difficulty, risk=risk, note=clean_note(stakes))
        minutes = deadlines.minutes_in(deadline) if deadline else None
        if deadline:
            await require_posting(request)
        view = await request.change(announce, plan, together, who, minutes)
        await request.announce(render_call, view)

    @command()
    async def fear(
        self,
        request: Request,
        value: int,
        who: CharacterNames | None = None,
        companions: int | None = None,
    ) -> None:
        view = await request.change(frighten, value, who, companions)
        await request.announce(render_call, view)


@handlers.control
async def answer_call(request: Request, control: AnswerCall) -> None:
    begun = await request.change(answer, control)
    if isinstance(begun, WhomView):
        await request.whisper(render_whom, begun)
        return
    if not isinstance(begun, DraftView):
        await request.redraw_as(LiveCall(control.call))
    await answers.new_roll(request, begun)


@handlers.control
async def on_answer_for(request: Request, control: AnswerFor) -> None:
    begun = await request.change(answer_for, control)
    await request.close_question()
    await answers.new_roll(request, begun)


@handlers.control
async def on_offer_help(request: Request, control: Help) -> None:
    await request.redraw(render_call, await request.change(offer_help, control.call))


@handlers.control
async def on_refuse_helper(request: Request, control: RefuseHelper) -> None:
    call = await request.change(refuse_helper, control.call, request.chosen_id())
    await _answer_gm(request, call)


@handlers.control
async def close_call(request: Request, control: CloseCall) -> None:
    await _answer_gm(request, await request.change(close, control.call))


@handlers.control
async def open_for_gm(request: Request, control: OpenForGm) -> None:
    await request.look(Table.require_gm)
    await request.whisper(render_for_gm, await request.look(show_open, control.call))


async def _answer_gm(request: Request, view: CallView) -> None:
    """After a tap behind the GM's button, the outbox redraws the call."""
    await (request.dismiss() if request.on_private_message else request.redraw(render_call, view))


@handlers.live
def draw_call(viewer: Viewer, live: LiveCall) -> Message:
    return render_call(viewer.words, show(viewer.table, live.call))


def announce(
    table: Table, plan: Plan, together: bool, who: str | None, minutes: int | None
) -> CallView:
    table.require_gm()
    return _add(table, *calls.announce(plan, together, CALLS.named(table, who)), minutes)


def frighten(table: Table, value: int, who: str | None, companions: int | None) -> CallView:
    table.require_gm()
    named = CALLS.named(table, who)
    return _add(table, *calls.frighten(value, named, present(table, named), companions))


def show(table: Table, call_id: int) -> CallView:
    return _view(table, _load(table, call_id), call_id)


def show_open(table: Table, call_id: int) -> CallView:
    CALLS.here(table, call_id).state.require_open(gm=True)
    return show(table, call_id)


def answer(table: Table, tap: AnswerCall) -> Seen[Shown] | DraftView | WhomView:
    call = CALLS.here(table, tap.call).state
    call.require_open(gm=table.is_gm)
    meant = meant_by_tap(table, call)
    if isinstance(meant, Character):
        return _begin(table, meant, tap)
    for_others = any(not each.npc and each.owner_id != table.user_id for each in meant)
    return WhomView(tap, {each.id: each.name for each in meant}, for_others)


def answer_for(table: Table, tap: AnswerFor) -> Seen[Shown] | DraftView:
    return _begin(table, characters.acting(table, tap.character), tap)


def offer_help(table: Table, call_id: int) -> CallView:
    call, helper = CALLS.here(table, call_id), characters.active(table)
    scene = store.load(table, present=[helper], calls=[call])
    after = calls.offer_help(scene, call_id, helper.id)
    return _view(table, store.save(table, scene, after), call_id)


def refuse_helper(table: Table, call_id: int, helper_id: int) -> CallView:
    table.require_gm()
    scene = _load(table, call_id)
    after = calls.refuse_helper(scene, call_id, helper_id)
    return _view(table, store.save(table, scene, after), call_id)


def close(table: Table, call_id: int) -> CallView:
    table.require_gm()
    CALLS.close(table, CALLS.here(table, call_id))
    return show(table, call_id)


def _add(table: Table, call: Call, called: Called, minutes: int | None = None) -> CallView:
    aliases.ask_which(table, characters.several(table, [*call.who, *call.present]).values())
    table.log(events.of(called))
    record = CALLS.open(table, call, minutes)
    return _view(table, store.load(table, calls=[record]), record.id)


def _begin(
    table: Table, character: Character, tap: AnswerCall | AnswerFor
) -> Seen[Shown] | DraftView:
    plan = Plan(tap.trait, advantage=tap.advantage, call=tap.call)
    return draft.begin(table, character, plan)


def _load(table: Table, call_id: int) -> Scene:
    return store.load(table, calls=[CALLS.here(table, call_id)])


def _view(table: Table, scene: Scene, call_id: int) -> CallView:
    call = scene.calls[call_id]
    # Loading them subscribes the call's message to their names.
    people = characters.several(table, scene.people)
    # An NPC that was not called for came into the message with its roll.
    came_with = {scene.rolls[id].roller: id for id in call.rolls if id in scene.rolls}
    names = {
        id: aliases.name(table, each, call_id if id in call.who else came_with.get(id, call_id))
        for id, each in people.items()
    }
    awaited = calls.awaited(scene, call_id)
    return CallView(
        call_id,
        call,
        {helper.id: names[helper.id] for helper in scene.present(call.group.helpers)},
        tuple(names[roller.id] for roller in scene.cast(call.group.rollers)),
        {names[each.id]: 0 if each.npc else each.player for each in awaited},
        tuple(names[each.id] for each in scene.present(call.present)),
    )


def present(table: Table, who: tuple[int, ...]) -> tuple[int, ...]:
    """Those named and those in this channel's fight, or else a character for each player."""
    board = fights.here(table)
    fighting = characters.several(table, board.state.fight.combatants if board else ())
    found = [*who, *(id for id, character in fighting.items() if not character.npc)]
    return tuple(dict.fromkeys(found or _party(table)))


def meant_by_tap(table: Table, call: Call) -> Character | list[Listing]:
    """The asker's own character if that is plain, or else those whom they can choose between."""
    if not call.who and not table.is_gm:
        return characters.active(table)
    everyone = [
        each
        for each in stored.listings(table.db, table.id)
        if call.may_roll(each.id) and characters.controls(table, each)
    ]
    if call.who:
        own = [each for each in everyone if not each.npc and each.owner_id == table.user_id]
        if len(own) == 1:
            return characters.by_id(table, own[0].id)
    else:
        active = characters.active_if_any(table)
        if (
            active
            and not active.npc
            and active.owner_id == table.user_id
            and call.may_roll(active.id)
        ):
            return active
        first = {*(call.present or _party(table)), active.id if active else None}
        everyone = [each for each in everyone if not each.npc or each.id in first]
        everyone.sort(key=lambda each: each.id not in first)
    if not everyone and table.is_gm:
        raise Refusal("call-all-rolled")
    return everyone[:MOST_NAMED] or characters.active(table)


def _party(table: Table) -> list[int]:
    """The character that each player is using here, or else their newest."""
    everyone = sorted(stored.listings(table.db, table.id), key=lambda each: each.id)
    newest = {each.owner_id: each.id for each in everyone if not each.npc}
    party, place = [], table.place
    for player_id, fallback in list(newest.items())[-MOST_NAMED:]:
        chosen = stored.active_in(table.db, table.id, player_id, place.channel_id, place.home_id)
        own = (each.id for each in chosen if not each.npc and each.owner_id == player_id)
        party.append(next(own, fallback))
    return party


def render_call(words: Words, view: CallView) -> Message:
    return first_that_fits(_call(words, view, most) for most in (MOST_NAMED, 3))


def _call(words: Words, view: CallView, most_named: int) -> Message:
    helpers = list(view.helpers.values())
    rollers = [bold(name) for name in view.rollers[-min(most_named, ROLLERS_NAMED) :]]
    rollers = [Markup("…"), *rollers] if len(rollers) < len(view.rollers) else rollers
    awaited = [_with_player(name, player) for name, player in view.awaited.items()]
    waiting = (
        "vaesen-call.missing" if view.call.overdue or view.call.closed else "vaesen-call.awaited"
    )
    over = view.call.closed or (view.call.who and not awaited)
    due = view.call.due_at if not over and not view.call.overdue else None
    asked = _fear(words, view, most_named) if view.call.plan.fear else _asked(words, view)
    answered = lines(
        words("vaesen-call.helpers", names=helpers, count=len(helpers)) if helpers else None,
        _listed(words("vaesen-call.rollers"), rollers) if rollers else None,
        _listed(words(waiting), awaited, most_named) if awaited else None,
        words("vaesen-call.due", when=moment(due)) if due else None,
        small(words(f"vaesen-call.{how}")) if (how := _how(view)) else None,
    )
    if view.call.closed:
        # One that was called off before anyone rolled is only in the log.
        return Message([asked, answered]) if view.rollers or view.call.due_at else GONE
    players = [player for player in dict.fromkeys(view.awaited.values()) if player]
    return Message(
        [asked, answered, *([] if over else _call_controls(words, view))],
        pings=players,
        live=LiveCall(view.id),
        notification=_title(words, view) if players else None,
    )


def _title(words: Words, view: CallView) -> str:
    if view.call.plan.fear:
        return words.plain("log-vaesen-call.fear", fear=view.call.plan.fear)
    return words.plain("log-vaesen-call", skill=view.call.plan.skill)


def _asked(words: Words, view: CallView) -> Markup:
    plan = view.call.plan
    bonus = f"{words.name(PoolSource.BONUS)} {signed(plan.bonus)}" if plan.bonus else None
    return lines(
        heading(_title(words, view)),
        join(" · ", [words("vaesen-call.difficulty", difficulty=plan.difficulty), bonus]),
        None if plan.risk is Risk.NONE else words("vaesen-call.risk", risk=plan.risk),
        plan.note and words("vaesen-call.stakes", stakes=plan.note),
    )


def _fear(words: Words, view: CallView, most_named: int) -> Markup:
    if view.call.companions is not None:
        company = words("vaesen-fear.companions", count=view.call.companions)
    elif view.present:
        company = _listed(words("vaesen-fear.present"), view.present, most_named)
    else:
        company = words("vaesen-fear.alone")
    needs = words("vaesen-fear.needs", successes=view.call.plan.fear)
    return lines(heading(_title(words, view)), needs, company)


def _how(view: CallView) -> str | None:
    if view.call.closed:
        return "ended" if view.call.due_at else "closed"
    if view.call.who and not view.awaited:
        return None
    if view.call.overdue:
        return "overdue"
    return "help" if view.call.group.takes_help else "each" if view.call.shares else None


def _with_player(name: str, player_id: int) -> Markup:
    return join(" ", [bold(name), mention(player_id) if player_id else None])


def _listed(label: Markup, names: Sequence[str], most: int = MOST_NAMED) -> Markup:
    """Joined here, since Fluent takes no fact of more than 1,000 characters."""
    return join(" ", [label, join(", ", [*names[:most], "…" if names[most:] else None])])


def _call_controls(words: Words, view: CallView) -> list[Block]:
    buttons = roll_buttons(words, lambda advantage: AnswerCall(view.id, advantage))
    if view.call.plan.fear:
        buttons = [
            Button(words.name(trait), AnswerCall(view.id, False, trait), Style.PRIMARY)
            for trait in FEAR_TRAITS
        ]
    if _takes_help(view):
        buttons.append(Button(words.plain("vaesen-button.help"), Help(view.id)))
    folded = Button(words.plain("party-gm"), OpenForGm(view.id))
    has_two = _takes_help(view) and view.helpers
    return [Buttons([*buttons, folded if has_two else _close_button(words, view)])]


def _takes_help(view: CallView) -> bool:
    return view.call.group.takes_help and not view.call.overdue


def _close_button(words: Words, view: CallView) -> Button:
    label = words.plain("vaesen-button.close" if view.rollers else "vaesen-button.cancel")
    return Button(label, CloseCall(view.id))


def render_for_gm(words: Words, view: CallView) -> Message:
    helpers = [Choice(name, str(helper_id)) for helper_id, name in view.helpers.items()]
    refuse = Menu(words.plain("vaesen-button.refuse"), RefuseHelper(view.id), helpers)
    return Message(
        [
            bold(_title(words, view)),
            refuse if _takes_help(view) else None,
            Buttons([_close_button(words, view)]),
        ]
    )


def render_whom(words: Words, view: WhomView) -> Message:
    tap = view.tap
    buttons = [
        Button(
            words.plain("vaesen-whom.button", name=name),
            AnswerFor(tap.call, tap.advantage, tap.trait, character_id),
            Style.PRIMARY,
        )
        for character_id, name in view.candidates.items()
    ]
    asked = lines(
        words("vaesen-whom"), small(words("vaesen-whom.told")) if view.for_others else None
    )
    return Message([asked, Buttons([*buttons, Button(words.plain("dismiss"), Dismiss())])])
