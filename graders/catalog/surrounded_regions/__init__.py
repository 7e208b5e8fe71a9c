"""Surrounded Regions: the kata, its mock interview and its tests."""
