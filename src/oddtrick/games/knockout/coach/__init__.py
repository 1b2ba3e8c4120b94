"""The Coach's words for Knockout whist."""

from oddtrick.bots.advice import Advice
from oddtrick.coach.commentary import Coach, Decider, Remark
from oddtrick.coach.listing import HouseRule, Listing, Preset
from oddtrick.coach.wording import SUIT_LED, TRICK, counted, sentences, the
from oddtrick.games.knockout.coach.labels import KnockoutLabels
from oddtrick.games.knockout.coach.mistakes import FAULTS
from oddtrick.games.knockout.coach.reasons import explain_club_rule, explain_rule
from oddtrick.games.knockout.rules import BLIND_DOG, DOG, PLAY_BLIND
from oddtrick.games.knockout.strategy import KnockoutRule
from oddtrick.games.knockout.strategy.club import KnockoutClubRule
from oddtrick.rules.cards import Move
from oddtrick.rules.deal import NAMING
from oddtrick.rules.seats import Seats
from oddtrick.rules.standing import Outcome
from oddtrick.rules.tricks import Trick
from oddtrick.rules.view import SeatView

RUNNING_SHORT = 2  # tricks left
WATCH = "the others play on without you: watch, or start a new game"

LISTING = Listing(
    title="Knockout whist",
    summary=f"Everyone plays alone, with one card fewer each deal. Win a {TRICK} to stay in.",
    players=(2, 7),
    minutes=10,
    difficulty="easy",
    presets=(
        Preset("Standard", "Four players, and no second chances.", {}),
        Preset(
            "Dog's life",
            f"The first player without a {TRICK} gets another chance, with one card.",
            {"dogs_life": True},
        ),
        Preset("Head to head", "Just you and one opponent.", {"players": 2}),
        Preset(
            "Full table",
            "Seven players, with a dog's life and a blind one.",
            {"players": 7, "dogs_life": True, "blind_dogs_life": True},
        ),
    ),
    house_rules={
        "players": HouseRule("Players", {count: str(count) for count in range(2, 8)}),
        "dogs_life": HouseRule(
            f"Dog's life: whoever is first to win no {TRICK} gets another chance, with one card",
            otherwise=f"Anyone who wins no {TRICK} in a deal is out at once",
        ),
        "blind_dogs_life": HouseRule(
            "Blind dog's life: a dog who fails gets a last chance, with one unseen card "
            "(a house rule)",
            only_with="dogs_life",
        ),
    },
)


