"""The Coach's words for German whist."""

from oddtrick.bots.advice import Advice
from oddtrick.coach.commentary import Coach, Decider, Remark
from oddtrick.coach.labels import Gauge, Pile, ScoreMove, ScoreMoves
from oddtrick.coach.listing import HouseRule, Listing, Preset
from oddtrick.coach.wording import TRICK, capital, counted, sentences, singular, the
from oddtrick.games.german.coach.club_reasons import explain_club_rule
from oddtrick.games.german.coach.mistakes import FAULTS
from oddtrick.games.german.coach.reasons import explain_rule, opponent
from oddtrick.games.german.rules import Stock
from oddtrick.games.german.strategy import GermanRule, every_trick_scores
from oddtrick.games.german.strategy.club import GermanClubRule
from oddtrick.rules.seats import Seat, Seats
from oddtrick.rules.standing import Outcome
from oddtrick.rules.tricks import Trick
from oddtrick.rules.view import SeatView

WELL_BEHIND = 3

LISTING = Listing(
    title="German whist",
    summary="Whist for two. First play for cards to build your hand, then play it out.",
    players=(2, 2),
    minutes=10,
    difficulty="easy",
    presets=(
        Preset("Standard", f"One deal, in which only the last 13 {TRICK}s score.", {}),
        Preset("All 26", f"One deal, in which every {TRICK} scores.", {"scoring": "all_26"}),
        Preset(
            "Match to 50",
            f"Several deals, at a point for each of the last 13 {TRICK}s.",
            {"match_target": 50},
        ),
    ),
    house_rules={
        "scoring": HouseRule(
            capital(f"{TRICK}s that score"), {"last_13": "the last 13", "all_26": "all 26"}
        ),
        "match_target": HouseRule(
            "Length of the game",
            {None: "one deal", 25: "to 25 points", 50: "to 50 points", 100: "to 100 points"},
        ),
        "free_play_in_phase_one": HouseRule(
            "Free play: you need not follow suit while there is a stock (a house rule)",
            otherwise="You must follow suit throughout",
        ),
    },
)


