"""The Coach's words for bid whist, which keeps its players' own terms in both wordings."""

from oddtrick.bots.advice import Advice
from oddtrick.bots.amendments import Amend
from oddtrick.bots.contract_play import Patience
from oddtrick.bots.expert.appraisal import SearchRule
from oddtrick.bots.simple_bots import CommonRule
from oddtrick.bots.sparing import Spare
from oddtrick.coach.commentary import Coach, Decider, Remark
from oddtrick.coach.wording import counted, face, figure, listed, sentences, the
from oddtrick.games.bid.coach.club_reasons import EXPLAINERS
from oddtrick.games.bid.coach.contrasts import CONTRASTS
from oddtrick.games.bid.coach.labels import BidLabels, is_bid
from oddtrick.games.bid.coach.listing import LISTING
from oddtrick.games.bid.coach.mistakes import FAULTS
from oddtrick.games.bid.coach.reasons import JOKER_NEVER_WINS, bid_name, explain
from oddtrick.games.bid.rules import ALL_BOOKS, DIRECTIONS, DISCARDING, UPTOWN
from oddtrick.rules.base import BOOK
from oddtrick.rules.cards import JOKERS, RANKS, Card, Move, is_card
from oddtrick.rules.deal import NAMING, PLAY
from oddtrick.rules.seats import Seats
from oddtrick.rules.standing import Award, Outcome
from oddtrick.rules.tricks import Trick
from oddtrick.rules.view import SeatView


