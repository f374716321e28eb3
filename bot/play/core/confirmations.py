"""Asking the user from inside an action, before it does what cannot be taken back or must guess.

The question rolls the transaction back, and its command, tap or form is stored. An answer runs that
again. An answer holds only for the facts that were shown, so a late one is asked anew or refused.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any, Protocol

from bot.documents import UnreadableDocument, dump, load
from bot.play.core.asker import NOBODY
from bot.play.core.forms import Answers
from bot.play.core.table import Table
from bot.text.markup import Markup
from bot.text.words import Words
from bot.ui.controls import Control
from rules.errors import Refusal
from storage import forms


class Preview(Protocol):
    """A frozen dataclass of what would be saved, shown below the question."""

    def tell(self, words: Words) -> Markup: ...


class NeedsConfirmation(Refusal):
    """Its text is the message `error-<code>`, and each choice's label an attribute of that."""

    def __init__(
        self, code: str, choices: Sequence[str], preview: Preview | None, /, **facts: object
    ) -> None:
        super().__init__(code, **facts)
        self.choices, self.preview = tuple(choices), preview
        # A handler may set it, to reopen a command's text in a form.
        self.again: Control | None = None
        shown = repr((code, self.choices, preview, facts)).encode(errors="replace")
        self.key = blake2b(shown, digest_size=8).hexdigest()


def confirm(table: Table, code: str, preview: Preview | None = None, /, **facts: object) -> None:
    """Go on only once the asker has tapped `.offer`. The bot's own timers ask nobody."""
    if table.user_id != NOBODY:
        _answer(table, NeedsConfirmation(code, ["offer"], preview, **facts))


def choose(
    table: Table,
    code: str,
    choices: Sequence[str],
    preview: Preview | None = None,
    /,
    **facts: object,
) -> str:
    """The choice that the asker has tapped."""
    return _answer(table, NeedsConfirmation(code, choices, preview, **facts))


def _answer(table: Table, question: NeedsConfirmation) -> str:
    if question.key not in table.confirmed:
        raise question
    table.heeded.add(question.key)
    return table.confirmed[question.key]


@dataclass(frozen=True)
class Asked:
    """A request that waits for its user's answer."""

    key: str
    choices: tuple[str, ...]
    # The answers to its earlier questions, by their keys.
    confirmed: Mapping[str, str]
    # A command's name and options, or else a control's id with what was chosen or typed.
    command: str | None
    options: Mapping[str, Any] = field(repr=False)
    control: str | None
    values: Sequence[str] = field(repr=False)
    answers: Answers = field(repr=False)
    channel_id: int
    # Whether its control was on a message that others see.
    public: bool
    # The topics of the form that it came from, as in `Opened.about`.
    about: tuple[str, ...]


def keep(table: Table, question_id: int, user_id: int, asked: Asked) -> None:
    forms.add(table.db, table.id, question_id, user_id, dump(asked))


def find(table: Table, question_id: int) -> Asked:
    """One that was put to the asker, and that has led to no change yet."""
    try:
        return load(Asked, forms.get(table.db, table.id, question_id, table.user_id))
    except UnreadableDocument:
        raise Refusal("stale-control") from None


def use_up(table: Table, question_id: int) -> None:
    """In the transaction of the confirmed change, so that a second tap changes nothing."""
    find(table, question_id)
    forms.remove(table.db, table.id, question_id)
