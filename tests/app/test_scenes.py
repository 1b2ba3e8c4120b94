"""What a scene tells the page of the sides and the score, in every game."""

import pytest

import oddtrick
from oddtrick.app.scenes.scene import scene
from oddtrick.coach.coaches import coach_for, coach_of
from oddtrick.coach.wording import figure, worded
from oddtrick.rules.registry import GAMES
from tests.support.positions import positions

PRESETS = [
    pytest.param(name, preset.options, id=f"{name}-{number}")
    for name in GAMES
    for number, preset in enumerate(coach_of(name).LISTING.presets)
]


def shown(game, seat=None, **how):
    return scene(coach_for(game.view(seat or game.seats[-1])), {}, **how)


def tracked(seen):
    (cell,) = (cell for cell in seen.scoreboard if cell.track)
    return cell


@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_the_score_and_the_status_fit_a_phone_and_points_wait_for_the_result(name, options):
    start = oddtrick.new_game(name, seed=3, **options)
    for game in positions(start, 3, 0.9):
        seen = shown(game, game.turn)
        cells = [cell for cell in seen.scoreboard if cell.topic == "score"]
        assert sum(len(cell.figures) for cell in cells) <= 6
        assert all(len(cell.sides) in (0, len(cell.figures)) for cell in cells)
        assert len(tracked(seen).track.marks) in (1, len(tracked(seen).figures))
        assert len(worded(seen.status, "plain")) <= 75
        sides = [seat.side for seat in seen.seats]
        assert list(dict.fromkeys(sides)) == list(range(len(game.view(game.seats[0]).sides)))
    held, first = shown(game, held=True), shown(start)
    assert not any(seat.out or "dog" in seat.badges for seat in held.seats)
    for cell in held.scoreboard:
        if cell.label.startswith(("Points", "Games")):
            assert {value for _, value in cell.figures} == {"0"}
            assert cell.track in (None, tracked(first).track)
    if tracked(held).label.startswith("Points, to"):
        marks = tracked(shown(game)).track.marks
        assert [value for _, value in tracked(shown(game)).figures] == list(map(figure, marks))
        assert any(marks)


@pytest.mark.parametrize(
    ("name", "options", "length", "marks"),
    [
        ("classic", {"target_score": 5}, 5, [0, 0]),
        ("german", {}, 7, [0, 0]),
        ("german", {"scoring": "all_26"}, 14, [0, 0]),
        ("german", {"match_target": 50}, 50, [0, 0]),
        ("solo", {"deals": 4}, 4, [0]),
        ("knockout", {}, 7, [1]),
    ],
)
def test_a_track_is_as_long_as_the_game(name, options, length, marks):
    track = tracked(shown(oddtrick.new_game(name, seed=1, **options))).track
    assert (track.length, track.marks) == (length, marks)


def test_in_solo_the_defenders_become_one_side():
    game = oddtrick.new_game("solo", seed=1)
    assert [seat.side for seat in shown(game, "W").seats] == [0, 1, 2, 3]
    for call in ("solo", "pass", "pass", "pass"):
        game = game.play(call)
    seen = shown(game, "W")
    assert {seat.seat: seat.side for seat in seen.seats} == {"W": 0, "N": 0, "E": 0, "S": 1}
    tricks, points, *_ = seen.scoreboard
    assert (tricks.figures, tricks.sides) == ((("Us", "0"), ("S", "0/5")), [0, 1])
    assert points.sides == [0, 0, 0, 1]
