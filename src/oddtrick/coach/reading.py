"""Why a card was played, from the asker's view alone.

Another player's real reason would give their hand away, so this says what anyone at the table could
see, and what such a card usually means.
"""

from oddtrick.coach.commentary import Coach
from oddtrick.coach.wording import plural, sentences, singular, the
from oddtrick.rules.card_play import Goal
from oddtrick.rules.cards import Card, is_card
from oddtrick.rules.seats import Seat

HIGH_RANKS = 5  # ten to ace, or their like where the ranks differ
_LED, _RUFF = "[[started with|led]]", "[[trump|ruff]]"


def explain_card(coach: Coach, card: Card) -> str:
    """The coach's view is from just before the card."""
    view = coach.view
    assert view.turn
    if view.turn == view.seat:
        return _own_card(coach, card)
    reading = _Reading(coach, view.turn, card)
    if not reading.suit:
        return sentences("with no trumps, a joker has no suit and never wins")
    if view.plays and not reading.led:
        return sentences(f"a joker has no suit, so {the(card)} set the suit to follow")
    return sentences(*(reading.reply() if reading.led else reading.lead()))


def _own_card(coach: Coach, card: Card) -> str:
    legal = coach.view.legal_moves
    if not any(map(is_card, legal)) or legal == (card,):
        return sentences("it was the only card that you could play")
    mistake = coach.mistake(card)
    return mistake.text if mistake else coach.hints_view_of(card)


class _Reading:
    def __init__(self, say: Coach, seat: Seat, card: Card) -> None:
        self.say, self.view, self.order, self.card = say, say.view, say.view.order, card
        self.who, self.terms = say.name(seat), say.rules.terms(say.view)
        self.suit, self.led = self.order.suit(card), self.order.suit_led(self.view.plays)
        self.allies = tuple(other for other in self.view.side_of(seat) if other != seat)
        self.one = "trump" if self.order.is_trump(card) else singular(self.suit)
        left = self.order.of_suit((*self.view.unseen, *self.view.hand), self.suit)
        self.is_best = not any(self.order.beats(other, card) for other in left)
        self.best_left = f"it was the best {self.one} left" * self.is_best
        drawing = self.terms.drawing
        self.prize = drawing.face_up if drawing and drawing.left else None
        self.is_free = bool(self.prize and drawing and drawing.free_play)
        self.ducks = self.terms.goal is Goal.FEWEST_TRICKS
        self.wants_tricks = not (self.ducks or self.terms.exact or self.prize)

    def lead(self) -> tuple[str, ...]:
        led = f"{self.who} {_LED} {'a trump' if self.one == 'trump' else plural(self.suit)}"
        return led, self.best_left, self._other_aim() or self._aim_of_lead()

    def _other_aim(self) -> str:
        trick = self.say.TRICK
        if self.prize:
            prize = the(self.prize)
            return f"the {trick} was for {prize}, and players spend more on a card that they want"
        if self.ducks:
            return f"{trick}s are unwanted here, so players try to stay under the winning card"
        return f"the bidder needs an exact number of {trick}s" * self.terms.exact

    def _aim_of_lead(self) -> str:
        view, say = self.view, self.say
        leaders = [
            t.plays[0].seat for t in view.past_tricks if self.order.suit_led(t.plays) == self.suit
        ]
        if self.order.is_trump(self.card):
            return "that draws out the others' trumps, and usually shows strength in them"
        if self.is_best:
            return f"{'only a trump' if view.trumps else 'nothing'} could beat it"
        for ally in self.allies if view.trumps else ():
            if self.suit in view.shown_out(ally) and view.trumps not in view.shown_out(ally):
                return f"{say.name(ally)} had none, so this may be for a partner to {_RUFF}"
        if leaders and leaders[0] in self.allies:
            return (
                f"{say.name(leaders[0])} had {_LED} them first, "
                "and it is usual to [[go back to|return]] a partner's suit"
            )
        if leaders:
            return "going on with a suit may drive out the cards that beat it"
        if self.order.rank(self.card) >= len(self.order.ranks) - HIGH_RANKS:
            return "a strong card in a new suit is often the top of a run, or of a short suit"
        return "a weak card in a new suit is usually from a long suit, or else a lone card"

    def reply(self) -> tuple[str, ...]:
        winner, best = self.order.winning(self.view.plays)
        top, heads = self.say.card_of(winner, best), self.order.beats(self.card, best)
        lacks = self.suit != self.led and not self.is_free
        had_none = f"{self.who} had no {plural(self.led)}" * lacks
        did = f"{the(self.card)} {'beat' if heads else 'did not beat'} {top}"
        if not self.wants_tricks:
            return had_none, did, self._other_aim()
        if heads:
            return had_none, did, self._aim_of_beating()
        if winner in self.allies:
            return had_none, f"{top} was already winning for that side"
        return had_none, did, self._aim_of_losing(best)

    def _aim_of_beating(self) -> str:
        if self.suit != self.led:
            return f"a player who has run out may {_RUFF}"
        if not self.view.still_to_play:
            return "the last player usually wins as cheaply as possible"
        if len(self.view.plays) == 2 and self.view.plays[0].seat in self.allies:
            return "[[the third player usually tries hard to win|third hand usually tries to win]]"
        return self.best_left or "it may win, or drive out a stronger card"

    def _aim_of_losing(self, best: Card) -> str:
        if self.suit != self.led:
            return "a card that cannot win is usually the one that is easiest to spare"
        if self.order.suit(best) != self.led:
            return f"no {self.one} could, and {self.who} had to follow suit"
        if any(seat in self.allies for seat in self.view.still_to_play):
            return "with a partner still to play, it is usual to keep strong cards back"
        return f"{self.who} may have had no {self.one} that could"
