"""Tables with friends: short codes, the turn timer, who is present, and several servers."""

import sqlalchemy as sa
from alembic import op

revision = "oddtrick_2"
down_revision = "oddtrick_1"


def upgrade() -> None:
    op.add_column(
        "tables", sa.Column("claimed_until", sa.Double, nullable=False, server_default="0")
    )
    op.add_column("tables", sa.Column("deadline", sa.Double))
    op.add_column("tables", sa.Column("code", sa.String(8)))
    op.create_index("ix_tables_deadline", "tables", ["deadline"])
    op.create_index("ix_tables_code", "tables", ["code"], unique=True)
    op.create_table(
        "visits",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("server", sa.String(32), primary_key=True),
        sa.Column("present", sa.JSON, nullable=False),
        sa.Column("until", sa.Double, nullable=False),
    )
