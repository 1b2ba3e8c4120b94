"""What decides how long a table is kept: whether it was played at, and when it was last opened."""

import time

import sqlalchemy as sa
from alembic import op

revision = "oddtrick_4"
down_revision = "oddtrick_3"


def upgrade() -> None:
    played = sa.Column("played", sa.Boolean, nullable=False, server_default=sa.false())
    opened_at = sa.Column("opened_at", sa.BigInteger, nullable=False, server_default="0")
    op.add_column("tables", played)
    op.add_column("tables", opened_at)
    # Neither was recorded, so every table gets the benefit of the doubt.
    op.execute(f"UPDATE tables SET played = true, opened_at = {int(time.time())}")
