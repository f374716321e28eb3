"""Remembering an opened form, to tell what its user altered and to bring it back if refused."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from bot.documents import dump, load
from bot.play.core.table import Table
from bot.ui.controls import Control
from bot.ui.message import Choice, Field, Form, Pick
from storage import forms

FORMS_KEPT = timedelta(days=7)

# Each field's text or choices, by its key.
Answers = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Opened:
    """A form as it was first shown, and the answers with which it was refused."""

    title: str
    control: str
    fields: tuple[Field | Pick, ...]
    refused: Answers | None = None
    # The topics that were read to fill it in, for an erasure to find it by.
    about: tuple[str, ...] = ()

    @classmethod
    def of(cls, form: Form, about: Iterable[str] = ()) -> "Opened":
        return cls(form.title, form.control.custom_id, tuple(form.fields), about=tuple(about))

    @property
    def shown(self) -> Answers:
        return {
            field.key: [field.value]
            if isinstance(field, Field)
            else [choice.value for choice in field.choices if choice.chosen]
            for field in self.fields
        }

    def form(self) -> Form:
        answers = {**self.shown, **(self.refused or {})}
        fields = [_filled(field, answers[field.key]) for field in self.fields]
        return Form(self.title, Control.parse(self.control), fields)


def keep(table: Table, form_id: int, user_id: int, opened: Opened) -> None:
    forms.add(table.db, table.id, form_id, user_id, dump(opened))


def find(table: Table, form_id: int) -> Opened | None:
    """One that the asker opened."""
    state = forms.get(table.db, table.id, form_id, table.user_id)
    # A question that waits for its answer is stored beside the forms.
    return load(Opened, state) if state and "fields" in state else None


def refuse(table: Table, form_id: int, opened: Opened, answers: Answers) -> None:
    forms.save(table.db, table.id, form_id, dump(replace(opened, refused=answers)))


def _filled(field: Field | Pick, answer: Sequence[str]) -> Field | Pick:
    if isinstance(field, Field):
        return replace(field, value="".join(answer))
    if field.among:
        return replace(field, choices=[Choice("", each, chosen=True) for each in answer])
    return replace(field, choices=[replace(c, chosen=c.value in answer) for c in field.choices])
