from datetime import date, timedelta

import pytest

import oddtrick
from oddtrick.study import daily
from oddtrick.study.luck import luck_or_skill
from tests.support.positions import hands, play_out

DAY = date(2027, 1, 31)


def test_a_date_gives_the_same_deal_for_good_and_one_score_to_beat():
    game = daily.deal_of(DAY)
    dealt = hands("8742.J76.QJ6.K84 5.AQ8.K9.AQJT975 KJT.543.T87542.2 AQ963.KT92.A3.63")
    assert {seat: list(game.view(seat).hand) for seat in game.seats} == dealt
    assert (game.dealer, game.trumps) == ("N", "S")
    levels = {"N": daily.LEVELS["partner"]} | dict.fromkeys("EW", daily.LEVELS["opponents"])
    assert luck_or_skill(play_out(game), daily.SEAT, levels).worth == 4.2  # as the bots play


def test_each_day_has_other_cards_and_the_next_dealer():
    games = [daily.deal_of(DAY + timedelta(days)) for days in range(40)]
    assert "".join(game.dealer for game in games) == "NESW" * 10
    assert len({game.view("S").hand for game in games}) == 40


@pytest.mark.parametrize(
    "text", ["2027-02-30", "20270131", "2027-W04-7", "31/01/2027", "0000-01-01"]
)
def test_a_date_that_is_not_one_is_refused(text):
    with pytest.raises(oddtrick.OddtrickError, match="written like 2027-01-31"):
        daily.parse_date(text)
