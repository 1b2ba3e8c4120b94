"""A deal as a page draws it."""
