"""Why one move was better than another, as far as a rule or a plain fact can say."""

from typing import NamedTuple

from oddtrick.bots.simple_bots import ClubBot, SteadyBot
from oddtrick.coach.coaches import coach_of
from oddtrick.coach.commentary import Coach
from oddtrick.coach.contrasts import CONTRASTS
from oddtrick.rules.cards import Move, is_card
from oddtrick.rules.registry import GAMES

UNEXPLAINED = "No rule of thumb explains the difference, so go by the figures."


class Comparison(NamedTuple):
    kind: str | None  # of fault
    text: str


def compare(coach: Coach, move: Move, better: Move) -> Comparison:
    """A rule is quoted only if it chooses `better` itself."""
    hint, club = SteadyBot().advise(coach.view), ClubBot().advise(coach.view)
    # The Coach's faults take for granted that the better move is Hint's.
    if hint.move == better and (mistake := coach.mistake(move)):
        return Comparison(mistake.kind, mistake.text)
    facts = [
        Comparison(contrast.kind, text)
        for contrast in (CONTRASTS if is_card(move) and is_card(better) else ())
        if (text := contrast.find(coach, move, better))
    ]
    rules = [
        Comparison(None, f"{who} would {coach.suggestion(better)} too: “{coach.reason(advice)}”")
        for who, advice in (("Hint", hint), ("A club player", club))
        if advice.move == better
    ]
    # A named fault teaches most, and a rule more than a bare fact.
    faults = [fact for fact in facts if fact.kind]
    return next(iter(faults + rules + facts), Comparison(None, UNEXPLAINED))


def fault_labels() -> dict[str, str]:
    """Every kind that a comparison can have, with its label."""
    labels = {each.kind: each.label for each in CONTRASTS if each.kind}
    return labels | {each.kind: each.label for game in GAMES for each in coach_of(game).FAULTS}
