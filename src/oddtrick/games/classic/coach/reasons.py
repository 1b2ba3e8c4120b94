"""The club player's reasons in words: first the rule that fired, then why that very card."""

from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import capital, counted, face, listed, plural, sentences, singular, the
from oddtrick.games.classic.strategy.conventions import Convention, Follow, Lead, Pick
from oddtrick.rules.cards import RANKS, Card, Cards
from oddtrick.rules.seats import Seat, left_of

LEAD, LED, RUFF = "[[start with|lead]]", "[[started with|led]]", "[[trump|ruff]]"
THROW = "[[throw away|discard]]"
SIDE_SUIT = "[[suit apart from trumps|side suit]]"


def explain_convention(say: Speaker, move: Card, reason: Convention) -> str:
    words = _Words(say, move, reason)
    why = words.why_lead() if isinstance(reason.rule, Lead) else words.why_follow()
    return sentences(words.void(), words.avoided(), why, words.guard(), words.which())


class _Words:
    def __init__(self, say: Speaker, move: Card, reason: Convention) -> None:
        self.say, self.move, self.reason, self.view = say, move, reason, say.view
        self.suit = say.view.order.suit(move)
        self.led = say.view.order.suit_led(say.view.plays)
        self.held = say.view.order.of_suit(say.view.hand, self.suit)
        self.one = "trump" if self.suit == say.view.trumps else singular(self.suit)
        self.partner = f"{say.your} partner"
        self.left = left_of(say.view.seat, say.view.seats)
        self.next = say.name(self.left)

    def who(self, seat: Seat | None) -> str:
        assert seat
        return self.partner if seat in self.view.side_of(self.view.seat) else self.say.name(seat)

    def owned(self, card: Card | None) -> str:
        seat, card = next(play for play in self.view.plays if play.move == card)
        return f"{self.who(seat)}'s {face(card)}"

    def void(self) -> str:
        return f"{self.say.you} have no {plural(self.led)}" * (self.led not in (None, self.suit))

    def avoided(self) -> str:
        """A longer suit that was passed over."""
        return self.drawback(self.reason.suit) if self.reason.suit else ""

    def drawback(self, suit: str | None) -> str:
        who = self.who(self.reason.seat)
        return f"{who} has no {plural(suit)}" + f", and may {RUFF} them" * (who != self.partner)

    def guard(self) -> str:
        """A lower card that was not thrown."""
        cards = self.reason.cards
        if self.led in (None, self.suit) or not cards:
            return ""
        return f"{the(cards[-1])} must stay to [[protect|guard]] {self.say.your} {face(cards[0])}"

    def why_lead(self) -> str:
        return self._why_trumps() if self.suit == self.view.trumps else self._why_side_suit()

    def _why_trumps(self) -> str:
        you, your, i, count = self.say.you, self.say.your, self.say.i, self.reason.count
        partner, draw = self.partner, f"{self.say.i}[[use up|draw]] the opponents' trumps"
        safe = f"before they can {RUFF} {your} side's winners"
        match self.reason.rule:
            case Lead.ONLY_TRUMPS if self.reason.pick is Pick.LOWEST:
                return f"{you} have only trumps left, and an opponent may beat {your} best"
            case Lead.ONLY_TRUMPS:
                return f"{you} have only trumps left"
            case Lead.ANSWER_CALL:
                asks = "[[asks for trumps|is a call for trumps]]"
                return f"{partner} played {_high_low(self.reason.cards)}, which {asks}"
            case Lead.DRAW_TRUMPS:
                return (
                    f"no opponent can beat this trump, and they have at most {count}, "
                    f"so {i}[[use theirs up|draw theirs]] {safe}"
                )
            case Lead.RETURN_TRUMPS:
                return (
                    f"{partner} has {LED} trumps, which usually shows plenty of them, "
                    f"so {i}[[go back to|return]] them"
                )
            case Lead.TRUMPS_FROM_FIVE:
                return f"{you} began with {count} trumps, so {draw} {safe}"
            case Lead.TRUMPS_AFTER_ECHO:
                shows = "[[an answer that shows|an echo, which shows]] four trumps"
                return f"{partner} played {_high_low(self.reason.cards)}: {shows}, so {draw}"
            case Lead.TRUMPS_TO_PROTECT:
                others = "[[high cards in other suits|side honours]]"
                return f"{you} hold {count} trumps, and {others} to protect, so {draw}"
            case Lead.TRUMPS_FROM_FOUR:
                return f"{you} hold {count} trumps, and no other suit is promising, so {draw}"
        raise AssertionError(self.reason)

    def _why_side_suit(self) -> str:
        you, your, i, trick = self.say.you, self.say.your, self.say.i, self.say.TRICK
        count, many, partner = self.reason.count, plural(self.suit), self.partner
        card = self.reason.card
        match self.reason.rule:
            case Lead.CASH if self._trumps_are_out():
                return f"{i}[[play|cash]] a winner before {many} can be [[trumped|ruffed]]"
            case Lead.CASH:
                return f"{i}[[play|cash]] a winner while {you} have the chance"
            case Lead.CLEAR_SUIT if card:
                return (
                    f"the opponents have one {self.one} at most, so once it has gone {your} others "
                    f"are winners. {capital(i + 'keep')} {the(card)} to get back in"
                )
            case Lead.PARTNERS_RUFF:
                return f"{partner} has no {many}, and may be able to {RUFF}"
            case Lead.FEW_LEFT:
                return (
                    f"with only {counted(count, self.one)} still out, {partner} may have none, "
                    f"and be able to {RUFF}"
                )
            case Lead.RETURN_SUIT:
                return (
                    f"{partner} has {LED} {many}, and probably wants them played again, "
                    f"so {i}[[go back to|return]] them"
                )
            case Lead.SINGLETON:
                return (
                    f"it is {your} only {self.one}, and nobody has {LED} trumps, "
                    f"so {you} may be able to {RUFF} {many} next time"
                )
            case Lead.DOUBLETON:
                return (
                    f"{you} hold only 2 {many}, both weak, and {count} trumps, "
                    f"so {you} may be able to {RUFF} {many} once these have gone"
                )
            case Lead.FORCE:
                return (
                    f"{self.drawback(self.suit)}, but only a trump can beat this card. "
                    f"The opponents have at most {count}, so {i}[[make them spend one|force them]]"
                )
            case Lead.SEQUENCE:
                higher = f"two higher {many}" if count > 1 else f"one higher {self.one}"
                return f"{i}try to drive out the {higher} still out, and so build a winner"
            case Lead.LONG_SUIT:
                return f"{you} hold {count} {many}, and a long suit can win {trick}s later"
            case Lead.NOTHING_TO_LOSE:
                higher = counted(count, f"higher {self.one}")
                return f"with {higher} still out, {you} have little to lose in {many}"
            case Lead.SHORT_HONOUR if card:
                return f"{your} {face(card)} can be beaten now, but may win later if {you} keep it"
            case Lead.LEAST_HARM:
                risk = f", so {i}risk little" * (self.reason.pick is Pick.LOWEST)
                suits = SIDE_SUIT if self.view.trumps else "suit"
                return f"{self.drawback(self.suit)}, but {you} have no safer {suits}" + risk
        raise AssertionError(self.reason)

    def _trumps_are_out(self) -> bool:
        view = self.view
        opponents = set(view.seats) - set(view.side_of(view.seat))
        out = view.trumps and view.order.of_suit(view.unseen, view.trumps)
        return bool(out) and any(view.trumps not in view.shown_out(seat) for seat in opponents)

    def why_follow(self) -> str:
        you, your, i, trick = self.say.you, self.say.your, self.say.i, self.say.TRICK
        best, one, partner = self.owned(self.reason.card), singular(self.led), self.partner
        match self.reason.rule:
            case Follow.CANNOT_BEAT:
                return f"{you} cannot beat {best}"
            case Follow.PARTNER_HAS_IT if self.view.still_to_play:
                return f"{best} is winning, and {self.next} has no higher {one}"
            case Follow.PARTNER_HAS_IT:
                return f"{you} play last, and {best} is winning"
            case Follow.LET_HONOUR_RUN:
                return (
                    f"{best} is winning, and it takes a high card to beat it, "
                    f"so {i}save {your} best for another {trick}"
                )
            case Follow.NO_BETTER_THAN_PARTNER:
                return f"{best} is winning, and {self.next} has no {one} between it and {your} best"
            case Follow.WIN_CHEAPLY:
                return f"{you} play last, and it is {your} lowest card that wins the {trick}"
            case Follow.SURE_CARD if self.led in self.view.shown_out(self.left):
                return f"this beats {best}, and {self.next} has no {one} to beat it with"
            case Follow.SURE_CARD:
                return (
                    f"it is {your} lowest card that is sure to beat {best} "
                    f"and any {one} that {self.next} holds"
                )
            case Follow.RULE_OF_ELEVEN:
                return self._eleven()
            case Follow.SECOND_LOW:
                return "[[the second player usually plays low|second hand plays low]]"
            case Follow.NOTHING_HIGHER_SHOWN:
                did = "tried to win with" if self.reason.seat == self.left else "did not beat"
                return (
                    f"{self.next} {did} {the(self.reason.cards[0])} earlier, so probably "
                    f"has no {one} higher than {best if self.reason.pick else 'this'}"
                )
            case Follow.KEEP_ACE:
                return (
                    f"nobody has {LED} {plural(self.led)} before, so {your} ace can probably "
                    f"wait to catch a high card. {capital(partner)} plays last"
                )
            case Follow.KEEP_BEST_TRUMP:
                return (
                    f"{your} best trump can wait to catch a higher card than {best}. "
                    f"{capital(partner)} plays last"
                )
            case Follow.FINESSE:
                return (
                    f"unless {self.next} has the king, no {one} will beat this, and {you} keep "
                    f"the ace for another {trick}. That is [[called a finesse|a finesse]]"
                )
            case Follow.SPLIT_HONOURS:
                return f"only one {one} still out beats this, so it wins or drives that card out"
            case Follow.COVER_WITH_ACE:
                return f"{best} is [[a high card, so|an honour, so]] {i}cover it with the ace"
            case Follow.COVER_FROM_BOTH_SIDES:
                pair = listed(map(face, self.reason.cards))
                return f"{your} {pair} lie on both sides of {best}, so {i}cover it"
            case Follow.THIRD_HIGH:
                high = "[[the third player should try hard|third hand plays high]]"
                return f"{self.next} may hold a higher {one}, but {high}"
        return self._why_ruff_or_not()

    def _why_ruff_or_not(self) -> str:
        your, i = self.say.your, self.say.i
        best, one, partner = self.owned(self.reason.card), singular(self.led), self.partner
        overruff = f"{self.next} has none either, and may [[beat a low trump|overruff a low trump]]"
        keep = f"so {i}keep {your} trumps"
        match self.reason.rule:
            case Follow.RUFF:
                return f"{i}[[use a trump|ruff]]: it is {your} lowest trump that beats {best}"
            case Follow.RUFF_FOR_PARTNER:
                return (
                    f"{best} is winning, but {self.next} may hold a higher {one}, "
                    f"so {i}[[play|ruff with]] {your} lowest trump"
                )
            case Follow.RUFF_HIGH:
                return overruff
            case Follow.TRUST_PARTNERS_KING:
                return f"{best} is winning, and {partner} may well have the ace, {keep}"
            case Follow.LET_THEM_RUFF:
                return (
                    f"{best} is winning. {self.next} has none either, but must spend a trump "
                    f"to beat it, {keep}"
                )
            case Follow.FEAR_OVERRUFF:
                return f"{overruff}, {keep}"
            case Follow.THROW_A_LOSER:
                return f"{partner} plays last, and may yet beat {best}, {keep}"
            case Follow.KEEP_MASTER_TRUMP:
                return f"{partner} may yet beat {best}, and {your} trumps will win later anyway"
            case Follow.LEAVE_RUFF_TO_PARTNER:
                return f"{partner} has none either, plays last, and may be able to {RUFF}, {keep}"
            case Follow.PARTNER_MAY_BE_VOID:
                return f"only one {one} is still out, so {partner} may be able to {RUFF} instead"
        raise AssertionError(self.reason)

    def _eleven(self) -> str:
        card = self.view.trick[0]
        number = RANKS.index(card[1]) + 2
        return (
            f"if {self.owned(card)} is [[their fourth highest|fourth best]], the rule of eleven "
            f"leaves {11 - number} higher {plural(self.led)} for the other three players. "
            f"{self.say.you.capitalize()} can see them all, so {self.next} would have none"
        )

    def which(self) -> str:
        you, your, i, one, held = self.say.you, self.say.your, self.say.i, self.one, self.held
        play = i + ("play" if self.led else LEAD)
        match self.reason.pick:
            case None:
                return ""
            case Pick.HIGHEST:
                return f"{play} {your} highest {one}"
            case Pick.LOWEST:
                return f"{play} {your} lowest {one}"
            case Pick.LAST_OF_SUIT:
                return f"it is {your} only {one}"
            case Pick.MASTER:
                return f"no opponent has a higher {one}"
            case Pick.ACE:
                return f"holding the ace, {play} it"
            case Pick.KING_FROM_ACE:
                return f"from ace and king, {play} the king"
            case Pick.TOP_OF_SEQUENCE:
                pair = listed(map(face, held[:2]))
                return f"{your} {pair} are as good as each other, so {play} the higher"
            case Pick.FOURTH_BEST:
                return f"{i}[[start with the fourth highest|lead fourth best]]"
            case Pick.HIGHER_OF_TWO:
                return f"from two cards, {play} the higher"
            case Pick.LOWEST_OF_MORE:
                return f"from three or more, {play} the lowest"
            case Pick.HIGHEST_OF_FEW:
                return f"from three or fewer, {play} the highest"
            case Pick.LOWEST_OF_MANY:
                return f"from four or more, {play} the lowest"
            case Pick.LOWEST_OF_TOUCHING:
                equals = listed(map(face, self.reason.cards))
                return f"{your} {equals} are as good as each other here, so {play} {the(self.move)}"
            case Pick.JUST_ENOUGH:
                return f"{play} just high enough"
            case Pick.CALL:
                return (
                    f"{you} hold five trumps or more, so {play} this before {the(held[-1])}: "
                    "high then low [[asks for trumps|is a call for trumps]]"
                )
            case Pick.ECHO:
                return (
                    f"{self.partner} seems to want trumps played, so {play} this before "
                    f"{the(held[-1])}: [[high then low|the echo]] shows that {you} began with "
                    "four or more"
                )
            case Pick.END_SIGNAL:
                return f"{your} lowest {one} completes {your} signal about trumps: high, then low"
        return self._thrown()

    def _thrown(self) -> str:
        your, i = self.say.your, self.say.i
        suit = SIDE_SUIT if self.view.trumps else "suit"
        match self.reason.pick:
            case Pick.THROW_SINGLETON:
                return f"{i}{THROW} {your} only {self.one}, to be free to {RUFF} that suit"
            case Pick.THROW_WEAKEST:
                return f"{i}{THROW} low from {your} weakest {suit} that can spare a card"
            case Pick.THROW_HOPELESS:
                return f"{i}{THROW} a {self.one}, as {your} {plural(self.suit)} are unlikely to win"
            case Pick.THROW_FROM_LENGTH:
                return (
                    f"the opponents may {RUFF} {your} longest suit before it is played out, "
                    f"so {i}{THROW} low from that"
                )
            case Pick.THROW_GUARD:
                return f"no {suit} can well spare a card, so {i}{THROW} a low one that may not win"
            case Pick.THROW_WINNER:
                return f"{i}{THROW} a winner, as {self.say.you} have nothing else to spare"
            case Pick.THROW_TRUMP:
                return f"{self.say.you} have only trumps, so {i}play the lowest"
        raise AssertionError(self.reason)


def _high_low(cards: Cards) -> str:
    return " and then ".join(map(the, cards))
