"""Following suit: second hand low, third hand high, and the call for trumps."""

from oddtrick.bots.advice import Advice
from oddtrick.games.classic.strategy.conventions import Follow, Pick, PickedCard, advice
from oddtrick.games.classic.strategy.signals import (
    ACE,
    JACK,
    LONG_TRUMPS,
    QUEEN,
    STRONG_TRUMPS,
    TEN,
    Reading,
)
from oddtrick.rules.cards import Cards, Suit
from oddtrick.rules.tricks import Play

SAFE_FROM_RUFF = 7  # with as many cards of a suit out, its second round is seldom ruffed


class TrickSoFar:
    """A trick in progress, as a seat that can follow suit sees it."""

    def __init__(self, seen: Reading, suit: Suit) -> None:
        plays = seen.view.plays
        self.seen, self.suit, self.cards, self.place = seen, suit, seen.hand[suit], len(plays)
        winner, self.best = seen.view.order.winning(plays)
        self.partner_winning = winner == seen.partner
        self.beating = seen.above(self.cards, self.best) if self.best[0] == suit else ()
        # The cards of the suit that the opponent still to play may hold.
        self.behind = seen.may_hold(seen.left, suit) if self.place < 3 else ()
        self.threats = seen.above(self.behind, self.best)
        self.sure = seen.above_all(self.beating, self.behind)

    def play(self, choice: PickedCard, rule: Follow, cards: Cards = ()) -> Advice:
        return advice(choice, rule, card=self.best, cards=cards)

    def low(self, rule: Follow) -> Advice:
        return self.play(_signal(self) or PickedCard(self.cards[-1], Pick.LOWEST), rule)

    def lowest_of(self, equals: Cards, rule: Follow) -> Advice:
        pick = Pick.LOWEST_OF_TOUCHING if equals[1:] else Pick.HIGHEST
        return self.play(PickedCard(equals[-1], pick), rule, equals)


def follow_suit(seen: Reading, suit: Suit) -> Advice:
    turn = TrickSoFar(seen, suit)
    if turn.partner_winning and not turn.threats:
        return turn.low(Follow.PARTNER_HAS_IT)
    if not turn.beating:
        return turn.low(Follow.CANNOT_BEAT)
    if turn.place == 3:
        return turn.play(PickedCard(turn.beating[-1]), Follow.WIN_CHEAPLY)
    if not turn.partner_winning and seen.sees_all_by_eleven():
        return turn.play(PickedCard(turn.beating[-1], Pick.JUST_ENOUGH), Follow.RULE_OF_ELEVEN)
    return _by_earlier_tricks(turn) or (_second_hand if turn.place == 1 else _third_hand)(turn)


def _by_earlier_tricks(turn: TrickSoFar) -> Advice | None:
    """Play no higher than is needed against the cards that the next player probably has."""
    seen = turn.seen
    ceiling = seen.ceiling(seen.left, turn.suit)
    if not ceiling or not (denied := seen.above(turn.behind, ceiling.move)):
        return None
    likely = turn.behind[len(denied) :]
    enough = seen.above_all(turn.beating, likely)
    if turn.partner_winning and not seen.above(likely, turn.best):
        choice = PickedCard(turn.cards[-1], Pick.LOWEST)
    elif enough != turn.sure:
        choice = PickedCard(enough[-1])
    else:
        return None
    rule = Follow.NOTHING_HIGHER_SHOWN
    return advice(choice, rule, card=turn.best, cards=(ceiling.move,), seat=ceiling.seat)


