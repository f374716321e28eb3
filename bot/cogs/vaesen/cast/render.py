"""The form for a cast, and what was understood of it."""

from collections.abc import Sequence

from bot.cogs.vaesen.cast.model import Role, SubmitCast
from bot.text.markup import heading, lines, small
from bot.text.words import Words
from bot.ui.message import Field, Form, Message, first_that_fits

LINES = "lines"
LONGEST_IN_A_FORM = 4000


def form(words: Words, text: str = "") -> Form:
    label, hint = words.plain("vaesen-cast.label"), words.plain("vaesen-cast.hint")
    field = Field(LINES, label, text, hint, LONGEST_IN_A_FORM, long=True)
    return Form(words.plain("vaesen-cast.form"), SubmitCast(), [field])


def created(words: Words, roles: Sequence[Role]) -> Message:
    """With the values of as many as there is room for."""
    title = heading(words("vaesen-cast", count=sum(len(role.names) for role in roles)))
    return first_that_fits(
        Message(
            [
                lines(title, *(role.tell(words, n < whole) for n, role in enumerate(roles))),
                small(words("vaesen-cast.next")),
            ]
        )
        for whole in range(len(roles), -1, -1)
    )
