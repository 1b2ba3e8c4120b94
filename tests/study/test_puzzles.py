import hashlib
from collections import Counter

import pytest

import oddtrick
from oddtrick.rules.chance import Chance
from oddtrick.study.puzzles.__main__ import main
from oddtrick.study.puzzles.collection import (
    all_puzzles,
    read_puzzles,
    write_puzzles,
)
from oddtrick.study.puzzles.finding import (
    FIRST_TRAPPED_GRADE,
    deal_ending,
    more_puzzles,
    search,
)
from oddtrick.study.puzzles.grades import GRADES, grade_for, is_trap, points
from oddtrick.study.puzzles.moment import Moment
from oddtrick.study.puzzles.proof import solve_ending
from oddtrick.study.puzzles.themes import THEMES, themes_of
from tests.support.endings import position
from tests.support.positions import positions

PUZZLES = all_puzzles()


@pytest.mark.long
def test_the_solver_proves_every_puzzles_goal_themes_and_grade():
    for puzzle in PUZZLES:
        game = puzzle.position.game()
        tricks = oddtrick.solve(game)
        right = [card for card in tricks if tricks[card] == puzzle.goal]
        assert (game.turn, max(tricks.values())) == ("S", puzzle.goal), puzzle.number
        assert 2 * len(right) <= len(tricks), puzzle.number
        start = Moment(game, oddtrick.solve)
        assert puzzle.grade < FIRST_TRAPPED_GRADE or is_trap(start), puzzle.number
        model = start.line(lambda moment: moment.model)
        assert themes_of(model, among=puzzle.themes) == puzzle.themes, puzzle.number
        assert grade_for(points(model, puzzle.themes)) == puzzle.grade, puzzle.number


def test_the_plain_solver_agrees_with_the_engine_at_every_card():
    for seed in range(12):
        *live, _ = positions(deal_ending(Chance(seed, "test"), 5).game(), seed)
        assert [*map(solve_ending, live)] == [*map(oddtrick.solve, live)]


def test_there_are_plenty_of_every_grade_and_theme_and_no_two_alike():
    assert Counter(puzzle.grade for puzzle in PUZZLES) >= Counter(dict.fromkeys(GRADES, 48))
    assert all(puzzle.themes for puzzle in PUZZLES)
    themes = Counter(theme for puzzle in PUZZLES for theme in puzzle.themes)
    assert themes.keys() == THEMES.keys()
    assert min(themes.values()) >= 9
    assert len({puzzle.position.pattern() for puzzle in PUZZLES}) == len(PUZZLES)


def test_other_suits_or_other_small_cards_do_not_make_another_puzzle():
    first = position("S", "A2.3.-.- K3.4.-.- 4.A2.-.- 5.K5.-.-").pattern()
    assert position("D", "-.-.A5.2 -.-.Q4.6 -.-.3.A7 -.-.2.J3").pattern() == first
    assert position("H", "A2.3.-.- K3.4.-.- 4.A2.-.- 5.K5.-.-").pattern() != first
    assert position("S", "K2.3.-.- A3.4.-.- 4.A2.-.- 5.K5.-.-").pattern() != first


def test_a_published_number_keeps_its_cards():
    assert [puzzle.number for puzzle in PUZZLES] == [*range(1, len(PUZZLES) + 1)]
    cards = repr([tuple(puzzle.position) for puzzle in PUZZLES[:250]])
    assert hashlib.sha256(cards.encode()).hexdigest()[:16] == "6e143401d06a3d77"


def test_the_collection_holds_the_generators_first_finds():
    kept = {puzzle.position.pattern(): puzzle for puzzle in PUZZLES}
    first = more_puzzles([], search(30, seed=1), each=1)
    assert first
    for found in first:
        puzzle = kept[found.position.pattern()]
        assert write_puzzles([found._replace(number=puzzle.number)]) == write_puzzles([puzzle])


def test_the_generator_repeats_itself_and_only_adds_to_a_file(tmp_path):
    one, other = tmp_path / "one.txt", tmp_path / "other.txt"
    for file in (one, other):
        main([str(file), "--endings", "20", "--seed", "3"])
    first = one.read_text("utf-8")
    assert first == other.read_text("utf-8") == write_puzzles(read_puzzles(first))
    main([str(one), "--endings", "45", "--seed", "3"])
    assert one.read_text("utf-8").startswith(first)
    puzzles = read_puzzles(one.read_text("utf-8"))
    assert 0 < len(read_puzzles(first)) < len(puzzles) == puzzles[-1].number
    assert len({puzzle.position.pattern() for puzzle in puzzles}) == len(puzzles)


def test_the_generator_leaves_another_kind_of_file_alone(tmp_path, capsys):
    (file := tmp_path / "notes.txt").write_text("milk, eggs", "utf-8")
    with pytest.raises(SystemExit):
        main([str(file)])
    assert "cannot be used as a file of puzzles" in capsys.readouterr().err
    assert file.read_text("utf-8") == "milk, eggs"
