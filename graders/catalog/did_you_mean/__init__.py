"""Spelling Suggestions: the kata, its interview and its tests."""
