import subprocess
import sys
from statistics import fmean, variance

import pytest

import oddtrick
from benchmarks.skill_figure import measured
from oddtrick.app.levels import Levels
from oddtrick.bots.levels import bot
from oddtrick.rules.registry import GAMES
from oddtrick.study.luck import luck_or_skill
from tests.support.positions import SEVEN_TRUMPS, TWO_WINNERS, play, play_out
from tests.support.words import assert_well_worded

STEADY = dict.fromkeys("NESW", "steady")


def test_cards_that_win_however_they_are_played_are_all_luck():
    game = play_out(oddtrick.from_deal("classic", SEVEN_TRUMPS, trumps="S"))
    luck = luck_or_skill(game, "S", STEADY)
    assert (luck.worth, luck.made, luck.skill) == (7, 7, 0)
    assert "your side won 7 [[round|trick]]s on average" in luck.text
    assert "just the same" in luck.text


def test_the_worth_is_the_same_however_the_deal_was_played():
    won = luck_or_skill(play(TWO_WINNERS, "H5 H3 HQ HA H2 D3 H4 D2"), "S", STEADY)
    ducked = luck_or_skill(play(TWO_WINNERS, "H5 H3 HQ H2 D2 HA D3 H4"), "S", STEADY)
    assert won.replays == ducked.replays
    assert (won.made, ducked.made) == (2, 0)
    assert ducked.skill == -ducked.worth < -1.5
    assert f"{ducked.worth:g} worse" in ducked.text


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_a_figure_in_both_wordings(name, monkeypatch):
    monkeypatch.setattr("oddtrick.study.luck.REPLAYS", 2)
    game = play_out(oddtrick.new_game(name, seed=3))
    luck = luck_or_skill(game, game.seats[0], dict.fromkeys(game.seats, "steady"))
    assert luck.worth == pytest.approx(fmean(luck.replays), abs=0.051)
    assert luck.skill == pytest.approx(luck.made - luck.worth)
    assert_well_worded(luck.text, name)


def test_the_expert_is_asked_only_for_its_own_seats():
    asked = set()

    def expert(view, seed):
        asked.add(view.seat)
        return bot("steady").advise(view)

    game = play_out(oddtrick.from_deal("classic", SEVEN_TRUMPS, trumps="S"))
    luck_or_skill(game, "S", STEADY | {"N": "expert", "S": "expert"}, expert)
    assert asked == {"N"}


def test_there_is_no_figure_before_the_end_or_without_a_choice():
    with pytest.raises(oddtrick.OddtrickError, match="only once the deal is over"):
        luck_or_skill(TWO_WINNERS, "S", STEADY)
    with pytest.raises(oddtrick.OddtrickError, match="no choice to make"):
        luck_or_skill(play(TWO_WINNERS, "H5 H3 HQ HA H2 D3 H4 D2"), "E", STEADY)


def test_the_figure_tells_random_from_steady_and_varies_less_than_tricks(monkeypatch):
    monkeypatch.setattr("oddtrick.study.luck.REPLAYS", 2)
    random, steady = (
        measured("classic", name, Levels(), range(12))[0].values() for name in ("random", "steady")
    )
    assert sum(luck.skill for luck in random) < sum(luck.skill for luck in steady)
    assert variance(luck.skill for luck in steady) < variance(luck.made for luck in steady) / 2


def test_no_engine_is_loaded_without_an_expert():
    script = (
        "import sys, oddtrick; from oddtrick.study.luck import luck_or_skill;"
        "from tests.support.positions import SEVEN_TRUMPS, play_out;"
        "game = play_out(oddtrick.from_deal('classic', SEVEN_TRUMPS, trumps='S'));"
        "luck_or_skill(game, 'S', dict.fromkeys('NESW', 'club')); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
