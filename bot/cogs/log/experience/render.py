"""The form that gives experience, and what the table is told."""

from bot.cogs.log.experience.model import GivenView, OfferView
from bot.text.markup import lines, small
from bot.text.words import Words
from bot.ui.message import MAX_CHOICES, Choice, Field, Form, Message, Pick
from bot.ui.pages import paginate


def form(words: Words, view: OfferView) -> Form:
    fields: list[Field | Pick] = [Field("amount", words.plain("experience-form.amount"), limit=10)]
    if len(view.played) <= MAX_CHOICES:
        choices = [
            Choice(each.name, str(each.id), chosen=each in view.played)
            for each in [*view.played, *view.others][:MAX_CHOICES]
        ]
        label = words.plain("experience-form.who")
        fields.append(Pick("who", label, choices, most=len(choices)))
    return Form(words.plain("experience-form"), view.control, fields)


def given(words: Words, view: GivenView) -> Message:
    rows = (
        words(
            f"experience-given.{'full' if name in view.full else 'total'}", name=name, total=total
        )
        for name, total in view.totals
    )
    shown, *rest = paginate(rows)
    more = small(words("undo-more")) if rest else None
    return Message([lines(words("experience-given", amount=view.amount), shown, more)])
