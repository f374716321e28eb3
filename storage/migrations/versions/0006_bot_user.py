"""The bot user that each server was seen to have, whose removal alone leads to its erasure."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("servers", sa.Column("bot_id", sa.BigInteger))