class GermanCoach(Coach):
    LISTING = LISTING
    FAULTS = FAULTS

    @property
    def stock(self) -> Stock:
        stock: Stock = self.view.details
        return stock

    @property
    def _unscored(self) -> int:
        """How many of the first tricks do not score."""
        return 0 if every_trick_scores(self.view) else self.stock.draws

    @property
    def _at_stake(self) -> int:
        """How many tricks score in the whole deal."""
        view = self.view
        to_come = max(view.hand_sizes.values()) + self.stock.left // 2
        return len(view.past_tricks) + to_come - self._unscored

    @property
    def _to_win(self) -> int:
        return self._at_stake // 2 + 1

    @property
    def counted_trick(self) -> str:
        return f"scoring {TRICK}" if self._unscored else TRICK

    def _scored(self, seat: Seat) -> int:
        return sum(trick.winner == seat for trick in self.tricks_played_for())

    def _scoring_tricks(self) -> str:
        if self._at_stake == 1:
            return f"the last {TRICK}"
        if self._unscored:
            return f"the last {self.tricks(self._at_stake)}"
        return f"{'all' if self._at_stake > 2 else 'the'} {self.tricks(self._at_stake)}"

    # Before a move

    def reason(self, advice: Advice) -> str:
        if isinstance(advice.reason.rule, GermanRule):
            return explain_rule(self, advice)
        if isinstance(advice.reason.rule, GermanClubRule):
            return sentences(*explain_club_rule(self, advice))
        return super().reason(advice)

    def prompt(self) -> str:
        view, prize = self.view, self.stock.face_up
        if prize and not view.plays:
            return f"Your turn to [[start|lead]], for {the(prize)}: play any card"
        if prize and view.options["free_play_in_phase_one"]:
            return "Your turn. Play any card: you need not follow suit yet"
        return super().prompt()

    # On the table

    def piles(self) -> list[Pile]:
        if self.stock.face_up is None:
            return []
        return [
            Pile("To be won", (self.stock.face_up,)),
            Pile(f"{self.stock.left - 1} face down", (None,)),
        ]

    def scoreboard(self) -> list[Gauge]:
        points = [self.points_gauge()] if self.target else []
        return [self.tricks_gauge(), *points, *self.trump_gauges()]

    def tricks_gauge(self) -> Gauge:
        label = f"Scoring {TRICK}s" if self._unscored else capital(f"{TRICK}s won")
        to_win = None if self.target else self._to_win
        return self.by_side(label, self.view.sides, self.tricks_counted, to_win)

    @property
    def target(self) -> int | None:
        target: int | None = self.view.options["match_target"]
        return target

    # At the start of a deal

    def goal(self) -> str:
        target, scoring, needed = self.target, self._scoring_tricks(), self._to_win
        share = {1: "", 2: "both of "}.get(self._at_stake, f"{needed} of ")
        aim = f"win {share}{scoring} to win the game"
        if target:
            worth = "scores a point" if self._at_stake == 1 else "score a point each"
            aim = f"{scoring} {worth}, and the game is to {target}"
        return sentences(
            f"while the stock of spare cards lasts, each {TRICK}'s winner takes its face-up card, "
            "and the loser the next",
            aim,
        )

    def dealt(self) -> str:
        first = self.stock.face_up or ""
        if self.stock.prizes:
            first = self.stock.prizes[0].move
        return sentences(
            self.does(self.view.dealer, "deal"),
            f"{the(first)} is turned up, so {self.trumps_are()} throughout",
        )

    # After a move

    def remarks(self, before: SeatView) -> list[Remark]:
        remarks = super().remarks(before)
        if self.stock.left == before.details.left:
            return remarks
        remarks.append(Remark("draw", self._draws()))
        if not self.stock.left:
            remarks.append(Remark("news", self._second_phase()))
        return remarks

    def trick_remark(self, trick: Trick) -> Remark:
        """Shorter than with four cards, which leaves room to tell of the draw."""
        order, card, won = self.view.order, trick.winning_card, self.trick_won(trick)
        (beaten,) = set(trick.cards) - {card}
        if beaten[0] == card[0]:
            return Remark("routine", sentences(f"{won}, the higher {singular(card[0])}"))
        upset = self.is_upset(trick)

        def is_alike(other: Trick) -> bool:
            mixed = len({each[0] for each in other.cards}) > 1
            return mixed and order.is_trump(other.winning_card) == order.is_trump(card)

        if not self.is_first(trick, is_alike):
            return Remark("routine", sentences(won + ", a trump" * order.is_trump(card)))
        if order.is_trump(card):
            why = f"a trump beats {'even ' * upset}{the(beaten)}"
        else:
            why = f"{the(beaten)} is not a {singular(card[0])} or a trump"
        return Remark("cause" if upset else "routine", sentences(f"{won}: {why}"))

    def _draws(self) -> str:
        winner, prize = self.stock.prizes[-1]
        loser = opponent(self) if winner == self.view.seat else self.view.seat
        drawn = the(self.stock.own_draws[-1]) if self.is_listener(loser) else "face down"
        return sentences(
            f"{self.does(winner, 'take')} {the(prize)}; {self.does(loser, 'draw')} {drawn}",
            f"{the(self.stock.face_up)} is turned up" if self.stock.face_up else "",
        )

    def _second_phase(self) -> str:
        now = f"the {TRICK}s count" if self._unscored else "there are no more draws"
        if self.view.options["free_play_in_phase_one"]:
            now = f"{TRICK}s count, and " * bool(self._unscored) + "suit must be followed"
        return sentences(f"the stock is empty: now {now}")

    def cheer(self) -> str:
        view = self.view
        if not self.is_listener(view.seat) or len(view.past_tricks) <= self.stock.draws:
            return ""
        ours = self._scored(view.seat)
        behind = self._scored(opponent(self)) - ours
        needed, left = self._to_win - ours, len(view.hand)
        if behind < WELL_BEHIND or needed > left:
            return ""
        share = "all" if needed == left else f"{needed} of"
        return sentences(f"you are {behind} behind, but {share} the last {left} would win the deal")

    # At the end of a deal

    def headline(self, outcome: Outcome) -> str:
        if outcome.winners or outcome.won_by:
            return super().headline(outcome)
        return "The deal is drawn."

    def _took(self) -> str:
        us, them = self.view.seat, opponent(self)
        return f"{self.name(us)} took {self._scored(us)} and {self.name(them)} {self._scored(them)}"

    def reckoning(self, outcome: Outcome) -> str:
        target = self.target
        took = f"of {self._scoring_tricks()}, {self._took()}"
        if target:
            level = not outcome.winners and max(self.view.scores.values()) >= target
            return sentences(
                f"{took}, at a point each",
                self.score_now(),
                "the scores are level, so there is another deal"
                if level
                else f"the game is to {counted(target, 'point')}",
            )
        if not outcome.winners:
            return sentences(took, "a draw has no winner, so there is another deal")
        early = f"the {TRICK}s played for the stock do not score" if self._unscored else ""
        return sentences(took, early)

    def tricks_played_for(self) -> tuple[Trick, ...]:
        return self.view.past_tricks[self._unscored :]

    def score_moves(self) -> ScoreMoves:
        if self.target:
            return super().score_moves()
        sides = self.ours_first(self.view.sides)
        moves = [ScoreMove(side, 0, self.tricks_counted(side)) for side in sides]
        return ScoreMoves(
            f"{self.tricks_gauge().label}, {self._to_win} to win", self._to_win, moves
        )

    def decider(self, side: Seats) -> Decider | None:
        return self.trick_that("won the deal", side, self._to_win)

    def tricks_counted(self, side: Seats) -> int:
        return self._scored(side[0])

    def sheet_line(self, outcome: Outcome) -> str:
        return sentences(self._took() + ("" if outcome.won_by else ": a draw"))
