"""Classic whist: two partnerships, and a point for each trick over six."""

from oddtrick.rules.base import BOOK, Rules
from oddtrick.rules.cards import NO_TRUMPS, RANKS
from oddtrick.rules.chance import Chance
from oddtrick.rules.checks import check_dealers_turn_up, check_scores, refuse_stock
from oddtrick.rules.cutting import ACE_LOW, Cuts, cut, placings, tied_for_partners
from oddtrick.rules.deal import PLAY, Deal, Layout
from oddtrick.rules.options import choice, flag, number
from oddtrick.rules.seats import Seat, Seats, left_of
from oddtrick.rules.standing import Award, Outcome, Standing, Tally
from oddtrick.rules.tricks import CardOrder, Play
from oddtrick.rules.view import SeatView

ROTATIONS = {
    "rotate": ("H", "D", "S", "C"),
    "rotate_with_no_trump": ("H", "D", "S", "C", NO_TRUMPS),
}
HONOURS = "AKQJ"
HONOUR_POINTS = {3: 2, 4: 4}
GAME_VALUES = (3, 2, 2, 1, 1)  # by the losers' score: a treble, a double or a single
GAMES_IN_A_RUBBER = 2
RUBBER_BONUS = 2


class Classic(Rules):
    NAME = "classic"
    OPTIONS = (
        number("target_score", 7, 1, 100),
        flag("rubber"),
        flag("rubber_points", needs=("target_score", 5)),
        flag("honours"),
        flag("honours_barred_at_game_point", True),
        flag("honours_cannot_win", needs=("honours", True)),
        choice("trump_mode", "turn_up", *ROTATIONS),
        flag("cut_for_partners"),
        flag("cut_ace_low", needs=("cut_for_partners", True)),
    )
    COUNTERS = ("games", "rubber_points")

    @property
    def cut_ranks(self) -> str:
        return ACE_LOW if self.options["cut_ace_low"] else RANKS

    def cut(self, standing: Standing, chance: Chance) -> Cuts:
        if standing.deals or not self.options["cut_for_partners"]:
            return ()
        drawn = cut(self.seats, lambda cuts: tied_for_partners(cuts, self.cut_ranks), chance)
        return self.seated(drawn)

    def seated(self, drawn: Cuts) -> Cuts:
        """The cut, with each player renamed for the seat that it gives them. South stays put."""
        ranked = [player for group in placings(drawn, self.cut_ranks) for player in group]
        ours, theirs = sorted((ranked[:2], ranked[2:]), key=lambda pair: "S" not in pair)
        seats = dict(zip(sorted(ours, key="S".__eq__) + sorted(theirs), "NSEW", strict=True))
        return tuple(tuple(Play(seats[player], card) for player, card in draw) for draw in drawn)

    def seat_changes(self, cuts: Cuts) -> dict[Seat, Seat]:
        # The first draw is in the order in which the players sat before it.
        return dict(zip(self.seats, (seat for seat, _ in cuts[0]), strict=False)) if cuts else {}

    def first_dealer(self, cuts: Cuts = ()) -> Seat:
        return placings(cuts, self.cut_ranks)[-1][0] if cuts else "E"

    def shuffle(self, dealer: Seat, standing: Standing, chance: Chance) -> Layout:
        cards = chance.shuffled(self.pack)
        trumps = self._rotating_trumps(standing)
        return Layout(
            dealer, self.deal_hands(dealer, cards), (), None if trumps else cards[-1], trumps
        )

    def _rotating_trumps(self, standing: Standing) -> str | None:
        rotation = ROTATIONS.get(self.options["trump_mode"])
        return rotation[standing.deals % len(rotation)] if rotation else None

    def check_standing(self, standing: Standing) -> None:
        super().check_standing(standing)
        check_scores(standing, 0, self.options["target_score"] - 1)

    def check_layout(self, layout: Layout, standing: Standing) -> Layout:
        if not layout.turn_up and not layout.trumps:
            layout = layout._replace(trumps=self._rotating_trumps(standing))
        refuse_stock(layout)
        check_dealers_turn_up(layout)
        return super().check_layout(layout, standing)

    def begin(self, layout: Layout, standing: Standing) -> Deal:
        eldest = left_of(layout.dealer, self.seats)
        return Deal(layout, PLAY, eldest, layout.hands, CardOrder(layout.trump_suit))

    def tally(self, deal: Deal) -> Tally:
        trumps = deal.order.trumps
        honours = {trumps + rank for rank in HONOURS} if trumps else set()
        held = {seat: len(honours.intersection(hand)) for seat, hand in deal.layout.hands.items()}
        return Tally(self.tricks_won(deal), honours=held)

    def score(self, tally: Tally, standing: Standing) -> Outcome:
        most = max(self.scoring_sides, key=tally.tricks_of)
        odd_tricks = tally.tricks_of(most) - BOOK
        side = most if odd_tricks > 0 else ()  # an ending may have no odd trick
        awards: tuple[Award, ...] = (Award("odd_tricks", side, odd_tricks),) if side else ()
        if not self.at_target(standing.after(awards)):  # tricks come before honours
            awards += self._honours(tally, standing, standing.after(awards))
        after = standing.after(awards)
        if game_winners := self.at_target(after):
            return self._game_won(Outcome(side, awards, after), game_winners)
        return Outcome(side, awards, after)

    def _honours(self, tally: Tally, opening: Standing, now: Standing) -> tuple[Award, ...]:
        if not self.options["honours"]:
            return ()
        game_point = self.options["target_score"] - 1
        for side in self.scoring_sides:
            count = sum(tally.honours.get(seat, 0) for seat in side)
            if count not in HONOUR_POINTS:
                continue
            if (
                self.options["honours_barred_at_game_point"]
                and opening.scores[side[0]] == game_point
            ):
                return (Award("honours_barred", side, 0, count),)
            room = game_point - now.scores[side[0]]
            if self.options["honours_cannot_win"] and HONOUR_POINTS[count] > room:
                return (Award("honours_capped", side, room, count),)
            return (Award("honours", side, HONOUR_POINTS[count], count),)
        return ()

    def _game_won(self, outcome: Outcome, side: Seats) -> Outcome:
        standing = outcome.standing.counting("games", side, 1)
        over = (
            not self.options["rubber"] or standing.counters["games"][side[0]] >= GAMES_IN_A_RUBBER
        )
        if self.options["rubber_points"]:
            value = GAME_VALUES[int(standing.scores[left_of(side[0], self.seats)])]
            bonus = RUBBER_BONUS if over and self.options["rubber"] else 0
            standing = standing.counting("rubber_points", side, value + bonus)
        return outcome._replace(standing=standing, winners=side if over else ())

    def next_standing(self, standing: Standing) -> Standing:
        """Each game of a rubber starts from nothing."""
        return self.at_no_score(standing) if self.at_target(standing) else standing

    def is_decided(self, view: SeatView) -> bool:
        return self.odd_tricks_win_the_game(view)
