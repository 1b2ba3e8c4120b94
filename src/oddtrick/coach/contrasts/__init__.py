"""Plain facts that set a better card apart from the one played, checked against the seat's view.

Unlike the Coach's faults, they are never enough to call a card wrong. A search has done that.
"""

from oddtrick.coach.contrasts.draws import DRAWS
from oddtrick.coach.contrasts.ducks import DUCKS
from oddtrick.coach.contrasts.leads import LEADS
from oddtrick.coach.contrasts.plans import PLANS
from oddtrick.coach.contrasts.replies import REPLIES
from oddtrick.coach.contrasts.throws import THROWS

CONTRASTS = (*REPLIES, *LEADS, *PLANS, *DUCKS, *DRAWS, *THROWS)
