import pytest

from oddtrick import new_game
from oddtrick.app.deal_codes import read_code
from oddtrick.app.scenes.replay import STOPS_HERE, replay
from oddtrick.app.tables.players import host_seat
from oddtrick.rules.registry import GAMES
from oddtrick.rules.starting import moves_of, positions_of
from tests.support.positions import play, play_out
from tests.support.reviewed import DUCKED, ENDING
from tests.support.words import assert_well_worded


def test_a_trick_is_counted_on_its_last_card_while_it_still_lies_on_the_table():
    pages = replay(DUCKED, "S")[:6]
    scenes = [page.scene for page in pages]
    assert [len(scene.trick) for scene in scenes] == [0, 1, 2, 3, 4, 1]
    assert [scene.seats[1].tricks for scene in scenes] == [0, 0, 0, 0, 1, 1]
    assert [scene.winner for scene in scenes] == [None, None, None, None, "W", None]
    assert [page.trick for page in pages] == [0, 1, 1, 1, 1, 2]
    assert [them for _, them in (scene.scoreboard[0].figures for scene in scenes[3:5])] == [
        ("Them", "0"),
        ("Them", "1"),
    ]


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_a_page_for_each_move_and_can_be_tried_again_from_each_choice(name):
    game = play_out(new_game(name, seed=2), steady=0.7)
    seat, positions = host_seat(game.seats), positions_of(game)
    pages = replay(game, seat)
    assert len(pages) == len(moves_of(game)) + 2
    assert [bool(page.scene.result) for page in pages[-3:]] == [False, False, True]
    for position, page in zip(positions, pages, strict=False):
        for shown in page.scene.seats:
            view = position.view(shown.seat)
            assert {each.card for each in shown.open} >= set(view.hand)
            assert shown.tricks == position.tricks[shown.seat]
    retries = {index: page.retry for index, page in enumerate(pages[1:]) if page.retry}
    assert [positions[index].view(seat) for index in retries] == [
        position.view(seat)
        for position in positions
        if position.turn == seat and len(position.legal_moves) > 1
    ]
    for index, code in retries.items():
        assert read_code(code).view(seat) == positions[index].view(seat)
    assert_well_worded([(page.texts, page.scene.status) for page in pages], name)


def test_a_deal_that_was_not_finished_says_where_it_stops():
    pages = replay(play(ENDING, "S9 S3"), "S")
    assert (len(pages), pages[-1].texts[-1]) == (3, STOPS_HERE)
