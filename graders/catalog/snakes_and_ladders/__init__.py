"""Snakes and Ladders: the kata, its interview and its tests."""
