"""Accounts Merge: the kata, its interview and its tests."""