def _second_hand(turn: TrickSoFar) -> Advice:
    seen, cards = turn.seen, turn.cards
    led, honour_led = seen.rank[turn.best], seen.rank[turn.best] >= TEN
    if turn.sure:
        if seen.rank[turn.sure[-1]] == ACE and honour_led:
            return turn.play(PickedCard(turn.sure[-1]), Follow.COVER_WITH_ACE)
        if _keeps_the_ace(turn):
            return turn.low(Follow.KEEP_ACE)
        if turn.suit == seen.trump_suit and len(turn.sure) == 1 and len(turn.threats) > 1:
            return turn.low(Follow.KEEP_BEST_TRUMP)
        return turn.play(PickedCard(turn.sure[-1]), Follow.SURE_CARD)
    higher = seen.above(seen.out[turn.suit], cards[0])
    touching = tuple(c for c in turn.beating if seen.above(seen.out[turn.suit], c) == higher)
    if len(higher) == 1 and len(touching) > 1:
        return turn.lowest_of(touching, Follow.SPLIT_HONOURS)
    both_sides = tuple(card for card in cards if abs(seen.rank[card] - led) == 1)
    if honour_led and len(both_sides) == 2:
        return turn.play(PickedCard(both_sides[0]), Follow.COVER_FROM_BOTH_SIDES, both_sides)
    return turn.low(Follow.SECOND_LOW)


def _keeps_the_ace(turn: TrickSoFar) -> bool:
    """On the first round of a side suit, the ace waits for an honour unless it may be ruffed."""
    seen = turn.seen
    return (
        seen.rank[turn.sure[-1]] == ACE
        and turn.suit != seen.trump_suit
        and seen.rounds(turn.suit) == 1
        and len(turn.behind) >= SAFE_FROM_RUFF
    )


def _third_hand(turn: TrickSoFar) -> Advice:
    seen, threats = turn.seen, turn.threats
    unbeatable = seen.above(threats, turn.cards[0])
    if turn.partner_winning:
        if threats == unbeatable:
            return turn.low(Follow.NO_BETTER_THAN_PARTNER)
        if _lets_honour_run(turn):
            return turn.low(Follow.LET_HONOUR_RUN)
    if turn.sure:
        return _finesse(turn) or turn.play(PickedCard(turn.sure[-1]), Follow.SURE_CARD)
    equals = seen.above_all(turn.beating, turn.behind[len(unbeatable) :])
    return turn.lowest_of(equals, Follow.THIRD_HIGH)


def _lets_honour_run(turn: TrickSoFar) -> bool:
    partners = turn.seen.rank[turn.best]
    if not turn.sure:
        return partners >= TEN
    is_first_round = turn.seen.rounds(turn.suit) == 1
    return partners >= QUEEN or (partners == JACK and len(turn.threats) == 1 and is_first_round)


def _finesse(turn: TrickSoFar) -> Advice | None:
    """From ace and queen only, and not in a suit that this seat has led."""
    seen, king = turn.seen, turn.suit + "K"
    if [seen.rank[card] for card in turn.beating[:2]] != [ACE, QUEEN] or turn.sure[1:]:
        return None
    if seen.has_led(seen.me, turn.suit) or king not in seen.may_hold(seen.right, turn.suit):
        return None
    equals = seen.above_all(turn.beating[1:], turn.behind[1:])
    return turn.play(PickedCard(equals[-1]), Follow.FINESSE)


def _signal(turn: TrickSoFar) -> PickedCard | None:
    """A card of a high-low, from a seat that is not trying to win the trick."""
    seen, cards = turn.seen, turn.cards
    if turn.suit == seen.trump_suit or not seen.trump_suit or seen.high_low(seen.me):
        return None
    if seen.signal_begun(turn.suit):
        return PickedCard(cards[-1], Pick.END_SIGNAL)
    if len(cards) < 2 or seen.has_played(turn.suit) or seen.rank[cards[-2]] >= TEN:
        return None
    if not (pick := _message(seen)):
        return None
    as_played = (*seen.view.plays, Play(seen.me, cards[-2]))
    return None if seen.tries_to_win(as_played, turn.place) else PickedCard(cards[-2], pick)


def _message(seen: Reading) -> Pick | None:
    if not seen.against(seen.trump_suit) or seen.has_led(seen.me, seen.trump_suit):
        return None
    if seen.shows_trumps(seen.partner):
        return Pick.ECHO if seen.trumps_dealt() >= STRONG_TRUMPS and seen.trumps else None
    if len(seen.trumps) >= LONG_TRUMPS and seen.rank[seen.trumps[0]] >= JACK:
        return Pick.CALL
    return None
