"""Which cards a seat is entitled to know, worked out from the rules and not from any view."""

import re

import oddtrick
from oddtrick.coach.wording import face
from oddtrick.rules.cards import JOKERS, PACK


def hidden_from(game, seat):
    """`seat` is None for an onlooker."""
    record = game.record()
    deal, options = record["deals"][-1], record["options"]
    hands, stock, moves = deal["hands"], deal.get("stock", []), deal["moves"]
    public = game.view(game.dealer)  # read only for what lies face up in the tricks
    winners = [trick.winner for trick in public.past_tricks]
    seen = {card for _, card in public.played} | {deal.get("turn_up")}
    seen |= {card for draw in deal.get("cuts", ()) for _, card in draw}
    if seat and public.opening.counters.get("dog", {}).get(seat) != 2:
        seen |= set(hands[seat])
    order = [*game.seats, *game.seats][game.seats.index(game.dealer) + 1 :][:4]
    match record["game"]:
        case "solo" if winners and "misere_ouverte" in moves and "slam" not in moves:
            seen |= set(hands[next(s for s, move in public.history if move == "misere_ouverte")])
        case "german":
            seen |= set(stock[: 2 * len(winners) + 1 : 2])
            drawn = zip(stock[1::2], winners, strict=False)
            seen |= {card for card, winner in drawn if seat and winner != seat}
        case "bid" if len(moves) > 4:
            bidder, bid = [(s, m) for s, m in zip(order, moves, strict=False) if m != "pass"][-1]
            sported = {"always": True, "never": False, "trump_only": not bid.endswith("nt")}
            if seat == bidder or sported[options["sport_kitty"]]:
                seen |= set(stock)
        case "minnesota" if len(moves) >= 4:
            first_black = next((n for n, card in enumerate(moves[:4]) if card[0] in "SC"), 3)
            seen |= set(moves[: first_black + 1])
    return set(PACK + JOKERS) - seen


def cards_named(text, cards):
    """Those of `cards` that some JSON or a repr names, in either spelling."""
    quoted = set(re.findall(r"""['"](\w\w)(?=['"])""", text))
    return [card for card in cards if card in quoted or (card not in JOKERS and face(card) in text)]


def with_hidden_cards_redealt(game, seat, chance):
    """The same moves, after the hidden cards of each suit have changed places among themselves."""
    record, hidden = game.record(), sorted(hidden_from(game, seat))
    deal, moved = record["deals"][-1], {}
    in_play = {card for hand in (*deal["hands"].values(), deal.get("stock", ())) for card in hand}
    for suit in "SHDC":
        cards = [card for card in hidden if card[0] == suit and card in in_play]
        moved |= zip(cards, chance.sample(cards, len(cards)), strict=True)
    for cards in (*deal["hands"].values(), deal.get("stock", []), deal["moves"]):
        cards[:] = [moved.get(card, card) for card in cards]
    return oddtrick.from_record(record)
