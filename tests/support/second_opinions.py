"""Positions in which the expert sees more than the Coach's rules do. South is to play."""

import oddtrick
from tests.support.positions import hands, play

# A club forces out the last trump. The ♥2 loses most of a trick, and breaks no rule.
FORCING = oddtrick.from_deal(
    "classic", hands(".876.J. 8.K95.. .Q2..98 .AJT4.."), dealer="E", trumps="S"
)
SLIP, FORCE = "H2", {"C9", "C8"}
_HARD = (  # a seed, the play so far, and the right cards
    (167, "SJ S2 S4 SQ CK CA C5 C3 ST SA S3 S7 C8 H2 C2 C6 D7 D5 DK D6", "CJ CT D2 D8 DT H3"),
    (57, "D5 DQ DK D2 CA C9 CK C3 D3 D4 D9 H2 SA S2 C2 S4", "H9 H3 HK S8 ST S3"),
    (120, "C3 C4 C8 CT D6 DK D2 D3 C2 C6 S2 C7 D5", "H5 H9 S8 ST"),
)


def beyond_hint():
    """One that Hint gets wrong, with its right cards."""
    hard = ((play(oddtrick.new_game(seed=n), moves), right.split()) for n, moves, right in _HARD)
    return next(each for each in hard if oddtrick.hint(each[0].view("S")).move not in each[1])
