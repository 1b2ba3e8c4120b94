"""Plain facts that set a better card apart from the one played, checked against the seat's view.

Unlike the Coach's faults, they are never enough to call a card wrong. A search has done that.
"""

from oddtrick.coach.contrasts.draws import DRAWS
from oddtrick.coach.contrasts.leads import LEADS
from oddtrick.coach.contrasts.replies import DISCARDS, DUCKS, REPLIES

CONTRASTS = (*REPLIES, *LEADS, *DUCKS, *DRAWS, *DISCARDS)
