"""The Coach's words for classic whist."""

from oddtrick.bots.advice import Advice
from oddtrick.coach import mistakes
from oddtrick.coach.commentary import Coach, Remark
from oddtrick.coach.labels import Gauge, ScoreMoves
from oddtrick.coach.listing import HouseRule, Listing, Preset
from oddtrick.coach.wording import SUIT_LED, TRICK, counted, figure, sentences
from oddtrick.games.classic.coach.contrasts import CONTRASTS
from oddtrick.games.classic.coach.reasons import explain_convention
from oddtrick.games.classic.coach.signals import partners_signal
from oddtrick.games.classic.rules import RUBBER_BONUS
from oddtrick.games.classic.strategy.conventions import Convention
from oddtrick.rules.base import BOOK
from oddtrick.rules.seats import Seats
from oddtrick.rules.standing import Award, Outcome
from oddtrick.rules.view import SeatView

WELL_BEHIND = 3
GAME_NAMES = {1: "single", 2: "double", 3: "treble"}
LOSERS_SCORES = {1: "3 or 4", 2: "1 or 2", 3: "0"}

LISTING = Listing(
    title="Classic whist",
    summary="Two partnerships, no bidding and nothing to memorise. The place to start.",
    players=(4, 4),
    minutes=20,
    difficulty="easy",
    presets=(
        Preset("Practice", "One game to 7 points, with no extras.", {}),
        Preset(
            "English short whist",
            "The best of three games to 5, with honours and a cut for partners.",
            {
                "target_score": 5,
                "rubber": True,
                "rubber_points": True,
                "honours": True,
                "cut_for_partners": True,
                "cut_ace_low": True,
            },
        ),
        Preset(
            "Long whist",
            "The older game: to 10 points, with honours.",
            {"target_score": 10, "honours": True},
        ),
    ),
    house_rules={
        "target_score": HouseRule("Points to win a game"),
        "rubber": HouseRule("Play a rubber: the first side to win two games"),
        "rubber_points": HouseRule("Value each game to 5 as a single, a double or a treble"),
        "honours": HouseRule(
            "Honours score: 2 points for being dealt three of the top four trumps, and 4 for all",
            otherwise="Honours do not score",
        ),
        "honours_barred_at_game_point": HouseRule(
            "A side that starts a deal one point short of game scores no honours",
            only_with="honours",
        ),
        "honours_cannot_win": HouseRule(
            "Honours stop one point short of game (a house rule)", only_with="honours"
        ),
        "trump_mode": HouseRule(
            "Trumps",
            {
                "turn_up": "the suit of the dealer's last card",
                "rotate": "hearts, diamonds, spades, clubs in turn",
                "rotate_with_no_trump": "those four in turn, then no trumps",
            },
        ),
        "cut_for_partners": HouseRule("Cut for partners and the first deal"),
        "cut_ace_low": HouseRule("The ace is lowest in the cut", only_with="cut_for_partners"),
    },
)


