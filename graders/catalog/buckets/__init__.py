"""Wildcard Buckets: the kata, its interview and its tests."""
