"""Minimum Knight Moves: the kata, its interview and its tests."""
