"""`expert` at classic whist, where networks guide the search."""
