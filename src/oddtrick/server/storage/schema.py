"""The tables of the database. A change here needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    # The latest event that needs no earlier one to be understood.
    sa.Column("checkpoint", sa.Integer, nullable=False),
    sa.Column("changed_at", sa.BigInteger, nullable=False, index=True),
    # A slow bot owes a move, which a restart must find without reading every table.
    sa.Column("bot_to_move", sa.Boolean, nullable=False, index=True),
    # Until then, one server is working on that move, and the others leave it alone.
    sa.Column("claimed_until", sa.Double, nullable=False, server_default="0"),
    # When the turn timer runs out.
    sa.Column("deadline", sa.Double, index=True),
    sa.Column("code", sa.String(8), index=True, unique=True),
    # Whether anything has happened since it was set up.
    sa.Column("played", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("opened_at", sa.BigInteger, nullable=False, server_default="0"),
)

table_events = sa.Table(
    "table_events",
    metadata,
    sa.Column(
        "table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("event", sa.JSON, nullable=False),
)

visits = sa.Table(
    "visits",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("server", sa.String(32), primary_key=True),
    sa.Column("present", sa.JSON, nullable=False),
    sa.Column("until", sa.Double, nullable=False),
)

drives = sa.Table(
    "drives",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("changed_at", sa.BigInteger, nullable=False, index=True),
    # Otherwise it is forgotten once it has been idle for long enough.
    sa.Column("lasting", sa.Boolean, nullable=False),
    # What a list of drives shows, so that it need not read every event.
    sa.Column("summary", sa.JSON, nullable=False),
)

drive_events = sa.Table(
    "drive_events",
    metadata,
    sa.Column(
        "drive_id", sa.String(32), sa.ForeignKey("drives.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("event", sa.JSON, nullable=False),
)
