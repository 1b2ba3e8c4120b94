"""The words on a Knockout table, which must fit up to seven seats on a phone."""

from oddtrick.coach.labels import Gauge, Labels, MoveButton, Pile, ScoreMove, ScoreMoves, Track
from oddtrick.coach.wording import capital, face, listed, sentences, suit_label, the
from oddtrick.games.knockout.rules import BLIND_DOG, DOG, KNOCK, PLAY_BLIND, Field
from oddtrick.rules.cards import NAME_TRUMPS, Move
from oddtrick.rules.deal import NAMING, PLAY
from oddtrick.rules.seats import Seat, Seats, clockwise_from
from oddtrick.rules.view import SeatView

_DOG_BADGES = {DOG: "dog", BLIND_DOG: "blind dog"}


class KnockoutLabels(Labels):
    @property
    def field(self) -> Field:
        field: Field = self.view.details
        return field

    def names(self, seats: Seats) -> str:
        """Six full names would not fit: you and Players 2, 3 and 5."""
        others = [seat[1:] for seat in seats if not self.is_listener(seat)]
        few_friends = len(others) <= 3 and any(seat in self.people for seat in seats)
        if len(others) < 2 or few_friends:
            return super().names(seats)
        players = f"Players {listed(others)}"
        return players if len(others) == len(seats) else f"{self.you} and {players}"

    def is_out(self, seat: Seat) -> bool:
        outcome = self.view.outcome
        if outcome is None:
            return seat not in self.field.players
        return seat not in outcome.winners and not outcome.standing.counters["cards"][seat]

    @property
    def listener_is_out(self) -> bool:
        return self.is_listener(self.view.seat) and self.is_out(self.view.seat)

    def status(self) -> str:
        view = self.view
        if not self.listener_is_out or self.match_over:
            return super().status()
        turn = f"{self.whose(view.turn)} turn" if view.turn else "the deal is over"
        return sentences("you are out: watch the others, or start a new game", turn)

    def prompt(self) -> str:
        view = self.view
        if view.phase == NAMING or view.seat not in self.field.dogs:
            return super().prompt()
        card = "your unseen card" if view.seat in self.field.blind else "your card"
        if KNOCK in view.legal_moves:
            return f"Your turn: play {card}, or knock to keep it"
        return f"Your turn: no more knocking, so play {card}"

    def choice(self, move: Move) -> MoveButton:
        if move in NAME_TRUMPS:
            held = len(self.view.order.of_suit(self.view.hand, move[-1]))
            return MoveButton(suit_label(move[-1]), f"you hold {held or 'none'}")
        if move == PLAY_BLIND:
            return MoveButton("Play your card", "sight unseen")
        return MoveButton("Knock", "keep your card")

    def announcement(self, before: SeatView) -> str:
        seat, move = self.view.history[-1]
        if seat in self.field.blind and move != KNOCK and move not in NAME_TRUMPS:
            return sentences(f"{self.does(seat, 'play')} blind: it is {the(move)}")
        return super().announcement(before)

    def role(self, seat: Seat) -> str:
        return ""

    def badges(self, seat: Seat) -> list[str]:
        view = self.view
        if self.is_out(seat):
            return ["out"]
        dog = view.standing.counters["dog"][seat]
        badges = [_DOG_BADGES[dog]] if dog else []
        if seat in self._knocked():
            return [*badges, "knocked"]
        if view.past_tricks:
            return badges
        # Only the draw that settled it: a card from an earlier one might look like the winner.
        if view.cuts and (card := dict(view.cuts[-1]).get(seat)):
            badges.append(f"{'recut' if len(view.cuts) > 1 else 'cut'} {face(card)}")
        return badges

    def _knocked(self) -> set[Seat]:
        """The dogs that have had their turn in this trick, and still hold their card."""
        view = self.view
        if view.phase != PLAY:
            return set()
        return {dog for dog in self.field.dogs if view.hand_sizes[dog]} - set(self.field.waiting)

    def piles(self) -> list[Pile]:
        view = self.view
        if view.turn_up is None or view.past_tricks:
            return []
        return [Pile("[[Sets trumps|Turn-up]]", (view.turn_up,))]

    def scoreboard(self) -> list[Gauge]:
        view = self.view

        def gauge(label: str, value: object) -> Gauge:
            return Gauge("score", label, (("", str(value)),))

        if self.is_listener(view.seat):
            won = view.tricks[view.seat] if view.seat in self.field.players else "out"
            tricks = gauge(f"{capital(self.your)} {self.TRICK}s", won)._replace(sides=(0,))
        else:
            tricks = gauge(capital(f"{self.TRICK}s done"), len(view.past_tricks))
        done = view.opening.deals  # and each deal to come has a card fewer, down to one
        return [
            gauge("Deal", done + 1)._replace(track=Track(done + self.field.size, (done + 1,))),
            tricks,
            gauge("Players left", sum(not self.is_out(seat) for seat in view.seats)),
            self.trump_gauges()[0],
        ]

    def score_moves(self) -> ScoreMoves:
        view, dog = self.view, self.view.standing.counters["dog"]
        moves = [
            ScoreMove((s,), 0, view.tricks[s], "out" if self.is_out(s) else "dog" * bool(dog[s]))
            for s in clockwise_from(view.seat, view.seats)
            if s in self.field.players
        ]
        return ScoreMoves(capital(f"{self.TRICK}s won"), None, moves)

    def sheet_figures(self) -> tuple[tuple[str, str], ...]:
        view = self.view
        return tuple(
            (
                self.side_label((seat,)),
                str(view.tricks[seat]) if seat in self.field.players else "–",
            )
            for seat in view.seats
        )
