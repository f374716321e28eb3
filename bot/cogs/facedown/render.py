"""The question, the form that answers it, and the reveal."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.cogs.facedown import model
from bot.text.markup import Markup, bold, heading, join, lines, mention, moment, shorten, small
from bot.text.words import Words
from bot.ui.message import (
    GONE,
    Accent,
    Button,
    Buttons,
    Choice,
    Field,
    Form,
    Message,
    Pick,
    Style,
    first_that_fits,
)
from bot.ui.pages import clamp, pager, paginate
from rules.facedown import MAX_ANSWER, MAX_CHOICE

# What the longest question and the longest list of missing players leave of a message.
_ROOM_FOR_ANSWERS = 2200
# Ordered picks stand side by side while they fit a line or two of a phone.
_SIDE_BY_SIDE = 3
_SHORT_PICK = 24
_IN_A_NOTIFICATION = 100


def question(words: Words, view: model.QuestionView) -> Message:
    if view.revealed:
        return GONE
    asked = words.plain("facedown-notification", question=_brief(view))
    buttons = [
        Button(words.plain("facedown-choose"), model.Choose(view.id), Style.PRIMARY),
        Button(words.plain("facedown-reveal-now"), model.RevealNow(view.id)),
    ]
    return first_that_fits(
        Message(
            [
                lines(heading(view.terms.question), _terms(words, view, longest)),
                _who(words, view),
                Buttons(buttons),
            ],
            Accent.CONFLICT,
            view.awaited,
            model.LiveQuestion(view.id),
            asked if view.awaited else None,
        )
        for longest in (MAX_CHOICE, 30)
    )


def reminder(words: Words, view: model.QuestionView) -> Message:
    if view.revealed or view.due_at is None:
        return GONE
    text = words(
        "facedown-reminder",
        question=_brief(view),
        players=_mentions(view.awaited),
        when=moment(view.due_at),
    )
    return Message(
        [
            text,
            Buttons([Button(words.plain("facedown-choose"), model.Choose(view.id), Style.PRIMARY)]),
        ],
        Accent.CONFLICT,
        view.awaited,
        model.LiveReminder(view.id),
        words.plain("facedown-notification", question=_brief(view)),
    )


def form(words: Words, view: model.OwnView) -> Form:
    terms, fields = view.question.terms, list[Field | Pick]()
    for place in range(terms.picks):
        label = words.plain("facedown-form.label", number=place + 1, count=terms.picks)
        key, before = f"pick-{place + 1}", view.picked[place] if view.picked else ""
        hint = None if place else terms.question
        if terms.choices:
            choices = [
                Choice(model.plain_text(c), str(n), chosen=c == before)
                for n, c in enumerate(terms.choices)
            ]
            fields.append(Pick(key, label, choices, hint))
        else:
            fields.append(Field(key, label, before, hint, MAX_ANSWER, long=terms.picks == 1))
    return Form(words.plain("facedown-form"), model.Choosing(view.question.id), fields)


def own_answer(words: Words, view: model.OwnView) -> Message:
    poll = view.question.id
    text = _answered(words("facedown-own"), *view.picked)
    if view.question.revealed:
        return GONE
    change = Button(words.plain("facedown-change"), model.Choose(poll))
    text = lines(text, small(words("facedown-own.secret")))
    return Message([text, Buttons([change])], live=model.LiveOwnAnswer(poll))


def reveal(words: Words, view: model.RevealView, page: int = 0) -> Message:
    asked = view.question
    rows = _tally(words, view) if asked.terms.picks == 1 else _in_order(view)
    pages = paginate(rows, _ROOM_FOR_ANSWERS) or [words("facedown-nobody")]
    page = clamp(page, len(pages))
    again = Button(words.plain("facedown-again"), model.AnotherRound(asked.id, page))
    missing = words("facedown-missing", players=_mentions(asked.awaited))
    return Message(
        [
            lines(heading(asked.terms.question), small(words("facedown-up", round=asked.round))),
            pages[page],
            small(missing) if asked.awaited else None,
            pager(words, page, len(pages), partial(model.TurnPage, asked.id)),
            None if view.followed else Buttons([again]),
        ],
        Accent.GOOD,
        asked.answered,
        model.LiveReveal(asked.id, page),
        words.plain("facedown-notification.revealed", question=_brief(asked)),
    )


def _terms(words: Words, view: model.QuestionView, longest: int) -> Markup:
    terms = view.terms
    how = [
        words("facedown-down", round=view.round),
        words("facedown-picks", count=terms.picks) if terms.picks > 1 else None,
        words("facedown-due", when=moment(view.due_at)) if view.due_at else None,
    ]
    choices = join(" · ", (model.shown(choice, longest) for choice in terms.choices))
    return lines(small(join(" · ", how)), choices)


def _who(words: Words, view: model.QuestionView) -> Markup:
    return lines(
        words("facedown-answered", players=_mentions(view.answered)) if view.answered else None,
        words("facedown-awaited", players=_mentions(view.awaited))
        if view.awaited
        else words("facedown-open"),
    )


def _tally(words: Words, view: model.RevealView) -> Iterator[Markup]:
    """Bids are not counted, and nor are free answers that all differ."""
    tally = view.tally
    counted = view.question.terms.choices or len(tally.shares) < len(view.answers)
    if tally.in_doubt:
        yield words("facedown-in-doubt")
    for share in tally.shares:
        who = _mentions(share.user_ids)
        if counted and not tally.are_bids and "\n" not in share.text:
            yield Markup(f"{_answered(Markup(), share.text)} × {len(share.user_ids)} · {who}")
        else:
            tie = words("facedown-tied") if share.tied else None
            yield _answered(Markup(f"{join(' ', [who, tie])}:"), share.text)


def _in_order(view: model.RevealView) -> Iterator[Markup]:
    short = all(
        len(model.plain_text(text)) <= _SHORT_PICK for each in view.answers for text in each.picked
    )
    for place in range(view.question.terms.picks if view.answers else 0):
        number = bold(f"{place + 1}:")
        picks = [_answered(mention(a.user_id), a.picked[place]) for a in view.answers]
        if short and len(picks) <= _SIDE_BY_SIDE:
            yield join(" ", [number, join(" · ", picks)])
        else:
            yield from (join(" ", [number, pick]) for pick in picks)


def _answered(lead: Markup, *picked: str) -> Markup:
    return model.answer_line(lead, picked, 2 * MAX_ANSWER)  # Whole, though an emoji counts as two.


def _mentions(user_ids: Sequence[int]) -> Markup:
    return join(", ", map(mention, user_ids))


def _brief(view: model.QuestionView) -> str:
    return shorten(view.terms.question, _IN_A_NOTIFICATION)
