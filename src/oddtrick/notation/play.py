"""The order of play, recovered from rows whose columns stay the same whoever led."""

from dataclasses import dataclass, field
from functools import cache
from itertools import islice

from oddtrick.notation.rows import BLANKS, CARDS, LEAD_OUT_OF_TURN, REVOKE, Word, words_under
from oddtrick.notation.tags import PLAYER_TAGS, Tag
from oddtrick.rules.cards import SUIT_NAMES, Card, Suit
from oddtrick.rules.deal import Hands
from oddtrick.rules.errors import quoted
from oddtrick.rules.seats import COMPASS, Seat, clockwise_from
from oddtrick.rules.tricks import CardOrder, Play

Row = dict[Seat, Word]  # with no entry for a blank

_FROM = {seat: clockwise_from(seat, COMPASS) for seat in COMPASS}
_play = cache(Play)  # there are few plays, and a large file has millions


@dataclass
class Played:
    plays: list[Play] = field(default_factory=list)
    faults: dict[str, tuple[int, str]] = field(default_factory=dict)  # each kind's line and cause
    gap: bool = False  # cards are left out, because one before them is not given


def read_play(tag: Tag, first: Seat, leader: Seat, hands: Hands, order: CardOrder | None) -> Played:
    """`first` has the first column. With no `order`, it stops where trumps could matter."""
    return _Reader(tag, first, hands, order).read(leader)


class _Reader:
    def __init__(self, tag: Tag, first: Seat, hands: Hands, order: CardOrder | None) -> None:
        self.tag, self.columns, self.words = tag, _FROM[first], words_under(tag)
        self.trumps_known, self.order = order is not None, order or CardOrder()
        self.hands, self.held = hands, {seat: set(hand) for seat, hand in hands.items()}
        self.owners = {card: seat for seat, hand in hands.items() for card in hand}
        self.gone: set[Card] = set()
        self.played = Played()

    def read(self, leader: Seat) -> Played:
        while words := list(islice(self.words, len(COMPASS))):
            row = self._row(words, leader)
            leader = next((s for s, word in row.items() if LEAD_OUT_OF_TURN in word.marks), leader)
            trick = self._trick(row, leader)
            self.played.plays += trick
            if len(trick) < len(COMPASS):
                break
            if not self.trumps_known and len({card[0] for _, card in trick}) > 1:
                self._wait_for_trumps()
                break
            leader = self.order.winning(trick).seat
        return self.played

    def _row(self, words: list[Word], leader: Seat) -> Row:
        seats = self.columns
        if len(words) < len(COMPASS) and all(word.text in CARDS for word in words):
            # A short row is padded with spaces, so its cards are those of the first to play.
            seats = tuple(seat for seat in seats if seat in _FROM[leader][: len(words)])
        row = {s: word for s, word in zip(seats, words, strict=False) if word.text[0] not in BLANKS}
        holders = [self.owners.get(CARDS.get(word.text, "")) for word in row.values()]
        if holders == list(row) or not all(self.hands.values()):
            return row
        moved = {seat: word for seat, word in zip(holders, row.values(), strict=True) if seat}
        if len(moved) < len(row) or any(CARDS[word.text] in self.gone for word in row.values()):
            return row
        cause = "Cards are out of their columns, so each is given to the player who holds it."
        self._fault("columns", words[0], cause)
        return moved

    def _trick(self, row: Row, leader: Seat) -> list[Play]:
        """As many of the row's cards as can be played."""
        trick: list[Play] = []
        led = None
        for seat in _FROM[leader]:
            if (word := row.pop(seat, None)) is None:
                self._pass_over(row)
                break
            card = CARDS.get(word.text, "")
            if card in self.held[seat]:
                self.held[seat].remove(card)
            elif cause := self._objection(seat, word.text):
                self._fault("card", word, f"{cause} The play is kept up to there.")
                break
            suit = self.order.suit(card)
            led = led or suit
            if led and led != suit and REVOKE not in word.marks:
                self._check_void(seat, word, led)
            self.gone.add(card)
            trick.append(_play(seat, card))
        return trick

    def _objection(self, seat: Seat, text: str) -> str | None:
        """To a card that is not known to be in the player's hand."""
        card, name = CARDS.get(text), PLAYER_TAGS[seat]
        if card is None:
            return f"{quoted(text)} is not a card."
        if card in self.gone:
            return f"{name} plays {text}, which has been played already."
        if self.hands[seat] and card in self.owners:
            return f"{name} plays {text}, which is {PLAYER_TAGS[self.owners[card]]}'s card."
        if self.hands[seat]:
            return f"{name} plays {text}, but does not hold it."
        if len(self.gone) >= len(COMPASS) * max(map(len, self.hands.values())):
            return f"{name} plays {text}, but has no cards left."
        return None  # what an unknown hand plays is taken on trust

    def _check_void(self, seat: Seat, word: Word, led: Suit) -> None:
        if self.order.of_suit(self.held[seat], led):
            cause = f"{PLAYER_TAGS[seat]} plays {word.text}, but could follow {SUIT_NAMES[led]}."
            self._fault("revoke", word, cause)

    def _pass_over(self, rest_of_row: Row) -> None:
        """After a blank, nobody can tell who wins the trick, or who leads to the next."""
        later = (word for word in self.words if word.text[0] not in BLANKS)
        for word in (*rest_of_row.values(), *islice(later, 1)):
            if word.text in CARDS:
                self.played.gap = True
            else:
                self._fault("card", word, f"{quoted(word.text)} is not a card.")

    def _wait_for_trumps(self) -> None:
        if word := next((word for word in self.words if word.text in CARDS), None):
            cause = "The order of play from here depends on trumps, which the file does not give."
            self._fault("trumps", word, cause)

    def _fault(self, kind: str, word: Word, cause: str) -> None:
        if kind not in self.played.faults:
            self.played.faults[kind] = self.tag.line_at(word.offset), cause
