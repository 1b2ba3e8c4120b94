"""A game of PBN, whether bridge or whist, as a deal of classic whist."""

import re
from dataclasses import dataclass

from oddtrick.notation.deals import FileDeal, FileReplay, played_on, right_of
from oddtrick.notation.leader import Opening, opening_of
from oddtrick.notation.problems import located
from oddtrick.notation.rows import CARDS
from oddtrick.notation.tags import Block
from oddtrick.notation.text import label
from oddtrick.rules.cards import NO_TRUMPS, Card, parse_trumps
from oddtrick.rules.deal import Hands
from oddtrick.rules.seats import COMPASS, Seat, left_of
from oddtrick.rules.tricks import CardOrder

_CONTRACT = re.compile(
    r"""[1-7]?\ ?([SHDC♠♥♦♣]|NT?)[\ufe0e\ufe0f]?↑?
    \ ?(?:[X*\u00d7]{1,2}|R|(?:RE?)?(?:DBL|DOUBLED))?
    \ ?(?:=|[+-]\d{1,2})?  # the result""",
    re.VERBOSE,
)
PASSED_OUT = ("", "-", "P", "PASS", "AP", "ALL PASS", "PASSED", "PASSED OUT")


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class PbnDeal(FileDeal):
    _opening: Opening
    _turn_up: Card | None
    _played_as: str

    @property
    def needs_trumps(self) -> bool:
        return self.trumps is None

    def _as_recorded(self, trumps: str | None) -> FileReplay:
        game = self._classic(trumps, self.leader, self._turn_up)
        played = self._opening.play(self.hands, _order(trumps))
        notes = []
        if self._played_as not in ("", self.variant):
            notes.append(f"It was a deal of {self._played_as!r}, and opens as classic whist.")
        if self.needs_trumps:  # the rest of the play could not be checked until now
            found = (located(self.number, *fault) for fault in played.faults.values())
            notes += [fault for fault in found if fault not in self.problems]
        return played_on(game, played, notes)


def pbn_deal(block: Block, title: str, hands: Hands) -> PbnDeal:
    trumps = _trumps(block)
    declarer = block.seat("Declarer")
    opening = opening_of(block, declarer and left_of(declarer, COMPASS), hands, _order(trumps))
    played = opening.play(hands, _order(trumps))
    for fault in played.faults.values():
        block.report(*fault)
    leader = played.plays[0].seat if played.plays else opening.leader
    leader = leader or left_of(dealer_of(block), COMPASS)
    turn_up = _turn_up(block, hands, trumps, right_of(leader))
    return PbnDeal(
        number=block.number,
        title=title,
        variant="classic",
        hands=hands,
        trumps=trumps,
        leader=leader,
        problems=tuple(block.problems),
        _plays=tuple(card for _, card in played.plays),
        _opening=opening,
        _turn_up=turn_up,
        _played_as=label(block.value("Variant")),
    )


def dealer_of(block: Block) -> Seat:
    """With none named, it is whoever's hand comes first, as in an exported file."""
    return block.seat("Dealer") or block.value("Deal")[0].upper()


def trumps_named(strain: str) -> str:
    return NO_TRUMPS if strain == "N" else parse_trumps(strain)


def _trumps(block: Block) -> str | None:
    contract = block.value("Contract").upper()
    if match := _CONTRACT.fullmatch(contract):
        return trumps_named(match[1])
    if contract not in PASSED_OUT:
        block.refuse("Contract", "like 4S, 3NTX or Pass")
    return None


def _order(trumps: str | None) -> CardOrder | None:
    return CardOrder(None if trumps == NO_TRUMPS else trumps) if trumps else None


def _turn_up(block: Block, hands: Hands, trumps: str | None, dealer: Seat) -> Card | None:
    if not (value := block.value("TurnUp")):
        return None
    card = CARDS.get(value.upper())
    if card and card[0] == trumps and card in hands[dealer]:
        return card
    block.refuse("TurnUp", "a trump in the dealer's hand")
    return None
