"""The lines between verdicts."""

# In tricks, or in what a trick is about worth. A smaller loss than the first is none to speak of.
AS_GOOD, MATTERS = 0.1, 0.25
CALLS_LEEWAY = 2  # times those, since the search pictures the other bidders only roughly
CLEAR, CLEAR_IN_ALL = 3, 2  # standard errors: those of the trials, and with the model's own added
