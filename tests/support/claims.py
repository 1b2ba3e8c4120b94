"""Reading a text as a player would, against all four hands. It shares no code with the bots."""

import re
from collections import Counter

from oddtrick.coach.wording import worded

SUITS = {"spade": "S", "heart": "H", "diamond": "D", "club": "C"}
SYMBOLS = dict(zip("♠♥♦♣", "SHDC", strict=True))
PARTS = {
    "CARD": r"([♠♥♦♣]\w+)",
    "SUIT": r"(spade|heart|diamond|club|trump)s?",
    "WHO": r"(your partner|north|east|south|west)",
    "OWNED": r"((?:your partner|north|east|south|west)'s [♠♥♦♣]\w+)",
}


def rank(card):
    return "23456789TJQKA".index(card[1])


class Facts:
    def __init__(self, game, move):
        self.game, self.move, self.trumps = game, move, game.trumps
        view = game.view(game.turn)
        self.hand, self.trick = view.hand, view.trick
        self.others = [c for s in game.seats if s != game.turn for c in game.view(s).hand]
        self.owners = {card: seat for seat, card in view.history}
        self.side = [card for card in self.hand if card[0] != self.trumps]
        self.best = max(self.trick, key=self.power, default=None)

    def power(self, card):
        return (card[0] == self.trumps, card[0] == self.trick[0][0], rank(card))

    def beats(self, card, other):
        return self.power(card) > self.power(other)

    def mine(self, suit):
        return [card for card in self.hand if card[0] == suit]

    def higher_out(self, card):
        return any(other[0] == card[0] and rank(other) > rank(card) for other in self.others)

    def longest_side(self):
        return max(Counter(card[0] for card in self.side).values())

    def read(self, words):
        """The card, suit or number that some words name. An owner must be the right one."""
        if words in SUITS:
            return SUITS[words]
        if words == "trump":
            return self.trumps
        if words.isdigit():
            return int(words)
        owner, _, shown = words.rpartition("'s ")
        card = SYMBOLS[shown[0]] + shown[1:].upper().replace("10", "T")
        if owner:
            partner = "NESW"["NESW".index(self.game.turn) - 2]
            assert self.owners[card] == (partner if owner == "your partner" else owner[0].upper())
        return card


def lowest(f, cards):
    return f.move in cards and rank(f.move) == min(map(rank, cards))


def highest(f, cards):
    return f.move in cards and rank(f.move) == max(map(rank, cards))


def compiled(claim):
    return re.compile(re.sub("|".join(PARTS), lambda part: PARTS[part[0]], claim))


def assert_all_true(claims, said, marks=".,"):
    """`said` has facts and a text. Every word must belong to a claim, and every claim be used."""
    patterns = {compiled(claim): check for claim, check in claims.items()}
    used = Counter()
    for facts, text in said:
        left = worded(text, "club").lower()
        for pattern, check in patterns.items():
            if found := pattern.search(left):
                assert check(facts, *map(facts.read, found.groups())), (found[0], text)
                left = left.replace(found[0], "")
                used[pattern] += 1
        assert not re.sub(rf"\b(so|and|the)\b|[ {marks}]", "", left), text
    assert [each.pattern for each in patterns if each not in used] == []
