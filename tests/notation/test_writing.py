import pytest

import oddtrick
from oddtrick.notation.reading import deals_in
from tests.notation.samples import HANDS
from tests.support.positions import hands, play, play_out, positions


def test_a_deal_is_written_in_export_format():
    game = oddtrick.from_deal("classic", hands(HANDS), dealer="S", turn_up="H2")
    expected = """\
% PBN 2.1
% EXPORT
[Event "?"]
[Site "?"]
[Date "?"]
[Board "1"]
[West "?"]
[North "?"]
[East "?"]
[South "?"]
[Dealer "S"]
[Vulnerable "None"]
[Deal "S:J973.J98742.3.K4 KQT2.AT.J6542.85 .63.AKQ987.A9732 A8654.KQ5.T.QJT6"]
[Scoring "?"]
[Declarer "S"]
[Contract "1H"]
[Result "?"]
[TurnUp "H2"]
[Variant "classic"]
[Play "W"]
SK H3 S4 S3
- C2 C6 -
*
"""
    written = oddtrick.as_pbn(play(game, "SK H3 S4 S3 C2 C6"))
    assert written == expected.replace("\n", "\r\n").encode()


def test_every_position_of_a_deal_is_read_back():
    games = list(positions(oddtrick.from_deal("classic", hands(HANDS), dealer="W", turn_up="C5")))
    deals = deals_in(oddtrick.as_pbn(games))
    assert ([deal.game() for deal in deals], deals.problems) == (games, [])


def test_a_match_is_written_deal_by_deal():
    game = play_out(oddtrick.new_game(seed=2, target_score=50)).next_deal()
    first, second = deals_in(oddtrick.as_pbn(game))
    assert (len(first.plays), second.title, second.trumps) == (52, "Board 2", game.trumps)


def test_a_high_deal_of_minnesota_opens_as_classic_with_a_note():
    game = play_out(oddtrick.new_game("minnesota", seed=3), steady=1)
    again, (note,) = deals_in(oddtrick.as_pbn(game))[0].replay()
    assert (again.tricks, again.trumps) == (game.tricks, None)
    assert "minnesota" in note


@pytest.mark.parametrize("name", ["knockout", "solo", "german", "bid"])
def test_a_deal_that_bridge_cannot_hold_is_refused(name):
    with pytest.raises(oddtrick.OddtrickError, match="Save it as JSON"):
        oddtrick.as_pbn(play_out(oddtrick.new_game(name, seed=3), steady=1))


@pytest.mark.parametrize("games", [None, [], "SA", [1]])
def test_only_games_are_written(games):
    with pytest.raises(oddtrick.OddtrickError, match="Pass a game"):
        oddtrick.as_pbn(games)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_endplay_reads_the_same_hands_play_and_result():
    pbn = pytest.importorskip("endplay.parsers.pbn")
    games = [play_out(oddtrick.new_game(seed=seed), seed) for seed in range(8)]
    written = oddtrick.as_pbn(games)
    boards = pbn.loads(written.decode().replace("\r\n", "\n"))
    for game, deal, board in zip(games, deals_in(written), boards, strict=True):
        assert hands(board.deal.to_pbn()[2:]) == {s: list(hand) for s, hand in deal.hands.items()}
        assert [card.suit.name[0].upper() + card.rank.abbr for card in board.play] == deal.plays
        side = "NS" if game.dealer in "NS" else "EW"
        assert board.contract.result + 7 == sum(game.tricks[seat] for seat in side)
