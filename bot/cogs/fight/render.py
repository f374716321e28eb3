"""The board, and the private menus behind its buttons."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.fight import model, wording
from bot.play.sheets import reports
from bot.play.sheets.reports import Report
from bot.text.markup import Markup, bold, heading, join, lines, mention, shorten, small, struck
from bot.text.words import Words
from bot.ui.message import (
    MAX_CHOICES,
    Accent,
    Button,
    Buttons,
    Choice,
    Field,
    Form,
    Menu,
    Message,
    Pick,
    Style,
    first_that_fits,
)
from bot.ui.pages import paginate

# How long a name may be and whether statuses show, from the fullest board to the barest.
_DETAILS = (60, True), (20, True), (20, False), (8, False)
_NAMED_IN_A_CALL = 5


def board(words: Words, view: model.BoardView, tapper: int | None = None) -> Message:
    """With `tapper` it summons whoever is next, unless that is the tapper."""
    called = [each.user_id for each in view.actors[:1] if each.user_id and not each.fallen]
    pings = [each for each in called if tapper not in {None, each}]
    names = _few([each.name for each in view.actors])
    head = lines(
        heading(words("fight-title", round=view.round)),
        small(words("fight-skipped", name=view.skipped)) if view.skipped else None,
        join(" ", [_whose_turn(words, view, names), *map(mention, called)]),
    )
    notification = words.plain("fight-notification", names=names, round=view.round)
    return first_that_fits(
        Message(
            [
                head,
                lines(*(_row(words, card, *detail) for card in view.cards)),
                *_buttons(words, view),
            ],
            Accent.CONFLICT,
            pings,
            view.live,
            notification if pings else None,
        )
        for detail in _DETAILS
    )


def folded(words: Words, view: model.FoldedView) -> Message:
    round = words("fight-round", round=view.round) if view.round else words("fight-moved")
    return Message([small(join(" · ", [round, join(", ", _few(view.names))]))])


def over(words: Words) -> Message:
    return Message([small(words("fight-over"))])


def ended(words: Words, event: model.Ended, settled: Sequence[Report]) -> Message:
    return Message([lines(reports.told(words, settled), event.tell(words, None))], Accent.CONFLICT)


def news(words: Words, change: model.Change) -> Message:
    gm = [change.summons] if change.summons else []
    untold = words("fight-news-for-gm") if change.has_secrets and not change.secrets else None
    return Message(
        [lines(_told(words, change.told), join(" ", [untold, *map(mention, gm)]))],
        Accent.BAD if gm else Accent.NEUTRAL,
        gm,
        notification=words.plain("fight-news") if gm else None,
    )


def secrets(words: Words, change: model.Change) -> Message:
    return Message([_told(words, change.secrets)], Accent.BAD)


def names(words: Words, view: model.NamesView) -> Message:
    choices = [Choice(name, str(who)) for who, name in view.names.items()]
    parts = [choices[at : at + MAX_CHOICES] for at in range(0, len(choices), MAX_CHOICES)]
    labels = words.plain("fight-pick"), words.plain("fight-pick.more")
    menus = [Menu(labels[n > 0], replace(view.menu, part=n), part) for n, part in enumerate(parts)]
    if view.first:
        return Message([words("fight-swapping.with", name=view.first), *menus])
    return Message([words(view.menu.tag), *menus])


def attackers(words: Words, found: Sequence[model.Attacker]) -> Message:
    several_games = len({each.game for each in found}) > 1
    buttons = [
        Button(f"{each.name} · {each.game.title()}" if several_games else each.name, each.control)
        for each in found[:MAX_CHOICES]
    ]
    return Message([words("fight-who-attacks"), Buttons(buttons)])


def add_form(words: Words, fight_id: int, offered: Sequence[str]) -> Form:
    choices = [Choice(name, name) for name in offered[:MAX_CHOICES]]
    picked = Pick("picked", words.plain("fight-adding.picked"), choices, least=0, most=len(choices))
    label, hint = words.plain("fight-adding.names"), words.plain("fight-adding.hint")
    typed = Field("names", label, hint=hint, required=not choices)
    return Form(
        words.plain("fight-adding"), model.Adding(fight_id), [picked, typed] if choices else [typed]
    )


def _whose_turn(words: Words, view: model.BoardView, names: Sequence[str]) -> Markup:
    if not view.cards:
        return words("fight-turn.empty")
    return words("fight-turn", names=names) if names else words("fight-turn.nobody")


def _few(names: Sequence[str]) -> list[str]:
    return [*names[:_NAMED_IN_A_CALL], *(["…"] if names[_NAMED_IN_A_CALL:] else [])]


def _row(words: Words, view: model.CardView, longest: int, statuses: bool) -> Markup:
    mark = "▶" if view.acting else "✓" if view.card.played else "○"
    holders = join(", ", (_holder(words, each, longest, statuses) for each in view.holders))
    return join(" ", [mark, wording.card(words, view), holders])


def _holder(words: Words, view: model.CombatantView, longest: int, statuses: bool) -> Markup:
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
    label, empty = words.plain, not view.cards
    turn = [
        Button(label("fight-attack"), model.Attack(view.id), Style.DANGER, empty),
        Button(
            label("fight-next"),
            model.Next(view.id, view.turn, view.live.sent),
            Style.PRIMARY,
            empty,
        ),
        Button(label("fight-swap"), model.Swap(view.id), disabled=empty),
    ]
    people = [
        Button(label("fight-join"), model.Join(view.id), Style.SUCCESS),
        Button(label("fight-flee"), model.Flee(view.id), disabled=empty),
        Button(label("fight-add"), model.Add(view.id)),
        Button(label("fight-end"), model.End(view.id)),
    ]
    return [Buttons(turn), Buttons(people)]


def _told(words: Words, told: Sequence[model.Told]) -> Markup | None:
    """What does not fit is in the log."""
    return next(iter(paginate(_line(words, each) for each in told)), None)


def _line(words: Words, told: model.Told) -> Markup:
    by_gm = small(words("fight-by-gm", gm=mention(told.gm_id))) if told.gm_id else None
    return lines(told.event.tell(words, told.name), by_gm)
