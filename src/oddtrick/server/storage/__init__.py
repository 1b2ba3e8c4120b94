"""Event logs in a database."""