class KnockoutCoach(KnockoutLabels, Coach):
    LISTING = LISTING
    FAULTS = FAULTS

    # Before a move

    def suggestion(self, move: Move) -> str:
        return "play your card" if move == PLAY_BLIND else super().suggestion(move)

    def reason(self, advice: Advice) -> str:
        if isinstance(advice.reason.rule, KnockoutRule):
            return sentences(*explain_rule(self, advice))
        if isinstance(advice.reason.rule, KnockoutClubRule):
            return sentences(*explain_club_rule(self, advice))
        return super().reason(advice)

    # At the start of a deal

    def goal(self) -> str:
        return sentences(
            f"win a {TRICK} in every deal to stay in; the last player left wins",
            f"a {TRICK} goes to the highest trump, or else the highest card of the {SUIT_LED}",
        )

    def dealt(self) -> str:
        view, field = self.view, self.field
        deals = f"{self.does(view.dealer, 'deal')} {counted(field.size, 'card')} each"
        if field.dogs and field.size > 1:
            deals += ", but only one to a dog"
        if view.turn_up:
            shows = f"the [[top spare card|turn-up]] is {the(view.turn_up)}"
            return sentences(deals, f"{shows}, so {self.trumps_are()}")
        if field.chooser is None:
            return sentences(deals, self.trumps_are())
        if view.cuts:
            why = f"the cut with {the(dict(view.cuts[-1])[field.chooser])}"
        else:
            why = f"most {TRICK}s last deal"
        return sentences(deals, f"having won {why}, {self.does(field.chooser, 'name')} trumps")

    def opening_remarks(self) -> list[Remark]:
        note = sentences("you are out") if self.listener_is_out else self._dog_note()
        return super().opening_remarks() + ([Remark("note", note)] if note else [])

    def _dog_note(self) -> str:
        seat = self.view.seat
        if not self.is_listener(seat) or seat not in self.field.dogs:
            return ""
        dog = "a blind dog, and may not see your card" if seat in self.field.blind else "a dog"
        how = f"at each turn, play your card or knock (pass). It must win a {TRICK}"
        return sentences(f"you are {dog}", how if self.field.size > 1 else "")

    # After a move

    def remarks(self, before: SeatView) -> list[Remark]:
        view = self.view
        if before.phase == NAMING:
            return [Remark("news", sentences(self.announcement(before), self._dog_note()))]
        remarks = super().remarks(before)
        if remarks and not view.outcome and (fate := self._fate(view.past_tricks[-1])):
            remarks.insert(1, Remark("note", sentences(fate)))
        return remarks

    def _fate(self, trick: Trick) -> str:
        """What a trick has settled about staying in."""
        view, winner = self.view, trick.winner
        if winner in self.field.dogs:
            return f"a dog no longer: {self.does(winner, 'earn')} a full hand next deal"
        if self.is_listener(winner) and view.tricks[winner] == 1:
            return f"{self.does(winner, 'are')} safe for this deal"
        return ""

    def trick_remark(self, trick: Trick) -> Remark:
        if len(trick.plays) == 1:
            return Remark("cause", sentences(f"{self.trick_won(trick)}, the only card played"))
        return super().trick_remark(trick)

    def cheer(self) -> str:
        view = self.view
        left = self.field.size - len(view.past_tricks)
        hoping = view.hand_sizes[view.seat] and not view.tricks[view.seat]
        if not self.is_listener(view.seat) or not hoping or left != RUNNING_SHORT:
            return ""
        return sentences(f"{self.tricks(left)} to go, and one is enough")

    # At the end of a deal

    def _trickless(self) -> Seats:
        return tuple(seat for seat in self.field.players if not self.view.tricks[seat])

    def _new_dogs(self, kind: int) -> Seats:
        dog = self.view.standing.counters["dog"]
        return tuple(seat for seat in self.view.seats if dog[seat] == kind)

    def _fates(self) -> list[str]:
        out = tuple(filter(self.is_out, self._trickless()))
        fates = (
            (out, "are", "out"),
            (self._new_dogs(DOG), "get", "a dog's life"),
            (self._new_dogs(BLIND_DOG), "get", "a blind dog's life"),
        )
        told = [f"{self.does(seats, verb)} {fate}" for seats, verb, fate in fates if seats]
        return told or ["nobody is knocked out"]

    def game_result(self, outcome: Outcome) -> bool | None:
        """A game ends for a player when they go out, whether or not they watch the rest."""
        if self.view.seat not in self.field.players:
            return None
        return False if self.is_out(self.view.seat) else super().game_result(outcome)

    def decider(self, side: Seats) -> Decider | None:
        if self.match_over:
            return self.trick_that("won the game", side, self.field.size)
        return self.trick_that(f"saw {self.names(side)} through", side, 1)

    def next_step(self, outcome: Outcome) -> str:
        watching = self.listener_is_out and not outcome.winners
        return "Watch on" if watching else super().next_step(outcome)

    def headline(self, outcome: Outcome) -> str:
        if outcome.winners:
            return super().headline(outcome)
        if len(outcome.won_by) > 1:
            return sentences(*self._fates(), f"{self.names(outcome.won_by)} cut to name trumps")
        return sentences(*self._fates(), f"{self.does(outcome.won_by, 'name')} trumps next")

    def reckoning(self, outcome: Outcome) -> str:
        leaders, trickless = outcome.won_by, self._trickless()
        if outcome.winners:
            return sentences(f"only {self.names(leaders)} won a {TRICK}, so everyone else is out")
        won_none = f"{self.names(trickless)} won no {TRICK}" if trickless else ""
        fates = sentences(won_none, self._second_chances(trickless))
        if self.listener_is_out and self.view.seat in trickless:
            return sentences(fates, WATCH)
        most = self.tricks(self.view.tricks[leaders[0]])
        if len(leaders) > 1:
            best = f"{len(leaders)} players tied for most, with {most} each"
        else:
            best = f"{self.names(leaders)} won most: {most}"
        seat = self.view.seat
        safe = "you are through" if self.is_listener(seat) and self.view.tricks[seat] else ""
        return sentences(safe, fates, best, f"next deal: {counted(self.field.size - 1, 'card')}")

    def _second_chances(self, trickless: Seats) -> str:
        if self._new_dogs(DOG):
            return "a dog's life is another chance, with one card"
        if self._new_dogs(BLIND_DOG):
            return "a blind dog has a last chance, with one unseen card"
        too_late = self.view.options["dogs_life"] and set(trickless).difference(self.field.dogs)
        return "a dog's life is given only once in a game" if too_late else ""

    def sheet_line(self, outcome: Outcome) -> str:
        fates = [self.headline(outcome)] if outcome.winners else self._fates()
        return sentences(counted(self.field.size, "card"), *fates)
