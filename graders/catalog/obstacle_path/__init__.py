"""Shortest Path in a Grid with Obstacles Elimination: the kata, its interview and its tests."""
