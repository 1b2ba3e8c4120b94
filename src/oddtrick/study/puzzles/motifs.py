"""What each theme means. A function here tells how a choice shows its theme, if it does."""

from oddtrick.coach.wording import TRICK, listed, plural, sentences, the
from oddtrick.rules.cards import Card
from oddtrick.rules.tricks import Trick
from oddtrick.study.puzzles.choice import PuzzleChoice
from oddtrick.study.puzzles.moment import PARTNER, PLAYER, THEM, US

RUFFED = "[[trumped|ruffed]]"
THREW = "[[threw away|discarded]]"


def finesse(c: PuzzleChoice) -> str | None:
    _, (second, _), (third, _), _ = c.trick.plays
    winning = c.trick.winning_card
    if c.leader in THEM or c.trick.winner in THEM or winning[0] != c.led:
        return None
    kept = c.next_trick.play.hands
    trapped = c.above(winning, kept[second])
    over = trapped and c.above(trapped[0], kept[third])
    if not over or over[-1] not in c.step_of(third).moment.worse:
        return None
    return sentences(
        f"{c.say.name(second)} held {the(trapped[0])}, but had to play before "
        f"{c.say.card_of(third, over[-1])}",
        f"so {the(winning)} was enough to win, and {the(over[-1])} was saved",
    )


def drawing_trumps(c: PuzzleChoice) -> str | None:
    drawn = [play for play in c.trick.plays if play.seat in THEM and c.order.is_trump(play.move)]
    if c.table or not c.order.is_trump(c.card) or not drawn or c.trick.winner in THEM:
        return None
    if any(trick.winner in THEM and c.is_ruff(trick) for trick in c.later):
        return None
    for card in c.moment.worse:
        for trick in c.moment.outcome(card).play.past_tricks[c.number :]:
            if not c.order.is_trump(card) and trick.winner in THEM and c.is_ruff(trick):
                return sentences(
                    f"{the(c.card)} drew {listed(c.say.card_of(*p) for p in drawn)}",
                    f"{c.instead(card)}, and lets {c.say.name(trick.winner)} "
                    f"[[trump|ruff]] with {the(trick.winning_card)}",
                )
    return None


def ruff(c: PuzzleChoice) -> str | None:
    ruffer = c.trick.winner
    if not c.is_ruff(c.trick) or ruffer != (PLAYER if c.table else PARTNER) or cross_ruff(c):
        return None
    moment = c.step_of(ruffer).moment
    discards = [card for card in moment.game.legal_moves if not c.order.is_trump(card)]
    if not discards or any(card in moment.best for card in discards):
        return None
    lack = f"{c.say.name(ruffer)} had no {plural(c.led)}"
    if ruffer == PARTNER:
        return sentences(
            f"{lack}, so you played {the(c.card)}, and North {RUFFED} it with "
            f"{the(c.trick.winning_card)}"
        )
    return sentences(
        f"{lack}, and {RUFFED} with {the(c.card)}",
        c.instead(max(discards, key=moment.totals.__getitem__)),
    )


def cross_ruff(c: PuzzleChoice) -> str | None:
    def is_given(trick: Trick) -> bool:
        return c.is_ruff(trick) and {trick.plays[0].seat, trick.winner} == set(US)

    back = [trick for trick in c.later if is_given(trick) and trick.winner != c.trick.winner]
    if not is_given(c.trick) or not back:
        return None
    ruffs = (
        f"{c.say.name(trick.winner)} {RUFFED} {c.say.card_of(*trick.plays[0])}"
        for trick in (c.trick, back[0])
    )
    return sentences(", and later ".join(ruffs), f"so each trump won a {TRICK} of its own")


def unblocking(c: PuzzleChoice) -> str | None:
    lower = c.below(c.card, c.moment.worse)
    freed = c.wins_later(c.card, [PARTNER])
    if not (c.table and lower and freed) or c.order.beats(c.card, c.order.winning(c.table).move):
        return None
    return sentences(
        f"you got rid of {the(c.card)}, so it was not in the way when {c.say.card_of(*freed)} won",
        c.instead(lower[-1]),
    )


