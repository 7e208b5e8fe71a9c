"""Shortest Path to Get All Keys: the kata, its interview and its tests."""
