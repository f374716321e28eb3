"""What everyone sees: the board, the verdict and the news in between."""

from collections.abc import Callable, Iterator

from bot.cogs.tarot import controls
from bot.cogs.tarot.render.pieces import boxes, dotted, my_hand
from bot.cogs.tarot.render.reveal import recaps
from bot.cogs.tarot.scene import UNATTENDED_ROUNDS
from bot.cogs.tarot.views import ActorState, ActorView, BoardView, Candidates, News, StatusView
from bot.cogs.tarot.wording import duration
from bot.documents import load
from bot.play.events import Event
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
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import Accent, Button, Buttons, Divider, Message, Style, first_that_fits
from rules.tarot.conflict import ConflictPhase

# Lengths to cut names and intents to, tried in turn until a message with ten actors fits.
_LENGTHS = ((120, 1000), (40, 250), (24, 120), (16, 50), (12, 16))


def board(words: Words, view: BoardView) -> Message:
    # A raise brings a new board, which its actors did not ask for.
    waits = view.raises and view.phase is ConflictPhase.GATHERING
    return first_that_fits(
        Message(
            [*text, buttons(words, view)],
            Accent.CONFLICT,
            [actor.user_id for actor in view.actors] if waits else (),
        )
        for text in _boards(words, view)
    )


def status(words: Words, view: StatusView) -> Message:
    return first_that_fits(
        Message([*text, Divider() if recap else None, recap, buttons(words, view.board)])
        for recap in recaps(words, view.last)
        for text in _boards(words, view.board)
    )


def verdict(words: Words, view: BoardView) -> Message:
    called = view.those(ActorState.WON, ActorState.DECIDING)
    users = list(dict.fromkeys(actor.user_id for actor in called))
    return first_that_fits(
        Message(
            [text, join(" ", map(mention, users)), buttons(words, view)], Accent.CONFLICT, users
        )
        for text in verdicts(words, view)
    )


def verdicts(words: Words, view: BoardView) -> Iterator[Markup]:
    """Who won what, in ever shorter versions."""
    winners = view.those(ActorState.WON)
    for name, note in _LENGTHS:
        if view.called_off or not winners:
            yield heading(words("conflict-no-winner", called_off=view.called_off))
            continue
        names = [shorten(actor.name, name) for actor in winners]
        yield lines(
            heading(words("conflict-won", names=names, count=len(names))),
            *(
                quote(dotted(bold(who) if len(names) > 1 else None, shorten(actor.intent, note)))
                for who, actor in zip(names, winners, strict=True)
            ),
            *(
                words("conflict-but", name=shorten(actor.name, name), but=shorten(actor.but, note))
                for actor in view.actors
                if actor.but
            ),
            small(words("conflict-won.narrate")),
            _next_step(words, view, name),
        )


def reminder(words: Words, view: BoardView) -> Message:
    late = view.those(ActorState.CHOOSING, ActorState.DECIDING)
    users = list(dict.fromkeys(actor.user_id for actor in late))
    assert view.due_at is not None
    text = words(
        "conflict-reminder",
        users=[mention(user_id) for user_id in users],
        names=[bold(actor.name) for actor in late],
        when=moment(view.due_at),
        fighting=view.phase is ConflictPhase.FIGHTING,
    )
    return Message([text, buttons(words, view)], Accent.CONFLICT, users)


def paused(words: Words, view: BoardView) -> Message:
    text = words("conflict-paused", rounds=UNATTENDED_ROUNDS)
    return Message([text, buttons(words, view)], Accent.CONFLICT)


def news(words: Words, view: News) -> Message:
    told = (
        load(Event.family()[item.tag], item.event).tell(words, item.character)
        for item in view.items
    )
    hand = Buttons([my_hand(words, view.server_id, view.channel_id)])
    again = words("conflict-choose-again", names=view.unlocked) if view.unlocked else None
    return Message([lines(*told, again), hand if view.offers_hand else None], Accent.CONFLICT)


