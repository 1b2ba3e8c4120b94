"""The lines between verdicts."""

# In tricks, or in what a trick is about worth. A smaller loss than the first is none to speak of.
AS_GOOD, MATTERS = 0.1, 0.25
CALLS_LEEWAY = 2  # times those, since the search pictures the other bidders only roughly
CLEAR = 3  # standard errors
