"""Bus Routes: the kata, its interview and its tests."""
