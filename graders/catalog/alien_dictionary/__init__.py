"""Alien Dictionary: the kata, its interview and its tests."""