class BidCoach(BidLabels, Coach):
    LISTING = LISTING
    CONTRASTS = CONTRASTS
    FAULTS = FAULTS

    # Hints

    def suggestion(self, move: Move) -> str:
        if is_card(move) and self.view.phase == DISCARDING:
            return f"[[put away|discard]] {the(move)}"
        if move in DIRECTIONS:
            return f"choose {move}"
        return f"bid {bid_name(move)}" if is_bid(move) else super().suggestion(move)

    def reason(self, advice: Advice) -> str:
        if isinstance(advice.reason.rule, CommonRule | Spare | Amend | Patience | SearchRule):
            return super().reason(advice)
        if explain_club := EXPLAINERS.get(type(advice.reason.rule)):
            return sentences(*explain_club(self, advice))
        return explain(self, advice)

    # As the deal goes on

    def tricks_counted(self, side: Seats) -> int:
        return self.books(side)

    def goal(self) -> str:
        view = self.view
        return sentences(
            f"{self.names(view.side_of(view.seat))} are partners, playing to "
            f"{counted(view.options['target_score'], 'point')}",
            "a book is one card from each player, won by the strongest",
            f"a bid promises {BOOK} books more than its number",
            self.ending_note("but a bid keeps its full target"),
        )

    def dealt(self) -> str:
        size = self.contract.kitty_size
        kitty = f"the top bidder takes the kitty, {counted(size, 'spare card')}" if size else ""
        return sentences(self.does(self.view.dealer, "deal"), kitty)

    def remarks(self, before: SeatView) -> list[Remark]:
        phase = self.view.phase
        if before.phase == PLAY:
            return [*super().remarks(before), *self._fate(before)]
        if phase == before.phase:
            own_discard = self.is_listener(before.turn) and self.contract.discards
            return [Remark("note", self.announcement(before))] if own_discard else []
        if phase == NAMING:
            among = "" if self.ending_size() else f"of the {ALL_BOOKS} "
            text = sentences(
                f"{self.does(self.bidder, 'win')} the bidding with {self.bid}",
                f"{self.names(self.bidders)} need {self.needed} {among}books, "
                "or the bid fails, which is called being set",
            )
        elif before.phase == NAMING:
            text = sentences(self.trumps_are(), self._ranks(), self._kitty_taken())
        else:
            text = sentences(
                f"the [[cards put away|discards]] are a book for {self.names(self.bidders)}",
                f"[[{self.does(self.bidder, 'start')}|{self.does(self.bidder, 'lead')}]]",
            )
        return [Remark("news", text)]

    def _ranks(self) -> str:
        if self.contract.direction == UPTOWN:
            return "uptown, high cards win, from the ace down"
        if self.view.options["downtown_ace_high"]:
            return "downtown, the ace is best, then 2, 3 and on to the king"
        return "downtown, the 2 is best, then 3, 4 and on to the ace"

    def _kitty_taken(self) -> str:
        contract = self.contract
        if not contract.kitty_size:
            return ""
        takes = f"{self.does(self.bidder, 'take')} the kitty"
        if not contract.kitty:
            return f"{takes} without showing it"
        how = "[[shown to all|sported]]" if self.rules.is_sported(contract) else "in private"
        return f"{takes}, {how}: {listed(map(face, contract.kitty))}"

    def _fate(self, before: SeatView) -> list[Remark]:
        """News of the book that makes the bid or sets it, unless the score is about to tell."""
        view = self.view
        if view.outcome or len(view.past_tricks) == len(before.past_tricks):
            return []
        short = self.needed - self.books(self.bidders)
        if view.past_tricks[-1].winner in self.bidders:
            return [Remark("news", "That makes the bid.")] if short == 0 else []
        left = max(view.hand_sizes.values())
        return [Remark("news", "That sets the bid.")] if short == left + 1 else []

    def best(self, card: Card) -> str:
        return "strongest"

    def trick_remark(self, trick: Trick) -> Remark:
        order, card = self.view.order, trick.winning_card
        remark = super().trick_remark(trick)
        rivals = order.of_suit(trick.cards, order.suit(card))
        if card in JOKERS:
            first = self.is_first(trick, lambda other: other.winning_card in JOKERS)
            why = self._jokers_rank(rivals) * first
            return Remark("cause" if first else "routine", sentences(self.trick_won(trick), why))
        if not order.trumps and self.is_first(trick, lambda t: bool(set(JOKERS) & set(t.cards))):
            return Remark("cause", sentences(remark.text, JOKER_NEVER_WINS))
        if not self.is_first(trick, lambda other: self._biggest(other) != other.winning_card):
            return remark
        won = remark.text if remark.kind == "cause" else self.trick_won(trick)
        beats = f"in downtown, {the(card)} beats {the(self._biggest(trick))}"
        return Remark("cause", sentences(won, beats))

    def _biggest(self, trick: Trick) -> Card:
        """The card that would have won uptown."""
        order, card = self.view.order, trick.winning_card
        if card in JOKERS:
            return card
        return max(order.of_suit(trick.cards, order.suit(card)), key=lambda c: RANKS.index(c[1]))

    def _jokers_rank(self, trumps: tuple[Card, ...]) -> str:
        if set(JOKERS) <= set(trumps):
            return "it is the one card that beats the little joker"
        return "a joker is a trump, and beats every ordinary card"

    # The score

    def headline(self, outcome: Outcome) -> str:
        if outcome.winners:
            return super().headline(outcome)
        if self.books(self.bidders) == ALL_BOOKS:
            return sentences(f"a Boston for {self.names(self.bidders)}!")
        made = self.bidder in outcome.won_by
        return sentences(f"{self.names(self.bidders)} {'make the bid' if made else 'are set'}")

    def reckoning(self, outcome: Outcome) -> str:
        books, options = self.books(self.bidders), self.view.options
        boston = ending = ""
        if books == ALL_BOOKS:
            boston = (
                "every book: that is a Boston" + ", and wins the game" * options["boston_wins_game"]
            )
        losing = options["losing_score"]
        if losing is not None and self.view.scores[self.bidder] <= losing:
            ending = f"a side that falls to {figure(losing)} loses"
        return sentences(
            f"{self.names(self.bidders)} needed {self.needed} books for {self.bid}, "
            f"and took {books}, counting the kitty",
            boston,
            *map(self._award, outcome.awards),
            self.score_now(),
            ending,
        )

    def decider(self, side: Seats) -> Decider | None:
        to_play_for = self.needed - 1  # the kitty is a book
        if self.bidder in side:
            return self.trick_that("made the bid", side, to_play_for)
        return self.trick_that("set the bid", side, len(self.view.past_tricks) - to_play_for + 1)

    def _award(self, award: Award) -> str:
        points = counted(abs(award.points), "point")
        if award.rule == "defence":
            return f"{self.names(award.seats)} took {award.counted} in defence, and score {points}"
        doubled = ", doubled for no-trump" if self.rules.multiplier(self.contract.kind) > 1 else ""
        if award.rule == "made" and self.view.options["score_bid_only"]:
            return f"a made bid scores its level{doubled}: {points}"
        if award.rule == "made":
            return f"each book over {BOOK} scores 1{doubled}: {points}"
        if award.points < 0:
            return f"being set costs the level of the bid{doubled}: {points}"
        return f"the set gives {self.names(award.seats)} the level of the bid{doubled}: {points}"

    def sheet_line(self, outcome: Outcome) -> str:
        books = self.books(self.bidders)
        result = "made" if self.bidder in outcome.won_by else "set"
        result = "a Boston" if books == ALL_BOOKS else f"{result} with {self.tricks(books)}"
        return sentences(f"{self.name(self.bidder)} bid {self.bid}: {result}")
