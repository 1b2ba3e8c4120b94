"""The squeeze: an opponent must discard, and our side would fall short if that could be skipped."""

from oddtrick.coach.wording import sentences, the
from oddtrick.rules.cards import without
from oddtrick.rules.tricks import Play, Trick
from oddtrick.study.puzzles.choice import PuzzleChoice
from oddtrick.study.puzzles.moment import PLAYER, US, Moment
from oddtrick.study.puzzles.motifs import THREW
from oddtrick.study.puzzles.proof import tricks_with_lead


def squeeze(c: PuzzleChoice) -> str | None:
    for moment, card in c.rest[1:]:
        seat, table = moment.game.turn or "", moment.play.trick
        if seat == PLAYER and moment.worse:
            break  # what follows belongs to that choice
        number = len(moment.play.past_tricks) - c.number
        if seat in US or not table or (number and table[0].seat != PLAYER):
            continue
        trick, *later = [c.trick, *c.later][number:]
        suits = {held[0] for held in moment.game.legal_moves if not c.order.is_trump(held)}
        if len(suits) < 2 or c.order.is_trump(card) or {trick.winner, table[0].seat} - set(US):
            continue
        guard = c.order.sorted(c.order.of_suit(moment.play.hands[seat], card[0]))[0]
        gains = [t for t in later if t.winner in US and c.below(guard, [t.winning_card])]
        if gains and _total_with_a_pass(moment, trick) < c.goal:
            return sentences(
                f"on {c.say.card_of(*table[0])}, {c.say.name(seat)} had no card to spare",
                f"{c.say.name(seat)} {THREW} {the(card)}, and "
                f"{c.say.card_of(gains[0].winner, gains[0].winning_card)} won later",
                "parting with any other card would have been no better",
            )
    return None


def _total_with_a_pass(moment: Moment, trick: Trick) -> int:
    """What our side could end with if the player to move might keep every card."""
    order, hands, table = moment.play.order, moment.play.hands, moment.play.trick
    finishes: list[tuple[Play, ...]] = [()]
    if len(table) == 1:  # our third hand may then choose again
        third, last = trick.plays[2].seat, trick.plays[3]
        cards = order.of_suit(hands[third], table[0].move[0]) or hands[third]
        finishes = [(Play(third, card), last) for card in cards]

    def total(finish: tuple[Play, ...]) -> int:
        left = {**hands, **{seat: without(hands[seat], card) for seat, card in finish}}
        winner = order.winning(table + finish).seat
        return moment.taken + (winner in US) + tricks_with_lead(left, order.trumps, winner)

    return max(map(total, finishes))
