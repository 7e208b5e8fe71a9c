"""Course Schedule: the kata, its interview and its tests."""
