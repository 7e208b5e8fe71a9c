"""Rotting Oranges: the kata, its interview and its tests."""
