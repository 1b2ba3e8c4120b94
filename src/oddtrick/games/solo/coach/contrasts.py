"""What sets one call apart from another in solo whist."""

from oddtrick.coach.contrasts.calls import is_auction
from oddtrick.coach.contrasts.pair import Contrast
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import counted, sentences
from oddtrick.games.solo.coach.terms import BID_NAMES
from oddtrick.games.solo.rules import CONTRACTS, COP, PROP
from oddtrick.rules.cards import PASS, Move


def _terms(say: Speaker, call: Move) -> str:
    if call == PASS:
        return ""
    tricks, units, _ = CONTRACTS[PROP if call == COP else call]
    task = f"win {say.tricks(tricks)}" if tricks else f"lose every {say.TRICK}"
    who = "with a partner" if call in (PROP, COP) else "alone"
    return f"{BID_NAMES[call]} is a bid to {task} {who}, for a stake of {counted(units, 'point')}"


def _other_call(say: Speaker, call: Move, better: Move) -> str | None:
    if not is_auction(say.view):
        return None
    return sentences(_terms(say, call), _terms(say, better))


CONTRASTS = (Contrast(_other_call),)
