"""Puzzle positions, written as text."""

from oddtrick.study.puzzles.collection import PuzzlePosition, read_hands


def position(trumps, hands, leader="S", played=""):
    return PuzzlePosition(trumps, read_hands(hands.split()), leader, tuple(played.split()))
