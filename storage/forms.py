"""The forms that users have opened, and their requests that wait for a confirmation."""

from sqlalchemy import Connection, delete, insert, select, update

from storage.columns import Json
from storage.schema import forms

KEPT_OF_A_USER = 50


def add(db: Connection, table_id: int, form_id: int, user_id: int, state: Json) -> None:
    db.execute(insert(forms).values(id=form_id, table_id=table_id, user_id=user_id, state=state))
    theirs = select(forms.c.id).where(forms.c.table_id == table_id, forms.c.user_id == user_id)
    older = theirs.order_by(forms.c.id.desc()).offset(KEPT_OF_A_USER)
    db.execute(delete(forms).where(forms.c.id.in_(older)))


def get(db: Connection, table_id: int, form_id: int, user_id: int) -> Json | None:
    theirs = forms.c.id == form_id, forms.c.table_id == table_id, forms.c.user_id == user_id
    state: Json | None = db.scalar(select(forms.c.state).where(*theirs))
    return state


def save(db: Connection, table_id: int, form_id: int, state: Json) -> None:
    this = forms.c.id == form_id, forms.c.table_id == table_id
    db.execute(update(forms).where(*this).values(state=state))


def remove(db: Connection, table_id: int, form_id: int) -> None:
    db.execute(delete(forms).where(forms.c.id == form_id, forms.c.table_id == table_id))


def forget_before(db: Connection, form_id: int) -> None:
    db.execute(delete(forms).where(forms.c.id < form_id))
