"""Full classic deals, written as South's cards and the play so far."""

import oddtrick
from oddtrick.rules.cards import PACK
from oddtrick.rules.chance import Chance
from oddtrick.rules.tricks import CardOrder, Play
from oddtrick.rules.unseen import deal_unseen
from tests.support.positions import SEATS, cards, play


def south_after(hand, moves="", leader="S", trumps="S", turn_up=None):
    """South was dealt `hand`. The cards that nobody has shown lie anywhere that fits `moves`."""
    order = CardOrder(None if trumps == "NT" else trumps)
    dealer = SEATS[SEATS.index(leader) - 1]
    dealt = {seat: set() for seat in "NEW"} | {"S": set(cards(hand))}
    dealt[dealer] |= {turn_up} - {None}
    voids, trick, seat = set(), [], leader
    for card in moves.split():
        dealt[seat].add(card)
        trick.append(Play(seat, card))
        if card[0] != trick[0].move[0]:
            voids.add((seat, trick[0].move[0]))
        seat = SEATS[SEATS.index(seat) - 3]
        if len(trick) == 4:
            seat, trick = order.winning(trick).seat, []
    assert seat == "S"
    assert len(dealt["S"]) == 13
    rest = deal_unseen(
        [card for card in PACK if not any(card in held for held in dealt.values())],
        {seat: 13 - len(dealt[seat]) for seat in "NEW"},
        lambda seat, card: (seat, card[0]) not in voids,
        Chance(0, "the rest"),
    )
    hands = {seat: [*held, *rest.get(seat, ())] for seat, held in dealt.items()}
    shown = {"turn_up": turn_up} if turn_up else {"trumps": trumps}
    return play(oddtrick.from_deal("classic", hands, dealer=dealer, **shown), moves)


def club_says(game):
    """The move and the rule that chose it."""
    advice = oddtrick.bot("club").advise(game.view(game.turn))
    return f"{advice.move} {advice.reason.rule.name}"
