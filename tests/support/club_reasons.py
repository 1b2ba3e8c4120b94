"""For checking `club`'s reasons in one game against every hand. It shares no code with the bots."""

import re
from collections import defaultdict

import oddtrick
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.speaker import Voice
from oddtrick.coach.wording import worded
from tests.support.claims import PARTS, SUITS, SYMBOLS, rank
from tests.support.positions import positions
from tests.support.words import assert_well_worded

CLUB = oddtrick.bot("club")
LONGEST_HINT = 260


class Table:
    """One position with all hands face up, and the cards, suits and numbers in `club`'s reason."""

    def __init__(self, game, advice):
        self.game, self.view, self.move = game, game.view(game.turn), advice.move
        self.suit, self.trumps, self.hand = advice.move[0], game.trumps, self.view.hand
        self.text = worded(coach_for(self.view).reason(advice), "plain")
        faces = re.findall(PARTS["CARD"], self.text)
        self.cards = [SYMBOLS[face[0]] + face[1:].replace("10", "T") for face in faces]
        names = re.findall(PARTS["SUIT"], self.text.lower())
        self.suits = [SUITS.get(name, self.trumps) for name in names]
        self.numbers = [int(n) for n in re.findall(r"(?<![♠♥♦♣\d])\d+", self.text)]
        self.others = [seat for seat in game.seats if seat != game.turn]
        plays = self.view.plays
        self.winner, self.best = self.view.order.winning(plays) if plays else (None, None)

    def held(self, suit, *seats):
        """By some seats, or by all the others. The best card is first."""
        cards = (card for seat in seats or self.others for card in self.game.view(seat).hand)
        return sorted((card for card in cards if card[0] == suit), key=rank, reverse=True)

    def mine(self, suit=None):
        return self.held(suit or self.suit, self.game.turn)


def above(cards, card):
    return [other for other in cards if other[0] == card[0] and rank(other) > rank(card)]


def reasons_met(starts, rules):
    """By rule, the positions of some deals in which `club` gives one of `rules` as its reason."""
    met = defaultdict(list)
    for seed, start in enumerate(starts):
        for game in positions(start, seed, steady=0.8):
            advice = game.turn and CLUB.advise(game.view(game.turn))
            if advice and isinstance(advice.reason.rule, rules):
                met[advice.reason.rule].append((game, advice))
    return met


def assert_true_and_well_worded(met, check):
    assert met
    for game, advice in met:
        table = Table(game, advice)
        assert advice.move in game.legal_moves
        assert check(table), (table.text, table.view)
    for game, advice in met[:20]:
        view = game.view(game.turn)
        as_bot = coach_for(view, Voice.ME).reason(advice)
        assert_well_worded([as_bot, coach_for(view).reason(advice)], view.game)
        assert not re.search(r"\byour?\b", as_bot, re.IGNORECASE)
        assert len(oddtrick.hint(view).text) <= LONGEST_HINT
