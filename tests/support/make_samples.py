"""Write the sample deals in `tests/fixtures/samples`, with answers that Oddtrick had no part in.

The deals and their play are random. DDS solves them and endplay writes the PBN, so this needs
`pip install endplay==0.5.12`. The tests read only the files.
"""

import random
from pathlib import Path

from endplay.dds import analyse_play, solve_board
from endplay.parsers import pbn
from endplay.types import Board, Contract, Deal, Denom, Player

FOLDER = Path(__file__).parents[1] / "fixtures" / "samples"
DEALS = 14
RANKS = "23456789TJQKA"


def random_deal(rng, trumps, leader):
    pack = [suit + rank for suit in "SHDC" for rank in RANKS]
    rng.shuffle(pack)
    deal = Deal(first=leader, trump=trumps)
    for player in Player:
        deal[player].extend(pack[player::4])
    return deal


def name_of(card):
    return card.suit.name[0].upper() + card.rank.abbr


def random_play(rng, deal):
    deal, cards = deal.copy(), []
    for _ in range(52):
        cards.append(rng.choice(sorted(deal.legal_moves(), key=name_of)))
        deal.play(cards[-1])
    return cards


def in_the_format_of_dds(deal, cards, trace):
    """FUT has a column each of suits, ranks, equal cards (none here) and tricks."""
    leads = [
        (int(card.suit), RANKS.index(card.rank.abbr) + 2, 0, tricks)
        for card, tricks in solve_board(deal)
    ]
    columns = " ".join(str(number) for column in zip(*leads, strict=True) for number in column)
    return (
        f'PBN 0 0 {int(deal.trump)} {int(deal.first)} "{deal.to_pbn()}"\n'
        f"FUT {len(leads)} {columns}\n"
        f'PLAY {len(cards)} "{"".join(map(name_of, cards))}"\n'
        f"TRACE {len(trace)} {' '.join(map(str, trace))}\n"
    )


if __name__ == "__main__":
    rng, records, boards = random.Random(1), [], []
    for number in range(DEALS):
        deal = random_deal(rng, Denom(number % 5), Player(number % 4))
        cards = random_play(rng, deal)
        trace = list(analyse_play(deal, cards))  # it stops before the last trick, which is forced
        records.append(in_the_format_of_dds(deal, cards, trace))
        contract = Contract(level=1, denom=deal.trump, declarer=deal.first.rho)
        contract.result = trace[-1] - 7
        boards.append(Board(deal, play=cards, board_num=number + 1, contract=contract))
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / "solved.txt").write_text(f"NUMBER {DEALS}\n{''.join(records)}", "utf-8")
    (FOLDER / "endplay.pbn").write_text(pbn.dumps(boards), "utf-8")
