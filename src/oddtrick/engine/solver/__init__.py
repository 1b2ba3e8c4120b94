"""The open-hand solver. Only `solving` and `position` may be imported without NumPy."""
