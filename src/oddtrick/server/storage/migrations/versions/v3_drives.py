"""Whist drives."""

import sqlalchemy as sa
from alembic import op

revision = "oddtrick_3"
down_revision = "oddtrick_2"


def upgrade() -> None:
    op.create_table(
        "drives",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("changed_at", sa.BigInteger, nullable=False, index=True),
        sa.Column("lasting", sa.Boolean, nullable=False),
        sa.Column("summary", sa.JSON, nullable=False),
    )
    drive = sa.ForeignKey("drives.id", ondelete="CASCADE")
    op.create_table(
        "drive_events",
        sa.Column("drive_id", sa.String(32), drive, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("event", sa.JSON, nullable=False),
    )
