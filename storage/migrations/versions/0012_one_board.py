"""A fight's message names its fight alone, since older boards are deleted and no longer fold."""

from alembic import op

from storage import documents

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    db = op.get_bind()
    for row, board in documents.read(db, "records", "state", "type = 'fight'"):
        board.pop("newest", None)
        documents.write(db, "records", row.id, "state", board)
    for row, shown in documents.read(db, "messages", "subject", "type = 'fight'"):
        documents.write(db, "messages", row.id, "subject", {"fight": shown.get("fight", 0)})
