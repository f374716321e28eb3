"""The board, and what a fight tells the table."""

from collections.abc import Sequence

from bot.cogs.fight import model, wording
from bot.cogs.fight.store import IDLE_ROUNDS
from bot.play.sheets import reports
from bot.play.sheets.reports import Report
from bot.text.markup import (
    Markup,
    bold,
    join,
    lines,
    mention,
    moment,
    shorten,
    small,
    struck,
)
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import (
    Accent,
    Button,
    Buttons,
    Message,
    Style,
    first_that_fits,
)
from bot.ui.pages import paginate

# How long a name may be and whether statuses show, from the fullest board to the barest.
DETAILS = (60, True), (20, True), (20, False), (8, False)
_NAMED_IN_A_CALL = 5
# The others are behind Attack.
_MOST_TARGET_BUTTONS = 10


def board(words: Words, view: model.BoardView) -> Message:
    called = [each.user_id for each in view.actors[:1] if each.user_id and not each.fallen]
    names = _few([each.name for each in view.actors])
    skipped = "fight-skipped.time" if view.timed_out else "fight-skipped"
    head = lines(
        bold(words("fight-title", round=view.round)),
        small(words(skipped, name=view.skipped)) if view.skipped else None,
    )
    foot = lines(
        join(" ", [_whose_turn(words, view, names), *map(mention, called)]), _hint(words, view)
    )
    return first_that_fits(
        Message(
            [
                lines(head, *(_row(words, card, *detail) for card in view.cards)),
                foot,
                *_buttons(words, view),
            ],
            Accent.CONFLICT,
            called,
            model.LiveFight(view.id),
            words.plain("fight-notification", names=names, round=view.round) if called else None,
        )
        for detail in DETAILS
    )


def ended(words: Words, event: model.Ended, settled: Sequence[Report]) -> Message:
    return Message([lines(reports.told(words, settled), event.tell(words, None))], Accent.CONFLICT)


def news(
    words: Words, alarms: Sequence[model.Told], view: model.ViewNews | None, gm_id: int
) -> Message:
    """`view` is for what the round did to NPCs."""
    untold = words("fight-news-for-gm") if view else None
    return Message(
        [
            lines(_told(words, alarms), join(" ", [untold, mention(gm_id) if gm_id else None])),
            Buttons([Button(words.plain("fight-news-for-gm.view"), view)]) if view else None,
        ],
        Accent.BAD,
        [gm_id],
        notification=words.plain("fight-news"),
    )


def told(words: Words, happened: Sequence[model.Told]) -> Message:
    return Message([_told(words, happened)])


def _hint(words: Words, view: model.BoardView) -> Markup | None:
    if view.paused:
        return words("fight-paused", rounds=IDLE_ROUNDS)
    weapon = None if view.weapon is None else view.weapon or words.plain("fight-unarmed")
    aim = words("fight-aim", weapon=weapon) if view.targets else None
    due = words("fight-due", when=moment(view.due_at)) if view.due_at else None
    return small(join(" ", [aim, due])) if aim or due else None


def _whose_turn(words: Words, view: model.BoardView, names: Sequence[str]) -> Markup:
    if not view.cards:
        return words("fight-turn.empty")
    return words("fight-turn", names=names) if names else words("fight-turn.nobody")


def _few(names: Sequence[str]) -> list[str]:
    return [*names[:_NAMED_IN_A_CALL], *(["…"] if names[_NAMED_IN_A_CALL:] else [])]


def _row(words: Words, view: model.CardView, longest: int, statuses: bool) -> Markup:
    mark = "▶" if view.acting else "✓" if view.card.played else "○"
    holders = join(", ", (holder(words, each, longest, statuses) for each in view.holders))
    return join(" ", [mark, wording.card(view), holders])


def holder(words: Words, view: model.CombatantView, longest: int, statuses: bool) -> Markup:
    notes = [
        words("fight-fallen") if view.fallen else None,
        words("fight-terrified", rounds=view.terrified) if view.terrified else None,
        *(join(" ", ["⏳", words(f"wait-{step}") if statuses else None]) for step in view.steps),
        *(status(words) for status in view.statuses if statuses),
    ]
    if view.used and not view.fallen:
        notes.append(words("fight-used", action=view.used[0], count=len(view.used)))
    name = (struck if view.fallen else bold)(shorten(view.name, longest))
    return Markup(f"{name} ({join(' · ', notes)})") if any(notes) else name


def _buttons(words: Words, view: model.BoardView) -> list[Buttons]:
    def button(key: str, control: Control, style: Style = Style.PLAIN) -> Button:
        return Button(words.plain(f"fight-{key}"), control, style)

    targets = [
        Button(name, model.Target(view.id, view.turn, who), Style.DANGER)
        for who, name in view.targets.items()
    ]
    others = [
        button("attack", model.Attack(view.id)) if view.cards and not view.paused else None,
        button("resume", model.Resume(view.id), Style.SUCCESS) if view.paused else None,
        button("next", model.Next(view.id, view.turn), Style.PRIMARY) if view.cards else None,
        button("join", model.Join(view.id), Style.SUCCESS) if view.joinable else None,
        button("more", model.More(view.id)),
        button("end", model.End(view.id), Style.DANGER) if view.decided else None,
    ]
    spread = button("spread", model.Target(view.id, view.turn, None), Style.DANGER)
    return [
        Buttons([*targets[:_MOST_TARGET_BUTTONS], *[spread] * view.spreads]),
        Buttons([*filter(None, others)]),
    ]


def _told(words: Words, told: Sequence[model.Told]) -> Markup | None:
    """What does not fit is in the log."""
    return next(iter(paginate(_line(words, each) for each in told)), None)


def _line(words: Words, told: model.Told) -> Markup:
    by_gm = small(words("fight-by-gm", gm=mention(told.gm_id))) if told.gm_id else None
    return lines(told.event.tell(words, told.name), by_gm)
