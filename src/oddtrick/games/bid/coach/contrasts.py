"""What sets one call apart from another in bid whist."""

from oddtrick.coach.contrasts.calls import is_auction, is_bolder
from oddtrick.coach.contrasts.pair import Contrast
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import sentences
from oddtrick.games.bid.coach.reasons import bid_name
from oddtrick.games.bid.rules import DOWN, NO_TRUMP
from oddtrick.rules.base import BOOK
from oddtrick.rules.cards import PASS, Move


def _other_call(say: Speaker, call: Move, better: Move) -> str | None:
    if not is_auction(say.view):
        return None

    def needs(bid: Move) -> str:
        return f"{bid_name(bid)} needs {say.tricks(BOOK + int(bid[0]))}"

    if better == PASS:
        return sentences(needs(call), "a bid that fails costs points")
    doubled = say.view.options["no_trump_doubles"] and better[1:] == NO_TRUMP != call[1:]
    double = "with no trumps, the points won or lost are doubled" * doubled
    if call == PASS:
        return sentences(
            "the highest bidder takes the kitty, and plays first", needs(better), double
        )
    if better == call[0] + DOWN and not say.view.options["downtown_outranks_uptown"]:
        return None
    if is_bolder(say.view, better, call):
        return sentences(f"{bid_name(better)} is harder to outbid than {bid_name(call)}", double)
    if call[0] != better[0]:
        return sentences(f"{needs(call)}, and {needs(better)}")
    if call[1:] == NO_TRUMP:
        return sentences(f"{bid_name(better)} would have let you name trumps")
    return None


CONTRASTS = (Contrast(_other_call),)
