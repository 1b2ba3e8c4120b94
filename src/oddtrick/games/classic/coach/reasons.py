"""The club player's reasons in words: first the rule that fired, then why that very card."""

from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import counted, face, listed, plural, sentences, singular, the
from oddtrick.games.classic.strategy.conventions import Convention, Follow, Lead, Pick
from oddtrick.rules.cards import RANKS, Card, Cards
from oddtrick.rules.seats import Seat, left_of

LEAD, LED, RUFF = "[[start with|lead]]", "[[started with|led]]", "[[trump|ruff]]"
THROW = "[[throw away|discard]]"
SIDE_SUIT = "[[suit apart from trumps|side suit]]"


def explain_convention(say: Speaker, move: Card, reason: Convention) -> str:
    words = _Words(say, move, reason)
    why = words.why_lead() if isinstance(reason.rule, Lead) else words.why_follow()
    return sentences(words.void(), words.avoided(), why, words.which())


class _Words:
    def __init__(self, say: Speaker, move: Card, reason: Convention) -> None:
        self.say, self.move, self.reason, self.view = say, move, reason, say.view
        self.suit = say.view.order.suit(move)
        self.led = say.view.order.suit_led(say.view.plays)
        self.held = say.view.order.of_suit(say.view.hand, self.suit)
        self.one = "trump" if self.suit == say.view.trumps else singular(self.suit)
        self.partner = f"{say.your} partner"
        self.next = say.name(left_of(say.view.seat, say.view.seats))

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

    def strength(self) -> str:
        """How an opponent has shown good trumps."""
        who = self.who(self.reason.seat)
        if self.reason.cards:
            return f"{who} played {_high_low(self.reason.cards)}, a sign of strong trumps"
        return f"{who} has {LED} trumps"

    def why_lead(self) -> str:
        you, your, i, trick = self.say.you, self.say.your, self.say.i, self.say.TRICK
        count, many, partner = self.reason.count, plural(self.suit), self.partner
        draw = "[[use up|draw]] the opponents'"
        match self.reason.rule:
            case Lead.ONLY_TRUMPS:
                return f"{you} have only trumps left"
            case Lead.ANSWER_CALL:
                asks = "[[asks for trumps|is a call for trumps]]"
                return f"{partner} played {_high_low(self.reason.cards)}, which {asks}"
            case Lead.DRAW_TRUMPS:
                return (
                    f"the opponents have at most {counted(count, 'trump')}, and {you} have "
                    f"{len(self.held)}, so {i}[[use theirs up|draw theirs]]"
                )
            case Lead.RETURN_TRUMPS:
                return f"{partner} has {LED} trumps, so {i}[[go back to|return]] them"
            case Lead.TRUMPS_FROM_FIVE:
                return f"{you} began with {count} trumps, which is enough to {draw}"
            case Lead.TRUMPS_AFTER_ECHO:
                shows = "[[an answer that shows|an echo, which shows]] four trumps"
                return f"{partner} played {_high_low(self.reason.cards)}: {shows}"
            case Lead.TRUMPS_FROM_FOUR:
                return f"{you} still hold {count} trumps, so {i}{draw}"
            case Lead.OPENING:
                aside = "[[apart from trumps|outside trumps]], " * bool(self.view.trumps)
                return f"{aside}{you} have no suit longer than {your} {count} {many}"
            case Lead.CASH:
                early = f" before {many} can be [[trumped|ruffed]]" * self._trumps_are_out()
                return f"{i}[[play|cash]] a winner{early}"
            case Lead.PARTNERS_RUFF:
                return f"{partner} has no {many}, and may be able to {RUFF}"
            case Lead.RETURN_SUIT:
                return f"{partner} has {LED} {many}, so {i}[[go back to|return]] them"
            case Lead.SINGLETON:
                return (
                    f"it is {your} only {self.one}, and {you} hold {count} trumps, "
                    f"so {you} may be able to {RUFF} {many} next time"
                )
            case Lead.DOUBLETON:
                return (
                    f"{you} hold only 2 {many}, and {count} trumps, "
                    f"so {you} may be able to {RUFF} {many} later"
                )
            case Lead.FORCE:
                cost = "[[trumping would use one up|a force would shorten those trumps]]"
                return f"{self.strength()}, but has no {many}: {cost}"
            case Lead.SEQUENCE:
                higher = f"two higher {many}" if count > 1 else f"one higher {self.one}"
                return f"{i}try to drive out the {higher} still out"
            case Lead.LONG_SUIT:
                return f"{you} hold {count} {many}, and a long suit can win {trick}s later"
            case Lead.NOTHING_TO_LOSE:
                higher = counted(count, f"higher {self.one}")
                return f"with {higher} still out, {you} have little to lose in {many}"
            case Lead.SHORT_HONOUR:
                return f"{you} would rather wait for someone else to play {many}, but must choose"
            case Lead.LEAST_HARM:
                suits = SIDE_SUIT if self.view.trumps else "suit"
                return f"{self.drawback(self.suit)}, but {you} have no safer {suits}"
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
                return f"{you} have no card to play that beats {best}"
            case Follow.PARTNER_HAS_IT if self.view.still_to_play:
                return f"{best} is winning, and {self.next} has no higher {one}"
            case Follow.PARTNER_HAS_IT:
                return f"{you} play last, and {best} is winning"
            case Follow.LET_HONOUR_RUN:
                return f"{best} is winning, and it takes a high card to beat it"
            case Follow.NO_BETTER_THAN_PARTNER:
                return f"{best} is winning, and {self.next} has no {one} between it and {your} best"
            case Follow.WIN_CHEAPLY:
                return f"{you} play last, and it is {your} lowest card that wins the {trick}"
            case Follow.SURE_CARD:
                return (
                    f"it is {your} lowest card that is sure to beat {best} "
                    f"and any {one} that {self.next} holds"
                )
            case Follow.RULE_OF_ELEVEN:
                return self._eleven()
            case Follow.SECOND_LOW:
                return "[[the second player usually plays low|second hand plays low]]"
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
            case Follow.RUFF:
                return f"{i}[[use a trump|ruff]]: it is {your} lowest trump that beats {best}"
            case Follow.RUFF_FOR_PARTNER:
                return (
                    f"{best} is winning, but {self.next} may hold a higher {one}, "
                    f"so {i}[[play|ruff with]] {your} lowest trump"
                )
            case Follow.RUFF_HIGH:
                return f"{self.next} has none either, and may {RUFF} too"
            case Follow.KEEP_STRONG_TRUMPS:
                return f"{partner} may yet beat {best}, and {your} trumps are too long to break up"
            case Follow.KEEP_MASTER_TRUMP:
                return f"{partner} may yet beat {best}, and no opponent can beat {your} trumps"
            case Follow.LEAVE_RUFF_TO_PARTNER:
                return f"{partner} has none either, plays last, and may be able to {RUFF}"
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
            case Pick.LOWEST_SAFE_TRUMP:
                return f"{play} {your} lowest trump that is sure to win"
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
            case Pick.THROW_STRONGEST:
                return (
                    f"{self.strength()}, so {i}{THROW} low from {your} strongest {suit} "
                    "that can spare a card"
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
