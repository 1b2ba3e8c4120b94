"""Why one move was better than another, as far as a rule or a plain fact can say."""

from collections.abc import Iterator
from typing import NamedTuple

from oddtrick.bots.advice import Advice
from oddtrick.bots.counting import Count
from oddtrick.coach.coaches import coach_of
from oddtrick.coach.commentary import Coach
from oddtrick.coach.contrasts import CONTRASTS
from oddtrick.coach.contrasts.calls import CALLS, is_auction, is_bolder
from oddtrick.coach.contrasts.pair import Contrast
from oddtrick.coach.wording import plural, the
from oddtrick.rules.cards import Move, is_card
from oddtrick.rules.deal import PLAY
from oddtrick.rules.registry import GAMES

UNEXPLAINED = "No rule of thumb explains the difference, so go by the figures."


class Comparison(NamedTuple):
    kind: str | None  # of fault
    text: str


def compare(coach: Coach, move: Move, better: Move) -> Comparison:
    """A named fault teaches most, and a rule more than a bare fact."""
    return next(_comparisons(coach, move, better), Comparison(None, UNEXPLAINED))


def _comparisons(coach: Coach, move: Move, better: Move) -> Iterator[Comparison]:
    contrasts = contrasts_for(coach, move, better)

    def found(*, named: bool) -> Iterator[Comparison]:
        for each in contrasts:
            if bool(each.kind) == named and (text := each.find(coach, move, better)):
                yield Comparison(each.kind, text)

    if (mistake := coach.mistake(move)) and mistake.better == better:
        yield Comparison(mistake.kind, mistake.text)
    yield from found(named=True)
    if rule := quoted_rule(coach, move, better):
        yield Comparison(None, rule)
    yield from found(named=False)


def quoted_rule(coach: Coach, move: Move, better: Move) -> str:
    """Hint's reason, or else that of the first Tips, if it sides with `better`."""
    for who, advice in ("Hint", coach.advice), ("The first Tips", coach.first_tips):
        if likeness := _likeness(coach, advice, move, better):
            return f"{who} would {likeness}: “{coach.reason(advice)}”"
    return ""


def contrasts_for(coach: Coach, move: Move, better: Move) -> tuple[Contrast, ...]:
    """The game's own come first. A card and a call, such as a knock, have none."""
    if is_card(move) != is_card(better):
        return ()
    return (*coach.CONTRASTS, *(CONTRASTS if is_card(move) else CALLS))


def _likeness(coach: Coach, advice: Advice, move: Move, better: Move) -> str:
    """How a rule's move sides with `better` against `move`, if it does."""
    view, usual = coach.view, advice.move
    suggestion = coach.suggestion(usual)
    if usual == better:
        return f"{suggestion} too"
    if usual in (equals := coach.equals_of(better)) and move not in equals:
        return f"{suggestion}, which is as good as {the(better)}"
    if usual != move and is_auction(view):
        bolder = is_bolder(view, better, move)
        if is_bolder(view, usual, move) == bolder:
            return f"{'go higher' if bolder else 'be more careful'} too, and {suggestion}"
    if view.phase == PLAY and all(map(is_card, (usual, move, better))):
        suit, is_top = view.order.suit(better), Count(view).is_top
        # The reason for cashing a winner is none for leading a small card.
        same_idea = suit == view.trumps or is_top(usual) == is_top(better)
        if suit and view.order.suit(usual) == suit != view.order.suit(move) and same_idea:
            return f"choose {plural(suit)} too, with {the(usual)}"
    return ""


def faults_in(coach: type[Coach]) -> dict[str, str]:
    """Every kind that the Coach or a comparison can name in one game, with its label."""
    labels = {each.kind: each.label for each in coach.FAULTS}
    for each in (*coach.CONTRASTS, *CONTRASTS):
        if each.kind:
            labels.setdefault(each.kind, each.label)
    return labels


def fault_labels() -> dict[str, str]:
    """Those of every game."""
    return {kind: label for game in GAMES for kind, label in faults_in(coach_of(game)).items()}
