"""“Which card wins?”, which the static site asks while Python arrives. The rules answer it."""

from msgspec import Struct, structs, to_builtins

from oddtrick.app.scenes.scene import Scene, scene
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.labels import TRUMPS_PLAYED
from oddtrick.rules.seats import Seat, clockwise_from
from oddtrick.rules.starting import from_deal

SEATS = ("N", "E", "S", "W")
# Trumps, the leader, and the cards as played. Each has one new idea.
TRICKS = (
    ("S", "W", "H6 HQ H2 H9"),
    ("S", "N", "DK DJ DT DA"),
    ("S", "W", "C7 HA C9 C4"),
    ("S", "N", "HA HK H5 S2"),
    ("H", "E", "DQ H4 H9 DA"),
    ("D", "S", "D8 SA DT CK"),
    ("H", "E", "C3 SK DA SJ"),
    ("C", "W", "SA CQ CK C5"),
)


class QuizQuestion(Struct):
    scene: Scene  # with nothing in it that gives the answer away
    winner: Seat
    reason: str


def waiting_quiz() -> object:
    """As JSON holds it."""
    return to_builtins([_question(*trick) for trick in TRICKS])


def _question(trumps: str, leader: Seat, cards: str) -> QuizQuestion:
    plays = dict(zip(clockwise_from(leader, SEATS), cards.split(), strict=True))
    hands = {seat: [card] for seat, card in plays.items()}
    game = from_deal("classic", hands, dealer=list(plays)[-1], trumps=trumps)
    for card in plays.values():
        game = game.play(card)
    coach = coach_for(game.view("S"))
    trick, won = coach.view.past_tricks[0], scene(coach, {}, held=True)
    asked = structs.replace(
        won,
        seats=[structs.replace(seat, tricks=0, dealer=False) for seat in won.seats],
        winner=None,
        status="While you wait: which card wins?",
        scoreboard=[c for c in won.scoreboard if c.topic == "trumps" and c.label != TRUMPS_PLAYED],
        last_trick=None,
        tracker=[],
    )
    return QuizQuestion(asked, trick.winner, coach.trick_remark(trick).text)