def ducking(c: PuzzleChoice) -> str | None:
    winners = [card for card in c.moment.worse if c.holds(card, PLAYER)]
    winners = [card for card in winners if c.table or card[0] == c.card[0]]
    if c.trick.winner in US or not winners or c.above(winners[-1], [c.card]):
        return None
    if c.order.is_trump(c.card) and not c.order.is_trump(c.trick.cards[0]):
        return None
    return sentences(
        f"you played {the(c.card)} and let {c.say.name(c.trick.winner)} win, "
        f"when {the(winners[-1])} would have made sure of the {TRICK}",
        c.instead(winners[-1]),
    )


def throw_in(c: PuzzleChoice) -> str | None:
    if c.table or c.trick.winner in US or max(map(c.total_if_led_by, US)) >= c.goal:
        return None
    victim = c.say.name(c.trick.winner)
    return sentences(
        f"you played {the(c.card)}, and {victim} won and had to [[start the next round|lead]]",
        f"whatever {victim} chose, you could reach the goal",
        "with you or North [[starting that round|on lead]], you would have fallen short",
    )


def drop(c: PuzzleChoice) -> str | None:
    if c.trick.winner != PLAYER or c.card[0] != c.led:
        return None
    for seat, card in c.trick.plays[len(c.table) :]:
        is_alone = seat in THEM and c.order.of_suit(c.hands[seat], c.led) == (card,)
        lower, promoted = c.below(card, c.moment.worse), c.wins_later(card)
        if is_alone and lower and promoted:
            return sentences(
                f"{c.say.card_of(seat, card)} was alone, and had to fall under {the(c.card)}",
                f"with that card gone, {c.say.card_of(*promoted)} won later",
                c.instead(lower[0]),
            )
    return None


def discard(c: PuzzleChoice) -> str | None:
    def is_discard(card: Card) -> bool:
        return card[0] != c.led and not c.order.is_trump(card)

    needed = [card for card in c.moment.worse if is_discard(card) and card[0] != c.card[0]]
    if not (c.table and is_discard(c.card) and needed):
        return None
    return sentences(
        f"you had no {plural(c.led)}, and {THREW} {the(c.card)}",
        c.instead(needed[-1], "parting with"),
    )


def entries(c: PuzzleChoice) -> str | None:
    winner, winning = c.trick.winner, c.trick.winning_card
    if {c.leader, winner} != set(US) or winning[0] != c.led:
        return None
    needless = [card for card in c.below(c.card, c.moment.worse) if c.holds(card, PARTNER)]
    if (c.table and not needless) or c.total_if_led_by(c.leader) >= c.goal:
        return None
    if c.table:
        how = f"{c.say.card_of(*c.table[0])} was winning, yet you overtook it with {the(c.card)}"
    else:
        how = f"you played {the(c.card)} across to {c.say.card_of(winner, winning)}"
    return sentences(
        how,
        f"the next {TRICK} had to start from {c.say.whose(winner)} hand: "
        f"from {c.say.whose(c.leader)} hand, you would have fallen short",
    )


def cashing_in_order(c: PuzzleChoice) -> str | None:
    if c.table or c.trick.winner != PLAYER or not c.is_top(c.card):
        return None
    if c.order.is_trump(c.card) and any(c.order.of_suit(c.hands[s], c.led) for s in THEM):
        return None  # that is drawing trumps
    for trick in c.later:
        leader, card = trick.plays[0]
        is_other_winner = card[0] != c.led and trick.winner in US
        if leader == PLAYER and is_other_winner and card in c.moment.worse:
            return sentences(
                f"you won with {the(c.card)} first, and left {the(card)} until later",
                c.instead(card, "starting with"),
            )
    return None


def establishing(c: PuzzleChoice) -> str | None:
    winning = c.trick.winning_card
    promoted = c.wins_later(winning)
    if c.table or c.trick.winner in US or winning[0] != c.led or not promoted:
        return None
    return sentences(
        f"you played {the(c.card)}, and {c.say.card_of(c.trick.winner, winning)} took it",
        f"with that card gone, {c.say.card_of(*promoted)} won later",
    )


def winning_cheaply(c: PuzzleChoice) -> str | None:
    higher = c.above(c.card, c.moment.worse)
    if c.leader in US or c.trick.winner != PLAYER or not higher:
        return None
    return sentences(
        f"{the(c.card)} was enough to win, so you kept {the(higher[-1])}",
        c.instead(higher[-1], "spending"),
    )
