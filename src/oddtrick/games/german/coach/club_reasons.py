"""Why `club` leaves German whist's first Tips. A sentence states only what its rule tested."""

from oddtrick.bots.advice import Advice
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import counted, face, plural, singular
from oddtrick.games.german.coach.reasons import opponent
from oddtrick.games.german.strategy.club import GermanClubRule


def explain_club_rule(say: Speaker, advice: Advice) -> tuple[str, ...]:
    them = say.name(opponent(say))
    is_trump = say.view.order.is_trump(advice.move)
    one = "trump" if is_trump else singular(advice.move[0])
    if advice.reason.card:
        return _for_the_prize(say, advice, them, one)
    return _against_a_known_hand(say, advice, them, one)


def _for_the_prize(say: Speaker, advice: Advice, them: str, one: str) -> tuple[str, ...]:
    assert advice.reason.card
    you, your, higher = say.you, say.your, advice.reason.count
    prize = f"the face-up {face(advice.reason.card)}"
    lose = f"{prize} is a poor card, so {say.i}try to lose, and draw the hidden one"
    costs = f"{them} must follow with a trump too, or show that they have none"
    out = f"{counted(higher, f'higher {one}')} {'is' if higher == 1 else 'are'} still out"
    match advice.reason.rule:
        case GermanClubRule.SUREST_WINNER:
            return (
                f"{prize} is one of the three best trumps, so {say.i}spare no expense to win it",
                out if higher else f"no higher {one} is still out",
            )
        case GermanClubRule.TRUMP_FOR_PRIZE:
            return f"{prize} is worth having, and a spare trump of 7 or more often wins it", costs
        case GermanClubRule.SWAP_TRUMPS:
            return f"{you} have five trumps or more, and if this wins, {prize} replaces it", costs
        case GermanClubRule.KEEP_HIGH_CARD:
            return (
                f"{prize} is only a small trump, and is not worth an ace or a king",
                f"{say.i}try for it with {your} best chance among the other "
                "[[non-trumps|side cards]]",
            )
        case GermanClubRule.SURE_LOSER:
            return lose, f"every {one} still out is higher, so if {them} has one it must win"
        case GermanClubRule.LIKELIEST_LOSER:
            return (
                f"{prize} is a poor card, so {say.i}spend the [[non-trump|side card]] that the "
                "most cards can beat",
                out,
            )
        case GermanClubRule.SHORTEN_SUIT:
            return (
                f"{prize} is a poor card, so {say.i}use up a short suit",
                f"with no {one}s, {you} could [[trump|ruff]] them, and every {say.TRICK} scores",
            )
        case GermanClubRule.SPEND_TRUMP:
            theirs = say.card_of(*say.view.plays[0])
            return (
                f"it is {your} lowest trump that beats {theirs}",
                f"that is a high price, but it wins {prize} and keeps it from {them}",
            )
    raise AssertionError(advice.reason)


def _against_a_known_hand(say: Speaker, advice: Advice, them: str, one: str) -> tuple[str, ...]:
    you, your, reason = say.you, say.your, advice.reason
    theirs = counted(reason.count, one) if reason.count else f"no {one}s"
    known = f"counting shows that {them} has {theirs}"
    lengths = f"{known} to {your} {len(reason.cards)}" if reason.count else known
    match reason.rule:
        case GermanClubRule.TOP_TRUMPS:
            return (
                f"{lengths}, and cannot beat this one",
                f"{say.i}[[pull them out|draw them]] first, so that they do less harm to "
                f"{your} other suits",
            )
        case GermanClubRule.LONG_SUIT if one == "trump":
            return lengths, f"{say.i}wear them out now, while {you} have more"
        case GermanClubRule.LONG_SUIT:
            can_ruff = say.view.order.of_suit(say.view.unseen, say.view.trumps)
            wins = f"wins or costs {them} a trump" if can_ruff else "wins"
            each = f"once they are gone, each {one}" if reason.count else f"each {one}"
            return lengths, f"a long suit comes first: {each} that {you} [[start with|lead]] {wins}"
        case GermanClubRule.SAFE_SUIT:
            safe = f"card against card, {you} lose nothing in {one}s by playing first"
            if reason.suit is None:
                return known, safe
            left = "trumps" if reason.suit == say.view.trumps else plural(reason.suit)
            return safe, f"{your} {left} win more if {them} has to [[start|lead]] them"
    raise AssertionError(reason)
