"""Walls and Gates: the kata, its mock interview and its tests."""
