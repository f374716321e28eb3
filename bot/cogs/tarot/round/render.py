"""A round's tests as they lie face up, and its reveal, from the highest value down."""

from collections.abc import Iterator
from itertools import product

from bot.cogs.tarot.pictures import reveal_picture
from bot.cogs.tarot.round.model import LiveTests, Narrate
from bot.cogs.tarot.round.outcomes import outcomes, plays_of
from bot.cogs.tarot.views import ActorState, BoardView, FaceUpView, PlayView, RevealView
from bot.cogs.tarot.wording import NAME_LENGTHS, boxes, card_list, dotted, my_hand
from bot.text.markup import Markup, bold, heading, join, lines, mention, quote, shorten, small
from bot.text.typed import MAX_NOTE
from bot.text.words import Words
from bot.ui.message import Accent, Block, Button, Buttons, Divider, Message, first_that_fits
from rules.tarot.conflict import Result

# Tried in turn until a reveal fits: the length of narrations, whether cards are listed, and the
# length of names. No play loses its outcome, and the log has every narration whole.
_VERSIONS = (*product((MAX_NOTE, 150, 20), (True, False), NAME_LENGTHS), (0, False, 5))


def reveal(words: Words, view: RevealView) -> Message:
    return first_that_fits(
        _reveal(words, view, length, with_cards, told) for told, with_cards, length in _VERSIONS
    )


def _reveal(words: Words, view: RevealView, length: int, with_cards: bool, told: int) -> Message:
    narrators = [play for play in view.plays if play.narrates]
    users = list(dict.fromkeys(play.user_id for play in narrators if play.user_id))
    title = heading(words("conflict-round", round=view.round))
    blocks: list[Block | None] = [title, reveal_picture(words, view)]
    for play, outcome in _told(words, view, length):
        blocks += [lines(_play(words, view, play, length, with_cards), outcome), Divider()]
    call = join(" ", [_narrators(words, view, length), *map(mention, users)])
    blocks.append(lines(call, *_narrations(words, view, length, told)))
    row, live = [my_hand(words, view.table_id, view.channel_id)], None
    if view.conflict_id is not None:
        narrate = Narrate(view.table_id, view.conflict_id, view.round)
        row.append(Button(words.plain("conflict-narrate"), narrate))
        live = narrate.shown_on
    names = [play.name for play in narrators]
    notification = words.plain("conflict-notify.reveal", round=view.round, names=names)
    return Message(
        [*blocks, Buttons(row)], Accent.CONFLICT, users, live, notification if users else None
    )


def _narrations(words: Words, view: RevealView, length: int, told: int) -> Iterator[Markup]:
    shared = sum(play.narrates for play in view.plays) > 1
    for narration in view.narrations if told else ():
        yield quote(shorten(narration.text, told))
        if narration.by_gm or shared:
            name = shorten(narration.name, length)
            yield small(words("conflict-told-by", name=name, by_gm=narration.by_gm))


def tests(words: Words, view: BoardView) -> Message:
    """With open cards, what is on the table and whose turn it is."""
    users = view.users(ActorState.LAYING)
    names = [actor.name for actor in view.those(ActorState.LAYING)]
    row = Buttons([my_hand(words, view.table_id, view.venue.place.channel_id)])
    return first_that_fits(
        Message(
            [text, join(" ", [words("conflict-tests.turn"), *map(mention, users)]), row],
            Accent.CONFLICT,
            users,
            LiveTests(view.conflict_id, view.round),
            words.plain("conflict-notify.lay", names=names, round=view.round),
        )
        for text in face_up(words, view)
    )


def face_up(words: Words, view: BoardView) -> Iterator[Markup]:
    """The tests with the cards laid so far, in ever shorter versions."""
    actors, title = {a.id: a for a in view.actors}, bold(words("conflict-tests", round=view.round))

    def told(test: FaceUpView, length: int, with_cards: bool) -> Markup:
        actor = actors[test.actor]
        return lines(
            dotted(bold(shorten(actor.name, length)), words.name(actor.state)),
            _test(words, test, shorten(actors[test.target].name, length)),
            small(card_list(words, test.cards)) if test.cards and with_cards else None,
        )

    for with_cards in True, False:
        for length in NAME_LENGTHS:
            yield lines(title, *(told(test, length, with_cards) for test in view.face_up))


def latest(words: Words, board: BoardView, last: RevealView | None) -> Iterator[Markup | None]:
    """What the table saw last, in ever shorter versions."""
    return face_up(words, board) if board.face_up else recaps(words, last)


def recaps(
    words: Words, view: RevealView | None, *, brief: bool = False
) -> Iterator[Markup | None]:
    """The round for other messages to carry, in ever shorter versions."""
    if view is None:
        yield None
        return
    title = bold(words("conflict-round", round=view.round))
    for length in () if brief else NAME_LENGTHS:
        plays = (
            lines(dotted(shorten(play.name, length), _choice(words, view, play, length)), outcome)
            for play, outcome in _told(words, view, length)
        )
        yield lines(title, *plays, small(_narrators(words, view, length)))
    for length in NAME_LENGTHS:
        told = outcomes(words, plays_of(view), view.decisive, length, brief)
        yield small(dotted(title, join(" ", told)))
    yield lines(title, _narrators(words, view, NAME_LENGTHS[-1]))


def _play(words: Words, view: RevealView, play: PlayView, length: int, with_cards: bool) -> Markup:
    result = play.result
    skill = f"{shorten(result.skill.name, length)} {result.skill.value:+}"
    detail = dotted(
        card_list(words, result.cards),
        skill if result.skill.name else None,
        words("conflict-forced") if result.forced else None,
    )
    return lines(
        join(" ", [bold(shorten(play.name, length)), boxes(result.boxes)]),
        _choice(words, view, play, length),
        small(detail) if detail and with_cards else None,
    )


def _choice(words: Words, view: RevealView, play: PlayView, length: int) -> Markup:
    result = play.result
    test = _test(words, result, shorten(play.target, length))
    return dotted(test, words.name(result.kind) if result.kind != view.kind else None)


def _test(words: Words, test: Result | FaceUpView, target: str) -> Markup:
    return words(
        "conflict-play", maneuver=test.maneuver, target=target, value=test.value, effect=test.effect
    )


def _narrators(words: Words, view: RevealView, length: int) -> Markup:
    names = [bold(shorten(play.name, length)) for play in view.plays if play.narrates]
    return words("conflict-narrates", names=names, count=len(names))


def _told(words: Words, view: RevealView, length: int) -> Iterator[tuple[PlayView, Markup]]:
    return zip(view.plays, outcomes(words, plays_of(view), view.decisive, length), strict=True)