def which_actor(words: Words, found: Candidates, control: Callable[[int], Control]) -> Message:
    choices = [Button(name, control(actor_id)) for actor_id, name in found.names.items()]
    return Message([words("conflict-which"), Buttons(choices)])


def buttons(words: Words, view: BoardView) -> Buttons | None:
    here = view.server_id, view.conflict_id
    hand = my_hand(words, view.server_id, view.venue.place.channel_id)
    match view.phase:
        case ConflictPhase.GATHERING:
            label = words.plain("conflict-join", raised=view.raises > 0)
            row = [
                Button(label, controls.Join(*here), Style.PRIMARY),
                Button(words.plain("conflict-begin"), controls.Begin(*here), Style.SUCCESS),
                Button(hand.label, hand.control),
                Button(words.plain("conflict-leave"), controls.Leave(*here)),
                Button(words.plain("conflict-cancel"), controls.Cancel(*here)),
            ]
        case ConflictPhase.FIGHTING:
            resume = Button(words.plain("conflict-resume"), controls.Resume(*here, view.round))
            row = [hand, resume] if view.paused else [hand]
        case ConflictPhase.DECIDED:
            row = [
                Button(words.plain("conflict-accept"), controls.Accept(*here), Style.PRIMARY),
                Button(words.plain("conflict-raise"), controls.Raise(*here), Style.DANGER),
            ]
        case ConflictPhase.ENDED:
            return None
    return Buttons(row)


def _boards(words: Words, view: BoardView) -> Iterator[list[Markup]]:
    title = words("conflict-board", phase=view.phase, round=view.round)
    limit = view.deadline_minutes and duration(words, view.deadline_minutes)
    terms = dotted(
        words.name(view.kind),
        words("conflict-board.lethal") if view.lethal else None,
        words("conflict-board.raises", count=view.raises) if view.raises else None,
        words("conflict-board.deadline", time=limit) if limit else None,
    )
    sides = [actor.side or actor.id for actor in view.actors]
    actors = sorted(view.actors, key=lambda actor: sides.index(actor.side or actor.id))
    for name, note in _LENGTHS:
        yield [
            lines(heading(title), small(terms)),
            *(_actor(words, actor, name, note) for actor in actors),
            lines(_next_step(words, view, name), _closed_dms(words, view)),
        ]


def _actor(words: Words, actor: ActorView, name: int, note: int) -> Markup:
    temporary = actor.temporary_cards
    state = None if actor.state is ActorState.JOINED else words.name(actor.state)
    return lines(
        dotted(join(" ", [bold(shorten(actor.name, name)), boxes(actor.boxes)]), state),
        small(
            dotted(
                words("conflict-auto") if actor.auto else mention(actor.user_id),
                actor.side and words("conflict-side", side=shorten(actor.side, name)),
                actor.skill and shorten(actor.skill, name),
                words("conflict-temporary", count=temporary) if temporary else None,
            )
        ),
        quote(shorten(actor.intent, note)),
        actor.but and quote(words("conflict-but.short", but=shorten(actor.but, note))),
    )


def _next_step(words: Words, view: BoardView, length: int) -> Markup | None:
    if view.phase is ConflictPhase.GATHERING:
        return small(words("conflict-gathering", raised=view.raises > 0))
    if view.phase is ConflictPhase.ENDED:
        raised = view.those(ActorState.RAISED) and not view.called_off
        return small(words("conflict-ended", raised=bool(raised)))
    if view.paused:
        return words("conflict-paused", rounds=UNATTENDED_ROUNDS)
    losers = [bold(shorten(actor.name, length)) for actor in view.those(ActorState.DECIDING)]
    return lines(
        words("conflict-deciding", names=losers) if losers else None,
        small(words("conflict-due", when=moment(view.due_at))) if view.due_at else None,
    )


def _closed_dms(words: Words, view: BoardView) -> Markup | None:
    users = dict.fromkeys(mention(actor.user_id) for actor in view.actors if actor.dms_closed)
    if not users or view.phase is not ConflictPhase.FIGHTING:
        return None
    return small(words("conflict-closed-dms", users=list(users)))
