"""Undoing and redoing as messages."""

from collections.abc import Sequence

from bot.cogs.undo.model import Play, UndoView, WhichView
from bot.play.core.history import LoggedEvent
from bot.text.markup import Markup, bold, lines, quote, shorten, small
from bot.text.words import Words
from bot.ui.controls import Dismiss
from bot.ui.message import Accent, Button, Buttons, Message, Style
from bot.ui.pages import paginate

# Three such lists fit in a message.
_ROOM = 1200


def toggled(words: Words, view: UndoView) -> Message:
    key = "redo" if view.redone else "undo"
    outcomes = [
        lines(
            each.event.tell(words, each.name),
            small(words("undo-lost-name", name=each.lost_name)) if each.lost_name else None,
        )
        for each in view.outcomes
    ]
    threw = not view.redone and any(any(each.event.thrown()) for each in view.change)
    regrettable = not view.redone and not all(
        each.event.restored and each.name for each in view.outcomes
    )
    text = lines(
        _first_of(words, outcomes) or words("undo-aside"),
        small(words(f"{key}-what")) if view.change and outcomes else None,
        _retold(words, view.change),
        small(words("undo-dice-stand")) if threw else None,
        small(words("undo-next")) if outcomes and regrettable else None,
    )
    return Message([text])


def which(words: Words, view: WhichView) -> Message:
    choices = [
        Button(words.plain("undo-which.pick", name=each.name), each.control, Style.PRIMARY)
        for each in view.candidates
    ]
    return Message(
        [
            _slip(words, view.beyond_reach) if view.beyond_reach else None,
            words("undo-which", count=len(choices)),
            *(lines(bold(each.name), _retold(words, each.change)) for each in view.candidates),
            Buttons([*choices, Button(words.plain("dismiss"), Dismiss())]),
        ],
        Accent.REFUSED,
    )


def _slip(words: Words, deed: LoggedEvent | Play) -> Markup:
    if isinstance(deed, Play):
        return words("error-undo-play", gm=deed.by_gm)
    return lines(words("undo-beyond-reach"), _retold(words, [deed], _ROOM // 4))


def _retold(words: Words, change: Sequence[LoggedEvent], room: int = _ROOM) -> Markup:
    told = (line for each in change for line in each.tell(words).split("\n") if line)
    return _first_of(words, [quote(Markup(shorten(line, room))) for line in told], room)


def _first_of(words: Words, rows: Sequence[Markup], room: int = _ROOM) -> Markup:
    pages = paginate(rows, room)
    return lines(*pages[:1], small(words("undo-more")) if pages[1:] else None)
