"""Flood Fill: the kata, its mock interview and its tests."""
