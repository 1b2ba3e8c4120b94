"""German whist's plans in words. A sentence states only what its plan tested."""

from oddtrick.bots.advice import Advice
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import counted, face, plural, sentences, singular, the
from oddtrick.games.german.strategy import GermanRule, every_trick_scores, lowest_rank_wanted
from oddtrick.rules.seats import Seat, left_of

_SIDE_CARD = "[[non-trump|side card]]"


def opponent(say: Speaker) -> Seat:
    return left_of(say.view.seat, say.view.seats)


def explain_rule(say: Speaker, advice: Advice) -> str:
    if advice.reason.card:
        return sentences(*_for_the_prize(say, advice, f"the face-up {face(advice.reason.card)}"))
    if not say.view.plays:
        return sentences(*_against_a_known_hand(say, advice))
    theirs = say.card_of(*say.view.plays[0])
    if advice.reason.rule is GermanRule.CANNOT_WIN:
        return sentences(f"no card that {say.you} may play beats {theirs}", _low(say, advice))
    return sentences(f"this {say.TRICK} scores", _cheapest_winner(say, advice))


def _low(say: Speaker, advice: Advice) -> str:
    view, card = say.view, advice.move
    kind = "card"
    if all(other[0] == card[0] for other in view.legal_moves):
        kind = "trump" if view.order.is_trump(card) else singular(card[0])
    elif any(map(view.order.is_trump, view.legal_moves)):
        kind = _SIDE_CARD
    return f"{say.i}spend only {say.your} lowest {kind}"


def _cheapest_winner(say: Speaker, advice: Advice) -> str:
    kind = "trump" if say.view.order.is_trump(advice.move) else singular(advice.move[0])
    theirs = say.card_of(*say.view.plays[0])
    return f"{the(advice.move)} is {say.your} lowest {kind} that beats {theirs}"


def _for_the_prize(say: Speaker, advice: Advice, prize: str) -> tuple[str, ...]:
    view, reason = say.view, advice.reason
    is_trump = view.order.is_trump(view.details.face_up)
    wanted = f"{prize} is {'a trump, and ' * is_trump}worth having"
    cheaper = _SIDE_CARD if is_trump else f"lower {_SIDE_CARD}"
    match reason.rule:
        case GermanRule.TRY_FOR_PRIZE:
            higher = f"higher {singular(advice.move[0])}"
            out = (
                f"{counted(reason.count, higher)} {'is' if reason.count == 1 else 'are'}"
                if reason.count
                else f"no {higher} is"
            )
            where = f"in {say.whose(opponent(say))} hand or face down in the stock"
            safest = f", and {say.you} have no {cheaper} with a better chance"
            return (
                wanted,
                f"{out} {where}" + (safest if reason.count else ", so only a trump can beat this"),
            )
        case GermanRule.NOTHING_TO_TRY_WITH:
            have = say.does(view.seat, "have")
            return f"{wanted}, but {have} no {cheaper} to try with", _low(say, advice)
        case GermanRule.POOR_PRIZE:
            return _poor_prize(say, prize), _low(say, advice)
        case GermanRule.WIN_PRIZE:
            return wanted, _cheapest_winner(say, advice)
        case GermanRule.WIN_FOR_THE_SCORE:
            return f"every {say.TRICK} scores at this table", _cheapest_winner(say, advice)
        case GermanRule.LOWEST_WINS:
            return (f"{_low(say, advice)}: even that wins, and takes {prize}",)
        case GermanRule.PRIZE_TOO_DEAR:
            (cost,) = reason.cards
            price = f"{say.your} {face(cost)}" + ", a trump" * view.order.is_trump(cost)
            return f"winning would cost {price}, and {prize} is worth no more", _low(say, advice)
    raise AssertionError(reason)


def _poor_prize(say: Speaker, prize: str) -> str:
    view, lowest = say.view, lowest_rank_wanted(say.view)
    if lowest is None:
        return f"{prize} is not a trump, and with free play it pays to fight only for trumps"
    poor = f"{prize} is not a trump and is below a {'queen' if lowest == 'Q' else lowest}"
    if not every_trick_scores(view):
        return f"{poor}, so it is not worth a fight: this {say.TRICK} does not score"
    return f"{poor}, so it is not worth a fight, although the {say.TRICK} scores"


def _against_a_known_hand(say: Speaker, advice: Advice) -> tuple[str, ...]:
    reason, seat, other = advice.reason, say.view.seat, opponent(say)
    them, suit, one = say.name(other), plural(advice.move[0]), singular(advice.move[0])
    known = f"counting the cards shows that {them} has"
    only_trumps = f"{say.does(seat, 'have')} only trumps"
    match reason.rule:
        case GermanRule.DRAW_TRUMPS:
            return (
                f"{known} {counted(reason.count, 'trump')}, and nothing to beat this one",
                f"{say.does(seat, 'have')} at least as many, so {say.i}"
                "[[use it to pull one of theirs|draw a trump]]",
            )
        case GermanRule.CASH_WINNER:
            return (
                f"{known} at least one {one}, but none higher",
                f"{them} must follow suit, so this card is sure to win",
            )
        case GermanRule.RUN_SUIT:
            return (f"{known} no {suit} and no trumps, so any {one} is sure to win",)
        case GermanRule.FORCE_TRUMP:
            return (f"{known} no {suit}", f"{them} must spend a trump on it, or let it win")
        case GermanRule.BUILD_SUIT:
            return (
                f"{known} {counted(reason.count, one)} to {say.your} {len(reason.cards)}",
                f"no other suit in {say.your} hand compares better, trumps aside",
                f"{them} can beat this card, but must spend a higher {one} to do it",
            )
        case GermanRule.TOP_TRUMP:
            return (only_trumps, f"{known} nothing to beat this one")
        case GermanRule.LOW_TRUMP:
            return (only_trumps, f"{known} one higher than any of them, so {say.i}play the lowest")
    raise AssertionError(reason)
