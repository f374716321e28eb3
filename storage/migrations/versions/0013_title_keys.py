"""A record with a title is found by a key of it, so that a table's other notes are not read."""

import unicodedata

import sqlalchemy as sa
from alembic import op

from storage import documents

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    db, titled = op.get_bind(), sa.text("title_key IS NOT NULL")
    op.add_column("records", sa.Column("title_key", sa.Text))
    keys = ["table_id", "type", "title_key", "user_id"]
    op.create_index(
        "records_by_title", "records", keys, sqlite_where=titled, postgresql_where=titled
    )
    for row, state in documents.read(db, "records", "state", "state LIKE '%\"title\":%'"):
        if isinstance(title := state.get("title"), str):
            letters = unicodedata.normalize("NFKD", title).casefold()
            key = "".join(each for each in letters if each in "bcfghjkmnpqrstvwxyz0123456789")
            documents.write(db, "records", row.id, "state", state, title_key=key)
