"""The board, the news between rounds, and the form for joining."""

from collections.abc import Iterator, Sequence

from bot.cogs.tarot.conflict import model
from bot.cogs.tarot.hand.model import MyHand
from bot.cogs.tarot.round.model import LivePause, LiveReminder, SubmitNarration
from bot.cogs.tarot.round.render import latest
from bot.cogs.tarot.scene import UNATTENDED_ROUNDS
from bot.cogs.tarot.views import ActorState, ActorView, BoardView, News, StatusView
from bot.cogs.tarot.wording import boxes, dotted, my_hand
from bot.documents import load
from bot.play.core.events import Event
from bot.reading.deadlines import duration
from bot.text.markup import (
    Markup,
    bold,
    heading,
    join,
    lines,
    mention,
    moment,
    quote,
    shorten,
    small,
)
from bot.text.typed import MAX_NAME, MAX_NOTE
from bot.text.words import Words
from bot.ui.message import (
    MAX_CHOICES,
    Accent,
    Button,
    Buttons,
    Choice,
    Divider,
    Field,
    Form,
    Link,
    Message,
    Pick,
    Style,
    first_that_fits,
)
from rules.secrecy import Onlooker
from rules.tarot.card_play import CardPlay
from rules.tarot.conflict import ConflictPhase

# Lengths to cut names and intents to, tried in turn until a message with ten actors fits.
LENGTHS = ((120, 1000), (40, 250), (24, 120), (16, 50), (12, 16))


def board(words: Words, view: BoardView) -> Message:
    # A raise brings a new board, which its actors did not ask for.
    waits = view.raises > 0 and view.phase is ConflictPhase.GATHERING
    return first_that_fits(
        Message(
            [*text, buttons(words, view)],
            Accent.CONFLICT,
            view.users(*ActorState) if waits else (),
            None if view.ended else model.LiveBoard(view.conflict_id),
            words.plain("conflict-notify.raised") if waits else None,
        )
        for text in _boards(words, view)
    )


def status(words: Words, view: StatusView, reader: Onlooker) -> Message:
    live = None if view.board.ended else model.LiveStatus(view.board.conflict_id)
    row = buttons(words, view.board)
    own = (
        Buttons([each for each in row.buttons if _is_for(reader, view.board, each)])
        if row
        else None
    )
    return first_that_fits(
        Message([*text, Divider() if recap else None, recap, own], live=live)
        for recap in latest(words, view.board, view.last)
        for text in _boards(words, view.board)
    )


def _is_for(reader: Onlooker, board: BoardView, button: Button | Link) -> bool:
    """Whether the reader of a private copy of the board could use one of its buttons."""
    own = [actor for actor in board.actors if actor.user_id == reader.user_id]
    deciding = [actor for actor in own if actor.state is ActorState.DECIDING]
    match button.control if isinstance(button, Button) else None:
        case model.Begin() | model.Resume() | model.Leave():
            return reader.gm or bool(own)
        case model.Cancel():
            return reader.gm or (not board.raises and board.actors[0] in own)
        case MyHand():
            return bool(own)
        case model.Accept():
            return reader.gm or bool(deciding)
        case model.Raise():
            return reader.gm or any(actor.can_raise for actor in deciding)
    return True


def reminder(words: Words, view: BoardView) -> Message:
    states = ActorState.CHOOSING, ActorState.LAYING, ActorState.DECIDING
    late, users = view.those(*states), view.users(*states)
    assert view.due_at is not None
    text = words(
        "conflict-reminder",
        users=[mention(user_id) for user_id in users],
        names=[bold(actor.name) for actor in late],
        when=moment(view.due_at),
        owed=late[0].state,
    )
    live = LiveReminder(view.conflict_id, view.due_at)
    notification = words.plain("conflict-notify.reminder", names=[actor.name for actor in late])
    return Message([text, buttons(words, view)], Accent.CONFLICT, users, live, notification)


def paused(words: Words, view: BoardView) -> Message:
    text = words("conflict-paused", rounds=UNATTENDED_ROUNDS)
    live = LivePause(view.conflict_id, view.round)
    return Message([text, buttons(words, view)], Accent.CONFLICT, live=live)


def stand_in(words: Words, view: model.StandIn) -> Message:
    text = words("conflict-stand-in", name=view.name, user=mention(view.owner_id))
    return Message([text, Buttons([Button(words.plain("conflict-hand-over"), view.control)])])


def news(words: Words, view: News) -> Message:
    told = (
        load(Event.family()[item.tag], item.event).tell(words, item.character)
        for item in view.items
    )
    tells = () if view.by is None else view.tells
    names = [item.character for item in view.items if item.character]
    text = lines(
        *told,
        words("conflict-choose-again", names=view.unlocked) if view.unlocked else None,
        words("conflict-ended", raised=False) if view.over else None,
        None
        if view.by is None
        else small(words("conflict-by", gm=mention(view.by), users=list(map(mention, tells)))),
    )
    hand = Buttons([my_hand(words, view.table_id, view.channel_id)])
    notification = words.plain("conflict-notify.for-you", names=names) if tells else None
    blocks = [text, hand if view.offers_hand else None]
    return Message(blocks, Accent.CONFLICT, tells, notification=notification)