class ClassicCoach(Coach):
    LISTING = LISTING
    CONTRASTS = CONTRASTS
    FAULTS = (
        mistakes.NEEDLESS_TRUMP,
        mistakes.SHORT_SUIT_LEAD,
        mistakes.MISSED_TRICK,
        mistakes.MISSED_RUFF,
        mistakes.THIRD_HAND_LOW,
        mistakes.HELD_BACK_WINNER,
        mistakes.WON_TOO_DEARLY,
        mistakes.WASTED_CARD,
        mistakes.LEFT_WINNER,
    )

    def reason(self, advice: Advice) -> str:
        if isinstance(advice.reason, Convention):
            return explain_convention(self, advice.move, advice.reason)
        return super().reason(advice)

    def goal(self) -> str:
        view = self.view
        rubber = ", and two games the rubber" if view.options["rubber"] else ""
        return sentences(
            f"{self.names(view.side_of(view.seat))} are partners",
            self.odd_tricks_note()
            or f"win 7 or more of the 13 {TRICK}s to score; "
            f"{counted(view.options['target_score'], 'point')} wins the game{rubber}",
        )

    def opening_remarks(self) -> list[Remark]:
        remarks = super().opening_remarks()
        if self.view.cuts:
            cut = f"the two highest cards cut are partners, and {self.name(self.view.dealer)}"
            remarks.insert(1, Remark("deal", sentences(f"{cut} cut lowest")))
        elif self.view.trumps and not self.view.opening.deals:
            basics = sentences(
                f"in each {TRICK} everyone plays one card",
                f"the highest trump wins, or else the highest of the {SUIT_LED}; ace is high",
            )
            remarks.append(Remark("routine", basics))
        return remarks

    def signal(self, before: SeatView) -> Remark | None:
        return partners_signal(self, before)

    def cheer(self) -> str:
        view = self.view
        ours = view.tricks_of(view.side_of(view.seat))
        behind = len(view.past_tricks) - 2 * ours
        needed, left = BOOK + 1 - ours, len(view.hand)
        if not self.is_listener(view.seat) or behind < WELL_BEHIND or needed > left:
            return ""
        share = "all" if needed == left else f"{needed} of"
        return sentences(
            f"you are {self.tricks(behind)} behind, but the deal is not lost: "
            f"{share} the last {left} would make 7"
        )

    def scoreboard(self) -> list[Gauge]:
        gauges = super().scoreboard()
        if self.view.options["rubber"]:
            gauges.insert(2, self._games_gauge())
        return gauges

    def score_moves(self) -> ScoreMoves:
        points = super().score_moves()
        if not self.view.options["rubber"]:
            return points
        games = "–".join(value for _, value in self._games_gauge().figures)
        return points._replace(label=f"{points.label} · games {games}")

    def _games_gauge(self) -> Gauge:
        games = self.view.standing.counters["games"]
        return self.by_side("Games", self.view.sides, lambda side: games[side[0]])

    def _gained(self, counter: str, side: Seats) -> int:
        view = self.view
        return view.standing.counters[counter][side[0]] - view.opening.counters[counter][side[0]]

    def _game_winners(self) -> Seats:
        return next((side for side in self.view.sides if self._gained("games", side)), ())

    def what_ended(self) -> str:
        if self.view.options["rubber"] and self._game_winners():
            return "rubber" if self.match_over else "game"
        return super().what_ended()

    def headline(self, outcome: Outcome) -> str:
        if side := self._game_winners():
            return sentences(f"{self.does(side, 'win')} the {self.what_ended()}!")
        return super().headline(outcome)

    def game_result(self, outcome: Outcome) -> bool | None:
        return self.view.seat in side if (side := self._game_winners()) else None

    def next_step(self, outcome: Outcome) -> str:
        in_rubber = self._game_winners() and not outcome.winners
        return "Next game" if in_rubber else super().next_step(outcome)

    def reckoning(self, outcome: Outcome) -> str:
        ending = "" if outcome.won_by else sentences(self.ending_result(), self.odd_tricks_note())
        in_rubber = self._game_winners() and not outcome.winners
        goes_on = "two games win the rubber, and the next starts from 0" if in_rubber else ""
        awards = map(self._award, outcome.awards)
        return sentences(ending, *awards, self.score_now(), *self._rubber_points(outcome), goes_on)

    def _award(self, award: Award) -> str:
        side, points = self.names(award.seats), counted(award.points, "point")
        if award.rule == "odd_tricks":
            return sentences(
                f"{side} took {self.tricks(self.view.tricks_of(award.seats))}",
                f"[[the first 6 do not score|6 are the book]], so that is {points}",
            )
        top = "all four top trumps" if award.counted == 4 else "three of the top four trumps"
        held = f"{side} were dealt [[{top}|{award.counted} honours]]"
        return {
            "honours": f"{held}: {points}",
            "honours_capped": f"{held}, which stop one short of game: {points}",
            "honours_barred": f"{held}, which do not score at one point short of game",
        }[award.rule]

    def _rubber_points(self, outcome: Outcome) -> list[str]:
        side = self._game_winners()
        if not side or not self.view.options["rubber_points"]:
            return []
        rubber_over = bool(outcome.winners and self.view.options["rubber"])
        value = self._gained("rubber_points", side) - RUBBER_BONUS * rubber_over
        lines = [
            f"beating a score of {LOSERS_SCORES[value]} is a {GAME_NAMES[value]}, worth {value}"
        ]
        if rubber_over:
            points = outcome.standing.counters["rubber_points"]
            won, lost = points[side[0]], min(points[s] for s in points if s not in side)
            lines.append(
                f"the rubber is worth {won - lost}: {won - RUBBER_BONUS} for the games won, "
                f"plus {RUBBER_BONUS}" + f", less {lost} for the game lost" * bool(lost)
            )
        return lines

    def sheet_line(self, outcome: Outcome) -> str:
        took = [
            f"{self.names(award.seats)} took {self.view.tricks_of(award.seats)}"
            if award.rule == "odd_tricks"
            else f"honours to {self.names(award.seats)}: {figure(award.points)}"
            for award in outcome.awards
        ]
        game = [self.headline(outcome), *self._rubber_points(outcome)]
        return sentences(*took, *(game if self._game_winners() else ())) or "No score."
