"""Sliding Puzzle: the kata, its interview and its tests."""
