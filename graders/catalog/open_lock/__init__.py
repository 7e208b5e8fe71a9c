"""Open the Lock: the kata, its interview and its tests."""
