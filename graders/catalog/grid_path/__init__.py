"""Shortest Path in Binary Matrix: the kata, its interview and its tests."""