def buttons(words: Words, view: BoardView, *, on_verdict: bool = False) -> Buttons | None:
    here = view.table_id, view.conflict_id
    hand = my_hand(words, view.table_id, view.venue.place.channel_id)
    match view.phase:
        case ConflictPhase.GATHERING:
            label = words.plain("conflict-join", raised=view.raises > 0)
            row = [
                Button(label, model.Join(*here), Style.PRIMARY),
                Button(words.plain("conflict-begin"), model.Begin(*here), Style.SUCCESS),
                Button(words.plain("conflict-leave"), model.Leave(*here)),
                Button(words.plain("conflict-cancel"), model.Cancel(*here)),
            ]
        case ConflictPhase.FIGHTING:
            resume = Button(words.plain("conflict-resume"), model.Resume(*here, view.round))
            row = [hand, resume] if view.paused else [hand]
        case ConflictPhase.DECIDED:
            row = [
                Button(
                    words.plain("conflict-accept"), model.Accept(*here, on_verdict), Style.PRIMARY
                )
            ]
            if any(actor.can_raise for actor in view.those(ActorState.DECIDING)):
                row.append(Button(words.plain("conflict-raise"), model.Raise(*here), Style.DANGER))
        case ConflictPhase.ENDED:
            return None
    return Buttons(row)


def _boards(words: Words, view: BoardView) -> Iterator[list[Markup]]:
    title = words("conflict-board", phase=view.phase, round=view.round)
    limit = view.deadline_minutes and duration(words, view.deadline_minutes)
    terms = dotted(
        words.name(view.kind),
        words("conflict-board.lethal") if view.lethal else None,
        words("conflict-board.open") if view.cards is CardPlay.OPEN else None,
        words("conflict-board.raises", count=view.raises) if view.raises else None,
        words("conflict-board.deadline", time=limit) if limit else None,
    )
    sides = [actor.side or actor.id for actor in view.actors]
    actors = sorted(view.actors, key=lambda actor: sides.index(actor.side or actor.id))
    for name, note in LENGTHS:
        yield [
            lines(heading(title), small(terms)),
            *(_actor(words, actor, name, note, view.ended) for actor in actors),
            lines(next_step(words, view, name), _closed_dms(words, view)),
        ]


def _actor(words: Words, actor: ActorView, name: int, note: int, ended: bool) -> Markup:
    ticked = None if ended else boxes(actor.boxes)
    temporary = actor.temporary_cards
    state = None if actor.state is ActorState.JOINED else words.name(actor.state)
    return lines(
        dotted(join(" ", [bold(shorten(actor.name, name)), ticked]), state),
        small(
            dotted(
                words("conflict-auto") if actor.auto else mention(actor.user_id),
                words("conflict-borrowed") if actor.borrowed and not actor.auto else None,
                actor.side and words("conflict-side", side=shorten(actor.side, name)),
                actor.skill and shorten(actor.skill, name),
                words("conflict-temporary", count=temporary) if temporary else None,
            )
        ),
        quote(shorten(actor.intent, note)),
        actor.but and quote(words("conflict-but.short", but=shorten(actor.but, note))),
    )


def next_step(words: Words, view: BoardView, length: int) -> Markup | None:
    if view.phase is ConflictPhase.GATHERING:
        return small(words("conflict-gathering", raised=view.raises > 0))
    if view.phase is ConflictPhase.ENDED:
        return small(words("conflict-ended", raised=view.has_sequel))
    if view.paused:
        return words("conflict-paused", rounds=UNATTENDED_ROUNDS)
    losers = view.those(ActorState.DECIDING)
    free = [bold(shorten(actor.name, length)) for actor in losers if actor.can_raise]
    bound = [bold(shorten(actor.name, length)) for actor in losers if not actor.can_raise]
    return lines(
        words("conflict-deciding", names=free) if free else None,
        words("conflict-deciding.last-box", names=bound) if bound else None,
        small(words("conflict-due", when=moment(view.due_at))) if view.due_at else None,
    )


def _closed_dms(words: Words, view: BoardView) -> Markup | None:
    users = dict.fromkeys(mention(actor.user_id) for actor in view.actors if actor.dms_closed)
    if not users or view.phase is not ConflictPhase.FIGHTING:
        return None
    return small(words("conflict-closed-dms", users=list(users)))


def join_form(words: Words, control: model.SubmitJoin, view: model.JoinView) -> Form:
    label, hint = (words.plain(f"conflict-form-character{part}") for part in ("", ".hint"))
    fields: list[Field | Pick] = [
        statement(words, "intent", "conflict-form-intent", view.intent),
        Field("character", label, view.character, hint, MAX_NAME, required=False),
    ]
    skills = [Choice(name, name, chosen=name == view.skill) for name in view.skills]
    if skills:
        no_skill = Choice(words.plain("tarot-no-skill"), model.NONE, chosen=view.skill == "")
        fields.append(_pick(words, "skill", [*skills[: MAX_CHOICES - 1], no_skill]))
    sides = [
        Choice(words.plain("conflict-form-side.with", names=names), side, chosen=side == view.side)
        for side, names in view.sides.items()
        if side != model.NONE
    ]
    if sides and not view.sides_are_fixed:
        alone = Choice(
            words.plain("conflict-form-side.alone"), model.NONE, chosen=view.side is None
        )
        fields.append(_pick(words, "side", [alone, *sides]))
    return Form(words.plain("conflict-join", raised=view.sides_are_fixed), control, fields)


def _pick(words: Words, key: str, choices: Sequence[Choice]) -> Pick:
    label, hint = (words.plain(f"conflict-form-{key}{part}") for part in ("", ".hint"))
    return Pick(key, label, choices, hint, least=0)


def narration_form(words: Words, control: SubmitNarration, name: str, text: str) -> Form:
    title = words.plain("conflict-form-narrate.title", name=name, round=control.round)
    return Form(title, control, [statement(words, "text", "conflict-form-narrate", text)])


def statement(words: Words, key: str, message: str, value: str = "") -> Field:
    label, hint = words.plain(message), words.plain(f"{message}.hint")
    return Field(key, label, value, hint, MAX_NOTE, long=True)
