"""Puzzle positions, written as text."""

from oddtrick.study.puzzles.collection import Position, read_hands


def position(trumps, hands, leader="S", played=""):
    return Position(trumps, read_hands(hands.split()), leader, tuple(played.split()))
