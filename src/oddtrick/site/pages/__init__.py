"""The handlers that answer with a page."""
